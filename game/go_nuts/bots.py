"""The computer's Go Nuts players."""

from random import Random

from ..engine import Event, Level
from .rules import Bank, Roll, State

_BANK_AT = {1: 4, 2: 10, 3: 20, 4: 30, 5: 40}  # by dice left


def decide(state: State, level: Level, rng: Random) -> Event:
    if not state.can_bank:
        return Roll(state.seat)
    if level == "easy":
        enough = rng.randint(2, 6)
    elif level == "medium":
        enough = 7
    else:
        enough = _BANK_AT[state.dice]
    wins = state.scores[state.seat] + state.points >= state.options.target
    return Bank(state.seat) if wins or state.points >= enough else Roll(state.seat)
