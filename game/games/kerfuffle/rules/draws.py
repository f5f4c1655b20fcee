"""What chance does next: a card, the big die or a roll."""

from ....engine import Chance, Event
from .events import BigDie, Drew, Rolled
from .rulings import can_be_met
from .state import State


def chance(state: State, draws: Chance) -> Event:
    phase = state.phase
    key = (state.turns, phase, len(state.turn.passed))
    if phase == "draw":
        if not _any_card_can_be_met(state):
            return Drew(None)
        return Drew(state.deck[draws.draw(key, len(state.deck))[0]])
    if phase == "big die":
        return BigDie(draws.draw(key, 6)[0] + 1)
    count = len(state.turn.rerolling) or state.dice_due
    return Rolled(tuple(side + 1 for side in draws.draw(key, 6, count)))


def _any_card_can_be_met(state: State) -> bool:
    assert state.options.deck
    deck = state.options.deck
    return any(can_be_met(state, deck.by_name[name]) for name in deck.pack(state.options.stunts))
