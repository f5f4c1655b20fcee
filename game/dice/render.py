"""Sprites of a die: tumbling in any pose, lying flat, and its shadow. Sizes are in pixels."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from ..ui import paint, theme
from ..ui.cache import painted
from . import views
from .cube import CORE, CORNER, RESTING, UPRIGHT, Array, outside, turn
from .skins import Skin

Pixels = NDArray[np.uint32]

_SYMMETRIES = RESTING.reshape(24, 3, 3)
_LIGHT = np.array([-0.42, 0.52, 0.74])  # the lamp is up and to the left
_HALFWAY = (_LIGHT + np.array([0, 0, 1])) / np.linalg.norm(_LIGHT + np.array([0, 0, 1]))
_LIGHT_STEPS = 72
_GREY, _OPAQUE = 0x010101, np.uint32(0xFF000000)
_SHADOW, _SHADOW_TURN, _SHADOW_HEIGHTS = 22, math.pi / 24, 4  # pixels, radians, steps in an edge


def _folded_sides(symmetry: Array) -> list[tuple[int, int]]:
    """The real side, and its quarter turns, that lies on each seen side after folding."""
    found = [
        np.abs(_SYMMETRIES - UPRIGHT[side] @ symmetry).sum(axis=(1, 2)).argmin() for side in views.SEEN_SIDES
    ]
    return [divmod(int(index), 4) for index in found]


_FOLDS = [_folded_sides(symmetry) for symmetry in _SYMMETRIES]


def _lit(x: Array, y: Array) -> tuple[Array, Array]:
    """The shade and the highlight, from 0 to 255, where the normal has this x and y."""
    normals = np.stack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))], axis=-1)
    shade = np.clip(0.6 + 0.52 * np.clip(normals @ _LIGHT, -0.2, 1), 0, 1)
    return shade * 255, np.clip(normals @ _HALFWAY, 0, 1) ** 50 * 0.2 * 255


@cache
def _lighting(step: int) -> tuple[Pixels, Pixels]:
    """Shade and highlight by normal, for a sprite that will be turned by this many steps."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, views.NORMALS)] * 2)
    cos, sin = math.cos(step * math.tau / _LIGHT_STEPS), math.sin(step * math.tau / _LIGHT_STEPS)
    shade, shine = _lit((cos * x - sin * y).ravel(), (sin * x + cos * y).ravel())
    return shade.astype(np.uint32) * _GREY | _OPAQUE, shine.astype(np.uint32) * _GREY


