"""What every game shares: the rules protocol, chance, seats and the match log."""

from .chance import Chance
from .match import Match, Setup
from .rules import Event, Game, Outcome, Refusal, State
from .seats import CHARACTERS, COLOURS, DIFFICULTIES, Colour, Difficulty, Player, Seat, seats_for

__all__ = [
    "CHARACTERS",
    "COLOURS",
    "DIFFICULTIES",
    "Chance",
    "Colour",
    "Difficulty",
    "Event",
    "Game",
    "Match",
    "Outcome",
    "Player",
    "Refusal",
    "Seat",
    "Setup",
    "State",
    "seats_for",
]
