"""Rows, columns and padding. A screen cuts its boxes out of larger ones, and states only sizes and gaps."""

from collections.abc import Iterator, Sequence
from types import EllipsisType

from pygame.typing import Point

from .theme import Box

Length = float | EllipsisType  # `...` takes what the others leave, shared equally


def pad(
    box: Box,
    around: float = 0,
    *,
    x: float = 0,
    y: float = 0,
    left: float = 0,
    top: float = 0,
    right: float = 0,
    bottom: float = 0,
) -> Box:
    """What is inside the margins, which add up: `x` is both left and right, and `y` top and bottom."""
    left, right = left + x + around, right + x + around
    top, bottom = top + y + around, bottom + y + around
    return Box(box.x + left, box.y + top, box.w - left - right, box.h - top - bottom)


def _spans(
    start: float, extent: float, lengths: Sequence[Length], gap: float
) -> Iterator[tuple[float, float]]:
    spare = extent - gap * (len(lengths) - 1) - sum(length for length in lengths if length is not ...)
    for length in lengths:
        size = spare / lengths.count(...) if length is ... else length
        yield start, size
        start += size + gap


def row(box: Box, *widths: Length, gap: float = 0) -> list[Box]:
    """Boxes side by side, from the left."""
    return [Box(x, box.y, width, box.h) for x, width in _spans(box.x, box.w, widths, gap)]


def column(box: Box, *heights: Length, gap: float = 0) -> list[Box]:
    """Boxes one under another, from the top. A gap below 0 tucks lines of text together."""
    return [Box(box.x, y, box.w, height) for y, height in _spans(box.y, box.h, heights, gap)]


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    return row(box, *[...] * count, gap=gap)


def rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    return column(box, *[...] * count, gap=gap)


def top(box: Box, height: float) -> Box:
    return column(box, height, ...)[0]


def bottom(box: Box, height: float) -> Box:
    return column(box, ..., height)[1]


def left(box: Box, width: float) -> Box:
    return row(box, width, ...)[0]


def right(box: Box, width: float) -> Box:
    return row(box, ..., width)[1]


def above(box: Box, height: float, gap: float = 0) -> Box:
    return Box(box.x, box.y - gap - height, box.w, height)


def below(box: Box, height: float, gap: float = 0) -> Box:
    return Box(box.x, box.bottom + gap, box.w, height)


def centred(box: Box, width: float | None = None, height: float | None = None) -> Box:
    """A box in the middle of another. A size that is left out is the other's."""
    width, height = box.w if width is None else width, box.h if height is None else height
    return Box(box.centerx - width / 2, box.centery - height / 2, width, height)


def sized(width: float, height: float, **place: Point) -> Box:
    """A box by one of its points, such as `midleft`."""
    return Box(0, 0, width, height).move_to(**place)


def square(centre: Point, size: float) -> Box:
    return Box(centre[0] - size / 2, centre[1] - size / 2, size, size)