def _smeared(image: NDArray[np.uint8], axis: int) -> NDArray[np.uint8]:
    total = sum(np.roll(image, shift, axis).astype(np.uint16) for shift in range(-2, 3))
    return np.asarray(total // 5, np.uint8)


@cache
def _textures(skin: Skin, side: int) -> list[Pixels]:
    """For each quarter turn: the side as it is, blurred across and blurred down."""
    # Rays take the nearest texel, so the texture is softened a little, or its edges would crawl.
    large = pygame.transform.box_blur(skin.face(side, 3 * views.TEXELS, 3 * views.TEXELS / views.PRINTED), 1)
    face = pygame.transform.smoothscale(large, (views.TEXELS, views.TEXELS))
    image = np.frombuffer(pygame.image.tobytes(face, "BGRA"), np.uint8).reshape(views.TEXELS, views.TEXELS, 4)
    turned = (np.rot90(image, quarters) for quarters in range(4))
    return [np.stack([one, _smeared(one, 1), _smeared(one, 0)]).reshape(-1).view(np.uint32) for one in turned]


def _surface(pixels: Pixels) -> Surface:
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


def tumbling(skin: Skin, pose: Array, edge: float) -> Surface:
    """The die in this pose, as the viewer sees it."""
    directions = _SYMMETRIES @ pose[2]
    fold = int((directions @ (1, 1, 1e6)).argmax())
    x, y, z = directions[fold].tolist()
    view = views.view(*(min(max(round(n / z * views.STEPS), 0), views.STEPS) for n in (x, y)))
    spin = pose @ (view.camera @ _SYMMETRIES[fold]).T
    angle = math.atan2(spin[1, 0], spin[0, 0])
    colour = np.concatenate([_textures(skin, side)[quarters] for side, quarters in _FOLDS[fold]]).take(
        view.texels
    )
    colour.view(np.uint8)[:, 3::4] = view.alpha
    shade, shine = _lighting(round(angle / math.tau * _LIGHT_STEPS) % _LIGHT_STEPS)
    normals = view.normals.astype(np.intp)
    sprite = _surface(colour)
    sprite.blit(_surface(shade.take(normals)), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(_surface(shine.take(normals)), special_flags=pygame.BLEND_RGBA_ADD)
    zoom = edge / views.EDGE
    if zoom < 0.7:  # rotozoom alone would skip pixels
        sprite, zoom = pygame.transform.smoothscale_by(sprite, zoom), 1
    sprite = pygame.transform.rotozoom(sprite, math.degrees(angle), zoom)
    # Turning leaves wide empty corners, which are slow to draw.
    width, height = (2 * edge * (CORE * sum(map(abs, row)) + CORNER) + 8 for row in pose[:2].tolist())
    spare = max(0, sprite.width - int(width)) // 2, max(0, sprite.height - int(height)) // 2
    return sprite.subsurface(sprite.get_rect().inflate(-2 * spare[0], -2 * spare[1]))


@lru_cache(maxsize=12)
def _flat_lighting(edge: int) -> tuple[Surface, Surface]:
    axis = (np.arange(edge) + 0.5) / edge - 0.5
    x, y = np.meshgrid(*[(axis - np.clip(axis, -CORE, CORE)) / CORNER] * 2)
    reach = np.hypot(x, y)
    shade, shine = _lit(x / np.maximum(reach, 1), -y / np.maximum(reach, 1))
    alpha = np.clip((1 - reach) * CORNER * edge + 0.5, 0, 1) * 255
    return (
        _surface(shade.astype(np.uint32) * _GREY | alpha.astype(np.uint32) << 24),
        _surface(shine.astype(np.uint32) * _GREY),
    )


@painted
def flat(skin: Skin, side: int, edge: int) -> Surface:
    """The die from straight above, drawn at its exact size, on its own small shadow."""
    face = skin.face(side, edge, edge)
    shade, shine = _flat_lighting(edge)
    face.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
    face.blit(shine, special_flags=pygame.BLEND_RGBA_ADD)
    if not paint.is_light(skin.body):  # to some eyes red or blue is the felt's own shade, so it gets a rim
        rim = paint.mixed(skin.body, theme.WHITE, 0.42)
        face.blit(paint.outline((edge, edge), round(edge * CORNER), max(1, edge // 36), rim))
    reach = max(1, edge // 20)
    sprite = paint.clear((edge + 6 * reach,) * 2)
    shadow = paint.halo((edge, edge), round(edge * CORNER), reach, theme.SHADE).copy()
    shadow.set_alpha(150)
    sprite.blit(shadow, (reach + reach // 2, 2 * reach))
    sprite.blit(face, (3 * reach, 3 * reach))
    return sprite


_axis = np.linspace(-0.5, 0.5, _SHADOW, dtype=np.float32)
_SHADOW_POINTS = np.stack([grid.ravel() for grid in np.meshgrid(_axis, -_axis)])


@cache
def _soft_outline(heading: int, tilt: int, height: int) -> Surface:
    blur = 0.24 + 0.16 * height / _SHADOW_HEIGHTS
    pose = turn(0, 0, heading * _SHADOW_TURN) @ turn(tilt * _SHADOW_TURN * 2, 0, 0)
    cover = np.clip(0.5 - outside(pose, _SHADOW_POINTS * (1.45 + blur)) / blur, 0, 1)
    alpha = cover * cover * (3 - 2 * cover) * 135 / (1 + 0.5 * height / _SHADOW_HEIGHTS)
    return _surface((alpha.astype(np.uint32) << 24).reshape(_SHADOW, _SHADOW))


def shadow(pose: Array, edge: float, height: float) -> Surface:
    """The die's outline, softer and fainter the higher it is. Being blurred, it need only be near."""
    across, up, towards = pose.tolist()
    level, tipped, _upright = sorted(range(3), key=lambda axis: abs(towards[axis]))
    heading = round(math.atan2(up[level], across[level]) % math.pi / _SHADOW_TURN)
    tilt = round(math.asin(abs(towards[tipped])) / _SHADOW_TURN / 2)
    step = round(height * _SHADOW_HEIGHTS)
    size = round(edge * (1.69 + 0.16 * step / _SHADOW_HEIGHTS))
    return pygame.transform.smoothscale(_soft_outline(heading, tilt, step), (size, size))


def warm_up(skins: list[Skin]) -> Iterator[None]:
    for step in range(_LIGHT_STEPS):
        _lighting(step)
        yield
    for skin in skins:
        for side in range(6):
            _textures(skin, side)
            yield
    for heading in range(25):
        for tilt, height in product(range(4), range(8)):
            _soft_outline(heading, tilt, height)
        yield
    yield from views.warm_up()
