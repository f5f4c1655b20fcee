"""From one screen to the next: the old one dims while the new one is painted, and then fades into it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from ..ui import theme
from ..ui.canvas import Snapshot
from ..ui.errands import Errand


class Transition:
    def __init__(self, window: Surface) -> None:
        self._picture = Snapshot()  # first the new screen's rough copy, and then the old screen
        self._picture.take(window)
        self._painting: Errand | None = None
        self._waited = self._fade_left = 0.0
        self._brightness = 1.0

    @property
    def painting(self) -> bool:
        return self._painting is not None

    @property
    def fading(self) -> bool:
        return self._fade_left > 0

    def paint_unseen(self, window: Surface, paint: Callable[[Surface], None]) -> None:
        """Have the new screen drawn once out of sight, which leaves all its parts ready."""
        self.stop()
        self._picture.fit(window)
        self._picture.surface.set_alpha(None)
        self._painting, self._waited, self._brightness = Errand(partial(paint, self._picture.surface)), 0, 1

    def paint_until(self, deadline: float) -> None:
        errand, self._painting = self._painting, None  # an errand that fails is over
        if errand is not None and not errand.work_until(deadline):
            self._painting = errand

    def stop(self) -> None:
        if self._painting is not None:
            self._painting.drop()
        self._painting, self._fade_left = None, 0

    def dim(self, window: Surface, dt: float) -> None:
        """Slowly at first, so that a short wait is no flicker."""
        self._waited += dt
        wanted = 1 / (1 + (self._waited / theme.DIMMING) ** 2)
        if (level := round(255 * wanted / self._brightness)) < 255:
            window.fill((level,) * 3, special_flags=pygame.BLEND_RGB_MULT)
            self._brightness *= level / 255

    def start_fade(self, window: Surface) -> None:
        self._picture.take(window)
        self._fade_left = theme.GLIDE

    def draw_fade(self, window: Surface, dt: float) -> None:
        """A frame that takes no time, or a new size, ends it."""
        picture = self._picture.surface
        self._fade_left = self._fade_left - dt if dt and picture.size == window.size else 0
        if self.fading:
            picture.set_alpha(round(255 * (self._fade_left / theme.GLIDE) ** 2))
            window.blit(picture)
