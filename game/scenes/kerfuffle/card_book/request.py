"""Asking for the card book."""

from dataclasses import dataclass

from ....app.requests import Request


@dataclass(frozen=True)
class ShowCards(Request):
    deck: object = None  # a deck, or its key on the shelf; anything else opens the first deck
    card: str = ""  # the name of the card to open at
