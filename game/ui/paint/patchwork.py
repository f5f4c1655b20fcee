"""A large sprite cut so that its solid middle is copied, which is far quicker than blending it."""

import numpy as np
import pygame
from pygame import Rect, Surface

from .grounds import opaque


class Patchwork:
    def __init__(self, sprite: Surface, sides: int, blend: int = 0) -> None:
        """So many pixels at each of its `sides` may be see-through. Its solid rows must be in one band."""
        self.width, self.height = sprite.size
        alpha = pygame.surfarray.pixels_alpha(sprite)[sides : self.width - sides]
        rows = np.flatnonzero(alpha.min(axis=0) == 255).tolist() if alpha.size else []
        del alpha  # it locks the sprite
        top, bottom = (rows[0], rows[-1] + 1) if rows and rows[-1] - rows[0] < len(rows) else (0, 0)
        middle = Rect(sides, top, max(0, self.width - 2 * sides), bottom - top)
        rim = (
            Rect(0, 0, self.width, top),
            Rect(0, bottom, self.width, self.height - bottom),
            Rect(0, top, sides, middle.h),
            Rect(middle.right, top, sides, middle.h),
        )
        solid = opaque(middle.size)
        solid.blit(sprite, (0, 0), middle)
        self._patches = [(solid, middle, 0), *((sprite.subsurface(r).copy(), r, blend) for r in rim if r)]

    def draw_on(self, surface: Surface, left: int, top: int) -> None:
        for patch, rect, blend in self._patches:
            surface.blit(patch, (left + rect.x, top + rect.y), None, blend)
