"""The geometry of a die. Lengths are in edges; x is right, y is up the table and z is off it.

A pose is the rotation that takes the die's own axes to the table's, or to the viewer's.
"""

import math

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

CORNER = 0.16
CORE = 0.5 - CORNER  # a die is a cube of this half-width, padded all round by CORNER
TILT = math.radians(24)


def turns(vectors: Array) -> Array:
    """The rotations about these vectors, each by its own length. Any leading shape will do."""
    angle = np.linalg.norm(vectors, axis=-1)[..., None, None]
    cross = np.zeros((*vectors.shape, 3))
    cross[..., 2, 1], cross[..., 0, 2], cross[..., 1, 0] = vectors[..., 0], vectors[..., 1], vectors[..., 2]
    cross = (cross - cross.swapaxes(-1, -2)) / np.maximum(angle, 1e-12)
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * (cross @ cross))


def turn(x: float, y: float, z: float) -> Array:
    return turns(np.array([x, y, z], dtype=float))


def turn_between(start: Array, end: Array) -> Array:
    """The vector of the shortest rotation from one pose to the other."""
    change = end @ start.T
    angle = math.acos(min(1, max(-1, (change.trace() - 1) / 2)))
    axis = np.array([change[2, 1] - change[1, 2], change[0, 2] - change[2, 0], change[1, 0] - change[0, 1]])
    if angle > 3.14:  # a half turn hides its axis in the symmetric part
        axis = (change + np.eye(3))[change.diagonal().argmax()]
    return np.asarray(axis * angle / max(math.hypot(*axis), 1e-12))


_QUARTER = math.pi / 2
# The pose that shows each side upright. Sides n and 5 - n are opposite, so opposite pips add to 7.
UPRIGHT = np.rint(
    [
        turn(0, 0, 0),
        turn(0, -_QUARTER, 0),
        turn(_QUARTER, 0, 0),
        turn(-_QUARTER, 0, 0),
        turn(0, _QUARTER, 0),
        turn(0, math.pi, 0),
    ]
)
# RESTING[side, n] shows that side, turned n quarters. Together they are the cube's 24 symmetries.
RESTING = np.rint([[turn(0, 0, n * _QUARTER) @ pose for n in range(4)] for pose in UPRIGHT])
CAMERA = turn(-TILT, 0, 0)


def side_up(pose: Array) -> int:
    return int((UPRIGHT[:, 2] @ pose[2]).argmax())


def clearance(poses: Array) -> Array:
    """How far a tilted die's centre must rise to keep it out of the table."""
    return np.asarray(CORE * (np.abs(poses[..., 2, :]).sum(axis=-1) - 1))


_COMPASS = np.linspace(0, math.pi, 16, endpoint=False)


def outside(poses: Array, points: NDArray[np.float32]) -> NDArray[np.float32]:
    """How far each point (a column of x and y) lies outside the outline, by die. Inside is negative."""
    seen = poses[:, :2].astype(np.float32)
    # Sixteen directions go round the corners, and three more lie square to the straight edges.
    headings = np.empty((len(poses), 19), np.float32)
    headings[:, :16], headings[:, 16:] = _COMPASS, np.arctan2(seen[:, 0], -seen[:, 1])
    normals = np.stack([np.cos(headings), np.sin(headings)], axis=2)
    beyond = normals @ points
    np.abs(beyond, out=beyond)
    beyond -= CORE * np.abs(normals @ seen).sum(axis=2, keepdims=True)
    return np.asarray(beyond.max(axis=1) - CORNER)
