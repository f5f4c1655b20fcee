"""What chance does next: a card, the big die or a roll."""

from functools import cache

from ....engine import Chance, Event
from .course import deck_after
from .events import BigDie, Drew, Rolled
from .rulings import CardJudge
from .state import State


def chance(state: State, draws: Chance) -> Event:
    phase = state.phase
    key = (state.turns, phase, len(state.turn.passed))
    if phase == "draw":
        return _draw(state, draws)
    if phase == "big die":
        return BigDie(draws.draw(key, 6)[0] + 1)
    count = len(state.turn.rerolling) or state.dice_due
    return Rolled(tuple(side + 1 for side in draws.draw(key, 6, count)))


def _draw(state: State, draws: Chance) -> Drew:
    """Turn cards over until one can be met."""
    options, deck, judge = state.options, state.deck, CardJudge(state)
    assert options.deck
    cards = options.deck.by_name
    can_be_met = cache(lambda name: judge.can_be_met(cards[name]))
    passed: list[str] = []
    while True:
        (at,) = draws.draw((state.turns, "draw", len(state.turn.passed) + len(passed)), len(deck))
        if can_be_met(deck[at]):
            return Drew(deck[at], passed=tuple(passed))
        if not passed and not any(map(can_be_met, options.deck.pack(options.stunts))):
            return Drew(None)
        passed.append(deck[at])
        deck = deck_after(options, deck, deck[at])
