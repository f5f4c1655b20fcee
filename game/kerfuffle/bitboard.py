"""A grid as bitboards: one integer holds a yes or no for every square."""

from collections.abc import Iterable, Iterator

from .cards import Limits
from .grid import Grid, Square


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


class Bitboard:
    """Rows are one bit wider than the grid, so that a step sideways never wraps to the next row."""

    def __init__(self, grid: Grid, limits: Limits) -> None:
        self.stride = stride = grid.cols + 1
        self.rows = [((1 << grid.cols) - 1) << row * stride for row in range(grid.rows)]
        # Indexed by pips. The empty entries from 7 up also answer for -2, -1 and 0.
        self.by_pips = [0] * 11
        beside = avoid = 0
        for (row, col), (pips, colour) in grid.dice.items():
            bit = 1 << row * stride + col
            self.by_pips[pips] |= bit
            if colour in limits.avoid:
                avoid |= bit
            if limits.beside and colour in limits.beside:
                beside |= bit
        self.taken = sum(self.by_pips)
        self.free = sum(self.rows) & ~(self.taken | self.mask(grid.holes) | self.around(avoid))
        # Every group of new dice must cover an anchor.
        if limits.beside is not None:
            self.anchors = self.around(beside)
        else:
            starts = 0 if "joined" in limits.shapes else self.mask(grid.starts)
            self.anchors = self.around(self.taken) | starts

    def lines(self) -> list[int]:
        first_column = sum(row & -row for row in self.rows)
        return self.rows + [first_column << col for col in range(self.stride - 1)]

    def mask(self, squares: Iterable[Square]) -> int:
        return sum(1 << row * self.stride + col for row, col in squares)

    def square(self, bit: int) -> Square:
        return Square(*divmod(bit.bit_length() - 1, self.stride))

    def around(self, mask: int) -> int:
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def grown(self, seed: int, within: int) -> int:
        """All of `within` that is connected to the seed."""
        while (larger := seed | self.around(seed) & within) != seed:
            seed = larger
        return seed
