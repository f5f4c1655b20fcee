"""Setting text in a box: wrapping, shrinking to fit, and falling back on the system's fonts."""

import re
import warnings
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

import pygame
import pygame.freetype
from pygame import Surface

from ..assets import SPRITES
from .cache import painted
from .paint import Size, clear
from .theme import Rgb

Align = Literal["left", "centre", "right"]

_OWN = {False: str(SPRITES / "fonts" / "Nunito-Bold.ttf"), True: str(SPRITES / "fonts" / "Nunito-Black.ttf")}
_BROAD = (
    "notosans",
    "yugothic",
    "microsoftyahei",
    "hiragino",
    "pingfang",
    "arialunicode",
    "segoeui",
    "dejavu",
)
_LEADING = 1.18
_BREAKS = re.compile(
    r"(?= )|(?<=[^\W\d]{3}-)(?=[^\W\d]{3})"
)  # at a space, or after the hyphen in a double name


@lru_cache(maxsize=64)
def _font(path: str, size: int) -> pygame.Font:
    return pygame.Font(path, size)


@lru_cache(maxsize=8)
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16)


def _has(path: str, letter: str) -> bool:
    try:
        return _face(path).scalable and _face(path).get_metrics(letter)[0] is not None
    except (OSError, pygame.error, IndexError):
        return False


@cache
def _system_fonts() -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a system without fc-list simply has no fallback
        names = sorted(pygame.font.get_fonts(), key=lambda name: (not name.startswith(_BROAD), name))
        return [path for name in names if (path := pygame.font.match_font(name, bold=True))]


@lru_cache(maxsize=4096)
def fallback_for(letter: str) -> str | None:
    """The system font that has this letter, if the game's own does not."""
    if letter.isascii() or _has(_OWN[False], letter):
        return None
    return next((path for path in _system_fonts() if _has(path, letter)), None)


def _pieces(line: str, size: int, heavy: bool) -> list[tuple[pygame.Font, str]]:
    if line.isascii():
        return [(_font(_OWN[heavy], size), line)]
    return [(_font(path or _OWN[heavy], size), "".join(run)) for path, run in groupby(line, fallback_for)]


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
    text = "".join(c for c in text[:600] if c.isprintable() or c in "\n\N{NO-BREAK SPACE}\u202f")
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
    own = _font(_OWN[heavy], size)
    widths = [_width(line, size, heavy) for line in lines]
    step = round(size * _LEADING)
    surface = clear((max(widths), step * (len(lines) - 1) + own.get_height()), colour)
    for row, (line, width) in enumerate(zip(lines, widths)):
        x = {"left": 0, "centre": (surface.width - width) // 2, "right": surface.width - width}[align]
        for font, piece in _pieces(line, size, heavy):
            if advance := font.size(piece)[0]:
                top = row * step + own.get_ascent() - font.get_ascent()
                surface.blit(font.render(piece, True, colour), (x, top))
                x += advance
    return surface
