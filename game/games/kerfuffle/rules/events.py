"""Everything that can happen in Kerfuffle. Dice in the hand are named by their place in it, from 0."""

from typing import ClassVar

from ....engine import Colour, Event
from .cards import Pips


class TurnEvent(Event, frozen=True, kw_only=True, omit_defaults=True):
    blocked: bool = False  # a ruling: this ends the turn, and no roll could fit on the board any more


class Drew(TurnEvent, frozen=True):
    card: str | None  # None when no card in the deck can be met
    replaced: bool = False  # a ruling: the card cannot be met, so another draw follows
    passed: tuple[str, ...] = ()  # a ruling: these came off the deck first, and cannot be met


class BigDie(TurnEvent, frozen=True):
    pips: Pips


class Rolled(TurnEvent, frozen=True):
    """The hand, or just the dice being rerolled."""

    pips: tuple[Pips, ...]


class Decision(TurnEvent, frozen=True):
    seat: int


class Stunt(Decision, frozen=True):
    done: bool  # if not, the card turns into its stand-in
    no_card: bool = False  # a ruling: the stand-in cannot be met, so the turn has no card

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
