"""Which puzzles have been solved."""

from datetime import date

from .documents import Document


class Progress(Document, frozen=True):
    solved: frozenset[str] = frozenset()  # puzzles, by their name in `levels`
    unaided: frozenset[str] = frozenset()
    days: frozenset[date] = frozenset()
