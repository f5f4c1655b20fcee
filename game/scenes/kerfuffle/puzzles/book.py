"""The puzzle book: a chapter to a page."""

from datetime import date
from functools import partial

from ....app.services import Services
from ....games.kerfuffle.puzzles import daily, grade
from ....games.kerfuffle.rules.levels import Puzzle
from ....games.kerfuffle.shelf import Shelved, read_shelf
from ....i18n import _
from ....play.worker import Job
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import above, bottom, centred, column, columns, pad, right, row, rows, square
from ....ui.theme import Box
from ....ui.widgets import Button, Widget
from ...frames.page import HEADER, SHEET, Page, footer_places, main_button
from ...frames.pager import PAGER, Pager
from ..grid.board_view import draw_thumbnail
from ..requests import ShowPuzzle

_GRID = bottom(SHEET, 544)
_TILES = [box for line in rows(_GRID, 2, 12) for box in columns(line, 3, 12)]
_ABOUT = centred(above(_GRID, 56, gap=10), 1200)
_TICK, _TALLY = row(centred(right(HEADER, 133), height=44), 26, 104, gap=5)
_PAGER, _DAILY = footer_places(PAGER.w, ..., gap=30)


class PuzzleBook(Page):
    def __init__(self, app: Services) -> None:
        super().__init__(app)
        self._pager = Pager(1)
        self.levels_changed()
        self._pager.page = next(
            (n for n, page in enumerate(self._pages) if not all(map(self._solved, page))), 0
        )

    def levels_changed(self) -> None:
        shelf = read_shelf()
        for problem in shelf.problems:
            self.app.storage.report(problem)
        self._puzzles = shelf.puzzles
        chapters: dict[str | None, list[Shelved[Puzzle]]] = {}
        for entry in shelf.puzzles:
            chapters.setdefault(entry.level.chapter if entry.built_in else None, []).append(entry)
        size = len(_TILES)
        self._pages = [
            chapter[start : start + size]
            for chapter in chapters.values()
            for start in range(0, len(chapter), size)
        ]
        self._grades: dict[str, Job[int]] = {}

    def _solved(self, entry: Shelved[Puzzle]) -> bool:
        return entry.key in self.app.storage.progress.value.solved

    @property
    def _page(self) -> list[Shelved[Puzzle]]:
        return self._pages[self._pager.showing(len(self._pages))][0]

    def heading(self) -> str:
        first = self._page[0]
        return _(first.level.chapter) if first.built_in else _("Your own puzzles")

    def _open(self, entry: Shelved[Puzzle]) -> None:
        self._pager.page = next(n for n, page in enumerate(self._pages) if entry in page)
        following = self._puzzles[self._puzzles.index(entry) + 1 :]
        go_on = partial(self._open, following[0]) if following else None
        self.app.go(ShowPuzzle(entry.level, entry.key, go_on))

    def _open_daily(self) -> None:
        today = date.today()
        self.app.go(ShowPuzzle(daily(today), today))

    def widgets(self) -> list[Widget]:
        tiles = [
            Button(f"puzzle{n}", box, partial(self._open, entry), art=partial(self._draw_tile, entry))
            for n, (entry, box) in enumerate(zip(self._page, _TILES))
        ]
        done_today = date.today() in self.app.storage.progress.value.days
        unsolved = next(
            (entry for entry in self._page + self._puzzles if not self._solved(entry)), self._page[0]
        )
        return [
            *tiles,
            self.back_button(),
            *self._pager.widgets(len(self._pages), centred(_PAGER, height=PAGER.h)),
            Button(
                "daily", _DAILY, self._open_daily, _("Daily puzzle"), "tick" if done_today else "calendar"
            ),
            main_button(_("Play"), partial(self._open, unsolved), "play"),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        first, solved = self._page[0], sum(map(self._solved, self._puzzles))
        canvas.text(_(first.level.about) if first.built_in else "", _ABOUT, theme.LABEL, theme.CREAM)
        canvas.icon("tick", square(_TICK.center, _TICK.w), theme.GOLD)
        canvas.text(f"{solved}/{len(self._puzzles)}", _TALLY, theme.LABEL, theme.CREAM, "left")

    def _draw_tile(self, entry: Shelved[Puzzle], canvas: Canvas, box: Box) -> None:
        if entry.key not in self._grades:
            self._grades[entry.key] = self.later(lambda _checkpoint: grade(entry.level))
        board, words = row(pad(box, left=14, right=10, y=16), 210, ..., gap=8)
        name, pieces, prize = column(words, 104, 30, ..., gap=6)
        draw_thumbnail(canvas, square(board.center, board.w), entry.level.layout)
        canvas.text(_(entry.level.name), name, theme.LABEL)
        for number, cell in enumerate(columns(pad(pieces, x=6), 5)):
            earned = number < (self._grades[entry.key].value or 0)
            canvas.icon(
                "puzzle",
                square(cell.center, 26),
                theme.RED if earned else theme.WELL.edge,
                1 if earned else 0.45,
            )
        if self._solved(entry):
            unaided = entry.key in self.app.storage.progress.value.unaided
            medal = centred(bottom(prize, 84), 84)
            canvas.picture("props/medal", medal)
            canvas.icon("star" if unaided else "tick", square(medal.center, 30).move(0, 10), theme.SOFT_INK)
