"""How many dice a board holds in real play."""

from collections import Counter

from ..rules.grid import Grid, Square
from ..rules.referee import groups

# The share of squares that end up with a die, by how many neighbours they have.
# `python tools/balance.py capacity` measures the error, and suggests new shares.
FILL = {1: 0.85, 2: 0.8, 3: 0.8, 4: 0.7}


def room_for(grid: Grid) -> int:
    """About how many dice get placed before the board closes up."""
    return round(sum(FILL[neighbours] * count for neighbours, count in usable_squares(grid).items()))


def usable_squares(grid: Grid) -> Counter[int]:
    """The free squares that play can reach from a star or a die, counted by their neighbours."""
    squares = set(grid.squares())
    origins: set[Square] = {*grid.starts, *grid.dice}
    return Counter(
        len(squares.intersection(square.neighbours()))
        for region in groups(squares)
        if len(region) > 1 and not origins.isdisjoint(region)
        for square in region
        if square not in grid.dice
    )
