"""The computer's Kerfuffle players."""

from random import Random

from ..engine import Event, Level
from .events import Choose, GiveTo, Place, Stunt, Take
from .grid import Draft
from .search import best_draft
from .state import State


def placing(state: State, draft: Draft) -> Place:
    """The event that puts this draft down from the hand."""
    left = list(range(len(state.go.hand)))
    moves = []
    for square, pips in draft.items():
        die = next(index for index in left if state.go.hand[index].pips == pips)
        left.remove(die)
        moves.append((die, *square))
    return Place(state.seat, tuple(moves))


def decide(state: State, level: Level, rng: Random) -> Event:
    seat = state.seat
    match state.phase:
        case "stunt":
            return Stunt(seat, done=False)
        case "choose":
            assert state.go.card
            return Choose(seat, rng.randrange(len(state.go.card.choose)))
        case "colour":
            return Take(seat, state.takeable[0])
        case "give":
            return GiveTo(seat, min(state.opponents, key=state.scores.__getitem__))
    dice = [die.pips for die in state.go.hand][: {"easy": 3, "medium": 5}.get(level)]
    return placing(state, best_draft(state.grid, dice, state.terms.limits, rng=rng).draft)
