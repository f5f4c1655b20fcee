"""The Go Nuts table: its input, its prompts, and putting its views together."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Vector2

from ...dice.pieces import Piece, draw_pieces
from ...dice.tray import Tray
from ...engine import Event
from ...games.go_nuts.odds import Advice, advise
from ...games.go_nuts.rules import DICE, SIDES, Bank, Roll, State
from ...i18n import _, ngettext
from ...play.worker import Job
from ...ui import theme
from ...ui.cached_layer import Part
from ...ui.canvas import Canvas
from ...ui.inputs import Input, Pointer, Press
from ...ui.layout import square
from ...ui.motion import overshoot, towards
from ...ui.theme import Box, Material
from ...ui.widgets import Button, Widget
from ..frames.page import SECOND_BUTTON, main_button
from ..frames.people import draw_portrait
from ..table import Steps
from ..table.table import Table
from . import layout, views
from .race import MashGuard, RaceClock, RaceThrow
from .race_keys import ShowRaceKeys
from .staging import Staging

_PAD_BUTTONS = "ABXY"


class GoNutsTable(Table[State]):
    prompt_box, notice_box = layout.PROMPT, layout.NOTICE
    tray_floor, die_edge = layout.FLOOR, layout.THROWN

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        self.race: RaceClock | None = None
        self._guard = MashGuard()
        self._advice: tuple[State, Job[Advice]] | None = None
        super().__init__(*arguments, **keywords)
        self._heights = [float(score) for score in self.shown.scores]

    def reset(self) -> None:
        self.staging = Staging(self.app, self.effects, self.tray, self.shown, self.live.match.events)

    def stage(self, before: State, event: Event, after: State) -> Steps:
        return self.staging.stage(before, event, after)

    def throwable(self) -> tuple[Tray, Sequence[Piece]] | None:
        return (self.tray, self.staging.dice) if self.may(Roll(self.shown.seat)) else None

    def roll(self) -> None:
        self.play(Roll(self.shown.seat))

    @staticmethod
    def describe(state: State, event: Event) -> str:
        if isinstance(event, Bank):
            return _("bank {n}").format(n=state.points)
        return ngettext("roll {n} die", "roll {n} dice", state.dice).format(n=state.dice)

    def suggest(self, event: Event) -> None:
        state = self.shown
        self._advice = (state, self.later(lambda _checkpoint: advise(state)))

    def actions(self) -> list[Widget]:
        roll, bank = Roll(self.shown.seat), Bank(self.shown.seat)
        can_bank = self.may(bank) and self.shown.can_bank
        label = _("Bank {n}").format(n=self.shown.points) if can_bank else _("Bank")
        return [
            Button(
                "bank",
                SECOND_BUTTON,
                partial(self.play, bank) if can_bank else None,
                label,
                "down",
                shortcut="second",
            ),
            main_button(_("Roll"), self.roll if self.may(roll) else None, "reroll"),
        ]

    def prompt(self) -> tuple[str, Material]:
        state, name = self.shown, self.seat.name
        if state.outcome:
            text = _("{name} wins!").format(name=self.seats[state.outcome.winners[0]].name)
        elif state.race:
            text = _("{name} grabs acorns until every dog is up!").format(name=name)
        elif state.rolling or not self.seat.human or self.live.watching:
            return super().prompt()
        elif (
            state.can_bank
            and all(SIDES[die.side] == "squirrel" for die in self.staging.dice)
            and state.dice < DICE
        ):
            text = _("{name}, a car kept the dogs away. Roll again or bank?").format(name=name)
        elif state.can_bank:
            text = _("{name}, roll again or bank your acorns?").format(name=name)
        else:
            text = _("{name}, your turn! Click the dice, or pick them up and fling them.").format(name=name)
        if state.options.equal_turns and max(state.scores) >= state.options.target and not state.outcome:
            text = _("Last round!") + " " + text
        return text, theme.PAPER

    def advance(self, dt: float) -> None:
        if not self.shown.race:
            super().advance(dt)
        elif self.race is None:
            self.race = RaceClock(self.live.match, self.app.rng, self.staging.toss, self._land)
            self.app.sound.play("tick")
            if len(self._tappers()) > 1 and self.tips.first_time("race keys"):
                self.app.go(ShowRaceKeys(self.seats))
        else:
            self._run_race(self.race, dt)

    def _run_race(self, race: RaceClock, dt: float) -> None:
        count = race.count[0]
        race.update(dt)
        if count != race.count[0]:
            self.app.sound.play("tick" if race.count[0] else "go")

    def _land(self, throw: RaceThrow) -> None:
        self.live.apply(throw)
        self.staging.land(throw)
        after = self.live.state
        if after.race:
            self.shown = after
        elif race := self.race:
            self.race = None
            self._guard.hold()
            self.perform(self._after_race(race, after), after)

    def _after_race(self, race: RaceClock, after: State) -> Steps:
        yield race.run_out()
        yield from self.staging.finish_race(self.shown, after)
        self._guard.release(self.app.now)

    def resume(self) -> None:
        if self.race:
            self.race.count_down_again()

    def _tappers(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.race and self.race.by_hand(seat)]

    def _seat_pressed(self, given: Pointer | Press) -> int | None:
        if isinstance(given, Pointer):
            if layout.TRAY.collidepoint(given.at):
                return self.shown.seat
            return next((n for n, box in enumerate(self.staging.boxes) if box.collidepoint(given.at)), None)
        people = [index for index, seat in enumerate(self.seats) if seat.human]
        keys = self.app.settings.seat_keys[: len(self.seats)]
        if given.pad is None and given.key in keys:
            return keys.index(given.key)
        if given.pad is None or given.key not in tuple(_PAD_BUTTONS):
            return people[0] if len(people) == 1 and given.action == "accept" else None
        own_pads = len(people) == 1 or len(self.app.devices.pads) >= len(people)
        number = given.pad if own_pads else _PAD_BUTTONS.index(given.key)
        return people[number] if number < len(people) else None

    def handle(self, given: Input) -> bool:
        if isinstance(given, Press) or (isinstance(given, Pointer) and given.kind == "down"):
            seat = self._seat_pressed(given)
            tap = seat is not None or (isinstance(given, Press) and given.action in ("accept", "second"))
            if tap and (self.race or self._guard.swallows(self.app.now)):
                if self.race and seat is not None:
                    self.race.press(seat)
                return True
        return super().handle(given)

    @property
    def busy(self) -> bool:
        return super().busy or self._heights != list(self.shown.scores)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._heights = [
            towards(now, score, dt, theme.FLIGHT) for now, score in zip(self._heights, self.shown.scores)
        ]
        dogs = self.staging.dogs_up
        dogs.update({seat: min(1, out + dt / theme.GLIDE) for seat, out in dogs.items()})
        if (
            self.ready
            and "coach" in self.seat.helpers
            and not (self._advice and self._advice[0] is self.shown)
        ):
            self.live.note_hint()
            self.suggest(Roll(self.shown.seat))

    def draw(self, canvas: Canvas) -> None:
        state, staging, target = self.shown, self.staging, self.shown.options.target
        count, share_left = self.race.count if self.race else (0, 0)
        parts = self._parts(canvas.whole, covered=count > 0)
        self.app.cached_layer.draw(canvas, ("park", target), partial(views.draw_park, target=target), parts)
        for index, out in staging.dogs_up.items():
            kennel = views.kennel(staging.boxes[index])
            canvas.picture("faces/dog", square(kennel.center + Vector2(0, 10), 70), zoom=overshoot(out))
        if count:
            swell = 0 if self.app.settings.reduced_motion else share_left**3
            views.draw_count(canvas, count, swell)
        else:
            for index in sorted(range(len(self.seats)), key=lambda index: index == state.seat):
                at = layout.climb(index, len(self.seats), min(1, self._heights[index] / target))
                draw_portrait(canvas, self.seats[index], at, 50 if index == state.seat else 40)
        draw_pieces(canvas, staging.cars + staging.dogs + ([] if count else staging.dice))
        for index, box in enumerate(staging.boxes):
            self.reactions.draw(canvas, index, Box(box.x + 5, box.y + 80, box.w - 10, 94))
        for index in self._tappers():
            key, box = self.app.settings.seat_keys[index], staging.boxes[index]
            views.draw_key(canvas, (box.centerx, box.y - 19), key, key in self.app.devices.held)

    def _parts(self, whole: Box, covered: bool) -> dict[Hashable, Part]:
        state, staging = self.shown, self.staging
        parts: dict[Hashable, Part] = {"prompt": self.prompt_part()}
        for index, box in enumerate(staging.boxes):
            look = (self.seats[index], state.scores[index], index == state.seat, self.reactions.mood(index))
            parts[index] = Part.of(views.draw_seat, box, *look)
        if covered:
            tapping = _("Tap your key or click your dice, as fast as you can!")
            band = Box(whole.x - 10, 184, whole.w + 20, 414)
            return parts | {
                "band": Part.of(
                    views.draw_takeover, band, tapping if self._tappers() else _("Here come the dogs!")
                )
            }
        points = 0 if staging.emptied else max(0, state.points - staging.flying)
        parts["tally"] = Part.of(views.draw_tally, layout.TALLY, points, bool(state.race))
        # The advice stays up while the dice that it was about are in the air.
        asked = replace(state, rolling=False)
        if advice := self._advice and self._advice[0] == asked and self._advice[1].value:
            return parts | {"advice": Part.of(views.draw_coach, layout.ADVICE, asked, advice)}
        return parts | {"advice": Part.of(views.draw_legend, layout.ADVICE)}
