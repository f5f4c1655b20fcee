"""A cup's file. It holds the plan and the places; the games are matches like any other, named after it."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field

from ..engine import Seat
from ..files import BadFile, backup_of, exists, patiently, replace_file
from ..games.catalogue import GAMES
from ..i18n import _
from .documents import Document, Fairness, document_file, read_document
from .storage import Storage

MOST_GAMES = 9

Seats = Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=4)]
Places = tuple[Annotated[int, Meta(ge=1, le=4)], ...]  # by seat


class Played(Struct, frozen=True, forbid_unknown_fields=True):
    places: Places
    turns: int
    seats: Seats  # as the game ended, and so as the next begins


class Cup(Document, frozen=True):
    started: datetime
    seats: Seats
    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_GAMES)]
    winners: tuple[int, ...] = ()  # once the trophy has been handed over
    options: dict[str, Any] = field(default_factory=dict)  # by game, whole, as in a match's header
    fairness: Fairness = "fair start"
    seed: int = 0
    first: int = 0  # in the first game
    played: tuple[Played, ...] = ()

    def __post_init__(self) -> None:
        colours = [seat.colour for seat in self.seats]
        if (
            len(set(colours)) < len(colours)
            or not {self.first, *self.winners} <= set(range(len(colours)))
            or len(self.played) > len(self.games)
            or any([seat.colour for seat in game.seats] != colours for game in self.played)
            or any(len(game.places) != len(colours) or 1 not in game.places for game in self.played)
        ):
            raise ValueError(_("The seats do not match the table."))
        for game in self.games:
            if game not in GAMES:
                raise ValueError(_("{value} is unknown here").format(value=repr(game)))
            if not self.winners:
                self.options_of(game)

    def options_of(self, game: str) -> Struct:
        return convert(self.options.get(game, {}), GAMES[game].options)


def _folder(storage: Storage, won: bool) -> Path:
    return storage.folder / "cups" / ("finished" if won else "playing")


def _files(storage: Storage, won: bool) -> list[Path]:
    with suppress(OSError):
        return sorted(_folder(storage, won).glob("*.json"))
    return []


def cup_path(storage: Storage, name: str) -> Path:
    return _folder(storage, won=False) / f"{name}.json"


def unfinished_cups(storage: Storage) -> list[Path]:
    """The newest first. No file is opened."""
    return [path for path in _files(storage, False) if not exists(_folder(storage, True) / path.name)][::-1]


def match_name(cup: Path, number: int, game: str) -> str:
    return f"{cup.stem}-{number + 1}-{game}.jsonl"


def cup_of(storage: Storage, match: Path) -> Path | None:
    """The unfinished cup that this match is part of."""
    return next((cup for cup in unfinished_cups(storage) if match.name.startswith(f"{cup.stem}-")), None)


def is_cup(path: Path) -> bool:
    return path.suffix == ".json"


def read_cup(storage: Storage, path: Path) -> Cup | None:
    """A damaged one comes back from its previous copy, and the matches say what has happened since."""
    if (cup := storage.read_side_file(path, Cup)) or exists(path):
        return cup
    with suppress(BadFile), storage.writing():
        cup = read_document(backup_of(path), Cup)
        replace_file(path, document_file(cup))
    return cup


def read_cups(storage: Storage) -> list[tuple[Path, Cup]]:
    """Those that have been won, oldest first."""
    return [(path, cup) for path in _files(storage, True) if (cup := read_cup(storage, path))]


def write_cup(storage: Storage, path: Path, cup: Cup) -> None:
    if cup.winners:
        replace_file(_folder(storage, True) / path.name, document_file(cup))
        delete_cup(path)
    else:
        replace_file(path, document_file(cup))


def delete_cup(path: Path) -> None:
    for file in (path, backup_of(path)):
        patiently(partial(file.unlink, missing_ok=True))
