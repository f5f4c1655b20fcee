"""What is painted ahead in spare time, because it would hold up the frame that first needs it."""

from ...dice import render
from ...dice.skins import BIG
from ...ui import theme
from ...ui.canvas import Canvas
from ..catalogue import presentations
from ..go_nuts import layout as park_layout
from ..go_nuts import park
from ..kerfuffle import layout as felt_layout
from ..kerfuffle.grid.board_view import draw_frame
from ..table import Table


def tables(canvas: Canvas) -> None:
    canvas.prepare_backdrop("park")
    canvas.warm_up()
    render.warm_up([park_layout.NUT], canvas.px(park_layout.THROWN))
    park.rehearse(canvas)
    draw_frame(canvas, felt_layout.BOARD)
    canvas.panel(felt_layout.TRAY, theme.PALE_WOOD, 24)
    render.warm_up([BIG], canvas.px(felt_layout.BIG_THROWN))
    for game in presentations().values():
        render.warm_up(game.skins, canvas.px(Table.die_edge))
