"""Sprites of a die: tumbling in any pose, lying flat, and its shadow. Sizes are in pixels."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from ..ui import paint, theme
from ..ui.cache import painted
from ..ui.errands import give_way, on_the_side
from .body import blanks, from_pixels, light_on, lit
from .cube import CORE, CORNER, UPRIGHT, Array, outside, turn
from .skins import Skin

_PRINTED = 0.84  # the share of a side that its print covers, with a clear border
_TEXELS = (80, 128, 224, 384)
_DENSITY = 1.3  # the fewest texels to a pixel
_SQUEEZED, _GRAZING, _SLIVER = 0.55, 0.26, 0.12  # how squarely a side faces the viewer, from 0 to 1
_GREY = 0x010101
_SHADOW, _SHADOW_TURN, _SHADOW_HEIGHTS = 22, math.pi / 24, 4  # pixels, radians, steps in an edge


def _texels_for(edge: float) -> int:
    return next((texels for texels in _TEXELS if texels >= edge * _PRINTED * _DENSITY), _TEXELS[-1])


def _smeared(image: NDArray[np.uint16], axis: int, weights: tuple[int, ...]) -> NDArray[np.uint16]:
    """The border is clear, so nothing is lost there."""
    reach, rows = len(weights) // 2, image.swapaxes(0, axis)
    smeared = np.zeros_like(image)
    inside = smeared.swapaxes(0, axis)[reach:-reach]
    for shift, weight in enumerate(weights):
        inside += rows[shift : shift + len(inside)] * weight
    smeared //= sum(weights)
    return smeared


@lru_cache(maxsize=96)
def _prints(skin: Skin, side: int, texels: int) -> list[NDArray[np.uint32]]:
    """What is printed on the side: as it is, blurred across and blurred down."""
    picture = pygame.image.tobytes(skin.print(side, texels, texels / _PRINTED), "BGRA")
    return on_the_side(partial(_softened, np.frombuffer(picture, np.uint8).reshape(texels, texels, 4)))


def _softened(picture: NDArray[np.uint8]) -> list[NDArray[np.uint32]]:
    """Pixels take the nearest texel, so the print is softened a little, or its edges would crawl."""
    image = picture.astype(np.uint16)
    soft = _smeared(_smeared(image, 0, (1, 3, 1)), 1, (1, 3, 1))
    copies = np.stack([soft, _smeared(soft, 1, (1,) * 5), _smeared(soft, 0, (1,) * 5)]).astype(np.uint8)
    copies[:, (0, -1)] = copies[:, :, (0, -1)] = 0
    return list(copies.reshape(3, -1).view(np.uint32))


def tumbling(skin: Skin, pose: Array, edge: float) -> Surface:
    """The die in this pose, as the viewer sees it."""
    return tumbling_together([skin], [pose], [edge])[0]


def tumbling_together(skins: Sequence[Skin], poses: Sequence[Array], edges: Sequence[float]) -> list[Surface]:
    stacked = np.array(poses)
    sprites = blanks([skin.body for skin in skins], stacked, np.array(edges))
    for sprite, skin, edge, sides in zip(
        sprites, skins, edges, (UPRIGHT @ stacked[:, None].swapaxes(2, 3)).tolist()
    ):
        for side, axes in enumerate(sides):
            if axes[2][2] > _SLIVER:
                _print_side(sprite, skin, side, axes, edge)
    return sprites


@cache
def _counted(length: int) -> NDArray[np.float32]:
    return np.array([range(length), [1] * length], np.float32)


def _print_side(sprite: Surface, skin: Skin, side: int, axes: list[list[float]], edge: float) -> None:
    """`axes` are the side's right, its up and its normal, as the viewer sees them."""
    (right_x, right_y, right_z), (up_x, up_y, up_z), (out_x, out_y, facing) = axes
    texels = _texels_for(edge)
    # A side seen at a graze would sparkle, so it reads a copy blurred along the squeezed direction.
    blur = 0 if facing > _SQUEEZED else 1 if abs(right_z) > abs(up_z) else 2
    centre_x, centre_y = (sprite.width + out_x * edge) / 2, (sprite.height - out_y * edge) / 2
    reach_x, reach_y = (
        (abs(right) + abs(up)) * edge * _PRINTED / 2 for right, up in ((right_x, up_x), (right_y, up_y))
    )
    left, top = int(centre_x - reach_x), int(centre_y - reach_y)
    zoom, x, y = texels / (edge * _PRINTED * facing), left - centre_x, top - centre_y
    # A pixel's texel, across and down, is linear in its row and column: (row, 1) @ mapping @ (column, 1).
    mapping = [
        ((0, per_row * zoom), (per_column * zoom, (x * per_column + y * per_row) * zoom + texels / 2))
        for per_column, per_row in ((up_y, up_x), (right_y, right_x))
    ]
    rows, columns = _counted(int(2 * reach_y) + 2), _counted(int(2 * reach_x) + 2)
    places = rows.T @ (np.array(mapping, np.float32) @ columns)
    across, down = places.clip(0, texels - 1, out=places).astype(np.int32)
    down *= texels
    down += across
    picture = from_pixels(_prints(skin, side, texels)[blur].take(down, mode="wrap"))
    shade, shine = light_on(out_x, out_y)
    picture.fill((shade,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    if facing < _GRAZING:  # what is left of the print fades, as it would only flicker
        picture.set_alpha(round(255 * (facing - _SLIVER) / (_GRAZING - _SLIVER)))
    if shine:
        picture.fill((shine,) * 3, special_flags=pygame.BLEND_RGB_ADD)
    sprite.blit(picture, (left, top))


@lru_cache(maxsize=12)
def _flat_lighting(edge: int) -> tuple[Surface, Surface]:
    axis = (np.arange(edge) + 0.5) / edge - 0.5
    # The rows and columns across the flat middle are all alike, so one of each is worked out.
    slopes, spread = np.unique((axis - np.clip(axis, -CORE, CORE)) / CORNER, return_inverse=True)
    x, y = np.meshgrid(slopes, slopes)
    reach = np.hypot(x, y)
    shade, shine = lit(x / np.maximum(reach, 1), -y / np.maximum(reach, 1))
    alpha = np.clip((1 - reach) * CORNER * edge + 0.5, 0, 1) * 255
    layers = shade.astype(np.uint32) * _GREY | alpha.astype(np.uint32) << 24, shine.astype(np.uint32) * _GREY
    shading, shining = (from_pixels(layer.take(spread, 0).take(spread, 1)) for layer in layers)
    return shading, shining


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
    cover = np.clip(0.5 - outside(pose[None], _SHADOW_POINTS * (1.45 + blur)) / blur, 0, 1)
    alpha = cover * cover * (3 - 2 * cover) * 135 / (1 + 0.5 * height / _SHADOW_HEIGHTS)
    return from_pixels((alpha.astype(np.uint32) << 24).reshape(_SHADOW, _SHADOW))


def shadow(pose: Array, edge: float, height: float) -> Surface:
    """The die's outline, softer and fainter the higher it is. Being blurred, it need only be near."""
    across, up, towards = pose.tolist()
    level, tipped, _upright = sorted(range(3), key=lambda axis: abs(towards[axis]))
    heading = round(math.atan2(up[level], across[level]) % math.pi / _SHADOW_TURN)
    tilt = round(math.asin(abs(towards[tipped])) / _SHADOW_TURN / 2)
    step = round(height * _SHADOW_HEIGHTS)
    size = round(edge * (1.69 + 0.16 * step / _SHADOW_HEIGHTS))
    return pygame.transform.smoothscale(_soft_outline(heading, tilt, step), (size, size))


def warm_up(skins: Sequence[Skin], edge: float) -> None:
    """Make what a first throw of dice about this size would otherwise wait for."""
    for skin, side in product(skins, range(6)):
        give_way()
        _prints(skin, side, _texels_for(edge))
    for skin in skins:
        tumbling(skin, UPRIGHT[0], edge)
    for heading, tilt, height in product(range(25), range(4), range(8)):
        give_way()
        _soft_outline(heading, tilt, height)
