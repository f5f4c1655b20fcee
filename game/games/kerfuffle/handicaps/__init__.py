"""A handicap in Kerfuffle is a smaller pile."""

from msgspec import UNSET
from msgspec.structs import replace

from ....i18n import ngettext
from ..rules.state import Options


def words(units: int) -> str:
    return ngettext("{n} die fewer", "{n} fewer dice", units).format(n=units)


def most(options: Options, seats: int) -> tuple[int, ...]:
    return tuple(dice - 1 for dice in with_units(options, ()).pile_sizes(seats))


def given(options: Options, seats: int) -> tuple[int, ...]:
    """Older matches have their handicaps in `piles`."""
    usual = with_units(options, ()).pile_sizes(seats)
    return tuple(max(0, full - dice) for full, dice in zip(usual, options.pile_sizes(seats)))


def with_units(options: Options, units: tuple[int, ...]) -> Options:
    return replace(options, piles=(), fewer=units or UNSET)


def forecast(
    options: Options, first: int, strengths: tuple[float, ...], ways: list[tuple[int, ...]]
) -> list[list[float]]:
    from . import model

    return model.forecast(with_units(options, ()), first, strengths, ways)
