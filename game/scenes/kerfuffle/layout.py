"""Where things are on the felt."""

from pygame import Vector2

from ...dice.pieces import in_rows
from ...ui.layout import bottom, centred, column, left, pad, row, rows, top
from ...ui.theme import STAGE, Box
from ..frames import page

_LEFT, _MIDDLE, _RIGHT = row(pad(STAGE, x=page.SCREEN.x), 202, ..., page.SIDE.w, gap=14)

SEATS = pad(_LEFT, y=page.SCREEN.y)
BACK = left(page.FOOTER, SEATS.w)

PROMPT, BOARD = column(pad(_MIDDLE, top=6, right=2, bottom=10), 74, ..., gap=6)
NOTICE = bottom(pad(BOARD, x=22, bottom=12), 88)
BANNER = centred(BOARD, 560, 96)

CARD, STRIP, TRAY = column(page.SIDE_PANEL, 186, 60, ..., gap=8)
BIG_DIE = Vector2(STRIP.x + 34, STRIP.centery - 2)
FLOOR = pad(TRAY, x=16, y=22)
ACTIONS = page.ACTIONS

THROWN, BIG_THROWN, BIG_RESTING = 42.0, 84.0, 50.0


def hand(count: int) -> tuple[list[Vector2], float]:
    """Places for the rolled dice, and their size."""
    edge, across = (72.0, 3) if count <= 6 else (58.0, 4)
    return in_rows(count, TRAY.center, edge * 1.2, across), edge


def seat_boxes(count: int) -> list[Box]:
    return rows(top(SEATS, min(SEATS.h, 270 * count)), count, 12)
