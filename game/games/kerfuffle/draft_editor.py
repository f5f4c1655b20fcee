"""A draft in the making: which die is where, what can be undone, and where a die could go."""

from collections.abc import Iterable, Sequence

from .advice.verdict import Verdict, judge
from .rules.cards import Change, Limits
from .rules.grid import Die, Grid, Square
from .rules.referee import Fault, Run, referee, runs_through
from .search import best_draft, squares_for

Spots = dict[int, Square]  # by the die's place in the hand


class DraftEditor:
    def __init__(self, grid: Grid, hand: Sequence[Die], limits: Limits) -> None:
        self.grid, self.hand, self.limits = grid, tuple(hand), limits
        self.change: Change | None = None  # what is left of the card's power
        self.spots: Spots = {}
        self.history: list[Spots] = []
        self._stuck: tuple[object, bool] | None = None

    def restore(self, moves: Iterable[tuple[int, int, int]]) -> None:
        for die, row, col in moves:
            if 0 <= die < len(self.hand) and self.grid.is_free(Square(row, col)):
                self.move(die, Square(row, col))

    @property
    def draft(self) -> dict[Square, int]:
        return {square: self.hand[die].pips for die, square in self.spots.items()}

    @property
    def moves(self) -> tuple[tuple[int, int, int], ...]:
        return tuple((die, *square) for die, square in self.spots.items())

    @property
    def in_hand(self) -> list[int]:
        return [die for die in range(len(self.hand)) if die not in self.spots]

    def fault(self) -> Fault | None:
        return referee(self.grid, self.draft, self.limits)

    def verdict(self) -> Verdict:
        left = [self.hand[die].pips for die in self.in_hand]
        return judge(self.grid, self.draft, self.limits, left, self.change)

    def runs(self) -> set[Run]:
        pips = self.grid.pips | self.draft
        return {run for square in self.spots.values() for run in runs_through(pips, square)}

    def die_on(self, square: Square | None) -> int | None:
        return next((die for die, spot in self.spots.items() if spot == square), None)

    def move(self, die: int, square: Square | None) -> None:
        """To a free square, or back to the hand. A die already on that square swaps places with it."""
        origin, displaced = self.spots.get(die), self.die_on(square)
        if square == origin:
            return
        self.history.append(self.spots)
        self.spots = {other: spot for other, spot in self.spots.items() if other not in (die, displaced)}
        if square:
            self.spots[die] = square
        if displaced is not None and origin:
            self.spots[displaced] = origin

    def clear(self) -> None:
        """Every die goes back to the hand, in one step that can be undone."""
        if self.spots:
            self.history.append(self.spots)
            self.spots = {}

    def undo(self) -> None:
        self.spots = self.history.pop()

    def squares_for(self, die: int) -> dict[Square, bool]:
        """True where the die makes a legal draft at once, False where others must follow."""
        keep = {spot: self.hand[other].pips for other, spot in self.spots.items() if other != die}
        others = [self.hand[other].pips for other in self.in_hand if other != die]
        pips = self.hand[die].pips
        squares = squares_for(self.grid, pips, others, self.limits, keep)
        if squares or not referee(self.grid, keep, self.limits):
            return squares
        # A mistake elsewhere on the board should not hide this die's own places.
        alone = squares_for(self.grid, pips, others, self.limits, {})
        return {square: False for square in alone if square not in keep}

    def nothing_fits(self) -> bool:
        key = (self.hand, self.limits)
        if self._stuck is None or self._stuck[0] != key:
            found = best_draft(self.grid, [die.pips for die in self.hand], self.limits, budget=60)
            self._stuck = key, found.proven and not found.draft
        return self._stuck[1]
