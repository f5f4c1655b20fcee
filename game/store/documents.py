"""The small JSON files that the game keeps, and how they are read."""

from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..engine import Seat
from ..files import BadFile, check_version, decode, explain, read_bytes
from ..i18n import _
from .seats import from_stored, to_stored

TEXT_SIZES = (100, 125, 150)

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


class Settings(Document, frozen=True, kw_only=True):
    NEWEST: ClassVar[int] = 2
    version: int = 2
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    mute: bool = False
    music: bool = False
    pace: Literal["relaxed", "normal", "quick"] = "normal"
    full_screen: bool = False
    text_size: Literal[100, 125, 150] = 100
    reduced_motion: bool = False
    high_contrast: bool = False
    language: str = ""  # the system's
    # By seat: "" for the usual one, "place N" for a USB scancode, or the name of a key in the layout.
    seat_keys: tuple[str, str, str, str] = field(default=("", "", "", ""), name="race_keys")
    tips_seen: frozenset[str] = frozenset()

    @classmethod
    def upgraded(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if fields["version"] == 1:
            throws = fields.pop("throws", "normal")
            fields["pace"] = "quick" if throws in ("fast", "instant") else throws
            if fields.get("race_keys") == ["q", "p", "z", "m"]:  # never chosen, only the default of the time
                del fields["race_keys"]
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


class Progress(Document, frozen=True):
    solved: frozenset[str] = frozenset()  # puzzles, by their name in `levels`
    unaided: frozenset[str] = frozenset()
    days: frozenset[date] = frozenset()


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
KINDS: dict[str, type[Document]] = {
    k.__name__.lower(): k for k in (Settings, Profiles, Progress, Draft, Result)
}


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
        found = KINDS.get(str(fields.get("kind"))) if isinstance(fields, dict) else None
        if found is None or not issubclass(found, kind):
            raise BadFile(path, _("it is not the kind of file that was expected"), key="kind")
        check_version(path, fields.get("version"), found.NEWEST)
        return msgspec.convert(from_stored(found.upgraded(fields)), found)
    except msgspec.ValidationError as error:
        cause, key = explain(error)
        raise BadFile(path, cause, key=key) from None
    except (msgspec.DecodeError, RecursionError):
        raise BadFile(path, _("it is not valid JSON") if text.strip() else _("the file is empty")) from None
