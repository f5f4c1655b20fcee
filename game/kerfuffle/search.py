"""The legal draft with the most dice: branch and bound over bitboards.

Each step first works out where each value in the hand could still go (`_room`). That bounds how many
more dice can be placed. While the draft has a fault, only dice that mend it are tried. Once it is
legal, the value with the least room goes next, or is given up. A die that has been tried on a square
is barred from it in the branches that follow, so no draft is met twice.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from .bitboard import Bitboard, bits_of
from .cards import NO_LIMITS, Limits
from .grid import PIPS, Draft, Grid, Square

ALWAYS_PROVEN = 6  # hands up to this size are searched to the end
BUDGET = 3000  # steps, for larger hands: work, not time, so that a seed replays

Masks = list[int]  # indexed by pips, like Bitboard.by_pips
Choices = list[tuple[int, int]]  # pips, and the squares to try them on


@dataclass(frozen=True)
class Found:
    draft: dict[Square, int]
    proven: bool
    steps: int


def best_draft(
    grid: Grid,
    dice: Sequence[int],
    limits: Limits = NO_LIMITS,
    *,
    keep: Draft | None = None,
    rng: Random | None = None,
    budget: int | None = None,
) -> Found:
    """The most dice that fit, with `keep` already down beside them. `rng` varies which such draft."""
    if budget is None and len(dice) > ALWAYS_PROVEN:
        budget = BUDGET
    search = _Search(Bitboard(grid, limits), limits, budget, rng)
    return search.run(dice, keep or {}, len(dice))


def some_roll_fits(grid: Grid, dice: int, limits: Limits = NO_LIMITS) -> bool:
    """Whether any roll of this many dice could be placed, at least in part. In doubt it says yes."""
    board = Bitboard(grid, limits)
    for most in range(1, dice + 1):
        found = _Search(board, limits, BUDGET, enough=1).run(PIPS * most, {}, most)
        if found.draft or not found.proven:
            return True
    return False


def squares_for(
    grid: Grid, pips: int, others: Sequence[int], limits: Limits, keep: Draft
) -> dict[Square, bool]:
    """Where a die can go beside `keep`: True if that is legal as it stands, False if it needs `others`.

    Only squares that touch a die or are start squares are listed, since those are the ones to build from.
    """
    board = Bitboard(grid, limits)
    kept = board.mask(keep)
    near = (board.around(board.taken | kept) | board.mask(grid.starts)) & board.free & ~kept
    squares = {}
    for square in map(board.square, bits_of(near)):
        draft = {**keep, square: pips}
        for helpers in ((), others):
            search = _Search(board, limits, BUDGET // 20, enough=1)
            if search.run(helpers, draft, len(helpers)).draft:
                squares[square] = not helpers
                break
    return squares


class _Done(Exception):
    pass


class _Search:
    def __init__(
        self, board: Bitboard, limits: Limits, budget: int | None, rng: Random | None = None, enough: int = 0
    ) -> None:
        self.board, self.limits, self.budget, self.rng, self.enough = board, limits, budget, rng, enough
        self.sets_count = "straights" not in limits.shapes
        self.straights_count = "sets" not in limits.shapes
        self.by_pips = list(board.by_pips)
        self.new = 0
        self.hand = [0] * len(self.by_pips)
        self.most = 0
        self.pivot = 0  # under "cross", the square where two runs must meet
        self.best: Masks = self.by_pips[:]
        self.best_size = 0
        self.steps = 0
        self.proven = True

    def run(self, dice: Sequence[int], keep: Draft, most: int) -> Found:
        board, values = self.board, self.limits.values
        for pips in dice:
            self.hand[pips] += pips in values
        for square, pips in keep.items():
            bit = board.mask([square])
            self.by_pips[pips] |= bit
            self.new |= bit
        self.most = len(keep) + most
        self.enough = self.enough or self.most
        if not keep or (not self.new & ~board.free and set(keep.values()) <= values and self._can_work()):
            with suppress(_Done):
                self._search()
        draft = {board.square(bit): p for p in PIPS for bit in bits_of(self.best[p] & ~board.taken)}
        return Found(draft, self.proven, self.steps)

    def _search(self) -> None:
        if "cross" not in self.limits.shapes:
            for allowed in self._regions():
                self._step(allowed)
            return
        # The best draft without the rule bounds the answer, and often is the answer.
        with suppress(_Done):
            for allowed in self._regions():
                self._step(allowed)
        taken = _union(self.best)
        if not self.best_size or self._crossings(taken) & taken & ~self.board.taken:
            return
        if self.enough > 1:
            self.enough = self.best_size
        self.best, self.best_size = self.board.by_pips, 0
        for allowed in self._regions():
            self._try_each_crossing(allowed)

    def _regions(self) -> Iterator[Masks]:
        """The squares allowed to each value: once, or under "one-line" once for each line."""
        regions = [self.board.free]
        if "one-line" in self.limits.shapes:
            near = self.board.anchors & self.board.free
            lines = [line for line in self.board.lines() if line & near and not self.new & ~line]
            if self.rng:
                self.rng.shuffle(lines)
            regions = [line & self.board.free for line in lines]
        for region in regions:
            yield [region & ~self.new if count else 0 for count in self.hand]

    def _try_each_crossing(self, allowed: Masks) -> None:
        for self.pivot in bits_of(self.new):
            self._step(allowed)
        if self.new.bit_count() == self.most or (room := self._room(allowed)) is None:
            return
        near = [down | could for down, could in zip(self.by_pips, room)]
        for pips in PIPS:
            partners = near[pips - 1] | near[pips + 1] | (near if self.hand[pips] > 1 else self.by_pips)[pips]
            for self.pivot in self._ordered(room[pips] & self._crossings(partners)):
                self._try(pips, self.pivot, room)

    def _crossings(self, mask: int) -> int:
        """Squares with a neighbour in `mask` both across and down."""
        return (mask << 1 | mask >> 1) & (mask << self.board.stride | mask >> self.board.stride)

    def _step(self, allowed: Masks) -> None:
        size = self.new.bit_count()
        mends = self._mends() if size else None
        if mends is None and size > self.best_size:
            self.best, self.best_size = self.by_pips[:], size
            if size >= self.enough:
                raise _Done
        if size == self.most:
            return
        # Most dead ends show here, before the dearer reckoning of room.
        if mends and not all(any(allowed[pips] & squares for pips, squares in way) for way in mends):
            return
        self.steps += 1
        if self.budget is not None and self.steps > self.budget:
            self.proven = False
            raise _Done
        room = self._room(allowed)
        if room is None:
            return
        hand = self.hand
        bound = min(self.most, size + sum([min(hand[p], room[p].bit_count()) for p in PIPS if room[p]]))
        if bound <= self.best_size:
            return
        if mends is None:
            awkward = min((p for p in PIPS if room[p]), key=lambda p: room[p].bit_count(), default=0)
            if not awkward:
                return
            choices = [(awkward, room[awkward])]
        else:
            choices = min(mends, key=lambda way: sum([(room[p] & mask).bit_count() for p, mask in way]))
        for pips, squares in choices:
            for bit in self._ordered(room[pips] & squares):
                self._try(pips, bit, room)
                if bound <= self.best_size:
                    return
                room[pips] &= ~bit
        if mends is None:
            self._step(room)

    def _try(self, pips: int, bit: int, room: Masks) -> None:
        self.by_pips[pips] |= bit
        self.new |= bit
        self.hand[pips] -= 1
        try:
            self._step([mask & ~bit if count else 0 for mask, count in zip(room, self.hand)])
        finally:
            self.by_pips[pips] ^= bit
            self.new ^= bit
            self.hand[pips] += 1

    def _ordered(self, squares: int) -> Iterator[int]:
        """Squares that touch something come first: they are the likeliest to work."""
        near = squares & (self.board.anchors | self.board.around(self.new))
        for mask in (near, squares ^ near):
            if self.rng and mask:
                bits = list(bits_of(mask))
                self.rng.shuffle(bits)
                yield from bits
            else:
                yield from bits_of(mask)

    def _can_work(self) -> bool:
        """Whether every run through the dice down so far is a set, a straight or the start of one."""
        dice, taken = self.by_pips, self.board.taken | self.new
        for shift in (1, self.board.stride):
            pairs = taken & taken >> shift
            good_pairs = good_triples = 0
            for step in (-1, 0, 1):
                links = sum([dice[p] & dice[p + step] >> shift for p in PIPS])
                good_pairs |= links
                good_triples |= links & links >> shift
            if pairs & ~good_pairs or pairs & pairs >> shift & ~good_triples:
                return False
        return True

    def _mends(self) -> list[Choices] | None:
        """For each fault, the dice of which one must be added. None if the draft is legal."""
        board, dice, new = self.board, self.by_pips, self.new
        taken = board.taken | new
        faults: list[Choices] = []
        in_set = in_straight = 0
        for shift in (1, board.stride):
            beside_new = new | new >> shift
            for pips in PIPS:
                if not (mine := dice[pips] & beside_new):
                    continue
                twins = mine & dice[pips] >> shift
                in_set |= twins | twins << shift
                for step in (1, -1):
                    if links := mine & dice[pips + step] >> shift:
                        in_straight |= links | links << shift
                        for bit in bits_of(links & ~(taken << shift | taken >> 2 * shift)):
                            faults.append([(pips - step, bit >> shift), (pips + 2 * step, bit << 2 * shift)])
            if self.pivot and not taken & (sides := self.pivot << shift | self.pivot >> shift):
                faults.append(self._partners(self.pivot, sides, (0, 1, -1)))
        if not self.sets_count:
            faults += [self._partners(bit, board.around(bit), (1, -1)) for bit in bits_of(new & ~in_straight)]
        if not self.straights_count:
            faults += [self._partners(bit, board.around(bit), (0,)) for bit in bits_of(new & ~in_set)]
        for bit in bits_of(new & ~(in_set | in_straight)):
            faults.append(self._partners(bit, board.around(bit), (0, 1, -1)))
        if adrift := new & ~board.grown(new & board.anchors, new):
            group = board.grown(adrift & -adrift, adrift)
            near = [(dice[p - 1] | dice[p] | dice[p + 1]) & group for p in range(7)]
            faults.append([(pips, board.around(near[pips])) for pips in PIPS if near[pips]])
        return faults or None

    def _partners(self, bit: int, squares: int, steps: tuple[int, ...]) -> Choices:
        pips = next(p for p in PIPS if self.by_pips[p] & bit)
        return [(pips + step, squares) for step in steps]

    def _room(self, allowed: Masks) -> Masks | None:
        """Where each value might still go; never too little. None if a group can no longer be anchored."""
        board, dice, hand = self.board, self.by_pips, self.hand
        taken = board.taken | self.new
        values = [pips for pips in PIPS if allowed[pips]]
        axes = (1, board.stride)
        # For each value, axis and step from die to die: the squares where it agrees with what is down.
        fits: dict[int, list[tuple[int, int, int]]] = {pips: [] for pips in values}
        room = list(allowed)
        for shift in axes:
            open_before, open_after = ~(taken << shift), ~(taken >> shift)
            for pips in values:
                by_step = []
                for step in (0, 1, -1):
                    before = dice[pips - step] & (open_before | dice[pips - 2 * step] << shift)
                    after = dice[pips + step] & (open_after | dice[pips + 2 * step] >> shift)
                    by_step.append((open_before | before << shift) & (open_after | after >> shift))
                level, rising, falling = by_step
                fits[pips].append((level, rising, falling))
                room[pips] &= level | rising | falling
        while True:
            if not self._reach(room, values):
                return None
            before_pruning = room[:]
            for pips in values:
                if room[pips]:
                    room[pips] &= self._supported(pips, room, fits[pips], hand[pips] > 1)
            if room == before_pruning:
                return room

    def _supported(self, pips: int, room: Masks, fits: list[tuple[int, int, int]], twins: bool) -> int:
        """Squares where this value could be in a finished run, and leave none unfinished."""
        dice = self.by_pips
        two_less, less = dice[pips - 2] | room[pips - 2], dice[pips - 1] | room[pips - 1]
        two_more, more = dice[pips + 2] | room[pips + 2], dice[pips + 1] | room[pips + 1]
        same = dice[pips] | room[pips] if twins else dice[pips]
        agrees, in_set, in_straight = -1, 0, 0
        for shift, (level, rising, falling) in zip((1, self.board.stride), fits):
            in_set |= level & (same << shift | same >> shift)
            up = (less & two_less << shift) << shift | (
                more & (two_more >> shift | less << 2 * shift)
            ) >> shift
            down = (less & two_less >> shift) >> shift | (more & two_more << shift) << shift
            straight = rising & up | falling & (down | more << shift & less >> shift)
            in_straight |= straight
            agrees &= level | straight
        if not self.sets_count:
            agrees &= in_straight
        if not self.straights_count:
            agrees &= in_set
        return agrees & (in_set | in_straight)

    def _reach(self, room: Masks, values: list[int]) -> bool:
        """Cut `room` to what a chain of the dice left can reach from an anchor."""
        board, dice, hand = self.board, self.by_pips, self.hand
        around = board.around
        held = board.grown(self.new & board.anchors, self.new)
        adrift = self.new & ~held
        seeds = board.anchors | around(held)
        reached = [mask & seeds for mask in room]
        for _link in range(min(self.most - self.new.bit_count(), sum(hand)) - 1):
            if adrift:
                touched = board.grown(adrift & around(_union(reached)), adrift)
                adrift ^= touched
                seeds |= around(touched)
            last = reached[:]
            for pips in values:
                sources = last[pips - 1] | last[pips + 1] | (last[pips] if hand[pips] > 1 else 0)
                reached[pips] |= room[pips] & (around(sources) | seeds)
            if reached == last:
                break
        room[:] = reached
        return not adrift or board.grown(adrift & around(_union(reached)), adrift) == adrift


def _union(masks: Masks) -> int:
    return masks[1] | masks[2] | masks[3] | masks[4] | masks[5] | masks[6]
