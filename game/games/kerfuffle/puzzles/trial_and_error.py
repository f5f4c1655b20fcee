"""Laying dice one at a time, as a person does. Puzzles are made, counted and graded this way.

The search in `search/` is far cleverer, which is just why its work says little about how hard a
puzzle feels. Only `Random.random` is used here: Python promises that it never changes between versions.
"""

from collections.abc import Iterator, Sequence
from itertools import repeat
from random import Random
from typing import TypeVar

from ..rules.cards import Limits
from ..rules.grid import PIPS, Grid, Square
from ..rules.referee import referee
from ..search.bit_draft import BitDraft
from ..search.bitboard import Bitboard, bits_of
from ..search.repairs import Repair, first_repair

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
        self.bit_draft = BitDraft(self.board, dice)
        self.lines = self.board.rows + self.board.columns()
        self.size = len(dice)
        self.down: list[tuple[int, int]] = []  # pips and bit, in the order laid
        self.work = 0  # dice laid so far, the ones taken back included

    def attempt(self, rng: Random, size: int | None = None) -> dict[Square, int] | None:
        """One try at laying the hand, or `size` dice of it. Only a die that leads nowhere is taken back."""
        size = self.size if size is None else size
        places = self._places()
        while places and len(self.down) < size:
            # Of two values that catch the eye, the one with fewer places goes first.
            pips = min((pick(rng, list(places)) for _look in range(2)), key=lambda p: places[p].bit_count())
            bit = pick(rng, list(bits_of(places[pips])))
            self._lay(pips, bit)
            following = self._places()
            if following or not self._repair():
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
        self.bit_draft.put(pips, bit)
        self.work += 1

    def _take_back(self) -> None:
        self.bit_draft.lift(*self.down.pop())

    def _repair(self) -> Repair:
        return first_repair(self.bit_draft, (bit for _pips, bit in self.down))

    def _legal_draft(self) -> dict[Square, int] | None:
        if self._repair():
            return None
        draft = {self.board.square(bit): pips for pips, bit in self.down}
        return None if referee(self.grid, draft, self.limits) else draft

    def _places(self) -> Places:
        """Where a die could go next: to repair a fault if there is one, or else anywhere in reach."""
        board, bit_draft, new = self.board, self.bit_draft, self.bit_draft.new
        free = board.free & ~new
        if new and "one-line" in self.limits.shapes:
            free &= sum(line & ~new for line in self.lines if not new & ~line)
        wanted = self._repair() or zip(PIPS, repeat(board.anchors | board.around(new)))
        places = ((pips, squares & free) for pips, squares in wanted if bit_draft.hand[pips])
        return {pips: fits for pips, mask in places if mask and (fits := mask & bit_draft.agrees(pips))}


def effort(grid: Grid, dice: Sequence[int], limits: Limits, budget: int, enough: int = 6) -> float:
    """How many dice a person who tries and starts again lays for each solution found; `budget` at most."""
    trial, rng, solved = TrialAndError(grid, dice, limits), Random(0), 0
    for _attempt in range(budget):
        solved += trial.attempt(rng) is not None
        if solved == enough or trial.work >= budget:
            break
    return min(trial.work / solved, budget) if solved else budget
