"""Small diagrams for cards and rules, written as rows of words.

r3  a red 3 (also b, g, w, and y for the big die)    .       nothing
*   a start square                                   _       an empty square
#tick  an icon        @props/gift  a sprite          '+2     text
=faces/car  a picture on a die                       %       a handful of dice
"""

from ...dice.pieces import draw_die
from ...dice.skins import BIG, Skin, coloured
from ...engine import COLOURS
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import square
from ...ui.theme import Box

_SKINS = {colour[0]: coloured(colour) for colour in COLOURS} | {"y": BIG}
_ICON_COLOURS = {"tick": theme.GREEN, "cross": theme.RED, "ban": theme.RED}
_LARGEST = 72


def draw_diagram(canvas: Canvas, box: Box, diagram: str) -> None:
    """Parts with | between them stand side by side; with & too, but with no line between."""
    words = diagram.replace("&", "|&").split("|")
    parts = [[line.split() for line in part.lstrip("&").strip().split("\n")] for part in words]
    widths = [max(map(len, lines)) for lines in parts]
    gap = 0.5
    step = min(box.w / (sum(widths) + gap * (len(parts) - 1)), box.h / max(map(len, parts)), _LARGEST)
    left = box.centerx - (sum(widths) + gap * (len(parts) - 1)) * step / 2
    for number, (lines, width) in enumerate(zip(parts, widths)):
        if number and not words[number].startswith("&"):
            canvas.fill(Box(left - gap * step / 2 - 1, box.y + 4, 2, box.h - 8), theme.WELL.edge)
        for row, line in enumerate(lines):
            for col, word in enumerate(line):
                centre = (left + (col + 0.5) * step, box.centery + (row + 0.5 - len(lines) / 2) * step)
                _draw_word(canvas, square(centre, step * 0.88), word)
        left += (width + gap) * step


def _draw_word(canvas: Canvas, box: Box, word: str) -> None:
    kind, rest = word[0], word[1:]
    if kind in _SKINS:
        draw_die(canvas, _SKINS[kind], int(rest) - 1, box.center, box.w)
    elif kind == "%":
        for (x, y), side in (((-0.26, 0.24), 2), ((0.26, 0.24), 4), ((0, -0.26), 0)):
            draw_die(
                canvas, _SKINS["w"], side, (box.centerx + x * box.w, box.centery + y * box.h), box.w * 0.5
            )
    elif kind == "=":
        draw_die(canvas, Skin(theme.IVORY, (rest,)), 0, box.center, box.w)
    elif kind == "#":
        canvas.icon(rest, square(box.center, box.w * 0.85), _ICON_COLOURS.get(rest, theme.SOFT_INK))
    elif kind == "@":
        canvas.picture(rest, box.inflate(box.w * 0.14, box.h * 0.14))
    elif kind == "'":
        canvas.text(rest, box.inflate(box.w * 0.3 + 8, 8), theme.Style(box.h * 0.8, heavy=True, drawn=True))
    elif kind in "*_":
        canvas.fill(box, theme.SQUARE, box.w * 0.16)
        if kind == "*":
            canvas.icon("star", square(box.center, box.w * 0.7), theme.GOLD)
