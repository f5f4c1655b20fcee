"""What is painted ahead in spare time, because it would hold up the frame that first needs it."""

from collections.abc import Iterator, Sequence

from ...dice import render
from ...dice.skins import BIG
from ...engine import Seat
from ...ui import theme
from ...ui.canvas import Canvas
from ..catalogue import presentations
from ..go_nuts import layout as park_layout
from ..go_nuts import park
from ..go_nuts.race import chase, corners, sign
from ..kerfuffle import layout as felt_layout
from ..kerfuffle.grid.board_view import draw_frame
from ..table import Table


def tables(canvas: Canvas) -> Iterator[None]:
    yield from canvas.warm_up()
    draw_frame(canvas, felt_layout.BOARD)
    yield
    canvas.panel(felt_layout.TRAY, theme.PALE_WOOD, 24)
    yield from render.warm_up([BIG], canvas.px(felt_layout.BIG_THROWN))
    yield from park.rehearse(canvas)
    for game in presentations().values():
        yield from render.warm_up(game.skins, canvas.px(Table.die_edge))
    yield from render.warm_up([park_layout.NUT], canvas.px(park_layout.TIDY))
    yield from render.warm_up_shadows()


def race(seats: Sequence[Seat], canvas: Canvas) -> Iterator[None]:
    yield from corners.rehearse(canvas, seats)
    yield from sign.rehearse(canvas)
    yield from chase.rehearse(canvas, [seat.colour for seat in seats])
