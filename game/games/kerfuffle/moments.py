"""The moments of a game of Kerfuffle."""

from collections.abc import Iterator

from ...engine import Event
from ...engine.moments import Moment, lead_taken, wins
from .rules.events import Place
from .rules.referee import is_straight, runs_through
from .rules.state import State

_A_HANDFUL = 3
_LONG_STRAIGHT = 4


def moments(before: State, event: Event, after: State) -> Iterator[Moment]:
    seat = before.seat
    if isinstance(event, Place) and event.dice:
        yield from _placed(seat, after, len(before.turn.hand))
    elif after.turns > before.turns:
        yield Moment("nothing placed" if isinstance(event, Place) else "missed turn", seat, "bad")
    if after.outcome:
        yield from wins(after.outcome.winners)
    else:
        yield from lead_taken([-left for left in before.scores], [-left for left in after.scores])


def _placed(seat: int, after: State, hand: int) -> Iterator[Moment]:
    pips, count = after.grid.pips, len(after.latest)
    through = [list(runs_through(pips, square)) for square in after.latest]
    straights = [run for runs in through for run in runs if is_straight([pips[square] for square in run])]
    yield Moment("placed", seat, "good" if count >= _A_HANDFUL else None, count)
    if longest := max(map(len, straights), default=0):
        yield Moment("straight", seat, "great" if longest >= _LONG_STRAIGHT else "good", longest)
    if crossings := sum(len(runs) > 1 for runs in through):
        yield Moment("crossing", seat, None, crossings)
    if count == hand >= _A_HANDFUL:
        yield Moment("emptied hand", seat, "great" if count > 5 else None, count)
