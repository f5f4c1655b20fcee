"""Solving one puzzle."""

from collections.abc import Callable
from datetime import date

from msgspec.structs import replace

from ....app.scene import Scene
from ....app.services import Services
from ....engine import COLOURS
from ....games.kerfuffle.draft_editor import DraftEditor
from ....games.kerfuffle.puzzles import solve
from ....games.kerfuffle.rules.grid import Die, Square
from ....games.kerfuffle.rules.levels import Puzzle
from ....i18n import _
from ....store.progress import Progress
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.inputs import Input
from ....ui.layout import column, pad, top
from ....ui.theme import Material
from ....ui.widgets import Button, Widget
from ...frames.page import MAIN_BUTTON, SECOND_BUTTON, main_button, tool_box
from ...frames.requests import ShowRules
from .. import cards, layout
from ..grid.board_view import BoardView
from ..grid.dice_input import DiceInput
from ..grid.felt import draw_felt
from ..grid.hand_view import HandView

_ABOUT = top(layout.SEATS, 690)
_OWL, _WORDS = column(pad(_ABOUT, x=10, top=24), 140, ..., gap=12)
_CHAPTER, _STORY = column(_WORDS, 96, 300, gap=-2)


class PuzzleTable(Scene):
    notice_box = layout.NOTICE

    def __init__(
        self, app: Services, puzzle: Puzzle, key: str | date, go_on: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self.puzzle, self._key, self._go_on = puzzle, key, go_on
        self.view = BoardView(layout.BOARD, puzzle.layout)
        hand = [Die(pips, puzzle.colour) for pips in puzzle.dice]
        self.hand = HandView(self.view, DraftEditor(puzzle.layout, hand, puzzle.limits))
        self.input = DiceInput(self.hand, app.sound, self.controls.focus_on, self._changed)
        self.solved = False
        self._hints = 0
        self._caption = ""
        self._answer: dict[Square, int] | None = None

    def _changed(self) -> None:
        self._caption = ""
        if not self.hand.editor.in_hand and not self.hand.fault:
            self.solved = True
            self.effects.confetti(theme.SHORT_CONFETTI)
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
            self._answer = solve(self.puzzle, self.hand.editor.draft) or solve(self.puzzle) or {}
        self._hints += 1
        spots, ghosts = list(self._answer), max(0, self._hints - 2)
        shown = spots if self._hints > 1 else spots[:1]
        self.hand.ghosts = {spot: self._answer[spot] if n < ghosts else None for n, spot in enumerate(shown)}
        self._caption = _("Put your dice on their ghosts.") if ghosts else _("Try the outlined squares.")
        if not spots:
            self._caption = _("No way was found to place all of these dice.")

    def _clear(self) -> None:
        self.input.let_go()
        for die in list(self.hand.editor.spots):
            self.input.move(die, None)

    def handle(self, given: Input) -> bool:
        return (not self.solved and self.input.handle(given)) or super().handle(given)

    def pause(self) -> None:
        super().pause()
        self.input.let_go()

    @property
    def busy(self) -> bool:
        return super().busy or self.hand.moving

    def update(self, dt: float) -> None:
        super().update(dt)
        self.input.update(dt)
        self.hand.update(dt, self.input.held, calm=self.app.settings.reduced_motion)

    def widgets(self) -> list[Widget]:
        back = Button("back", layout.BACK, self.back, _("Back"), "back")
        if self.solved:
            return [
                main_button(_("Next") if self._go_on else _("Done"), self._go_on or self.back, "next"),
                back,
            ]
        editor = self.hand.editor
        zoom = (lambda: self.view.toggle_zoom(self.input.cursor)) if self.view.can_zoom else None
        return [
            *self.input.widgets(),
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
                MAIN_BUTTON,
                self._hint,
                _("Hint"),
                "hint",
                style=theme.ACTION,
                shortcut="hint",
            ),
            Button(
                "undo",
                tool_box(2),
                self.input.undo if editor.history else None,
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
                self.app.link(ShowRules("kerfuffle")),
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
        if self.hand.fault and not self.input.grip:
            return self.hand.fault.explain(), theme.WARNING
        return _("Place all of your dice."), theme.PAPER

    def draw(self, canvas: Canvas) -> None:
        puzzle, (text, material) = self.puzzle, self._prompt()
        draw_felt(canvas, self.app.cached_layer, self.view, {"board": self.hand.board_part(self.input.held)})
        canvas.panel(layout.PROMPT, material, 22)
        canvas.text(text, layout.PROMPT.inflate(-30, -8), theme.LABEL)
        canvas.panel(_ABOUT)
        canvas.picture("characters/owl_happy" if self.solved else "characters/owl", _OWL)
        canvas.text(
            str(self._key) if isinstance(self._key, date) else _(puzzle.chapter), _CHAPTER, theme.LABEL
        )
        canvas.text(_(puzzle.about) or _("Every die has a place. Can you find them all?"), pad(_STORY, x=2))
        other = next(colour for colour in COLOURS if colour != puzzle.colour)
        picture = cards.picture_for(puzzle.effects, puzzle.colour, other)
        card = layout.CARD.union(layout.STRIP)
        cards.draw_face(canvas, card, puzzle.name, picture, cards.words_for(puzzle.limits))
        self.hand.draw(canvas, self.input.held)
