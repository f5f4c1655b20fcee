"""How briskly a turn is acted out, and skipping the computer's turns altogether."""

from collections.abc import Callable
from typing import Any

from ...play.live_match import LiveMatch

# For each pace: the rate of a person's own turn, and of the computer's.
_RATES = {"relaxed": (0.9, 1.15), "normal": (1.0, 1.75), "quick": (1.6, 2.8)}


def rate_of(pace: str, *, computer: bool) -> float:
    return _RATES[pace][computer]


def skip_ahead(live: LiveMatch[Any], wants_people: Callable[[], bool]) -> bool:
    """Play on without staging. False while the computer is still thinking; True once a person is wanted."""
    while not (live.over or live.persons_turn or wants_people()):
        if (event := live.next_event()) is None:
            return False
        live.apply(event)
    return True
