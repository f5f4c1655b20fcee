"""A handicap in Go Nuts is a head start, in acorns."""

from msgspec.structs import replace

from ....i18n import _, ngettext
from ..rules import Options


def words(units: int) -> str:
    return ngettext("starts with {n} acorn", "starts with {n} acorns", units).format(n=units)


def goal(options: Options) -> str:
    return _("First to {n} wins.").format(n=options.target)


def allowed(options: Options, seats: int) -> tuple[range, ...]:
    return (range(options.target),) * seats


def at_the_start(options: Options, seats: int, units: int) -> int:
    return units


def given(options: Options, seats: int) -> tuple[int, ...]:
    return (*options.head_starts, *[0] * seats)[:seats]


def with_units(options: Options, units: tuple[int, ...]) -> Options:
    return replace(options, head_starts=units)


def forecast(
    options: Options, first: int, strengths: tuple[float, ...], ways: list[tuple[int, ...]]
) -> list[list[float]]:
    from . import model

    return model.forecast(options, first, strengths, ways)
