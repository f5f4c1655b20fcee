"""Who sits at the table."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ..i18n import N_, _

Difficulty = Literal["easy", "medium", "hard", "expert"]
Player = Literal["human", "easy", "medium", "hard", "expert"]
Colour = Literal["red", "blue", "green", "white"]
Character = Literal["fox", "owl", "rabbit", "bear", "hedgehog", "badger", "frog", "cat"]

DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard", "expert")
COLOURS: tuple[Colour, ...] = ("red", "blue", "green", "white")
CHARACTERS: dict[Character, str] = {
    "fox": N_("Rusty"),
    "owl": N_("Olive"),
    "rabbit": N_("Clover"),
    "bear": N_("Bruno"),
    "hedgehog": N_("Bramble"),
    "badger": N_("Basil"),
    "frog": N_("Puddle"),
    "cat": N_("Mittens"),
}
LONGEST_NAME = 16


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    colour: Colour
    character: Character
    human: bool = False
    difficulty: Difficulty = field(default="medium", name="level")  # whenever the computer has this seat
    helpers: frozenset[str] = frozenset()  # those of `Game.helpers` that are switched on
    id: str = ""  # the person's, for life; a computer's seat and a guest's have none


def seats_for(players: Sequence[Player]) -> tuple[Seat, ...]:
    """A table with the default names, colours and characters."""
    return tuple(
        Seat(_(name), colour, character, player == "human", "medium" if player == "human" else player)
        for player, colour, (character, name) in zip(players, COLOURS, CHARACTERS.items())
    )
