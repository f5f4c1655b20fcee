"""A handicap in Go Nuts is a head start, in acorns."""

from msgspec.structs import replace

from ....i18n import ngettext
from ..rules import Options

_A_TURN = 6  # acorns


def words(units: int) -> str:
    return ngettext("starts with {n} acorn", "starts with {n} acorns", units).format(n=units)


def most(options: Options, seats: int) -> tuple[int, ...]:
    return (options.target - 1,) * seats


def given(options: Options, seats: int) -> tuple[int, ...]:
    return (*options.head_starts, *[0] * seats)[:seats]


def with_units(options: Options, units: tuple[int, ...]) -> Options:
    return replace(options, head_starts=units)


def suggest(options: Options, first: int, strengths: tuple[float, ...]) -> tuple[int, ...]:
    seats = len(strengths)
    paces = [min(0.45 + 0.35 * strength, 0.7 + 0.1 * strength) for strength in strengths]
    waits = [0 if options.equal_turns else (seat - first) % seats / seats for seat in range(seats)]
    needs = [(options.target - _A_TURN * wait) * pace for wait, pace in zip(waits, paces)]
    return tuple(min(options.target - 1, round((max(needs) - need) / max(paces))) for need in needs)
