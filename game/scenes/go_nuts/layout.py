"""Where things are in the park."""

from collections.abc import Sequence
from random import Random

from pygame import Vector2

from ...dice.pieces import in_rows
from ...dice.skins import Skin
from ...games.go_nuts.rules import SIDES, Face
from ...ui import theme
from ...ui.layout import bottom, centred, column, columns, left, pad, row, top
from ...ui.theme import STAGE, Box

NUT = Skin(theme.IVORY, tuple(f"faces/{face}" for face in SIDES))
DOG = Skin((255, 226, 176), ("faces/dog_house",) * 5 + ("faces/dog",))
DOG_SIDE = 5

_PARK, _SIDEBAR = row(pad(STAGE, right=12), ..., 320, gap=12)
_SKY, ROAD, _LAWN, _SEATS = column(pad(STAGE, top=8, bottom=12), 74, 84, ..., 182, gap=12)
OAK = left(top(pad(STAGE, top=6), 590), 256)
PROMPT = pad(_SKY, left=OAK.w + 6, right=213, bottom=2)
TRAY = pad(_LAWN.clip(_PARK), left=OAK.w)
FLOOR = pad(TRAY, x=22, y=30)
BANNER = top(pad(TRAY, x=50, top=26), 88)
HAND_OVER = top(pad(TRAY, x=24, top=-84), 170)
NOTICE = pad(ROAD.clip(_PARK), left=OAK.w + 6, right=8, y=-2)  # on the road, where it hides no dice
LOW_NOTICE = bottom(pad(TRAY, x=14, bottom=14), NOTICE.h)  # while a hand-over has the road
TALLY, LEGEND = column(top(pad(_SIDEBAR, top=TRAY.y), 434), 132, ..., gap=10)
BASKET = bottom(left(pad(TALLY, 10), 140), 84)

THROWN, TIDY, PARKED = 64.0, 92.0, 64.0


def sides_for(faces: Sequence[Face], rng: Random) -> list[int]:
    """Any of the sides that show each face."""
    return [rng.choice([n for n, side in enumerate(SIDES) if side == face]) for face in faces]


def tidy_row(count: int) -> list[Vector2]:
    return in_rows(count, pad(TRAY, top=12).center, TIDY + 22, 5)


def parking(slot: int) -> Vector2:
    return Vector2(1210 - slot * (PARKED + 16), ROAD.centery - 2)


def seat_boxes(count: int) -> list[Box]:
    room = pad(_SEATS.clip(_PARK), left=12)
    return columns(centred(room, min(room.w, 300 * count)), count, 10)


def seat_parts(seat_box: Box) -> list[Box]:
    """The name, the portrait, the score and the last turn's result."""
    name, middle, result = column(pad(seat_box, x=8, top=4, bottom=10), 46, ..., 40)
    return [name, *row(middle, 92, ...), result]


def climb(seat: int, count: int, share: float) -> Vector2:
    """A character's place on the trunk."""
    across = (seat - (count - 1) / 2) * (30 if count > 3 else 42)
    return Vector2(OAK.centerx + across, 556 - 400 * min(share, 1))
