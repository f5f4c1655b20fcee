"""The game's font, and the system's for letters that it lacks."""

import warnings
from functools import cache, lru_cache

import pygame
import pygame.freetype

from ...assets import SPRITES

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


@lru_cache(maxsize=96)
def font_for(
    path: str | None, size: int, heavy: bool, script: str = "", leftward: bool = False
) -> pygame.Font:
    font = pygame.Font(path or _OWN[heavy], size)
    if script:
        font.set_script(script)
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=8)
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16)


def has_letter(path: str, letter: str) -> bool:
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
    if letter.isascii() or has_letter(_OWN[False], letter):
        return None
    return next((path for path in _system_fonts() if has_letter(path, letter)), None)
