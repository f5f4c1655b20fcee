"""Each game's screens. Its module holds a PRESENTATION and a TABLE."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from ..games.catalogue import MODULES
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
