"""Everything that can happen in Kerfuffle. Dice in the hand are named by their place in it, from 0."""

from typing import ClassVar

from ....engine import Colour, Event
from .cards import Pips


class Drew(Event, frozen=True):
    card: str | None  # None when no card in the deck can be met


class BigDie(Event, frozen=True):
    pips: Pips


class Rolled(Event, frozen=True):
    """The hand, or just the dice being rerolled."""

    pips: tuple[Pips, ...]


class Decision(Event, frozen=True):
    seat: int


class Stunt(Decision, frozen=True):
    done: bool  # if not, the card turns into its stand-in

    judged: ClassVar[bool] = False  # being shy is never a mistake


class Choose(Decision, frozen=True):
    option: int


class Take(Decision, frozen=True):
    """Which of their two colours the player takes, when the card makes it matter."""

    colour: Colour


class GiveTo(Decision, frozen=True):
    to: int


class Reroll(Decision, frozen=True):
    dice: tuple[int, ...]


class TurnDie(Decision, frozen=True, tag="turn"):
    """Flip, nudge or set one die."""

    die: int
    pips: Pips


class Undo(Decision, frozen=True):
    """Take back the last choice, if chance has not spoken since."""


class Place(Decision, frozen=True):
    dice: tuple[tuple[int, int, int], ...]  # die, row, column


ALL = (Drew, BigDie, Rolled, Stunt, Choose, Take, GiveTo, Reroll, TurnDie, Undo, Place)
