"""Laying dice one at a time, as a person does. Puzzles are made, counted and graded this way.

The search in `search.py` is far cleverer, which is just why its work says little about how hard a
puzzle feels. Only `Random.random` is used here: Python promises that it never changes between versions.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from ..rules.cards import Limits
from ..rules.grid import PIPS, Grid, Square
from ..rules.referee import referee
from ..search.bitboard import Bitboard, bits_of

T = TypeVar("T")
Places = dict[int, int]  # for each value, a mask of squares


class TooMuchWork(Exception):
    """The budget ran out before the last solution was found."""


def pick(rng: Random, items: Sequence[T]) -> T:
    return items[int(rng.random() * len(items))]


class TrialAndError:
    """A grid, and a hand whose dice are put down and taken back."""

    def __init__(self, grid: Grid, dice: Sequence[int], limits: Limits) -> None:
        self.grid, self.limits = grid, limits
        self.board = Bitboard(grid, limits)
        self.by_pips = list(self.board.by_pips)
        self.lines = self.board.rows + self.board.columns()
        self.hand = {pips: dice.count(pips) for pips in PIPS if pips in limits.values}
        self.size = len(dice)
        self.down: list[tuple[int, int]] = []  # pips and bit, in the order laid
        self.new = 0
        self.work = 0  # dice laid so far, the ones taken back included

    def attempt(self, rng: Random, size: int | None = None) -> dict[Square, int] | None:
        """One go at laying the hand, or `size` dice of it. Only a die that leads nowhere is taken back."""
        size = self.size if size is None else size
        places = self._places()
        while places and len(self.down) < size:
            # Of two values that catch the eye, the one with fewer places goes first.
            pips = min((pick(rng, list(places)) for _look in range(2)), key=lambda p: places[p].bit_count())
            bit = pick(rng, list(bits_of(places[pips])))
            self._lay(pips, bit)
            following = self._places()
            if following or not self._fault():
                places = following
                continue
            self._take_back()
            places[pips] ^= bit
            if not places[pips]:
                del places[pips]
        draft = self._legal_draft() if len(self.down) == size else None
        while self.down:
            self._take_back()
        return draft

    def solutions(self, budget: int, barred: Places | None = None) -> Iterator[dict[Square, int]]:
        """Every way to place the whole hand, each once. Raises TooMuchWork past `budget` dice laid."""
        if len(self.down) == self.size:
            if (draft := self._legal_draft()) is not None:
                yield draft
            return
        barred = dict(barred or dict.fromkeys(PIPS, 0))
        for pips, squares in self._places().items():
            for bit in bits_of(squares & ~barred[pips]):
                if self.work >= budget:
                    raise TooMuchWork
                self._lay(pips, bit)
                try:
                    yield from self.solutions(budget, barred)
                finally:
                    self._take_back()
                barred[pips] |= bit  # every solution with that die has now been met

    def _lay(self, pips: int, bit: int) -> None:
        self.down.append((pips, bit))
        self.by_pips[pips] |= bit
        self.new |= bit
        self.hand[pips] -= 1
        self.work += 1

    def _take_back(self) -> None:
        pips, bit = self.down.pop()
        self.by_pips[pips] ^= bit
        self.new ^= bit
        self.hand[pips] += 1

    def _legal_draft(self) -> dict[Square, int] | None:
        if self._fault():
            return None
        draft = {self.board.square(bit): pips for pips, bit in self.down}
        return None if referee(self.grid, draft, self.limits) else draft

    def _places(self) -> Places:
        """Where a die could go next: to mend a fault if there is one, or else anywhere in reach."""
        board = self.board
        free = board.free & ~self.new
        if self.new and "one-line" in self.limits.shapes:
            free &= sum(line & ~self.new for line in self.lines if not self.new & ~line)
        wanted = self._fault() or dict.fromkeys(PIPS, board.anchors | board.around(self.new))
        places = ((pips, squares & free) for pips, squares in wanted.items() if self.hand.get(pips))
        return {pips: fits for pips, squares in places if squares and (fits := squares & self._fits(pips))}

    def _fits(self, pips: int) -> int:
        """Squares where this value makes only sets, straights, and pairs that could become straights."""
        dice, taken, fits = self.by_pips, self.board.taken | self.new, -1
        for shift in (1, self.board.stride):
            open_before, open_after, along = ~(taken << shift), ~(taken >> shift), 0
            for step in (0, 1, -1):
                before = dice[pips - step] & (open_before | dice[pips - 2 * step] << shift)
                after = dice[pips + step] & (open_after | dice[pips + 2 * step] >> shift)
                along |= (open_before | before << shift) & (open_after | after >> shift)
            fits &= along
        return fits

    def _fault(self) -> Places | None:
        """If a straight is unfinished or a die lacks its run: the dice of which one has to be added."""
        dice, taken = self.by_pips, self.board.taken | self.new
        in_set = in_straight = 0
        for shift in (1, self.board.stride):
            beside_new, just_two = self.new | self.new >> shift, ~(taken << shift | taken >> 2 * shift)
            for pips in PIPS:
                if not (mine := dice[pips] & beside_new):
                    continue
                twins = mine & dice[pips] >> shift
                in_set |= twins | twins << shift
                for step in (1, -1):
                    links = mine & dice[pips + step] >> shift
                    if pairs := links & just_two:
                        bit = pairs & -pairs
                        return {pips - step: bit >> shift, pips + 2 * step: bit << 2 * shift}
                    in_straight |= links | links << shift
        for pips, bit in self.down:
            if "sets" in self.limits.shapes and not bit & in_set:
                return {pips: self.board.around(bit)}
            if "straights" in self.limits.shapes and not bit & in_straight:
                return dict.fromkeys((pips - 1, pips + 1), self.board.around(bit))
            if not bit & (in_set | in_straight):
                return dict.fromkeys((pips - 1, pips, pips + 1), self.board.around(bit))
        return None


def effort(grid: Grid, dice: Sequence[int], limits: Limits, budget: int, enough: int = 6) -> float:
    """How many dice a person who tries and starts again lays for each solution found; `budget` at most."""
    trial, rng, solved = TrialAndError(grid, dice, limits), Random(0), 0
    for _go in range(budget):
        solved += trial.attempt(rng) is not None
        if solved == enough or trial.work >= budget:
            break
    return min(trial.work / solved, budget) if solved else budget
