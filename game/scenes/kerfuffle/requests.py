"""Kerfuffle's own screens, to be asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from ...app.requests import Request
from ...games.kerfuffle.rules.levels import Puzzle


class ShowWorkshop(Request):
    pass


class ShowPuzzles(Request):
    pass


@dataclass(frozen=True)
class ShowPuzzle(Request):
    puzzle: Puzzle
    key: str | date  # what its progress is kept under
    go_on: Callable[[], None] | None = None  # opens the next one
