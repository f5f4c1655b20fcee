"""Ten thousand tosses, judged from their frames and not by the planner's own checks."""

import math
import time
from collections import Counter
from itertools import combinations
from random import Random

import numpy as np
import pymunk

from ...dice import toss
from ...dice.cube import CORE, CORNER, Array, side_up, turn
from ...dice.toss import Toss, Xy
from ...dice.tray import size_in_edges
from ...scenes.go_nuts import layout as park
from ...scenes.kerfuffle import layout as felt

FAULTS = ("toss_escaped", "toss_overlapping", "toss_unsettled", "toss_wrong_face")
_UNSEEN = 0.02  # of a die's edge: about a pixel
_STILL_FRAMES = 2  # with fewer at the end, a die was stopped dead instead of coming to rest


def _footprint(place: Array, pose: Array) -> pymunk.Poly:
    """The rounded square that a resting die covers."""
    level = [axis for axis in pose.T if abs(axis[2]) < 0.5]
    corners = [tuple(place + CORE * (a * level[0] + b * level[-1])[:2]) for a in (-1, 1) for b in (-1, 1)]
    shape = pymunk.Poly(pymunk.Body(1, 1), corners, radius=CORNER)
    shape.cache_bb()
    return shape


def _touch(one: pymunk.Poly, other: pymunk.Poly) -> bool:
    # Two convex shapes this size overlap only if a corner of one comes within reach of the other.
    return any(
        b.point_query(corner).distance < CORNER
        for a, b in ((one, other), (other, one))
        for corner in a.get_vertices()
    )


def settling_frame(planned: Toss) -> int:
    """The first frame from which every die looks as it does in the last."""
    gaps = [
        np.abs(track - track[-1]).reshape(len(track), -1).max(axis=1)
        for track in (planned.places, planned.heights, planned.poses)
    ]
    astir = np.flatnonzero(np.max(gaps, axis=0) > _UNSEEN)
    return int(astir.max(initial=-1)) + 1


def faults(planned: Toss, tray: Xy, sides: list[int]) -> set[str]:
    places, poses = planned.places, planned.poses
    found = set()
    prints = [_footprint(place, pose) for place, pose in zip(places[-1], poses[-1])]
    inside = all(pymunk.BB(0, 0, *tray).contains(shape.bb) for shape in prints)
    if not inside or (places < 0).any() or (places > tray).any():
        found.add("toss_escaped")
    if any(a.bb.intersects(b.bb) and _touch(a, b) for a, b in combinations(prints, 2)):
        found.add("toss_overlapping")
    if (
        settling_frame(planned) + _STILL_FRAMES >= len(places)
        or planned.heights[-1].max() > 1e-6
        or np.abs(poses[-1, :, 2]).max(axis=1).min() < 0.9999
    ):
        found.add("toss_unsettled")
    if [side_up(pose) for pose in poses[-1]] != sides:
        found.add("toss_wrong_face")
    return found


def measure(tosses: int = 10_000) -> dict[str, float]:
    rng = Random(2)
    trays = (size_in_edges(park.FLOOR, park.THROWN), size_in_edges(felt.FLOOR, felt.THROWN))
    found: Counter[str] = Counter()
    seconds, six_dice_ms = [], []
    for number in range(tosses):
        count, tray = number % 12 + 1, rng.choice(trays)
        hand = (rng.uniform(0, tray[0]), rng.uniform(0, tray[1]))
        corner = pymunk.Vec2d(rng.choice((0, tray[0])), rng.choice((0, tray[1]))) - hand
        heading = corner.angle if rng.random() < 0.5 else rng.uniform(0, math.tau)
        fling = pymunk.Vec2d(rng.choice((0.0, rng.uniform(0, 60), 1000.0)), 0).rotated(heading)
        poses = [turn(*(rng.uniform(-2, 2) for _axis in range(3))) for _die in range(count)]
        sides = [rng.randrange(6) for _die in range(count)]
        began = time.perf_counter()
        planned = toss.Planning(tray, toss.huddle(count, hand, tray), fling, rng).finish(poses, sides)
        if count == 6:
            six_dice_ms.append((time.perf_counter() - began) * 1000)
        seconds.append(settling_frame(planned) / toss.RATE)
        found.update(faults(planned, tray, sides))
    return {
        "tosses": tosses,
        **{fault: found[fault] for fault in FAULTS},
        "toss_seconds_shortest": min(seconds),
        "toss_seconds_longest": max(seconds),
        "toss_ms_p99": float(np.percentile(six_dice_ms, 99)),
    }
