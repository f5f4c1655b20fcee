"""Seats in files. There a seat has a true-or-false key for each helper; in memory it has a set."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any
from unicodedata import normalize

from msgspec import ValidationError, to_builtins
from msgspec.structs import replace

from ..engine import Seat
from ..engine.seats import LONGEST_NAME
from ..games.catalogue import GAMES

_HELPERS = sorted({helper for game in GAMES.values() for helper in game.helpers})


def to_stored(value: object) -> Any:
    """Plain data, ready to be written as JSON."""
    return _with_keys(to_builtins(value, order="deterministic"))


def _with_keys(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_with_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "character" not in value:
        return {key: _with_keys(item) for key, item in value.items()}
    if not value["id"]:
        del value["id"]
    switched_on = value.pop("helpers")
    return value | {helper: helper in switched_on for helper in _HELPERS}


def from_stored(value: Any) -> Any:
    """The same plain data, with every seat in it ready to be converted to a `Seat`."""
    if isinstance(value, list):
        return [from_stored(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "character" not in value:
        return {key: from_stored(item) for key, item in value.items()}
    for helper in _HELPERS:
        if not isinstance(value.get(helper, False), bool):
            raise ValidationError(f"Invalid value {value[helper]!r} - at `$.{helper}`")
    seat = {key: item for key, item in value.items() if key not in _HELPERS}
    # Some editors save an accent as a letter of its own. A name that fits stays, as its id may rest on it.
    if isinstance(name := seat.get("name"), str) and len(name) > LONGEST_NAME:
        seat["name"] = normalize("NFC", name)
    return seat | {"helpers": [helper for helper in _HELPERS if value.get(helper)]}


def id_from_name(name: str) -> str:
    """Version 1 knew people by name alone. Every file of theirs, on any computer, yields this id."""
    return sha256(name.casefold().encode()).hexdigest()[:12]


def with_ids(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A table at which nobody has an id is known by its names. A name counts for one seat only."""
    if any(seat.id for seat in seats):
        return tuple(seats)
    ids = [id_from_name(seat.name) if seat.human else "" for seat in seats]
    return tuple(replace(seat, id="" if ids[n] in ids[:n] else ids[n]) for n, seat in enumerate(seats))
