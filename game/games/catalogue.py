"""The games on offer."""

from importlib import import_module
from typing import Any

from ..engine import Game

# Each names a module in `games`, which holds GAME, and one in `scenes`.
MODULES = ("go_nuts", "kerfuffle")

GAMES: dict[str, Game[Any]] = {
    game.name: game for game in (import_module(f".{name}", __package__).GAME for name in MODULES)
}
