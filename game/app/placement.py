"""Where the window opens: where it was left, or else in the middle of the first screen."""

from collections.abc import Collection, Sequence

import pygame
from msgspec.structs import replace
from pygame import Rect

from ..store.settings import WindowPlace
from ..ui.theme import COMFORTABLE_WINDOW, SMALLEST_WINDOW, STAGE

# pygame cannot ask how large these are. They are Windows' own, the largest, and grow on a sharp screen.
_SIDE, _TITLE_BAR, _TASK_BAR = 8, 32, 48
_UNSCALED = 864  # the tallest screen that they are that size on
_SHARE = 0.85  # of the screen, at first


def room_on(screen: Rect) -> Rect:
    """What is left for the inside of a window."""
    side, title, tasks = (round(n * max(1, screen.h / _UNSCALED)) for n in (_SIDE, _TITLE_BAR, _TASK_BAR))
    return Rect(screen.x + side, screen.y + title, screen.w - 2 * side, screen.h - title - tasks)


def opening_rect(screens: Sequence[Rect], left: WindowPlace | None) -> Rect:
    if left:
        rect = Rect(left.x, left.y, max(left.width, SMALLEST_WINDOW[0]), max(left.height, SMALLEST_WINDOW[1]))
        for screen in (screen for screen in screens if screen.collidepoint(rect.center)):
            if screen.contains(rect) and rect.top - screen.top >= _TITLE_BAR // 2:
                return rect
            room = room_on(screen)
            return rect.move_to(size=(min(rect.w, room.w), min(rect.h, room.h))).clamp(room)
    screen, room = screens[0], room_on(screens[0])
    scale = max(_SHARE * min(screen.w / STAGE.w, screen.h / STAGE.h), COMFORTABLE_WINDOW[0] / STAGE.w)
    size = min(round(STAGE.w * scale), room.w), min(round(STAGE.h * scale), room.h)
    return Rect((0, 0), size).move_to(center=room.center)


def _screens(window: pygame.Window) -> list[Rect]:
    """pygame tells only their sizes. Centring the hidden window on each shows where it lies."""
    screens = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        window.position = (pygame.WINDOWPOS_CENTERED | number,) * 2
        (x, y), (width, height) = window.position, window.size
        screens.append(Rect((x - int((size[0] - width) / 2), y - int((size[1] - height) / 2)), size))
    return screens


class Placement:
    """Puts a hidden window in its place, and follows it from then on."""

    def __init__(self, window: pygame.Window, left: WindowPlace | None) -> None:
        self._window = window
        rect = opening_rect(_screens(window), left)
        window.minimum_size = min(SMALLEST_WINDOW[0], rect.w), min(SMALLEST_WINDOW[1], rect.h)
        window.size, window.position = rect.size, rect.topleft
        self.place = WindowPlace(*rect.topleft, *rect.size, bool(left and left.maximised))
        self._opened = self.place
        window.get_surface()  # a renderer may make the window anew, which is best not seen
        window.show()
        window.position = rect.topleft  # X11 put the frame there, which it knew nothing of until now
        if self.place.maximised:
            window.maximize()

    @property
    def moved(self) -> bool:
        return self.place != self._opened

    def follow(self, events: Collection[int], *, full_screen: bool) -> None:
        """`events` are the types of one frame's. A maximised window keeps the place that it goes back to."""
        if full_screen or pygame.WINDOWMINIMIZED in events:
            return
        if pygame.WINDOWMAXIMIZED in events:
            self.place = replace(self.place, maximised=True)
        elif pygame.WINDOWRESTORED in events or (
            not self.place.maximised and (pygame.WINDOWMOVED in events or pygame.WINDOWSIZECHANGED in events)
        ):
            self.place = WindowPlace(*self._window.position, *self._window.size)
