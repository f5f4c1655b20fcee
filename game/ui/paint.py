"""Makes the surfaces that the canvas draws. Sizes here are in pixels."""

from functools import cache

import numpy as np
import pygame
from pygame import Surface

from ..assets import SPRITES
from .cache import painted
from .theme import BLACK, OFF, SHADE, WHITE, Material, Rgb

Size = tuple[int, int]
_TILE = 256


def clear(size: Size, colour: Rgb = BLACK) -> Surface:
    """A transparent surface. Its colour is what soft edges will blend towards."""
    surface = Surface(size, pygame.SRCALPHA)
    if colour != BLACK:
        surface.fill((*colour, 0))
    return surface


def mixed(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end))
    return red, green, blue


def is_light(colour: Rgb) -> bool:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 135


def stark(material: Material) -> Material:
    """The material in high contrast."""
    if material is OFF:  # what cannot be pressed must still look it
        return material
    paper, ink = (WHITE, BLACK) if is_light(material.top) else (BLACK, WHITE)
    face = mixed(material.top, paper, 0.55)
    return Material(face, face, ink, ink)


def load_svg(name: str, size: Size) -> Surface:
    """The sprite at the largest size that fits."""
    return pygame.image.load_sized_svg(SPRITES / f"{name}.svg", size).convert_alpha()


@painted
def picture(name: str, size: Size, tint: Rgb | None = None, turn: int = 0) -> Surface:
    surface = load_svg(name, size)
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(surface, turn, 1) if turn else surface


@painted
def disc(diameter: int, colour: Rgb) -> Surface:
    axis = np.arange(diameter, dtype=np.float32) - (diameter - 1) / 2
    surface = clear((diameter, diameter), colour)
    inside = diameter / 2 + 0.5 - np.hypot(axis[:, None], axis)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(inside, 0, 1) * 255
    return surface


def round_off(surface: Surface, radius: int) -> Surface:
    width, height = surface.size
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        for x, left in ((0, 0), (width - radius, radius)):
            for y, top in ((0, 0), (height - radius, radius)):
                surface.blit(
                    disc(2 * radius, WHITE), (x, y), (left, top, radius, radius), pygame.BLEND_RGBA_MULT
                )
    return surface


def _plain(size: Size, radius: int, colour: Rgb) -> Surface:
    surface = clear((max(size[0], 0), max(size[1], 0)))
    surface.fill(colour)
    return round_off(surface, radius)


rounded = painted(_plain)


def _frame(size: Size, radius: int, width: int, colour: Rgb) -> Surface:
    surface = _plain(size, radius, colour)
    hole = _plain((size[0] - 2 * width, size[1] - 2 * width), max(radius - width, 0), BLACK)
    surface.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


outline = painted(_frame)


def _blurred(surface: Surface, reach: int) -> Surface:
    """Blurring a small copy is far quicker, and looks the same."""
    shrink = max(1, reach // 3)
    small = pygame.transform.smoothscale(surface, (surface.width // shrink + 1, surface.height // shrink + 1))
    return pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(small, max(1, reach // shrink)), surface.size
    )


def _halo(size: Size, radius: int, reach: int, colour: Rgb) -> Surface:
    """A soft rounded patch, 2 * reach larger all round."""
    surface = clear((size[0] + 4 * reach, size[1] + 4 * reach), colour)
    pygame.draw.rect(surface, colour, ((2 * reach, 2 * reach), size), border_radius=radius)
    return _blurred(surface, reach)


halo = painted(_halo)


@cache
def _grain(kind: str) -> Surface:
    """A tile of near-white noise that wraps at its edges."""
    noise = np.random.default_rng(7).normal(size=(_TILE, _TILE))
    across, down = np.meshgrid(np.fft.fftfreq(_TILE), np.fft.rfftfreq(_TILE), indexing="ij")
    stretch, fineness, depth = {"paper": (1, 0.4, 2.0), "felt": (1, 0.6, 6.0), "wood": (26, 0.22, 8.0)}[kind]
    noise = np.fft.irfft2(np.fft.rfft2(noise) * np.exp(-np.hypot(across * stretch, down) / fineness))
    grey = np.clip(255 - 2 * depth + noise / noise.std() * depth, 0, 255).astype(np.uint8)
    return pygame.surfarray.make_surface(np.dstack([grey] * 3)).convert_alpha()


def add_grain(surface: Surface, kind: str) -> None:
    for x in range(0, surface.width, _TILE):
        for y in range(0, surface.height, _TILE):
            surface.blit(_grain(kind), (x, y), special_flags=pygame.BLEND_RGB_MULT)


def _gradient(size: Size, top: Rgb, bottom: Rgb) -> Surface:
    column = clear((1, 2))
    column.set_at((0, 0), top)
    column.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(column, (1, size[1])), size)


def fill_gradient(surface: Surface, rect: pygame.Rect, top: Rgb, bottom: Rgb) -> None:
    """In bands, which is quicker than keeping a picture of this size."""
    bands = 64
    for band in range(bands):
        start, end = (rect.y + rect.h * edge // bands for edge in (band, band + 1))
        surface.fill(mixed(top, bottom, band / (bands - 1)), (rect.x, start, rect.w, end - start))


@painted
def slab(size: Size, radius: int, unit: int, material: Material) -> Surface:
    """A panel with a margin of 6 units for its shadow. A unit is the width of its edge."""
    width, height = size
    margin = 6 * unit
    surface = clear((width + 2 * margin, height + 2 * margin))
    lip = 0 if material.sunken else unit
    inner = (max(width - 2 * unit, 1), max(height - 2 * unit - lip, 1))
    face = _gradient(inner, material.top, material.bottom)
    if material.grain:
        add_grain(face, material.grain)
    if material.sunken:
        rim = _blurred(_frame(inner, radius, 3 * unit if material.grain else unit, BLACK), 3 * unit)
        rim.set_alpha(120 if material.grain else 36)
    else:
        rim = _frame((inner[0], inner[1] + 2 * unit), radius - unit, unit, WHITE)
        rim.set_alpha(120 if is_light(material.top) else 36)
        shadow = _halo(size, radius, 2 * unit, SHADE)
        shadow.set_alpha(110)
        surface.blit(shadow, (3 * unit, 4 * unit))
    face.blit(rim)
    surface.blit(_plain(size, radius, material.edge), (margin, margin))
    surface.blit(round_off(face, max(radius - unit, 0)), (margin + unit, margin + unit))
    return surface


def backdrop(name: str, size: Size) -> Surface:
    """An illustration that covers the window."""
    height = max(size[1], size[0] * 9 // 16 + 2)
    return load_svg(f"backdrops/{name}", (height * 2, height))


def cover_with_cloth(surface: Surface, colour: Rgb, grain: str) -> None:
    """A table top under a lamp."""
    axis = np.linspace(-1, 1, 48)
    light = 1.2 - 0.34 * (axis[:, None] ** 2 + (axis + 0.15) ** 2)
    pool = np.clip(light[..., None] * colour, 0, 255).astype(np.uint8)
    surface.blit(
        pygame.transform.smoothscale(pygame.surfarray.make_surface(pool).convert_alpha(), surface.size)
    )
    add_grain(surface, grain)


def veil(surface: Surface) -> None:
    """Blur and darken what lies behind a dialog."""
    surface.blit(_blurred(surface, max(6, surface.height // 70)))
    surface.fill((118, 108, 102), special_flags=pygame.BLEND_RGB_MULT)
