"""The surface that a frame is drawn on, and the cross-fade from one screen to the next."""

import pygame
from pygame import Surface

from ..ui import paint, theme
from ..ui.canvas import Snapshot


class Screen:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._own: Surface | None = None

    @property
    def surface(self) -> Surface:
        """Always opaque. On macOS the window's own has an alpha channel, which slows every blit."""
        shown = self._window.get_surface()
        if shown.get_masks() == paint.OPAQUE:
            self._own = None
            return shown
        if self._own is None or self._own.size != shown.size:
            self._own = paint.opaque(shown.size)
        return self._own

    def show(self) -> None:
        if self._own:
            self._window.get_surface().blit(self._own)
        self._window.flip()


class CrossFade:
    def __init__(self) -> None:
        self.old = Snapshot()
        self._left = 0.0

    @property
    def running(self) -> bool:
        return self._left > 0

    def start(self, surface: Surface) -> None:
        self.old.take(surface)
        self._left = theme.GLIDE

    def draw(self, surface: Surface, dt: float) -> None:
        """A frame that takes no time, or a new size, ends it."""
        picture = self.old.surface
        self._left = self._left - dt if dt and picture.size == surface.size else 0
        if self.running:
            picture.set_alpha(round(255 * (self._left / theme.GLIDE) ** 2))
            surface.blit(picture)
