"""The loop that every table shares: input or bot, event, new state, staging.

The match's state is final before its animation starts. The table goes on showing the old one,
`shown`, until the game's own `stage` moves it on, so nothing on screen gives a result away.
"""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Generic

from ..dice.pieces import Piece
from ..dice.toss import Xy
from ..dice.tray import Tray
from ..engine import Event, Seat
from ..engine.rules import S
from ..i18n import _
from ..store.journal import Sitting
from ..ui import theme
from ..ui.cached_layer import Part
from ..ui.canvas import Canvas, part
from ..ui.inputs import Blur, Input, Pointer, Press
from ..ui.motion import Director, Script, Tween
from ..ui.theme import Box, Material
from ..ui.widgets import Button, Widget
from .kit import Kit
from .lesson import Lesson
from .page import main_button
from .pause import Pause
from .people import Mood, Reactions, draw_portrait
from .rulebook import Rulebook
from .scene import Later, Scene
from .winner import Graduation, Winner

if TYPE_CHECKING:
    from .app import App

SECOND_BUTTON = Box(948, 636, 320, 60)
_THROW_RATES = {"normal": 1.0, "fast": 1.8, "instant": 1000.0}


def tool_box(from_right: int) -> Box:
    return Box(1208 - 65 * from_right, 12, 60, 56)


