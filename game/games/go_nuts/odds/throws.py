"""What one throw of the dice can bring."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import factorial
from typing import NamedTuple

from ..rules import DICE, SIDES, Face, Result, result_of

_FACES: tuple[Face, ...] = ("squirrel", "acorn", "car")


class Landing(NamedTuple):
    chance: float
    result: Result
    acorns: int
    dice_left: int


def throws(dice: int) -> Iterator[Landing]:
    """Every way these dice can land. Throws that differ only in order are folded into one."""
    for faces in combinations_with_replacement(_FACES, dice):
        chance = float(factorial(dice))
        for face in _FACES:
            count = faces.count(face)
            chance *= (SIDES.count(face) / len(SIDES)) ** count / factorial(count)
        result = result_of(faces)
        left = DICE if result == "fresh start" else dice - faces.count("car")
        yield Landing(chance, result, faces.count("acorn"), left)
