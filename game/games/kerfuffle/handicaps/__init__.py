"""A handicap in Kerfuffle is a smaller pile."""

from msgspec.structs import replace

from ....i18n import ngettext
from ..rules.state import Options

_A_TURN = 3.5  # dice


def words(units: int) -> str:
    return ngettext("{n} die fewer", "{n} fewer dice", units).format(n=units)


def most(options: Options, seats: int) -> tuple[int, ...]:
    return ((options.board.pile - 1) * _colours(seats),) * seats


def given(options: Options, seats: int) -> tuple[int, ...]:
    piles = (*options.piles, *[options.board.pile] * seats)[:seats]
    return tuple(max(0, options.board.pile - pile) * _colours(seats) for pile in piles)


def with_units(options: Options, units: tuple[int, ...]) -> Options:
    return replace(options, piles=tuple(options.board.pile - n // _colours(len(units)) for n in units))


def suggest(options: Options, first: int, strengths: tuple[float, ...]) -> tuple[int, ...]:
    seats = len(strengths)
    full = options.board.pile * _colours(seats)
    paces = [min(0.7 + 0.2 * strength, 0.85 + 0.05 * strength) for strength in strengths]
    piles = [(full - _A_TURN * ((seat - first) % seats) / seats) * pace for seat, pace in enumerate(paces)]
    units = (round((max(piles) - pile) / max(paces) / _colours(seats)) * _colours(seats) for pile in piles)
    return tuple(map(min, units, most(options, seats)))


def _colours(seats: int) -> int:
    return 2 if seats == 2 else 1
