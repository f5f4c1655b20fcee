"""Choosing what a new deck, board or puzzle begins as."""

from functools import partial
from typing import Any

from ....app.services import Services
from ....games.kerfuffle.level_files import KINDS
from ....games.kerfuffle.shelf import Shelved, read_shelf
from ....games.kerfuffle.workshop.designs import Design, design_of
from ....games.kerfuffle.workshop.fresh import blank, borrowed
from ....i18n import _
from ....ui.layout import centred, columns, rows
from ....ui.widgets import Widget
from ...frames.page import SHEET, Page
from ...frames.pager import Pager
from ..requests import ChangeLevel, OpenWork
from .things import draw_titled, names_taken, tile
from .work import Work

_ACROSS = 5
_TILES = [box for line in rows(SHEET, 2, 14) for box in columns(line, _ACROSS, 14)]


class StartsPage(Page):
    def __init__(self, app: Services, kind: str) -> None:
        super().__init__(app)
        self._kind, self._pager = kind, Pager(len(_TILES))
        levels = read_shelf(puzzles=kind == "puzzle").of_kind(KINDS[kind])
        self._starts: list[Shelved[Any] | None] = [*sorted(levels, key=lambda entry: entry.built_in)]
        self._starts.insert(len(levels) if kind == "deck" else 0, None)  # from nothing

    def heading(self) -> str:
        return _("Which deck is your card for?") if self._kind == "deck" else _("What will you start from?")

    def _begin(self, entry: Shelved[Any] | None) -> None:
        if entry and not entry.built_in:
            self.app.go(ChangeLevel(entry.path))
            return
        taken = names_taken(self.app.storage)
        design = borrowed(design_of(entry.level), taken) if entry else blank(self._kind, taken)
        self.app.go(OpenWork(Work(self.app.storage, design)))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        few = len(self._starts) <= _ACROSS
        places = (
            columns(centred(SHEET, 250 * len(self._starts), 320), len(self._starts), 14) if few else _TILES
        )
        for entry, box in zip(self._starts[self._pager.showing(len(self._starts))], places):
            design: Design = design_of(entry.level) if entry else blank(self._kind, ())
            art = partial(
                draw_titled,
                entry.title if entry else _("From nothing"),
                design,
                own=not (entry and entry.built_in),
            )
            widgets.append(
                tile(f"start {entry.key if entry else 'blank'}", box, partial(self._begin, entry), art)
            )
        widgets[0].default = True
        return [*widgets, self.back_button(), *self._pager.widgets(len(self._starts))]
