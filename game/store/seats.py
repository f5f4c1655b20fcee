"""In a file, a seat has a true-or-false key for each helper of each game. In memory it has a set."""

from typing import Any

from msgspec import ValidationError, to_builtins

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
    return seat | {"helpers": [helper for helper in _HELPERS if value.get(helper)]}
