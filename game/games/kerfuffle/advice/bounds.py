"""How a card's limits fall on the grid."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..rules.cards import NO_LIMITS, Limits
from ..rules.grid import PIPS, Draft, Grid, Square
from ..rules.referee import run_fault, runs_through
from ..search.bitboard import Bitboard, bits_of


@dataclass(frozen=True)
class Bounds:
    openings: frozenset[Square] = frozenset()  # where the card lets the player build from
    barred: frozenset[Square] = frozenset()  # beside a colour to avoid
    off_line: frozenset[Square] = frozenset()  # outside the one row or column


def bounds_of(grid: Grid, draft: Draft, limits: Limits, hand: Iterable[int] = PIPS) -> Bounds:
    """An opening is shown only where some number in the hand could stand."""
    if limits == NO_LIMITS:
        return Bounds()
    board, down = Bitboard(grid, limits), {**grid.pips, **draft}
    empty = [square for square in grid.squares() if square not in down]
    barred = frozenset(square for square in empty if not board.is_free(square))
    off_line = frozenset(
        square
        for square in (empty if "one-line" in limits.shapes else ())
        if not any(all(new[axis] == square[axis] for new in draft) for axis in (0, 1))
    )
    if limits == Limits(avoid=limits.avoid):
        return Bounds(barred=barred)
    anchors = {board.square(bit) for bit in bits_of(board.anchors & board.free)} - draft.keys() - off_line
    values = limits.values.intersection(hand)
    openings = (square for square in anchors if any(_suits(down, square, pips, limits) for pips in values))
    return Bounds(frozenset(openings), barred, off_line)


def _suits(down: Draft, square: Square, pips: int, limits: Limits) -> bool:
    """Whether this number could stand here, and be the start of the shape that the card asks for."""
    tried = {**down, square: pips}
    runs = list(runs_through(tried, square))
    if (fault := run_fault(tried, runs)) and fault.cause == "mixed":
        return False
    sets = [len({tried[spot] for spot in run}) == 1 for run in runs]
    wanted = {"sets": any(sets), "straights": not all(sets), "cross": len(runs) > 1}
    return not runs or all(wanted.get(shape, True) for shape in limits.shapes)
