"""The one judge of drafts: the rules, the grid on screen and `check` all ask it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from ....i18n import N_, _
from .cards import NO_LIMITS, Limits
from .grid import Draft, Grid, Square

Run = tuple[Square, ...]

_WHY = {
    "cell": N_("That square is not free."),
    "unfinished": N_("{run} is not finished. A straight needs three dice in a row."),
    "mixed": N_("{run} does not work. A line must all match, or count up or down by one."),
    "alone": N_("This die is lonely. It needs a neighbour."),
    "adrift": N_("These dice must touch a die on the board, or cover a star."),
    "values": N_("Your card only allows these numbers: {values}."),
    "beside": N_("These dice must touch the colour on your card."),
    "avoid": N_("This die touches the colour that your card says to avoid."),
    "one-line": N_("Your card wants all your dice in one row or one column."),
    "straights": N_("Your card wants every new die in a straight, like 3-4-5."),
    "sets": N_("Your card wants every new die beside its twin, like 4-4."),
    "cross": N_("Your card wants one new die in a line across and a line down."),
    "joined": N_("Your card says to touch dice that are already on the board."),
}


class Fault(Struct, frozen=True):
    kind: Literal["cell", "run", "alone", "adrift", "card"]
    squares: Run
    cause: str  # a key of _WHY
    pips: tuple[int, ...] = ()

    def explain(self) -> str:
        pips = list(map(str, self.pips))
        return _(_WHY[self.cause]).format(run="-".join(pips), values=", ".join(pips))


def is_set(pips: Sequence[int]) -> bool:
    return len(pips) >= 2 and len(set(pips)) == 1


def is_straight(pips: Sequence[int]) -> bool:
    return len(pips) >= 3 and {b - a for a, b in pairwise(pips)} in ({1}, {-1})


def runs_through(pips: Draft, square: Square) -> Iterator[Run]:
    """The runs of two or more through this square: across, then down."""
    for down, across in ((0, 1), (1, 0)):
        row, col = square
        while (row - down, col - across) in pips:
            row, col = row - down, col - across
        run = []
        while (row, col) in pips:
            run.append(Square(row, col))
            row, col = row + down, col + across
        if len(run) > 1:
            yield tuple(run)


def groups(squares: Iterable[Square]) -> Iterator[Run]:
    """The squares, split into connected groups."""
    left = set(squares)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for square in group:
            touching = [neighbour for neighbour in square.neighbours() if neighbour in left]
            left.difference_update(touching)
            group.extend(touching)
        yield tuple(sorted(group))


def referee(grid: Grid, draft: Draft, limits: Limits = NO_LIMITS) -> Fault | None:
    """The draft's first fault, in the rulebook's order, or None if it is legal."""
    for square in draft:
        if not grid.is_free(square):
            return Fault("cell", (square,), "cell")
    pips = {**grid.pips, **draft}
    runs = {square: tuple(runs_through(pips, square)) for square in draft}
    if fault := run_fault(pips, (run for through in runs.values() for run in through)):
        return fault
    for square in draft:
        if not runs[square]:
            return Fault("alone", (square,), "alone")
    for group in groups(draft):
        if not _touched(grid, group) and grid.starts.isdisjoint(group):
            return Fault("adrift", group, "adrift")
    return next(_card_faults(grid, pips, runs, limits), None) if draft else None


def run_fault(pips: Draft, runs: Iterable[Run]) -> Fault | None:
    """A run that can never work is reported before one that is only unfinished."""
    unfinished = None
    for run in runs:
        values = tuple(pips[square] for square in run)
        if is_set(values) or is_straight(values):
            continue
        if len(values) > 2 or abs(values[0] - values[1]) > 1:
            return Fault("run", run, "mixed", values)
        unfinished = unfinished or Fault("run", run, "unfinished", values)
    return unfinished


def _touched(grid: Grid, squares: Iterable[Square]) -> set[str]:
    """The colours of the confirmed dice beside these squares."""
    return {grid.dice[n].colour for square in squares for n in square.neighbours() if n in grid.dice}


def _card_faults(
    grid: Grid, pips: Draft, runs: dict[Square, tuple[Run, ...]], limits: Limits
) -> Iterator[Fault]:
    new = tuple(runs)
    for square in new:
        if pips[square] not in limits.values:
            yield Fault("card", (square,), "values", tuple(sorted(limits.values)))
        if _touched(grid, [square]) & limits.avoid:
            yield Fault("card", (square,), "avoid")
        for shape, fits in (("straights", is_straight), ("sets", is_set)):
            if shape in limits.shapes and not any(fits([pips[s] for s in run]) for run in runs[square]):
                yield Fault("card", (square,), shape)
    for group in groups(new):
        if limits.beside is not None and not _touched(grid, group) & limits.beside:
            yield Fault("card", group, "beside")
        if "joined" in limits.shapes and not _touched(grid, group):
            yield Fault("card", group, "joined")
    if "one-line" in limits.shapes and len({s.row for s in new}) > 1 and len({s.col for s in new}) > 1:
        yield Fault("card", new, "one-line")
    if "cross" in limits.shapes and all(len(through) < 2 for through in runs.values()):
        yield Fault("card", new, "cross")
