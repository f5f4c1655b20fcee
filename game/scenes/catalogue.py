"""Each game's screens. Its module holds a PRESENTATION and a TABLE."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from ..engine import Match
from ..engine.history import Move
from ..games.catalogue import MODULES
from ..games.extras import optional_part
from ..ui.canvas import Canvas
from ..ui.theme import Box
from .frames.presentation import Presentation
from .table import Table


@cache
def _modules() -> dict[str, ModuleType]:
    found = (import_module(f".{name}", __package__) for name in MODULES)
    return {module.PRESENTATION.game.name: module for module in found}


def presentations() -> dict[str, Presentation]:
    return {name: module.PRESENTATION for name, module in _modules().items()}


def table_class(game: str) -> type[Table[Any]]:
    table: type[Table[Any]] = _modules()[game].TABLE
    return table


@dataclass(frozen=True)
class Snapshots:
    """Small pictures for after a game, from its `snapshots.py`."""

    draw_finish: Callable[[Canvas, Box, Match[Any]], None]
    draw_move: Callable[[Canvas, Box, Move[Any]], None]


def snapshots_of(game: str) -> Snapshots | None:
    part = optional_part(_modules()[game], "snapshots")
    return Snapshots(part.draw_finish, part.draw_move) if part else None
