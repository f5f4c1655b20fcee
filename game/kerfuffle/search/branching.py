"""Branch and bound for the draft with the most dice.

Each step works out the room for each value, which bounds how many more dice can be placed. While the
draft has a fault, only dice that mend it are tried. Once it is legal, the most awkward value goes next,
or is given up. A die that has been tried on a square is barred from it in the branches that follow, so
no draft is met twice.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from ..bitboard import Masks, bits_of, union
from ..grid import PIPS, Square
from .lines import line_bounds
from .mends import Mend, mends_for
from .room import room_left
from .sketch import Sketch
from .supply import leaning_straights, pivots, straights_from_hand

_STEPS_FOR_LINES = 6  # what `line_bounds` costs, against a budget


class _Stop(Exception):
    """The best draft is large enough, or the budget is spent."""


class Search:
    """Adds up to `spare` dice to a sketch. Drafts count from `at_least` dice, and it stops at `enough`."""

    def __init__(
        self,
        sketch: Sketch,
        spare: int,
        *,
        at_least: int = 1,
        enough: int | None = None,
        budget: int | None = None,
        rng: Random | None = None,
    ) -> None:
        self.sketch, self.board, self.budget, self.rng = sketch, sketch.board, budget, rng
        self.most = sketch.new.bit_count() + min(spare, sum(sketch.hand))
        self.at_least, self.enough = at_least, enough or self.most
        self.pivot = 0  # under "cross", the square where two runs must meet
        self.blame = [0] * len(sketch.hand)  # how often each value has been the one that would not fit
        self.best, self.best_size = self.board.by_pips, at_least - 1
        self.steps = 0
        self.proven = True

    def run(self, allowed: Masks) -> dict[Square, int]:
        """The best draft whose added dice are on `allowed` squares. The sketch is left as it was."""
        self._in_each_region(allowed, self._build)
        # The best draft without the rule bounds the answer under "cross", and often is the answer.
        if "cross" in self.sketch.limits.shapes and self._best_lacks_a_crossing():
            if not self.proven:
                self.budget = 2 * self.steps  # or a large hand would place nothing at all
            elif self.enough > self.best_size:
                self.enough = self.best_size
            self.best, self.best_size = self.board.by_pips, self.at_least - 1
            self._in_each_region(allowed, self._try_each_crossing)
        return self.sketch.draft(self.best)

    def _in_each_region(self, allowed: Masks, search: Callable[[Masks], None]) -> None:
        most = self.most
        with suppress(_Stop):
            for region, bound in self._regions():
                if bound > self.best_size:
                    self.most = bound
                    search([mask & region for mask in allowed])
        self.most = most

    def _regions(self) -> list[tuple[int, int]]:
        """The whole board, or under "one-line" each line; with the most dice that it could hold."""
        sketch, board = self.sketch, self.board
        if "one-line" not in sketch.limits.shapes or self.most == 1:
            return [(board.free, self.most)]
        if sketch.new:
            lines = [(line, self.most) for line in board.rows + board.columns() if not sketch.new & ~line]
        else:
            lines = list(line_bounds(sketch, self.most).items())
            self.steps += _STEPS_FOR_LINES
        if self.rng:
            self.rng.shuffle(lines)
        return sorted(lines, key=lambda line: -line[1])

    def _build(self, allowed: Masks) -> None:
        self._drop_singles(allowed)
        self._step(allowed)

    def _drop_singles(self, allowed: Masks) -> None:
        """Place dice one at a time wherever they fit. Most hands need nothing more."""
        sketch = self.sketch
        if sketch.needs_sets or sketch.needs_straights or (sketch.new and mends_for(sketch)):
            return
        dropped: list[tuple[int, int]] = []
        waiting = [pips for pips in PIPS if sketch.hand[pips]]
        if self.rng:
            self.rng.shuffle(waiting)
        try:
            for pips in waiting * 2:  # one die may open a square for another that was passed over
                while sketch.hand[pips] and (squares := sketch.singles(pips) & allowed[pips]):
                    if sketch.new.bit_count() == self.most:
                        return
                    dropped.append((pips, next(self._ordered(squares))))
                    sketch.put(*dropped[-1])
                    self._note_legal_draft()
        finally:
            for pips, bit in dropped:
                sketch.lift(pips, bit)

    def _note_legal_draft(self) -> None:
        if (size := self.sketch.new.bit_count()) > self.best_size:
            self.best, self.best_size = self.sketch.by_pips[:], size
            if size >= self.enough:
                raise _Stop

    def _best_lacks_a_crossing(self) -> bool:
        taken = union(self.best)
        new = taken & ~self.board.taken
        return bool(new) and not new & self.board.crossings(taken)

    def _try_each_crossing(self, allowed: Masks) -> None:
        sketch = self.sketch
        for bit in bits_of(sketch.new):
            self.pivot = bit
            self._step(allowed)
        spare = self.most - sketch.new.bit_count()
        if not spare or (room := room_left(sketch, allowed, spare)) is None:
            return
        for pips in PIPS:
            for bit in self._ordered(pivots(sketch, pips, room) if room[pips] else 0):
                self.pivot = bit
                self._try(pips, bit, room)

    def _step(self, allowed: Masks) -> None:
        sketch = self.sketch
        size = sketch.new.bit_count()
        mends = mends_for(sketch, self.pivot) if size else []
        if not mends:
            self._note_legal_draft()
        if size == self.most:
            return
        # Most dead ends show here, before the dearer reckoning of room.
        if mends and not all(any(allowed[pips] & squares for pips, squares in mend) for mend in mends):
            return
        if len(mends) == 1 and self.enough == 1:
            self._finish(mends[0], allowed)
        if self._bound(self._counts(allowed)) <= self.best_size:
            return
        self.steps += 1
        if self.budget is not None and self.steps > self.budget:
            self.proven = False
            raise _Stop
        room = room_left(sketch, allowed, self.most - size)
        if room is None:
            return
        if mends:
            self._mend(mends, room)
        else:
            self._extend(room)

    def _finish(self, mend: Mend, allowed: Masks) -> None:
        """When any legal draft will do, see whether one more die makes it, before reckoning the room."""
        sketch = self.sketch
        for pips, squares in mend:
            if not squares & allowed[pips]:
                continue
            for bit in bits_of(squares & allowed[pips] & sketch.singles(pips)):
                sketch.put(pips, bit)
                try:
                    if not mends_for(sketch, self.pivot):
                        self._note_legal_draft()
                finally:
                    sketch.lift(pips, bit)

    def _counts(self, room: Masks) -> list[int]:
        """How many more dice of each value could be placed, at most."""
        return [min(count, mask.bit_count()) if mask else 0 for count, mask in zip(self.sketch.hand, room)]

    def _bound(self, counts: list[int]) -> int:
        return min(self.most, self.sketch.new.bit_count() + sum(counts))

    def _scarce(self, room: Masks) -> dict[int, tuple[int, int]]:
        """Under "straights", the values that the hand alone cannot provide for.

        For each: how many of them it can provide for, and the squares that the others need.
        """
        sketch, hand = self.sketch, self.sketch.hand
        return {
            pips: (count, leaning_straights(sketch, pips, room))
            for pips in (PIPS if sketch.needs_straights else ())
            if room[pips] and 0 < (count := straights_from_hand(hand, pips)) < hand[pips]
        }

    def _mend(self, mends: list[Mend], room: Masks) -> None:
        bound = self._bound(self._counts(room))
        narrowest = min(mends, key=lambda mend: sum([(room[pips] & mask).bit_count() for pips, mask in mend]))
        for pips, squares in narrowest:
            for bit in self._ordered(room[pips] & squares):
                if bound <= self.best_size:
                    return
                self._try(pips, bit, room)
                room[pips] &= ~bit

    def _extend(self, room: Masks) -> None:
        """Add to a legal draft.

        The value that fails most goes first. Otherwise its failure would be proved again for every way
        of placing the easy dice.
        """
        hand, blame = self.sketch.hand, self.blame
        scarce = self._scarce(room)
        while True:
            counts, needed = self._counts(room), room[:]
            for pips, (from_hand, leaning) in scarce.items():
                counts[pips] = min(counts[pips], from_hand + (room[pips] & leaning).bit_count())
                needed[pips] = room[pips] & leaning or room[pips]
            if self._bound(counts) <= self.best_size:
                break
            pips = min((p for p in PIPS if room[p]), key=lambda p: (-blame[p], needed[p].bit_count()))
            bit = next(self._ordered(needed[pips]))
            self._try(pips, bit, room)
            room[pips] &= ~bit
            if not room[pips]:
                blame[pips] += 1
                self._step(room)
                return
        for pips in PIPS:
            blame[pips] += counts[pips] < hand[pips]

    def _try(self, pips: int, bit: int, room: Masks) -> None:
        sketch = self.sketch
        sketch.put(pips, bit)
        try:
            self._step([mask & ~bit if count else 0 for mask, count in zip(room, sketch.hand)])
        finally:
            sketch.lift(pips, bit)

    def _ordered(self, squares: int) -> Iterator[int]:
        """Squares that touch something come first: they are the likeliest to work."""
        near = squares & (self.board.anchors | self.board.around(self.sketch.new))
        for mask in (near, squares ^ near):
            if self.rng and mask & mask - 1:
                bits = list(bits_of(mask))
                while bits:
                    yield bits.pop(self.rng.randrange(len(bits)))
            else:
                yield from bits_of(mask)
