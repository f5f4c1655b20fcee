"""Solving one puzzle."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...engine import COLOURS
from ...games.kerfuffle.draft_editor import DraftEditor
from ...games.kerfuffle.puzzles import solve
from ...games.kerfuffle.rules.grid import Die, Square
from ...games.kerfuffle.rules.levels import Puzzle
from ...i18n import _
from ...store.documents import Progress
from ...ui import theme
from ...ui.canvas import Canvas, part
from ...ui.inputs import Input
from ...ui.theme import Box, Material
from ...ui.widgets import Button, Widget
from ..kit import kits
from ..page import main_button
from ..rulebook import Rulebook
from ..scene import Scene
from ..table import SECOND_BUTTON, tool_box
from . import cards, layout, views
from .board import BoardView
from .placer import Placer

if TYPE_CHECKING:
    from ..app import App

_PROMPT = Box(228, 6, 704, 74)
_ABOUT = Box(12, 12, 202, 690)


class PuzzleTable(Scene):
    notice_box = layout.NOTICE

    def __init__(
        self, app: "App", puzzle: Puzzle, key: str | date, go_on: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self.puzzle, self._key, self._go_on = puzzle, key, go_on
        self.view = BoardView(layout.BOARD, puzzle.layout)
        hand = [Die(pips, puzzle.colour) for pips in puzzle.dice]
        self.placer = Placer(self, self.view, DraftEditor(puzzle.layout, hand, puzzle.limits), self._changed)
        self.solved = False
        self._hints = 0
        self._caption = ""
        self._answer: dict[Square, int] | None = None

    def _changed(self) -> None:
        self._caption = ""
        if not self.placer.editor.in_hand and not self.placer.fault:
            self.solved = True
            self.effects.confetti(3)
            self.app.sound.play("win")
            self.app.storage.progress.change(self._with_this_solved)

    def _with_this_solved(self, progress: Progress) -> Progress:
        if isinstance(self._key, date):
            return replace(progress, days=progress.days | {self._key})
        unaided = progress.unaided if self._hints else progress.unaided | {self._key}
        return replace(progress, solved=progress.solved | {self._key}, unaided=unaided)

    def _hint(self) -> None:
        """One square, then every square, then the dice one at a time."""
        if self._answer is None:
            self._answer = solve(self.puzzle, self.placer.editor.draft) or solve(self.puzzle) or {}
        self._hints += 1
        spots, ghosts = list(self._answer), max(0, self._hints - 2)
        shown = spots if self._hints > 1 else spots[:1]
        self.placer.ghosts = {
            spot: self._answer[spot] if n < ghosts else None for n, spot in enumerate(shown)
        }
        self._caption = _("Put your dice on their ghosts.") if ghosts else _("Try the outlined squares.")
        if not spots:
            self._caption = _("No way was found to place all of these dice.")

    def _clear(self) -> None:
        self.placer.let_go()
        for die in list(self.placer.editor.spots):
            self.placer.move(die, None)

    def handle(self, given: Input) -> bool:
        return (not self.solved and self.placer.handle(given)) or super().handle(given)

    def pause(self) -> None:
        super().pause()
        self.placer.let_go()

    @property
    def busy(self) -> bool:
        return super().busy or self.placer.moving

    def update(self, dt: float) -> None:
        super().update(dt)
        self.placer.update(dt)

    def widgets(self) -> list[Widget]:
        back = Button("back", Box(12, 714, 202, 64), self.back, _("Back"), "back")
        if self.solved:
            return [
                main_button(_("Next") if self._go_on else _("Done"), self._go_on or self.back, "next"),
                back,
            ]
        editor = self.placer.editor
        zoom = (lambda: self.view.toggle_zoom(self.placer.cursor)) if self.view.can_zoom else None
        return [
            *self.placer.widgets(),
            Button(
                "clear",
                SECOND_BUTTON,
                self._clear if editor.spots else None,
                _("Start again"),
                "reroll",
                shortcut="second",
            ),
            Button(
                "hint",
                main_button("", None).box,
                self._hint,
                _("Hint"),
                "hint",
                style=theme.ACTION,
                shortcut="hint",
            ),
            Button(
                "undo",
                tool_box(2),
                self.placer.undo if editor.history else None,
                icon="undo",
                shortcut="undo",
                repeats=True,
                tip=_("Undo"),
            ),
            Button(
                "zoom", tool_box(1), zoom, icon="zoom", on=self.view.zoomed, shortcut="zoom", tip=_("Zoom")
            ),
            Button(
                "rules",
                tool_box(0),
                Rulebook.opener(self.app, kits()["kerfuffle"]),
                icon="help",
                shortcut="rules",
                tip=_("Rules"),
            ),
            back,
        ]

    def _prompt(self) -> tuple[str, Material]:
        if self.solved:
            return _("Solved!"), theme.BRIGHT
        if self._caption:
            return self._caption, theme.NOTE
        if self.placer.fault and not self.placer.grip:
            return self.placer.fault.explain(), theme.WARNING
        return _("Place all of your dice."), theme.PAPER

    def draw(self, canvas: Canvas) -> None:
        puzzle, (text, material) = self.puzzle, self._prompt()
        views.draw_felt(canvas, self.app.cached_layer, self.view, {"board": self.placer.board_part()})
        canvas.panel(_PROMPT, material, 22)
        canvas.text(text, _PROMPT.inflate(-30, -8), theme.LABEL)
        canvas.panel(_ABOUT)
        canvas.picture(
            "characters/owl_happy" if self.solved else "characters/owl", part(_ABOUT, 0, 24, 0, 140)
        )
        canvas.text(
            str(self._key) if isinstance(self._key, date) else _(puzzle.chapter),
            part(_ABOUT, 10, 176, -10, 96),
            theme.LABEL,
        )
        canvas.text(
            _(puzzle.about) or _("Every die has a place. Can you find them all?"),
            part(_ABOUT, 12, 270, -12, 300),
        )
        other = next(colour for colour in COLOURS if colour != puzzle.colour)
        picture = cards.picture_for(puzzle.effects, puzzle.colour, other)
        card = Box(layout.CARD.topleft, (layout.CARD.w, layout.STRIP.bottom - layout.CARD.y))
        cards.draw_face(canvas, card, puzzle.name, picture, cards.words_for(puzzle.limits))
        self.placer.draw(canvas)
