"""Rays cast at a rounded box. What a pixel sees depends only on the direction of view, so it is cached.

The cube's 24 symmetries fold every direction into one corner of the top side, which is sampled 25 by 25.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .cube import CORE, CORNER, UPRIGHT, Array, outside

EDGE = 80  # pixels
STEPS = 24
TEXELS = 84  # three sides at three blurs must fit 16 bits
PRINTED = 0.86  # the share of a side that its texture covers
NORMALS = 72
SEEN_SIDES = (1, 2, 0)  # those facing +x, +y and +z, the only ones in view after folding


@dataclass(frozen=True)
class View:
    camera: Array
    texels: NDArray[np.uint16]
    normals: NDArray[np.uint16]  # the x and y of the normal, as the viewer sees it
    alpha: NDArray[np.uint8]


@cache
def view(across: int, up: int) -> View:
    forward = np.array([across / STEPS, up / STEPS, 1])
    forward /= np.linalg.norm(forward)
    right = np.array([forward[2], 0, -forward[0]]) / np.hypot(forward[2], forward[0])
    camera = np.array([right, np.cross(forward, right), forward])
    half = np.ceil((CORE * np.abs(camera[:2]).sum(axis=1) + CORNER) * EDGE).astype(int) + 2
    x, y = np.meshgrid(np.arange(-half[0], half[0]) + 0.5, np.arange(half[1], -half[1], -1) - 0.5)
    pixels = (np.stack([x.ravel(), y.ravel()]) / EDGE).astype(np.float32)
    alpha = np.clip(0.5 - outside(camera, pixels) * EDGE, 0, 1)
    points, normals = _cast(camera.astype(np.float32), pixels)
    seen = np.rint((camera[:2].astype(np.float32) @ normals + 1) * (NORMALS - 1) / 2)
    return View(
        camera,
        _texels(camera, points).reshape(x.shape),
        (seen[1] * NORMALS + seen[0]).astype(np.uint16).reshape(x.shape),
        (alpha * 255).astype(np.uint8).reshape(x.shape),
    )


def _cast(
    camera: NDArray[np.float32], pixels: NDArray[np.float32]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Where each ray meets the die, or passes closest, and the normal there."""
    forward = camera[2][:, None]
    points = camera[:2].T @ pixels
    # Start on the sharp cube, which is already the answer on the flat of a side.
    points = points + forward * np.clip(((0.5 - points) / np.maximum(forward, 1e-4)).min(axis=0), -1, 1)
    for _step in range(6):
        away = points - np.clip(points, -CORE, CORE)
        distance = np.sqrt((away * away).sum(axis=0)) + 1e-6
        normals = away / distance
        facing = (normals * forward).sum(axis=0)
        points = points - forward * ((distance - CORNER) * facing / (facing * facing + 0.04))
    return points, normals


def _texels(camera: Array, points: NDArray[np.float32]) -> NDArray[np.uint16]:
    texels = np.zeros(points.shape[1], np.uint16)
    nearest = points.argmax(axis=0)
    for axis, side in enumerate(SEEN_SIDES):
        mine = nearest == axis
        u, v = np.clip((UPRIGHT[side][:2] @ points[:, mine] / PRINTED + 0.5) * TEXELS, 0, TEXELS - 1).astype(
            int
        )
        # A side seen at a graze would sparkle, so it reads a copy blurred along the squeezed direction.
        squeezed = int(np.abs(UPRIGHT[side][:2] @ camera[2]).argmax())
        blur = 0 if camera[2, axis] > 0.55 else 1 + squeezed
        texels[mine] = ((axis * 3 + blur) * TEXELS + TEXELS - 1 - v) * TEXELS + u
    return texels


def warm_up() -> Iterator[None]:
    """Cast every view, one for each step, so that no throw has to."""
    for across in range(STEPS + 1):
        for up in range(STEPS + 1):
            view(across, up)
            yield
