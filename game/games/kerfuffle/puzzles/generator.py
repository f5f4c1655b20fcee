"""Making puzzles backwards: a legal draft is planted on a grid, and its dice become the hand."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ....engine import COLOURS
from ..rules.cards import NO_LIMITS, Effect, Limits
from ..rules.grid import PIPS, Die, Draft, Grid, Square
from ..rules.levels import Puzzle
from .trial_and_error import TrialAndError, pick

_TRIES = 12


def plant(grid: Grid, size: int, limits: Limits, rng: Random) -> dict[Square, int] | None:
    """A random legal draft of this many dice, if one turns up soon."""
    most_alike = 3
    trial = TrialAndError(grid, PIPS * most_alike, limits)
    return next(filter(None, (trial.attempt(rng, size) for _try in range(_TRIES))), None)


def mid_game(outline: Grid, dice: int, starts: int, rng: Random) -> Grid:
    """The empty grid after some turns that laid about so many dice, begun in up to `starts` places."""
    squares = list(outline.squares())
    grid = replace(outline, starts=frozenset(pick(rng, squares) for _start in range(starts)))
    first = pick(rng, range(len(COLOURS)))
    for turn in range(dice):
        if len(grid.dice) >= dice:
            break
        colour = COLOURS[(first + turn) % len(COLOURS)]
        draft = plant(grid, pick(rng, (2, 3, 3, 4)), NO_LIMITS, rng) or {}
        grid = grid.with_dice({square: Die(pips, colour) for square, pips in draft.items()})
    return replace(grid, starts=frozenset())


def with_stars(grid: Grid, count: int, rng: Random) -> Grid:
    """Up to so many start squares, away from the dice, where they make a difference."""
    clear = [
        square for square in grid.squares() if grid.dice.keys().isdisjoint((square, *square.neighbours()))
    ]
    return replace(grid, starts=frozenset(pick(rng, clear) for _star in range(count) if clear))


def spoiled(grid: Grid, planted: Draft, rivals: Sequence[Draft]) -> Grid:
    """The grid with one more hole, on the square that most rival solutions use and the planted one spares."""
    used = sorted(square for draft in rivals for square in draft if square not in planted)
    if not used:
        return grid
    hole = max(used, key=used.count)
    return replace(grid, holes=grid.holes | {hole}, starts=grid.starts - {hole})


def as_puzzle(grid: Grid, planted: Draft, effects: tuple[Effect, ...] = (), name: str = "") -> Puzzle:
    marks = [list(row) for row in grid.text().split()]
    for (row, col), die in grid.dice.items():
        marks[row][col] = die.colour[0]
    colours = "\n".join(map("".join, marks))
    return Puzzle(grid.text(), tuple(sorted(planted.values())), name, effects=effects, colours=colours)
