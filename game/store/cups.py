"""A cup's file. It holds the plan; the games are matches like any other, named after it."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from ..engine import Seat
from ..i18n import _
from .documents import Document
from .storage import Storage


class Cup(Document, frozen=True):
    started: datetime
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=4)]
    games: Annotated[tuple[str, ...], Meta(min_length=1)]
    winners: tuple[int, ...] = ()  # once the trophy has been handed over

    def __post_init__(self) -> None:
        if not set(self.winners) <= set(range(len(self.seats))):
            raise ValueError(_("The seats do not match the table."))


def cups_folder(storage: Storage) -> Path:
    return storage.folder / "cups"


def read_cups(storage: Storage) -> list[tuple[Path, Cup]]:
    """Finished or not, oldest first."""
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(cups_folder(storage).glob("*.json"))
    return [(path, cup) for path in paths if (cup := storage.read_side_file(path, Cup))]
