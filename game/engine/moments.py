"""What is worth noticing in a game. Characters, celebrations, the log and the awards all read these."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

Tone = Literal["good", "great", "bad", "daring", "lead", "win"]


class Moment(Struct, frozen=True):
    kind: str  # in the game's own words
    seat: int
    tone: Tone | None  # None for one that nobody makes a face at
    size: int = 0


def lead_taken(before: Sequence[int], after: Sequence[int]) -> Iterator[Moment]:
    """A seat has come from behind to lead alone. The figures are by seat, and higher is better."""
    leader = after.index(max(after))
    if after.count(after[leader]) == 1 and before[leader] < max(before):
        yield Moment("lead", leader, "lead", max(before) - before[leader])


def wins(winners: Sequence[int]) -> Iterator[Moment]:
    return (Moment("win", seat, "win") for seat in winners)
