"""Where things are on the felt."""

from pygame import Vector2

from ...dice.pieces import in_rows
from ...ui.layout import part, rows
from ...ui.theme import Box

PROMPT = Box(228, 6, 704, 74)
BOARD = Box(228, 86, 704, 704)
NOTICE = Box(250, 690, 660, 88)
BANNER = Box(300, 390, 560, 96)
CARD = Box(948, 78, 320, 186)
STRIP = Box(948, 272, 320, 60)
BIG_DIE = Vector2(STRIP.x + 34, STRIP.centery - 2)
TRAY = Box(948, 340, 320, 286)
FLOOR = part(TRAY, 16, 22, -16, -22)
ACTIONS = Box(948, 636, 320, 150)

THROWN, BIG_THROWN, BIG_RESTING = 42.0, 84.0, 50.0


def hand(count: int) -> tuple[list[Vector2], float]:
    """Places for the rolled dice, and their size."""
    edge, across = (72.0, 3) if count <= 6 else (58.0, 4)
    return in_rows(count, TRAY.center, edge * 1.2, across), edge


def seat_boxes(count: int) -> list[Box]:
    return rows(Box(12, 12, 202, min(776, 270 * count)), count, 12)
