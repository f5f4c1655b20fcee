"""The unfinished games."""

from functools import partial
from pathlib import Path

from ...app.services import Services
from ...i18n import _
from ...store.journal import discard, read_save, unfinished
from ...store.records import Record
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import column, columns, pad, right, row, rows, top
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..catalogue import presentations
from ..frames.page import SHEET, Page
from ..frames.pager import Pager
from ..frames.people import draw_portrait, name_style
from ..frames.requests import Ask, ContinueMatch

_ROWS = rows(SHEET, 5, 10)


def _cut(line: Box) -> list[Box]:
    """The cover, the summary and the buttons."""
    return row(pad(line, left=12, right=16), 146, ..., 290, gap=10)


class Saves(Page):
    def __init__(self, app: Services) -> None:
        super().__init__(app)
        self._pager = Pager(len(_ROWS))
        self._paths: list[Path] = []
        self._read: dict[Path, Record | None] = {}

    def heading(self) -> str:
        return _("Unfinished games")

    def resume(self) -> None:
        self._paths, self._read = unfinished(self.app.storage), {}

    def _showing(self) -> list[tuple[Box, Path, Record | None]]:
        """Only the page in view is read."""
        paths = self._paths[self._pager.showing(len(self._paths))]
        self._read |= {path: read_save(self.app.storage, path) for path in paths if path not in self._read}
        return [(box, path, self._read[path]) for box, path in zip(_ROWS, paths)]

    def _ask_to_discard(self, path: Path) -> None:
        def throw_away() -> None:
            discard(self.app.storage, path)
            self.resume()

        self.app.go(Ask(_("Throw this game away for good?"), _("Throw away"), throw_away))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, (box, path, record) in enumerate(self._showing()):
            if record:
                go_on, bin_it = self.app.link(ContinueMatch(path)), partial(self._ask_to_discard, path)
                material = theme.PLAIN if number else theme.BRIGHT
                _cover, _summary, buttons = _cut(box)
                play, trash = row(top(pad(buttons, top=24), 64), ..., 62, gap=8)
                widgets += [
                    Button(f"continue{number}", play, go_on, _("Continue"), "play", material, default=True),
                    Button(f"discard{number}", trash, bin_it, icon="trash", tip=_("Throw away")),
                ]
        return [*widgets, self.back_button(), *self._pager.widgets(len(self._paths))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for box, path, record in self._showing():
            canvas.panel(box)
            if record is None:
                canvas.text(_("{file} cannot be opened.").format(file=path.name), box.inflate(-40, -20))
                continue
            match = record.match
            cover, summary, _buttons = _cut(box)
            about, seats = row(summary, 150, ..., gap=8)
            title, started = column(pad(about, top=16), 44, 32)
            canvas.picture(presentations()[match.game.name].cover, pad(cover, y=12))
            canvas.text(match.game.title, title, theme.LABEL, align="left")
            if record.started:
                canvas.text(f"{record.started:%Y-%m-%d %H:%M}", started, theme.SMALL, theme.SOFT_INK, "left")
            for cell, seat, score in zip(columns(pad(seats, y=8), 4, 4), match.seats, match.state.scores):
                standing, name = column(cell, 60, ...)
                face, points = columns(standing, 2, 4)
                draw_portrait(canvas, seat, right(face, 56).center, 50)
                canvas.text(str(score), pad(points, top=8, bottom=6), theme.ACTION, align="left")
                canvas.text(seat.name, name, name_style(canvas, match.seats, name, theme.SMALL))
