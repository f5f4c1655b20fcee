"""Version 1 kept a handicap as a house rule, in per cent: "head_start.1", or "pile.0"."""

from typing import Any

from msgspec.structs import replace

from ...games.catalogue import GAMES
from ...play.fairness import handicaps_in
from ...play.levelling import Units
from ...store.documents import HouseRules, LastTable
from ..catalogue import presentations
from ..setup.house_rules import options_from


def _percents(rules: HouseRules, key: str, usual: int, seats: int) -> list[int]:
    stored = (rules.get(f"{key}.{seat}", usual) for seat in range(seats))
    return [percent if isinstance(percent, int) and 0 <= percent <= 100 else usual for percent in stored]


def _units(game: str, options: Any, rules: HouseRules, seats: int) -> Units:
    if game == "go-nuts":
        starts = (options.target * percent // 100 for percent in _percents(rules, "head_start", 0, seats))
        options = replace(options, head_starts=tuple(starts))
    elif game == "kerfuffle":
        piles = (
            round(options.board.pile * percent / 100) for percent in _percents(rules, "pile", 100, seats)
        )
        options = replace(options, piles=tuple(max(1, pile) for pile in piles))
    return handicaps_in(GAMES[game], options, seats)


def carried_over(table: LastTable) -> LastTable:
    """The same acorns and dice, as an even game that was set by hand."""
    for game, rules in table.rules.items():
        plain = {key: value for key, value in rules.items() if "." not in key}
        if plain == rules or game not in GAMES:
            continue
        table = replace(table, rules=table.rules | {game: plain})
        options = options_from(game, presentations()[game].house_rules(lambda _problem: None), plain)
        if any(units := _units(game, options, rules, len(table.seats))):
            table = replace(table, fairness={**table.fairness, game: "even"})
            table = replace(table, handicaps=table.handicaps | {game: units})
    return table
