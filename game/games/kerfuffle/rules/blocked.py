"""Whether no roll could fit, for the moments when no event says: the opening, and a version 1 record's end.

The answer is exact and comes from the referee alone. There is nothing in it to tune.
"""

from collections.abc import Iterator

from .grid import PIPS, Draft, Grid, Square
from .referee import Fault, referee
from .state import State


def largest_hand(state: State) -> int:
    """The most dice that anyone could come to hold in a turn."""
    deck = state.options.deck
    return min(max(*PIPS, deck.largest_hand if deck else 0), max(state.scores))


def surely_blocked(state: State) -> bool:
    grid, dice = state.grid, largest_hand(state)
    anchors = grid.starts.union(*(square.neighbours() for square in grid.dice))
    firsts = [{square: pips} for square in sorted(anchors) if grid.is_free(square) for pips in PIPS]
    # Small drafts first, so that a long dead end does not hide a plain move.
    return not any(_can_finish(grid, first, most) for most in (min(dice, 2), dice) for first in firsts)


def _can_finish(grid: Grid, draft: Draft, most: int) -> bool:
    if (fault := referee(grid, draft)) is None:
        return True
    return len(draft) < most and any(
        _can_finish(grid, {**draft, square: pips}, most)
        for square, pips in _next_dice(fault, draft)
        if pips in PIPS and square not in draft and grid.is_free(square)
    )


def _next_dice(fault: Fault, draft: Draft) -> Iterator[tuple[Square, int]]:
    """Any legal draft that grows from this one has one of these."""
    if fault.cause == "unfinished":
        ends = list(zip(fault.squares, fault.pips))
        for (end, pips), (other, other_pips) in (ends, ends[::-1]):
            yield Square(2 * end.row - other.row, 2 * end.col - other.col), 2 * pips - other_pips
    elif fault.cause == "alone":
        (lonely,) = fault.squares
        yield from ((square, draft[lonely] + step) for square in lonely.neighbours() for step in (0, 1, -1))
