"""The computer's Go Nuts players."""

from random import Random

from ...engine import Difficulty, Event
from .odds import TOO_CLOSE_TO_CALL, advise
from .rules import Bank, Roll, State

_TIMID = (2, 6)  # easy is content with a handful, and how large a one depends on its mood
_STEADY = 7  # medium has one figure in mind, however many dice are left
_BY_DICE_LEFT = {1: 4, 2: 10, 3: 20, 4: 30, 5: 40}  # hard's rule of thumb; it ignores the scores


def decide(state: State, difficulty: Difficulty, rng: Random) -> Event:
    return Bank(state.seat) if state.can_bank and _banks(state, difficulty, rng) else Roll(state.seat)


def _banks(state: State, difficulty: Difficulty, rng: Random) -> bool:
    if difficulty == "expert":
        advice = advise(state)
        # In a game that is all but decided the odds cannot choose, so it plays on for points like hard.
        if abs(advice.roll - advice.bank) > TOO_CLOSE_TO_CALL:
            return advice.best == "bank"
    total = state.scores[state.seat] + state.points
    best_rival = max(score for seat, score in enumerate(state.scores) if seat != state.seat)
    if best_rival >= state.options.target and total <= best_rival:
        return False  # the last round under equal turns: to bank now is to lose
    if total >= state.options.target and not _can_be_answered(state):
        return True
    if difficulty == "easy":
        return state.points >= rng.randint(*_TIMID)
    return state.points >= (_STEADY if difficulty == "medium" else _BY_DICE_LEFT[state.dice])


def _can_be_answered(state: State) -> bool:
    """Whether another seat would still have a turn after the mover reached the target."""
    return state.options.equal_turns and (state.seat + 1) % len(state.scores) != state.first
