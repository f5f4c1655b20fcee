"""The loop that every table shares: input or bot, event, new state, staging.

The match's state is final before its animation starts. The table goes on showing the old one,
`shown`, until staging reveals the new, so nothing on screen gives a result away.
"""

from typing import Generic

from ...app.scene import Scene
from ...app.services import Services
from ...dice.pieces import Piece, draw_pieces
from ...dice.tray import Tray
from ...engine import Event, Seat
from ...engine.rules import S
from ...i18n import _
from ...play.live_match import LiveMatch
from ...ui import theme
from ...ui.cached_layer import Part
from ...ui.canvas import Canvas
from ...ui.inputs import Blur, Input, Pointer, Press
from ...ui.layout import centred, left, pad, rows, top
from ...ui.motion import Director, Script
from ...ui.theme import STAGE, Material
from ...ui.widgets import Button, Widget
from ..frames.page import draw_wood, main_button, tool_box
from ..frames.presentation import Presentation
from ..frames.requests import ShowEnding, ShowPause
from .prompt import draw_prompt
from .reactions import Reactions
from .steps import React, Reveal, Say, Steps, Throw, Tip
from .thrower import Throwable, Thrower
from .tips import Tips


class Table(Scene, Generic[S]):
    """A game fills in the methods from `reset` to `draw`."""

    prompt_box = centred(top(pad(STAGE, top=8), 72), 712)
    tray_floor = centred(STAGE, 600, 340)
    die_edge = 60.0

    def __init__(self, app: Services, presentation: Presentation, live: LiveMatch[S]) -> None:
        super().__init__(app)
        self.presentation, self.live = presentation, live
        self.shown: S = live.state
        self.director = Director()
        self.reactions = Reactions(app.rng)
        self.tray = Tray(self.tray_floor, self.die_edge, app.sound, app.rng)
        self.thrower = Thrower(app)
        self.tips = Tips(app, enabled=not (live.lesson or live.watching))
        self.dice: list[Piece] = []  # for a game that draws no table of its own
        self.caption = ""  # replaces the prompt until the next event
        self.reset()

    def reset(self) -> None:
        """Lay the table out for `shown`, with no animation."""

    def stage(self, before: S, event: Event, after: S) -> Steps:
        """Act the event out. `after` is revealed at the end, if no step has done so."""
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

    def throwable(self) -> Throwable | None:
        """The dice that the player could pick up now."""
        return (self.tray, self.dice) if self.dice else None

    def roll(self) -> None:
        """The player let go of the dice."""

    @staticmethod
    def describe(state: S, event: Event) -> str:
        """A decision in a few words, for the review."""
        return type(event).__name__

    def suggest(self, event: Event) -> None:
        """Show a better move in the review."""

    def draw(self, canvas: Canvas) -> None:
        """A plain table, until the game has art of its own."""
        draw_wood(canvas)
        self.prompt_part().draw(canvas)
        canvas.panel(pad(self.tray_floor, x=-20, y=-30), theme.FELT)
        for seat, score, box in zip(
            self.seats, self.shown.scores, rows(left(pad(STAGE, x=12, y=200), 240), 4, 8)
        ):
            canvas.panel(box, theme.PAPER if seat is self.seat else theme.DULL_PAPER)
            canvas.text(f"{seat.name}: {score}", pad(box, x=8), theme.LABEL)
        draw_pieces(canvas, self.dice)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.live.seats

    @property
    def seat(self) -> Seat:
        return self.seats[self.shown.seat]

    @property
    def note(self) -> str | None:
        """What a lesson has stopped to say."""
        return None if self.director.busy else self.live.note

    @property
    def ready(self) -> bool:
        """Whether the table is waiting for the person whose turn it is."""
        return not self.director.busy and self.live.persons_turn and self.needs_person()

    def may(self, event: Event) -> bool:
        return self.ready and self.live.allows(event)

    def play(self, event: Event) -> None:
        before = self.live.state
        event = self.live.apply(event)
        self.caption, self.controls.focus = "", None
        self.perform(self.stage(before, event, self.live.state), self.live.state)

    def perform(self, steps: Steps, after: S) -> None:
        self.director.run(self._performed(steps, after))

    def _performed(self, steps: Steps, after: S) -> Script:
        for step in steps:
            match step:
                case Reveal(state):
                    self.shown = state
                case Say(text):
                    self.caption = text
                case React(seat, mood):
                    self.reactions.feel(seat, self.seats[seat], mood)
                case Tip(key, text):
                    self.tips.show(key, text)
                case Throw():
                    yield from self.thrower.throw(step)
                case _:
                    yield step
        self.shown = after
        if self.live.over:
            yield theme.READING

    def show(self, state: S) -> None:
        """Cut straight to a state."""
        self.director, self.shown, self.caption = Director(), state, ""
        self.effects.clear()
        self.reset()

    @property
    def busy(self) -> bool:
        waiting = self.ready or self.note or (self.live.watching and not self.director.busy)
        return not waiting or super().busy or self.reactions.busy or bool(self.thrower.holding)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.reactions.update(dt)
        self.thrower.update(dt)
        self.director.update(dt)
        if self.director.busy or self.live.watching or self.note or self.ready:
            return
        if self.live.over:
            self.app.go(ShowEnding(self.live))
        else:
            self.advance(dt)

    def advance(self, dt: float) -> None:
        """Let chance or the computer take the next step."""
        if not self.shown.by_chance and not self.live.thinking:
            self.live.think()
            self.director.run(iter([theme.BEAT]))
        elif event := self.live.next_event():
            self.play(event)

    def hurry(self) -> None:
        with self.app.sound.hushed():
            self.director.finish()

    def _put_down(self) -> None:
        """Dice that were picked up but not thrown go back as they were."""
        if self.thrower.put_down():
            self.reset()

    def handle(self, given: Input) -> bool:
        if isinstance(given, Blur | Press):
            self._put_down()
        if isinstance(given, Blur):
            scripted = self.app.exit_at_end and not any(seat.human for seat in self.seats)
            if not (self.live.over or self.ready or self.note or scripted):
                self.back()
        if (isinstance(given, Pointer) and self._handle_dice(given)) or super().handle(given):
            return True
        pressed = isinstance(given, Press) and given.action == "accept"
        if pressed or (isinstance(given, Pointer) and given.kind == "down"):
            self.hurry()
        return False

    def _handle_dice(self, pointer: Pointer) -> bool:
        if self.thrower.holding:
            if self.thrower.carry(pointer):
                self.roll()
            return True
        throwable = self.throwable() if self.ready else None
        return bool(throwable and self.thrower.pick_up(pointer, throwable))

    def back(self) -> None:
        self.app.go(ShowPause(self.live))

    def pause(self) -> None:
        super().pause()
        self.tips.hide()
        self._put_down()

    def close(self) -> None:
        super().close()
        self.live.close()

    def widgets(self) -> list[Widget]:
        rules = self.presentation.rules_link(self.app)
        tools: list[Widget] = [
            Button("rules", tool_box(1), rules, icon="help", shortcut="rules", tip=_("Rules")),
            Button("pause", tool_box(0), self.back, icon="pause", shortcut="pause", tip=_("Pause")),
        ]
        if self.note:
            return [main_button(_("Next"), self.live.read_note, "next"), *tools]
        return self.actions() + tools

    def prompt_part(self) -> Part:
        text, material = self.prompt()
        if material is not theme.WARNING and not self.director.busy and (taught := self.live.teaching):
            text, material = _(taught), theme.NOTE
        if self.caption:
            text, material = self.caption, theme.NOTE
        return Part.of(draw_prompt, self.prompt_box, text, material, self.seat)
