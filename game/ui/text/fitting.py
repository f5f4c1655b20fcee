"""Setting text in a box: wrapping, and shrinking to fit."""

import re
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Surface

from ..cache import painted
from ..paint import Size, clear
from ..theme import Rgb
from .fonts import font_for
from .runs import legible, reads_leftward, runs_of

Align = Literal["left", "centre", "right"]

_LEADING = 1.18
_BREAKS = re.compile(
    r"(?= )|(?<=[^\W\d]{3}-)(?=[^\W\d]{3})"
)  # at a space, or after the hyphen in a double name


def _pieces(line: str, size: int, heavy: bool, leftward: bool = False) -> list[tuple[pygame.Font, str]]:
    runs = runs_of(line, leftward)
    return [(font_for(run.font, size, heavy, run.script, run.leftward), run.text) for run in runs]


def _width(line: str, size: int, heavy: bool) -> int:
    return sum(font.size(piece)[0] for font, piece in _pieces(line, size, heavy))


def _wrapped(text: str, width: int, size: int, heavy: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = _BREAKS.split(paragraph)
        lines.append(first)
        for word in words:
            if _width(lines[-1] + word, size, heavy) <= width:
                lines[-1] += word
            else:
                lines.append(word.removeprefix(" "))
    return lines


def _shortened(line: str, width: int, size: int, heavy: bool) -> str:
    while line and _width(line + "…", size, heavy) > width:
        line = line[:-1]
    return line + "…"


@dataclass(frozen=True)
class Block:
    surface: Surface
    size: int
    clipped: bool

    @property
    def width(self) -> int:
        return self.surface.width

    @property
    def height(self) -> int:
        return self.surface.height


@painted
def set_text(text: str, box: Size, size: int, smallest: int, heavy: bool, colour: Rgb, align: Align) -> Block:
    """The text at the largest size up to `size` that fits the box."""
    text = legible(text[:600], also="\n")
    width, height = box
    size = max(smallest, min(size, int(height / _LEADING)))
    while True:
        lines = _wrapped(text, width, size, heavy)
        room = max(1, int(height / (size * _LEADING)))
        fits = len(lines) <= room and all(_width(line, size, heavy) <= width for line in lines)
        if fits or size <= smallest:
            break
        size = max(smallest, size - 1 - size // 20)
    if not fits:
        cut = room - 1 if len(lines) > room else None
        lines = [
            _shortened(line, width, size, heavy) if n == cut or _width(line, size, heavy) > width else line
            for n, line in enumerate(lines[:room])
        ]
    return Block(_rendered(lines, size, heavy, colour, align), size, not fits)


def _rendered(lines: list[str], size: int, heavy: bool, colour: Rgb, align: Align) -> Surface:
    own, leftward = font_for(None, size, heavy), reads_leftward("".join(lines))
    pieces = [_pieces(line, size, heavy, leftward) for line in lines]
    widths = [sum(font.size(piece)[0] for font, piece in line) for line in pieces]
    step = round(size * _LEADING)
    surface = clear((max(widths), step * (len(lines) - 1) + own.get_height()), colour)
    for row, (line, width) in enumerate(zip(pieces, widths)):
        x = {"left": 0, "centre": (surface.width - width) // 2, "right": surface.width - width}[align]
        for font, piece in line:
            if advance := font.size(piece)[0]:
                top = row * step + own.get_ascent() - font.get_ascent()
                surface.blit(font.render(piece, True, colour), (x, top))
                x += advance
    return surface
