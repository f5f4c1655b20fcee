"""The board editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....app.scene import Scene
from ....app.services import Services
from ....games.kerfuffle.ai.capacity import room_for
from ....games.kerfuffle.rules.grid import FREE, HOLE, LARGEST_SIDE, START, Grid, Square, drawn
from ....games.kerfuffle.rules.levels import FULL_PILE, Board
from ....games.kerfuffle.shelf import Shelved, read_shelf, save_board
from ....i18n import N_, _
from ....store.storage import cannot_save
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.inputs import Blur, Input, Pointer
from ....ui.layout import column, pad, rows, top
from ....ui.theme import Material
from ....ui.widgets import Button, Widget, picker
from ...frames.page import SECOND_BUTTON, SIDE, main_button
from ...frames.requests import Ask, AskName, ShowSetup
from .. import layout
from ..grid.board_view import BoardView, draw_frame

_BRUSHES = {HOLE: (N_("Hole"), "ban"), START: (N_("Star"), "star"), FREE: (N_("Square"), "plus")}
_SIDES = range(3, LARGEST_SIDE + 1)
_TOOLS = rows(top(layout.SEATS, 330).move_to(top=layout.BOARD.top), 4, 10)
_PANEL = top(SIDE, 612)
_FIELDS = [column(pad(field, top=4), 40, 56, gap=2) for field in rows(pad(_PANEL, x=14, y=10), 5, 6)]
_LABELS = (N_("Start from"), N_("Name"), N_("Rows"), N_("Columns"), N_("Dice of each colour"))


class BoardEditor(Scene):
    notice_box = layout.NOTICE

    def __init__(self, app: Services) -> None:
        super().__init__(app)
        self._brush = HOLE
        self._stroke: str | None = None  # the mark that the pointer is painting
        self._cursor = Square(0, 0)
        self._boards = read_shelf(puzzles=False).boards
        self._load(self._boards[0])

    def _load(self, source: Shelved[Board]) -> None:
        self._source, board = source, source.level
        self._path: Path | None = None if source.built_in else source.path
        self.name, self.pile = _("My board") if source.built_in else board.name, board.pile
        self._history: list[Grid] = []
        self._show(board.layout)
        self._unsaved = False

    def _show(self, grid: Grid) -> None:
        self.view, self._room, self._unsaved = BoardView(layout.BOARD, grid), room_for(grid), True
        self._cursor = self.view.clamped(self._cursor)

    def _marks(self) -> list[list[str]]:
        return [list(row) for row in self.view.grid.text().split("\n")]

    def _redraw(self, marks: list[list[str]]) -> None:
        self._show(drawn("\n".join(map("".join, marks))))

    def _begin_stroke(self, spot: Square) -> str:
        """Painting over the same mark rubs it out."""
        self._history.append(self.view.grid)
        return FREE if self._marks()[spot.row][spot.col] == self._brush else self._brush

    def _paint(self, spot: Square, mark: str) -> None:
        marks = self._marks()
        if marks[spot.row][spot.col] != mark:
            marks[spot.row][spot.col] = mark
            self.app.sound.play("pick")
            self._redraw(marks)

    def _resize(self, height: int, width: int) -> None:
        self._history.append(self.view.grid)
        marks = self._marks() + [[] for _row in range(height)]
        self._redraw([(row + [FREE] * width)[:width] for row in marks[:height]])

    def _change(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self._unsaved = True

    def _steer(self, across: int, down: int) -> bool:
        before, self._cursor = (
            self._cursor,
            self.view.clamped(Square(self._cursor.row + down, self._cursor.col + across)),
        )
        return self._cursor != before

    def handle(self, given: Input) -> bool:
        if isinstance(given, Blur) or (isinstance(given, Pointer) and given.kind == "up"):
            self._stroke = None
        elif isinstance(given, Pointer) and self.view.window.collidepoint(given.at):
            spot = self.view.square_at(given.at)
            if spot == self.view.clamped(spot) and given.kind == "down":
                self._stroke, self._cursor = self._begin_stroke(spot), spot
            if self._stroke:
                # A quick stroke skips squares between two events, so fill in the line.
                start, end = self.view.centre(self._cursor), self.view.centre(self.view.clamped(spot))
                steps = max(1, round(start.distance_to(end) / self.view.step))
                for step in range(1, steps + 1):
                    self._cursor = self.view.square_at(start.lerp(end, step / steps))
                    self._paint(self._cursor, self._stroke)
            if given.kind == "down":
                return True
        return super().handle(given)

    def _save(self) -> Shelved[Board] | None:
        try:
            saved = save_board(Board(self.name, self.view.grid.text(), pile=self.pile), self._path)
        except OSError as error:
            self.app.notices.say(cannot_save(error))
            return None
        self._source, self._path, self._unsaved = saved, saved.path, False
        self._boards = read_shelf(puzzles=False).boards
        self.app.notices.say(_("{name} is now among your own levels.").format(name=self.name))
        return saved

    def _play(self) -> None:
        if saved := self._save():
            self.app.go(ShowSetup("kerfuffle", {"board": saved.key}))

    def _unless_unsaved(self, act: Callable[[], None]) -> None:
        if self._unsaved:
            self.app.go(Ask(_("This board is not saved. Throw it away?"), _("Throw away"), act))
        else:
            act()

    def back(self) -> None:
        self._unless_unsaved(super().back)

    def _problem(self) -> tuple[str, Material]:
        if not self.view.grid.starts:
            return _("A board needs at least one star to start on."), theme.WARNING
        if self._room < 4 * self.pile:
            words = _(
                "Too small: about {room} dice fit, and the piles hold {dice}. Add squares, or use fewer dice."
            )
            return words.format(room=self._room, dice=4 * self.pile), theme.WARNING
        return _("Paint holes and stars on the board."), theme.PAPER

    def widgets(self) -> list[Widget]:
        grid, playable = self.view.grid, bool(self.view.grid.starts)
        source, name, height, width, pile = (control for _caption, control in _FIELDS)
        widgets: list[Widget] = [
            Button(
                f"brush {icon}",
                box,
                partial(setattr, self, "_brush", mark),
                _(label),
                icon,
                on=mark == self._brush,
            )
            for (mark, (label, icon)), box in zip(_BRUSHES.items(), _TOOLS)
        ]
        undo = (lambda: self._show(self._history.pop())) if self._history else None
        rename = partial(self._change, "name")
        return [
            *widgets,
            Button("undo", _TOOLS[-1], undo, _("Undo"), "undo", shortcut="undo", repeats=True),
            Widget(
                "grid",
                self.view.window,
                lambda: self._paint(self._cursor, self._begin_stroke(self._cursor)),
                steer=self._steer,
                ring=self.view.box([self._cursor]),
                default=True,
            ),
            *picker(
                "source",
                source,
                self._boards,
                self._source,
                lambda b: _(b.level.name),
                lambda b: self._unless_unsaved(partial(self._load, b)),
            ),
            Button(
                "name",
                name,
                self.app.link(AskName(self.name, rename)),
                self.name,
                "pencil",
            ),
            *picker("rows", height, _SIDES, grid.rows, str, lambda n: self._resize(n, grid.cols), wrap=False),
            *picker("cols", width, _SIDES, grid.cols, str, partial(self._resize, grid.rows), wrap=False),
            *picker(
                "pile",
                pile,
                range(1, FULL_PILE + 1),
                self.pile,
                str,
                partial(self._change, "pile"),
                wrap=False,
            ),
            Button("save", SECOND_BUTTON, self._save if playable else None, _("Save"), "tick"),
            main_button(_("Play"), self._play if playable else None, "play"),
            Button("back", layout.BACK, self.back, _("Back"), "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("editor", _draw_bench)
        with canvas.clipped_to(self.view.window):
            self.view.draw_squares(canvas)
            self.view.draw_dice(canvas)
        for hole in self.view.grid.holes:
            canvas.disc(self.view.centre(hole), self.view.step * 0.14, theme.SQUARE)
        text, material = self._problem()
        canvas.panel(layout.PROMPT, material, 22)
        canvas.text(text, layout.PROMPT.inflate(-30, -8), theme.LABEL)
        canvas.panel(_PANEL)
        for label, (caption, _control) in zip(_LABELS, _FIELDS):
            canvas.text(_(label), caption, theme.LABEL)


def _draw_bench(canvas: Canvas) -> None:
    canvas.cloth(theme.TABLE_FELT, "felt")
    draw_frame(canvas, layout.BOARD)
