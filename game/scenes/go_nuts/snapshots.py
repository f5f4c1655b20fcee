"""Go Nuts in small pictures: the tree at the end, and one decision."""

from ...engine import Match
from ...engine.history import Move
from ...games.go_nuts.rules import Bank, State
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import bottom, centred, columns, pad, square
from ...ui.theme import Box
from ..frames.diagram import draw_diagram
from ..frames.people import draw_portrait
from .park import draw_basket

_CROWN, _ROOTS = 0.17, 0.92  # the ends of the climb, down the picture


def draw_finish(canvas: Canvas, box: Box, match: Match[State]) -> None:
    state, view = match.state, pad(box, 10)
    canvas.panel(box, theme.PALE_WOOD, 24)
    canvas.fill(view, theme.DAY_SKY[0], 16)
    canvas.fill(bottom(view, view.h * 0.16), theme.GRASS, 16)
    canvas.picture("props/oak", pad(view, y=6))
    lanes = columns(centred(view, 52 * len(match.seats)), len(match.seats))
    for index, (seat, lane) in enumerate(zip(match.seats, lanes)):
        share = min(1, state.scores[index] / state.options.target)
        at = (lane.centerx, view.y + view.h * (_ROOTS + (_CROWN - _ROOTS) * share))
        won = bool(state.outcome and index in state.outcome.winners)
        draw_portrait(canvas, seat, at, 50, "thrilled" if won else "happy")
        if won:
            canvas.picture("props/crown", square((at[0], at[1] - 34), 36))


def draw_move(canvas: Canvas, box: Box, move: Move[State]) -> None:
    if isinstance(move.event, Bank):
        draw_basket(canvas, centred(pad(box, top=30), 140, 84), move.before.points)
    else:
        dice = ["=faces/acorn"] * move.before.dice
        draw_diagram(canvas, box, " ".join(dice[:3]) + "\n" * (len(dice) > 3) + " ".join(dice[3:]))
