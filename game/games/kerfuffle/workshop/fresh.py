"""The designs that new work begins as."""

from collections.abc import Collection

from msgspec.structs import replace

from ....i18n import N_, _
from ..rules.cards import Deck
from ..rules.grid import Grid, Square
from .decks import in_words_of, plain_card
from .designs import BoardDesign, Design, PuzzleDesign, kind_of_design, unused_name

_TITLES = {"deck": N_("My deck"), "board": N_("My board"), "puzzle": N_("My puzzle")}


def fresh_title(kind: str, taken: Collection[str]) -> str:
    return unused_name(_(_TITLES[kind]), taken)


def blank(kind: str, taken: Collection[str]) -> Design:
    title = fresh_title(kind, taken)
    if kind == "deck":
        return Deck(title, (replace(plain_card(()), count=6),))
    if kind == "board":
        return BoardDesign(title, Grid(13, 13, starts=frozenset({Square(6, 6)})).text())
    return PuzzleDesign(title, Grid(5, 5, starts=frozenset({Square(2, 2)})).text(), ())


def borrowed(built_in: Design, taken: Collection[str]) -> Design:
    """A built-in level as the family's own, with a new title and in their language."""
    design = replace(built_in, name=fresh_title(kind_of_design(built_in), taken), about="")
    if isinstance(design, Deck):
        return in_words_of(design, _)
    return replace(design, chapter="") if isinstance(design, PuzzleDesign) else design
