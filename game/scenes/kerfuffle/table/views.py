"""Drawing the seats, and the strip that holds the big die."""

import math
from collections.abc import Sequence

from ....dice.pieces import draw_die
from ....dice.skins import coloured
from ....engine import Colour, Seat
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import part
from ....ui.theme import Box
from ...frames.diagram import draw_diagram
from ...frames.people import Mood, draw_portrait


def pile_box(seat_box: Box) -> Box:
    return part(seat_box, 9, 104, -9, -10)


def draw_seat(
    canvas: Canvas,
    box: Box,
    seat: Seat,
    pile: Sequence[Colour],
    left: int,
    full: int,
    lit: bool,
    mood: Mood | None,
) -> None:
    canvas.panel(box, theme.PAPER if lit else theme.DULL_PAPER)
    if lit:
        canvas.outline(box.inflate(8, 8), theme.GOLD, 20, 6)
    draw_portrait(canvas, seat, (box.x + 42, box.y + 38), 56, mood)
    canvas.text(str(left), part(box, 78, 6, -34, 62), theme.FIGURE)
    if not seat.human:
        canvas.icon("robot", part(box, -32, 10, 22, 22), theme.SOFT_INK)
    canvas.text(seat.name, part(box, 8, 69, -8, 34), theme.LABEL)
    rack = pile_box(box)
    canvas.panel(rack, theme.DEEP_FELT, 10)
    if not left:
        canvas.picture("props/trophy", rack.inflate(-8, -10))
    # The rack is laid out for the full pile, so that the gap shows how far the seat has come.
    slots, room = max(full, len(pile)), rack.inflate(-10, -10)
    across = max(range(1, slots + 1), key=lambda n: min(room.w / n, room.h / math.ceil(slots / n)))
    step = min(room.w / across, room.h / math.ceil(slots / across), 44)
    for number, colour in enumerate(sorted(pile)):
        row, col = divmod(number, across)
        at = (room.centerx + (col + 0.5 - across / 2) * step, room.bottom - (row + 0.5) * step)
        draw_die(canvas, coloured(colour), (number * 5 + row) % 6, at, step * 0.88)


def draw_strip(canvas: Canvas, box: Box, text: str, picture: str | None) -> None:
    """With a picture, even a blank one, the left end is kept clear for it or for the big die."""
    canvas.panel(box, theme.WOOD)
    if picture:
        draw_diagram(canvas, part(box, 8, 3, 52, 52), picture)
    canvas.text(text, part(box, 68 if picture else 10, 3, -10, -5), theme.LABEL, theme.CREAM)
