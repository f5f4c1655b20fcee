"""The unfinished games."""

from functools import partial
from pathlib import Path

from ...app.services import Services
from ...i18n import _
from ...store.journal import discard, read_save, unfinished
from ...store.records import Record
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part, rows
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..catalogue import presentations
from ..frames.page import SHEET, Page
from ..frames.pager import Pager
from ..frames.people import draw_portrait
from ..frames.requests import Ask, ContinueMatch

_ROWS = rows(SHEET, 5, 10)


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
                widgets += [
                    Button(
                        f"continue{number}",
                        part(box, -306, 24, 220, 64),
                        go_on,
                        _("Continue"),
                        "play",
                        material,
                        default=True,
                    ),
                    Button(
                        f"discard{number}",
                        part(box, -78, 24, 62, 64),
                        bin_it,
                        icon="trash",
                        tip=_("Throw away"),
                    ),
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
            canvas.picture(presentations()[match.game.name].cover, part(box, 12, 12, 146, -12))
            canvas.text(match.game.title, part(box, 168, 16, 150, 44), theme.LABEL, align="left")
            if record.started:
                canvas.text(
                    f"{record.started:%Y-%m-%d %H:%M}",
                    part(box, 168, 60, 150, 32),
                    theme.SMALL,
                    theme.SOFT_INK,
                    "left",
                )
            for cell, seat, score in zip(
                columns(part(box, 326, 8, -316, -8), 4, 4), match.seats, match.state.scores
            ):
                draw_portrait(canvas, seat, (cell.centerx - 30, cell.y + 30), 50)
                canvas.text(str(score), part(cell, cell.w / 2 + 2, 8, 0, 46), theme.ACTION, align="left")
                canvas.text(seat.name, part(cell, 0, 60, 0, 0), theme.SMALL)
