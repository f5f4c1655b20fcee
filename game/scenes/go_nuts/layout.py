"""Where things are in the park."""

from pygame import Vector2

from ...dice.pieces import in_rows
from ...dice.skins import Skin
from ...games.go_nuts.rules import SIDES
from ...ui import theme
from ...ui.layout import columns, part
from ...ui.theme import Box

NUT = Skin(theme.IVORY, tuple(f"faces/{face}" for face in SIDES))
DOG = Skin((255, 226, 176), ("faces/dog_house",) * 5 + ("faces/dog",))
DOG_SIDE = 5

PROMPT = Box(262, 8, 870, 72)
OAK = Box(0, 6, 256, 590)
ROAD = Box(0, 94, 1280, 84)
TRAY = Box(256, 190, 680, 404)
FLOOR = part(TRAY, 22, 30, -22, -30)
BANNER = Box(TRAY.x + 80, TRAY.y + 26, TRAY.w - 160, 88)
NOTICE = Box(262, 92, 666, 88)  # on the road, where it hides no dice
TALLY = Box(948, 190, 320, 150)
BASKET = part(TALLY, 10, 46, 150, 94)
ADVICE = Box(948, 350, 320, 274)

THROWN, TIDY, PARKED, DOG_EDGE = 64.0, 92.0, 64.0, 52.0


def row(count: int) -> list[Vector2]:
    return in_rows(count, (TRAY.centerx, TRAY.centery + 6), TIDY + 22, 5)


def parking(slot: int) -> Vector2:
    return Vector2(1210 - slot * (PARKED + 16), ROAD.centery - 2)


def seat_boxes(count: int) -> list[Box]:
    width = min(924, 300 * count)
    return columns(Box(936 - width - (924 - width) / 2, 606, width, 182), count, 10)


def pen(seat_box: Box) -> Box:
    """Where the seat's dog die is thrown."""
    return part(seat_box, 78, 80, -8, -10)


def climb(seat: int, count: int, share: float) -> Vector2:
    """A character's place on the trunk."""
    return Vector2(OAK.centerx + (seat - (count - 1) / 2) * (30 if count > 3 else 42), 556 - 400 * share)