class Table(Scene, Generic[S]):
    """A game fills in `draw`, and the methods from `reset` to `suggest`."""

    prompt_box = Box(224, 8, 712, 72)
    tray_floor = Box(300, 230, 600, 340)
    die_edge = 60.0

    def __init__(
        self, app: "App", kit: Kit, sitting: Sitting, lesson: Lesson | None = None, watching: bool = False
    ) -> None:
        super().__init__(app)
        self.kit, self.sitting, self.lesson, self.watching = kit, sitting, lesson, watching
        self.shown: S = sitting.match.state
        self.director = Director()
        self.reactions = Reactions(app.rng)
        self.tray = Tray(self.tray_floor, self.die_edge, app.sound, app.rng)
        self.fling: Xy | None = None
        self.caption = ""  # replaces the prompt until the next event
        self._thought: Later[Event] | None = None
        self._last_tip = ""
        self._notes_read: set[Hashable] = set()
        self.reset()

    def reset(self) -> None:
        """Lay the table out for `shown`, with no animation."""

    def stage(self, event: Event, after: S) -> Script:
        """Act the event out. Set `shown` to `after` at the moment that an onlooker would know."""
        yield 0

    def prompt(self) -> tuple[str, Material]:
        """What is going on, or what to do next."""
        return _("{name}'s turn.").format(name=self.seat.name), theme.PAPER

    def actions(self) -> list[Widget]:
        """The buttons, which must do nothing unless the table is `ready`."""
        return []

    def needs_person(self) -> bool:
        """Whether the next step waits for the player, if a person has the seat."""
        return not self.shown.by_chance

    def throwable(self) -> tuple[Tray, Sequence[Piece]] | None:
        """The dice that the player could pick up now."""
        return None

    def roll(self) -> None:
        """The player let go of the dice; `fling` says how."""

    @staticmethod
    def describe(state: S, event: Event) -> str:
        """A decision in a few words, for the review."""
        return type(event).__name__

    def suggest(self, event: Event) -> None:
        """Show a better move in the review."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.sitting.match.seats

    @property
    def seat(self) -> Seat:
        return self.seats[self.shown.seat]

    @property
    def note(self) -> str | None:
        """What a lesson has stopped to say."""
        if (
            not self.lesson
            or self.director.busy
            or (moment := self.lesson.moment(self.shown)) in self._notes_read
        ):
            return None
        return self.lesson.notes.get(moment)

    @property
    def over(self) -> bool:
        return bool(self.shown.outcome or (self.lesson and self.shown.turns >= self.lesson.turns))

    @property
    def ready(self) -> bool:
        """Whether the table is waiting for the person whose turn it is."""
        idle = not (self.director.busy or self.watching or self.over or self.note)
        return idle and self.seat.human and self.needs_person()

    def may(self, event: Event) -> bool:
        return self.ready and (not self.lesson or self.lesson.allows(self.shown, event))

    def play(self, event: Event) -> None:
        self.sitting.apply(event)
        self.caption, self.controls.focus = "", None
        self.director.run(self._staged(event, self.sitting.match.state))

    def show(self, state: S) -> None:
        """Cut straight to a state."""
        self.director, self.shown, self.caption = Director(), state, ""
        self.effects.clear()
        self.reset()

    def _staged(self, event: Event, after: S) -> Script:
        yield from self.stage(event, after)
        self.shown = after
        if self.over:
            yield theme.READING

    def throw(self, tray: Tray, pieces: Sequence[Piece], sides: Sequence[int]) -> Script:
        settings = self.app.settings
        rate = _THROW_RATES["instant" if settings.reduced_motion else settings.throws]
        fling, self.fling = self.fling, None
        yield from tray.throw(pieces, sides, fling, rate)
        yield theme.QUICK / rate

    def react(self, index: int, mood: Mood) -> None:
        self.reactions.feel(index, self.seats[index], mood)

    def tip(self, key: str, text: str) -> bool:
        """Explain an exception the first time that it happens in real play. True if this is that time."""
        if self.lesson or self.watching or key in self.app.settings.tips_seen:
            return False
        self.app.remember_tip(key)
        self.app.notices.say(text)
        self._last_tip = text
        return True

    def reseat(self, index: int, seat: Seat) -> None:
        self.sitting.reseat(tuple(seat if n == index else other for n, other in enumerate(self.seats)))
        self._thought = None

    @property
    def busy(self) -> bool:
        waiting = self.ready or self.note or (self.watching and not self.director.busy)
        return not waiting or super().busy or self.reactions.busy or bool(self._held)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.reactions.update(dt)
        if held := self._held:
            held.update(dt / self.app.speed)
        self.director.update(dt)
        if self.director.busy or self.watching or self.note or self.ready:
            return
        if not self.over:
            self.advance(dt)
        elif self.lesson:
            self.app.scenes.push(Graduation(self.app, self.kit))
        else:
            self.app.scenes.swap(Winner(self.app, self.kit, self.sitting.record))

    def advance(self, dt: float) -> None:
        """Let chance or the computer take the next step."""
        match = self.sitting.match
        if self.shown.by_chance:
            self.play(match.next_event())
        elif self._thought is None:
            self._thought = Later(self.app, match.next_event)
            self.director.run(iter([Tween(theme.BEAT)]))
        elif event := self._thought.value:
            self._thought = None
            self.play(
                self.lesson.replies.get(self.lesson.moment(self.shown), event) if self.lesson else event
            )

    def hurry(self) -> None:
        with self.app.sound.hushed():
            self.director.finish()

    @property
    def _held(self) -> Tray | None:
        throwable = self.throwable()
        return throwable[0] if throwable and throwable[0].held else None

    def put_down(self) -> None:
        """Dice that were picked up but not thrown go back as they were."""
        if tray := self._held:
            tray.let_go()
            self.reset()

    def handle(self, given: Input) -> bool:
        if isinstance(given, Blur):
            self.put_down()
            scripted = self.app.exit_at_end and not any(seat.human for seat in self.seats)
            if not (self.over or self.ready or self.note or scripted):
                self.back()
        if isinstance(given, Pointer) and self._handle_dice(given):
            return True
        if isinstance(given, Press) and self._held:
            self.put_down()
        if super().handle(given):
            return True
        pressed = isinstance(given, Press) and given.action == "accept"
        if pressed or (isinstance(given, Pointer) and given.kind == "down"):
            self.hurry()
        return False

    def _handle_dice(self, pointer: Pointer) -> bool:
        if tray := self._held:
            tray.carry(pointer.at)
            if pointer.kind == "up":
                self.fling = tray.let_go()
                self.app.expect_double_click(pointer.at)
                self.roll()
            return True
        if pointer.kind == "down" and self.ready and (throwable := self.throwable()):
            tray, pieces = throwable
            if tray.floor.inflate(30, 30).collidepoint(pointer.at):
                tray.pick_up(pieces, pointer.at)
                return True
        return False

    def back(self) -> None:
        self.app.scenes.push(Pause(self))

    def pause(self) -> None:
        super().pause()
        if self.app.notices.text == self._last_tip:
            self.app.notices.say("")
        self.put_down()

    def close(self) -> None:
        self.sitting.close()

    def widgets(self) -> list[Widget]:
        rules = Rulebook.opener(self.app, self.kit)
        tools: list[Widget] = [
            Button("rules", tool_box(1), rules, icon="help", shortcut="rules", tip=_("Rules")),
            Button("pause", tool_box(0), self.back, icon="pause", shortcut="pause", tip=_("Pause")),
        ]
        if self.note and self.lesson:
            moment = self.lesson.moment(self.shown)
            return [main_button(_("Next"), lambda: self._notes_read.add(moment), "next"), *tools]
        return self.actions() + tools

    def prompt_part(self) -> Part:
        text, material = self.prompt()
        if self.lesson and material is not theme.WARNING and not self.director.busy:
            taught = self.note or self.lesson.prompts.get(self.lesson.moment(self.shown))
            text, material = (_(taught), theme.NOTE) if taught else (text, material)
        if self.caption:
            text, material = self.caption, theme.NOTE
        return Part.of(_draw_prompt, self.prompt_box, text, material, self.seat)


def _draw_prompt(canvas: Canvas, box: Box, text: str, material: Material, seat: Seat) -> None:
    canvas.panel(box, material, 22)
    draw_portrait(canvas, seat, (box.x + 38, box.centery - 1), 52)
    canvas.text(text, part(box, 74, 3, -14, -4), theme.BODY if len(text) > 48 else theme.LABEL)
