"""What a game gives the screens, and how a table is opened."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ..dice.skins import Skin
from ..engine import Game, Match, Setup
from ..files import BadFile
from ..games.catalogue import MODULES
from ..store.documents import HouseRules, LastTable
from ..store.journal import Journal
from ..ui.canvas import Canvas
from ..ui.theme import Box

if TYPE_CHECKING:
    from .app import App
    from .lesson import Lesson
    from .table import Table


@dataclass(frozen=True)
class Rule:
    """A house rule. The first value is the usual one, unless `usual` says otherwise."""

    key: str
    label: str
    values: Sequence[Any] = (False, True)
    show: Callable[[Any], str] | None = None  # without it, the rule is a switch
    usual: Any = None
    preview: Callable[[Canvas, Box, Any], None] | None = None
    about: Callable[[Any], str] | None = None
    by_seat: bool = False

    def value(self, chosen: HouseRules, seat: int | None = None) -> Any:
        value = chosen.get(self.key_for(seat))
        if value is not None and value in self.values:
            return self.values[self.values.index(value)]
        return self.values[0] if self.usual is None else self.usual

    def key_for(self, seat: int | None) -> str:
        return f"{self.key}.{seat}" if self.by_seat else self.key


@dataclass(frozen=True)
class Leaf:
    """One page of the rules: a title, then pictures (see `sketch`) with their sentences."""

    title: str
    entries: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Kit:
    game: Game[Any]
    table: "type[Table[Any]]"
    blurb: str = ""
    cover: str = "icon"
    score_text: Callable[[int], str] = str
    # `rules` gets a function to report bad level files to.
    # `options` gets each rule's value by its key; for a rule by seat, a tuple of them.
    rules: Callable[[Callable[[BadFile], None]], Sequence[Rule]] = lambda _report: ()
    options: Callable[[Mapping[str, Any]], Struct] | None = None
    helpers: Mapping[str, str] = field(default_factory=dict)  # a Seat's switches, with their labels
    races: bool = False
    exact_chances: Callable[[Any], bool] = lambda _state: False
    leaves: Sequence[Leaf] = ()
    lesson: "Callable[[], Lesson] | None" = None
    skins: Sequence[Skin] = ()


@cache
def kits() -> dict[str, Kit]:
    found = (import_module(f".{name}", __package__).KIT for name in MODULES)
    return {kit.game.name: kit for kit in found}


def open_table(app: "App", journal: Journal) -> None:
    kit = kits()[journal.match.game.name]
    app.scenes.go_home(kit.table(app, kit, journal))


def start_match(app: "App", kit: Kit, setup: Setup) -> None:
    open_table(app, Journal.begin(app.storage, Match(kit.game, setup)))


def new_seed() -> int:
    return secrets.randbits(53)


def sit_down(app: "App", table: LastTable) -> None:
    """Start a game at this table, and remember it."""
    kit, chosen = kits()[table.game], table.rules.get(table.game, {})
    values = {
        rule.key: tuple(rule.value(chosen, seat) for seat in range(len(table.seats)))
        if rule.by_seat
        else rule.value(chosen)
        for rule in kit.rules(lambda _problem: None)
    }
    options = kit.options(values) if kit.options else kit.game.options()
    app.storage.profiles.change(lambda profiles: profiles.after(table))
    start_match(app, kit, Setup(table.seats, options, new_seed(), table.first))
