"""Opening the window, and what the system can tell about the player."""

import ctypes
import os
import sys

import pygame

from ..assets import SPRITES
from ..i18n import LANGUAGES
from ..ui.theme import SMALLEST_WINDOW, STAGE

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class NoScreen(Exception):
    pass


def _return_freed_pictures() -> None:
    """glibc otherwise learns to keep window-sized blocks in its heap, which then grows full of holes."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 2**20)
        mallopt(_M_TRIM_THRESHOLD, 2**23)


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    _return_freed_pictures()
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        # SDL falls back on a driver that shows nothing. That is only right when it was asked for.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoScreen
        if pygame.display.get_driver() == "x11":  # shared memory is quicker than a trip through OpenGL
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        window = pygame.Window("Dice Night", size or _fitting_size(), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoScreen from error
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(pygame.image.load(SPRITES / "icon.png"))
    return window


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(0.85 * min(width / STAGE.w, height / STAGE.h), SMALLEST_WINDOW[0] / STAGE.w)
    return round(STAGE.w * scale), round(STAGE.h * scale)


def system_language() -> str:
    """The first of the system's languages that the game speaks."""
    names = os.environ.get("LANGUAGE", "").split(":")
    names.append(
        next((value for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.environ.get(key))), "")
    )
    # SDL knows what Windows and macOS prefer, but it overlooks LC_ALL and puts LANG before LANGUAGE.
    names += [preferred["language"] for preferred in pygame.system.get_pref_locales()]
    return next((name[:2] for name in names if name[:2] in LANGUAGES), "en")
