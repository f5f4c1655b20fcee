"""A handicap in Kerfuffle is a smaller pile, or a larger one if the game is too short to level."""

from msgspec import UNSET
from msgspec.structs import replace

from ....i18n import _, ngettext
from ..ai.capacity import room_for
from ..rules.levels import FULL_PILE
from ..rules.state import Options, colours_each

_FULLEST = 0.75  # of the board's room, which extra dice may bring the piles up to


def words(units: int) -> str:
    if units < 0:
        return ngettext("{n} extra die", "{n} extra dice", -units).format(n=-units)
    return ngettext("{n} die fewer", "{n} dice fewer", units).format(n=units)


def goal(_options: Options) -> str:
    return _("First to run out of dice wins, so fewer is better.")


def allowed(options: Options, seats: int) -> tuple[range, ...]:
    board, colours = options.board, colours_each(seats)
    usual = board.pile * colours
    most = min(FULL_PILE * colours, int(_FULLEST * room_for(board.layout)) // seats)
    return (range(min(usual - most, 0), usual),) * seats


def at_the_start(options: Options, seats: int, units: int) -> int:
    return options.board.pile * colours_each(seats) - units


def given(options: Options, seats: int) -> tuple[int, ...]:
    usual = with_units(options, ()).pile_sizes(seats)
    return tuple(full - dice for full, dice in zip(usual, options.pile_sizes(seats)))


def with_units(options: Options, units: tuple[int, ...]) -> Options:
    colours = colours_each(len(units))
    extra = [-(min(n, 0) // colours) for n in units]  # of each colour
    piles = tuple(options.board.pile + n for n in extra) if any(extra) else ()
    fewer = tuple(n + more * colours for n, more in zip(units, extra))
    return replace(options, piles=piles, fewer=fewer if any(fewer) else UNSET)


def forecast(
    options: Options, first: int, strengths: tuple[float, ...], ways: list[tuple[int, ...]]
) -> list[list[float]]:
    from . import model

    return model.forecast(with_units(options, ()), first, strengths, ways)
