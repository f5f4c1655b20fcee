"""The small JSON files that the game keeps, and how they are read."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ..engine import Seat
from ..files import BadFile, check_version, decode, explain, read_bytes
from ..i18n import _
from .seats import from_stored, to_stored

HouseRules = dict[str, bool | int | str]


class Document(
    Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, tag_field="kind", tag=str.lower
):
    NEWEST: ClassVar[int] = 1
    version: int = 1  # as it was read; it is always written in the newest

    @classmethod
    def upgraded(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A file's keys, of any version, as the newest has them."""
        return fields


class LastTable(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=4)]
    first: Annotated[int, Meta(ge=0, le=3)]
    rules: dict[str, HouseRules]  # by game

    def __post_init__(self) -> None:
        if self.first >= len(self.seats) or len({seat.colour for seat in self.seats}) < len(self.seats):
            raise ValueError(_("The seats do not match the table."))


class Profiles(Document, frozen=True):
    people: tuple[Seat, ...] = ()  # each as they last sat down, the latest first
    last_table: LastTable | None = None

    def after(self, table: LastTable) -> "Profiles":
        present = [seat for seat in table.seats if seat.human]
        people = {seat.name.casefold(): seat for seat in present}
        people |= {p.name.casefold(): p for p in self.people if p.name.casefold() not in people}
        return Profiles(tuple(people.values()), table)


class Draft(Document, frozen=True):
    """Dice put down but not confirmed, kept beside a journal."""

    turn: int
    dice: tuple[tuple[int, int, int], ...]  # die, row, column


class SeatResult(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Seat
    place: int
    best_turn: int  # the most that the score moved the right way at once


class Result(Document, frozen=True):
    """What the scoreboard needs of a finished game. It can always be rebuilt from the record."""

    game: str
    played: datetime
    turns: int
    hinted: bool
    standings: Annotated[tuple[SeatResult, ...], Meta(min_length=2, max_length=4)]


D = TypeVar("D", bound=Document)


def document_file(document: Document) -> bytes:
    return (
        msgspec.json.format(msgspec.json.encode(to_stored(replace(document, version=document.NEWEST))))
        + b"\n"
    )


def read_document(path: Path, kind: type[D]) -> D:
    """Read a file of this kind. `Document` accepts any of them."""
    text = decode(read_bytes(path))
    try:
        fields: Any = msgspec.json.decode(text)
        kinds = {one.__name__.lower(): one for one in Document.__subclasses__()}
        found = kinds.get(str(fields.get("kind"))) if isinstance(fields, dict) else None
        if found is None or not issubclass(found, kind):
            raise BadFile(path, _("it is not the kind of file that was expected"), key="kind")
        check_version(path, fields.get("version"), found.NEWEST)
        return msgspec.convert(from_stored(found.upgraded(fields)), found)
    except msgspec.ValidationError as error:
        cause, key = explain(error)
        raise BadFile(path, cause, key=key) from None
    except (msgspec.DecodeError, RecursionError):
        raise BadFile(path, _("it is not valid JSON") if text.strip() else _("the file is empty")) from None
