"""A right and a wrong placing for any card's limits, both checked by the referee."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from ....engine import COLOURS, Colour
from ..rules.cards import Limits
from ..rules.grid import PIPS, Die, Draft, Grid, Square
from ..rules.referee import Fault, referee
from ..search import best_draft

_ROWS, _COLS = 4, 7
_BUDGET = 200


@dataclass(frozen=True)
class Examples:
    grid: Grid
    right: Draft  # empty if the limits cannot be met here
    wrong: Draft  # legal but for the card, and as like the right one as can be
    fault: Fault | None


def examples_of(limits: Limits) -> Examples:
    grid = _grid_for(limits)
    legal = [draft for draft in _small_drafts(grid, limits) if not referee(grid, draft)]
    faults = [referee(grid, draft, limits) for draft in legal]
    right = next((draft for draft, fault in zip(legal, faults) if not fault), None)
    right = right or best_draft(grid, PIPS, limits, budget=_BUDGET).draft

    def likeness(pair: tuple[Draft, Fault]) -> tuple[bool, int, int]:
        draft, fault = pair
        return fault.cause == "beside", -abs(len(draft) - len(right)), len(draft.keys() & right.keys())

    refused = [(draft, fault) for draft, fault in zip(legal, faults) if fault]
    wrong, fault = max(refused, key=likeness) if refused else ({}, None)
    return Examples(grid, right, wrong, fault)


def _grid_for(limits: Limits) -> Grid:
    """A star between two pairs: one that the card welcomes, and one that it shuns or ignores."""

    def welcome(colour: Colour) -> int:
        return (colour in (limits.beside or ())) - 2 * (colour in limits.avoid)

    best, *_others, worst = sorted(COLOURS, key=welcome, reverse=True)
    pips = min(limits.values, key=lambda value: abs(value - 3), default=3)
    dice = {Square(row, 0): Die(pips, best) for row in (1, 2)}
    dice |= {Square(row, _COLS - 1): Die(pips, worst) for row in (1, 2)}
    return Grid(_ROWS, _COLS, starts=frozenset({Square(0, 3)}), dice=dice)


def _small_drafts(grid: Grid, limits: Limits) -> Iterator[Draft]:
    """Lines and corners, the plainest first."""
    size = 3 if limits.shapes & {"one-line", "cross", "straights"} else 2
    lines = [[(0, col) for col in range(count)] for count in (size, 5 - size)]
    free = [square for square in grid.squares() if grid.is_free(square)]
    for shape, corner in product(
        [*lines, [(0, 0), (0, 1), (1, 1)]], sorted(free, key=lambda s: abs(s.row - 1))
    ):
        squares = [Square(corner.row + down, corner.col + across) for down, across in shape]
        for step, first in product((0, 1), PIPS):
            values = [first + step * n for n in range(len(squares))]
            if values[-1] in PIPS:
                yield dict(zip(squares, values))
