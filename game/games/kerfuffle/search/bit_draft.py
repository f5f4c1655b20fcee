"""A draft in the making, as bitboards."""

from collections.abc import Iterable

from ..rules.grid import PIPS, Draft, Square
from .bitboard import Bitboard, Masks, bits_of

STEPS = (0, 1, -1)  # from one die of a run to the next: a set, a rising straight, a falling one


class BitDraft:
    """The confirmed dice, the new ones among them, and the hand that is still to be placed."""

    def __init__(self, board: Bitboard, dice: Iterable[int] = ()) -> None:
        self.board = board
        self.limits = limits = board.limits
        self.needs_sets = "sets" in limits.shapes
        self.needs_straights = "straights" in limits.shapes
        self.by_pips = list(board.by_pips)
        self.new = 0
        self.hand = [0] * len(self.by_pips)  # how many of each value
        for pips in dice:
            self.hand[pips] += pips in limits.values

    def put(self, pips: int, bit: int) -> None:
        self.by_pips[pips] |= bit
        self.new |= bit
        self.hand[pips] -= 1

    def lift(self, pips: int, bit: int) -> None:
        self.by_pips[pips] ^= bit
        self.new ^= bit
        self.hand[pips] += 1

    def keep(self, draft: Draft) -> bool:
        """Put down dice that are not from the hand. False if no more dice could make them legal."""
        for square, pips in draft.items():
            if pips not in self.limits.values or not self.board.is_free(square):
                return False
            self.hand[pips] += 1
            self.put(pips, self.board.mask([square]))
        return not draft or self._runs_can_work()

    def draft(self, by_pips: Masks) -> dict[Square, int]:
        """The new dice in a copy of `by_pips`."""
        board = self.board
        return {board.square(bit): pips for pips in PIPS for bit in bits_of(by_pips[pips] & ~board.taken)}

    def anywhere(self) -> Masks:
        """Every free square, for each value in the hand."""
        free = self.board.free & ~self.new
        return [free if count else 0 for count in self.hand]

    def fits(self, pips: int, shift: int) -> tuple[int, int, int]:
        """Where this value agrees with the dice along one axis, for each of the `STEPS`."""
        dice, taken = self.by_pips, self.board.taken | self.new
        open_before, open_after = ~(taken << shift), ~(taken >> shift)
        same, less, more = dice[pips], dice[pips - 1], dice[pips + 1]
        two_less, two_more = dice[pips - 2], dice[pips + 2]
        # On each side: no die, or the right die with nothing or the right die beyond it.
        return (
            (open_before | (same & (open_before | same << shift)) << shift)
            & (open_after | (same & (open_after | same >> shift)) >> shift),
            (open_before | (less & (open_before | two_less << shift)) << shift)
            & (open_after | (more & (open_after | two_more >> shift)) >> shift),
            (open_before | (more & (open_before | two_more << shift)) << shift)
            & (open_after | (less & (open_after | two_less >> shift)) >> shift),
        )

    def agrees(self, pips: int) -> int:
        """Where this value makes only sets, straights, and pairs that could become straights."""
        across, down = self.fits(pips, 1), self.fits(pips, self.board.stride)
        return (across[0] | across[1] | across[2]) & (down[0] | down[1] | down[2])

    def finishes(self, pips: int, shift: int) -> int:
        """Where this value leaves a set, a whole straight or no run at all along one axis."""
        taken = self.board.taken | self.new
        before, after = taken << shift, taken >> shift
        makes_three = before & (after | before << shift) | after & after >> shift
        level, rising, falling = self.fits(pips, shift)
        return level | (rising | falling) & makes_three

    def singles(self, pips: int) -> int:
        """Where one more die of this value needs no other. The card's shapes are not considered."""
        board = self.board
        beside = board.around(board.taken | self.new) & (board.anchors | board.around(self.new))
        return beside & board.free & ~self.new & self.finishes(pips, 1) & self.finishes(pips, board.stride)

    def _runs_can_work(self) -> bool:
        """Whether every run is a set, a straight or the start of one."""
        dice, taken = self.by_pips, self.board.taken | self.new
        for shift in self.board.axes:
            pairs = taken & taken >> shift
            good_pairs = good_triples = 0
            for step in STEPS:
                links = sum([dice[pips] & dice[pips + step] >> shift for pips in PIPS])
                good_pairs |= links
                good_triples |= links & links >> shift
            if pairs & ~good_pairs or pairs & pairs >> shift & ~good_triples:
                return False
        return True
