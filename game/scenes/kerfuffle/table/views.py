"""Drawing the seats, and the strip that holds the big die."""

import math
from collections.abc import Sequence

from ....dice.pieces import draw_die
from ....dice.skins import coloured
from ....engine import Colour, Seat
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import column, pad, row, top
from ....ui.theme import Box
from ...frames.diagram import draw_diagram
from ...frames.people import Mood, draw_portrait


def _cut(seat_box: Box) -> list[Box]:
    """The head, the name and the pile."""
    return column(pad(seat_box, x=8, top=6, bottom=10), 62, 34, ..., gap=1)


def pile_box(seat_box: Box) -> Box:
    return pad(_cut(seat_box)[-1], x=1)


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
    head, name, _pile = _cut(box)
    face, count, badge = row(pad(head, right=2), 68, ..., 22, gap=2)
    draw_portrait(canvas, seat, pad(face, top=2).center, 56, mood)
    canvas.text(str(left), count, theme.FIGURE)
    if not seat.human:
        canvas.icon("robot", top(pad(badge, top=4), badge.w), theme.SOFT_INK)
    canvas.text(seat.name, name, theme.LABEL)
    rack = pile_box(box)
    canvas.panel(rack, theme.DEEP_FELT, 10)
    if not left:
        canvas.picture("props/trophy", rack.inflate(-8, -10))
    # The rack is laid out for the full pile, so that the gap shows how far the seat has come.
    slots, room = max(full, len(pile)), rack.inflate(-10, -10)
    across = max(range(1, slots + 1), key=lambda n: min(room.w / n, room.h / math.ceil(slots / n)))
    step = min(room.w / across, room.h / math.ceil(slots / across), 44)
    for number, colour in enumerate(sorted(pile)):
        line, col = divmod(number, across)
        at = (room.centerx + (col + 0.5 - across / 2) * step, room.bottom - (line + 0.5) * step)
        draw_die(canvas, coloured(colour), (number * 5 + line) % 6, at, step * 0.88)


def draw_strip(canvas: Canvas, box: Box, text: str, picture: str | None) -> None:
    """With a picture, even a blank one, the left end is kept clear for it or for the big die."""
    canvas.panel(box, theme.WOOD)
    face = pad(box, left=8, right=10, top=3, bottom=5)
    end, beside = row(face, face.h, ..., gap=8)
    if picture:
        draw_diagram(canvas, end, picture)
    canvas.text(text, beside if picture else pad(face, left=2), theme.LABEL, theme.CREAM)
