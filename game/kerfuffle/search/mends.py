"""What a faulty draft is short of."""

from ..bitboard import bits_of
from ..grid import PIPS
from .sketch import STEPS, Sketch

Mend = list[tuple[int, int]]  # pips, and the squares for them: one of these dice must be added


def mends_for(sketch: Sketch, pivot: int = 0) -> list[Mend]:
    """One mend for each fault, so none if the draft is legal. Two runs must meet on the `pivot`."""
    board, dice, new = sketch.board, sketch.by_pips, sketch.new
    taken = board.taken | new
    mends: list[Mend] = []
    in_set = in_straight = 0
    for shift in board.axes:
        # A link is the first square of two neighbours, of which one or both are new.
        beside_new = new | new >> shift
        only_two = ~(taken << shift | taken >> 2 * shift)
        for pips in PIPS:
            if not (mine := dice[pips] & beside_new):
                continue
            twins = mine & dice[pips] >> shift
            in_set |= twins | twins << shift
            for step in (1, -1):
                if links := mine & dice[pips + step] >> shift:
                    in_straight |= links | links << shift
                    for bit in bits_of(links & only_two):
                        mends.append([(pips - step, bit >> shift), (pips + 2 * step, bit << 2 * shift)])
        if pivot and not taken & (sides := pivot << shift | pivot >> shift):
            mends.append(_partners(sketch, pivot, sides, STEPS))
    if sketch.needs_straights:
        mends += [_partners(sketch, bit, board.around(bit), (1, -1)) for bit in bits_of(new & ~in_straight)]
    if sketch.needs_sets:
        mends += [_partners(sketch, bit, board.around(bit), (0,)) for bit in bits_of(new & ~in_set)]
    if alone := new & ~(in_set | in_straight):
        mends += [_partners(sketch, bit, board.around(bit), STEPS) for bit in bits_of(alone)]
    if new & ~board.anchors and (adrift := new & ~board.grown(new & board.anchors, new)):
        group = board.grown(adrift & -adrift, adrift)
        near = {pips: (dice[pips - 1] | dice[pips] | dice[pips + 1]) & group for pips in PIPS}
        mends.append([(pips, board.around(mask)) for pips, mask in near.items() if mask])
    return mends


def _partners(sketch: Sketch, bit: int, squares: int, steps: tuple[int, ...]) -> Mend:
    pips = next(pips for pips in PIPS if sketch.by_pips[pips] & bit)
    return [(pips + step, squares) for step in steps]
