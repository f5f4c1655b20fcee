"""The park's dice and acorns, and how each event moves them."""

from collections.abc import Sequence

from pygame import Vector2

from ...app.services import Services
from ...dice.pieces import Piece, glide
from ...dice.tray import Tray
from ...engine import Event
from ...games.go_nuts.rules import DICE, SIDES, Bank, Chased, Face, Raced, Rolled, State, result_of
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.effects import Effects
from ...ui.layout import square
from ...ui.motion import Tween, ease
from ..table import React, Reveal, Steps, Throw, Tip
from . import layout
from .layout import DOG, DOG_SIDE, NUT
from .race import RaceThrow, replayed

_MOST_IN_FLIGHT = 12


class Staging:
    def __init__(
        self, app: Services, effects: Effects, tray: Tray, state: State, events: Sequence[Event]
    ) -> None:
        self._app, self._effects, self._tray = app, effects, tray
        self.boxes = layout.seat_boxes(len(state.scores))
        self.flying = 0  # acorns on their way to the basket, which it does not count yet
        self.emptied = False  # the basket, ahead of the state that says so
        sides = [SIDES.index("acorn" if die % 2 else "squirrel") for die in range(state.dice)]
        self.dice = [Piece(NUT, side, Vector2(), layout.THROWN) for side in sides]
        self.cars = [
            Piece(NUT, SIDES.index("car"), layout.parking(n), layout.PARKED) for n in range(DICE - state.dice)
        ]
        self._pens = [
            Tray(layout.pen(box).inflate(-8, -12), layout.DOG_EDGE * 0.85, self._app.sound, self._app.rng)
            for box in self.boxes
        ]
        self.dogs = [Piece(DOG, 0, Vector2(pen.floor.center), layout.DOG_EDGE) for pen in self._pens]
        self.dogs_up: dict[int, float] = {}  # how far out of its kennel each dog is
        if state.race:
            self.dogs_up = dict.fromkeys(set(range(len(self.boxes))) - {state.seat, *state.race.chasers}, 1)
            for seat in self.dogs_up:
                self.dogs[seat].side = DOG_SIDE
        if faces := self._latest_roll(state, events):
            for die, face in zip(self.dice, faces):
                die.side = SIDES.index(face)
            glide(self.dice, layout.row(state.dice), layout.TIDY).show(1)
        else:
            self._tray.heap(self.dice).show(1)

    def _latest_roll(self, state: State, events: Sequence[Event]) -> list[Face]:
        """The faces that the dice in play were left showing, if they were all in the last roll."""
        rolls = (e for e in reversed(events) if isinstance(e, Rolled | Raced))
        if not (state.rolls or state.race) or (roll := next(rolls, None)) is None:
            return []
        faces = [face for face in roll.faces if face != "car" or isinstance(roll, Raced)]
        return faces if len(faces) == state.dice else []

    def stage(self, before: State, event: Event, after: State) -> Steps:
        if isinstance(event, Rolled):
            yield from self._roll(event.faces, before, after)
        elif isinstance(event, Bank):
            yield from self._bank(before, after)
        elif isinstance(event, Raced | Chased):
            yield replayed(self.toss, event)
            self.land(event)
            if not after.race:
                yield from self.finish_race(before, after)
        self.emptied = False

    def _sides(self, faces: Sequence[Face]) -> list[int]:
        return [self._app.rng.choice([n for n, side in enumerate(SIDES) if side == face]) for face in faces]

    def _roll(self, faces: tuple[Face, ...], before: State, after: State) -> Steps:
        result = result_of(faces)
        yield Throw(self._tray, self.dice, self._sides(faces))
        self.dice.sort(key=lambda die: die.at.x)  # so that none crosses another on its way
        yield glide(self.dice, layout.row(len(self.dice)), layout.TIDY)
        if result == "run over":
            yield from self._run_over(before, after)
        elif result == "go nuts":
            self._app.sound.play("race")
            yield from self._lose(before, after)
            yield Tip(
                "race", _("All squirrels! The turn's acorns are lost, but every acorn in the race is banked.")
            )
            yield theme.BEAT
            yield self._tray.heap(self.dice)
        else:
            yield Reveal(after)
            self._gather_acorns()
            if result == "fresh start":
                yield from self._fresh_start(before)
            elif "car" in faces:
                yield from self._park_cars()

    def _gather_acorns(self) -> None:
        def arrive() -> None:
            self.flying -= 1
            self._app.sound.play("acorn")

        for number, die in enumerate(die for die in self.dice if SIDES[die.side] == "acorn"):
            self.flying += 1
            self._effects.fly("faces/acorn", die.at, layout.BASKET.midtop, 56, number * theme.STAGGER, arrive)

    def _park_cars(self) -> Steps:
        cars = [die for die in self.dice if SIDES[die.side] == "car"]
        self.dice = [die for die in self.dice if die not in cars]
        slots = [layout.parking(len(self.cars) + n) for n in reversed(range(len(cars)))]
        self.cars += cars
        yield Tip("car", _("Cars are set aside, so you have fewer dice to roll next time."))
        yield theme.GLIDE
        self._app.sound.play("car")
        yield glide(cars, [(car.at.x, slot.y) for car, slot in zip(cars, slots)], layout.PARKED)
        drive, close_up = (
            glide(cars, slots, layout.PARKED),
            glide(self.dice, layout.row(len(self.dice)), layout.TIDY),
        )

        def both(t: float) -> None:
            drive.show(t)
            close_up.show(t)

        yield Tween(theme.SLIDE, both)

    def _fresh_start(self, before: State) -> Steps:
        self._app.sound.play("fresh")
        yield React(before.seat, "happy")
        self._effects.banner(_("Fresh start!"), layout.BANNER, "faces/acorn", theme.BRIGHT, theme.READING)
        yield Tip("fresh start", _("An acorn on the last die brings all five dice back."))
        yield theme.BEAT
        yield self._all_dice_back()

    def _all_dice_back(self) -> Tween:
        self.dice, self.cars = self.dice + self.cars, []
        return self._tray.heap(self.dice)

    def _lose(self, before: State, after: State) -> Steps:
        for _acorn in range(min(before.points, _MOST_IN_FLIGHT)):
            self._effects.spill("faces/acorn", layout.BASKET.midtop, 44)
        if before.points or not after.race:
            yield React(before.seat, "sad")
        self.emptied = True

    def _run_over(self, before: State, after: State) -> Steps:
        def drive_past(canvas: Canvas, t: float) -> None:
            whole = canvas.whole
            canvas.picture(
                "faces/car", square((whole.x - 80 + (whole.w + 160) * ease(t), layout.TRAY.bottom - 76), 170)
            )

        self._app.sound.play("car")
        self._app.sound.play("lose")
        yield from self._lose(before, after)
        if not self._app.settings.reduced_motion:
            self._effects.add(drive_past, 2 * theme.FLIGHT)
        self._effects.banner(_("Run over!"), layout.BANNER, "faces/car", theme.BANNER, theme.READING)
        yield Tip(
            "run over", _("Every die showed a car, so this turn's acorns are lost. Banked ones are safe.")
        )
        yield theme.READING
        yield self._all_dice_back()

    def _bank(self, before: State, after: State) -> Steps:
        gained, box = after.scores[before.seat] - before.scores[before.seat], self.boxes[before.seat]
        self._app.sound.play("bank" if gained else "lose")
        if gained >= 8 or after.outcome:
            yield React(before.seat, "happy")
        for number in range(min(gained, _MOST_IN_FLIGHT)):
            self._effects.fly(
                "faces/acorn", layout.BASKET.midtop, (box.x + 88, box.y + 56), 44, number * theme.STAGGER / 2
            )
        self.emptied = True
        yield self._all_dice_back()
        yield theme.FLIGHT - theme.GLIDE

    def toss(self, throw: RaceThrow, seconds: float) -> Tween:
        if isinstance(throw, Raced):
            return self._tray.hop(self.dice, self._sides(throw.faces), seconds)
        side = DOG_SIDE if throw.dog else self._app.rng.randrange(DOG_SIDE)
        return self._pens[throw.seat].hop([self.dogs[throw.seat]], [side], seconds)

    def land(self, throw: RaceThrow) -> None:
        if isinstance(throw, Raced):
            self._gather_acorns()
        elif throw.dog:
            self.dogs_up[throw.seat] = 0
            self._app.sound.play("bark")
            self._effects.play(
                glide([self.dogs[throw.seat]], [self._pens[throw.seat].floor.center], layout.DOG_EDGE)
            )

    def finish_race(self, before: State, after: State) -> Steps:
        gained = after.scores[before.seat] - before.scores[before.seat]
        self._effects.banner(
            _("Caught!") + f" +{gained}", layout.BANNER, "faces/dog", theme.BRIGHT, theme.READING
        )
        yield 2 * theme.FLIGHT
        yield from self._bank(before, after)
        self.dogs_up = {}
        for dog in self.dogs:
            dog.side, dog.pose = 0, dog.seen_pose  # it turns back to a dog house in view
        yield Reveal(after)
        self.emptied = False
        yield glide(self.dogs, [pen.floor.center for pen in self._pens], layout.DOG_EDGE)
