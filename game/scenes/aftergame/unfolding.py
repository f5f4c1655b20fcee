"""A screen kept as one picture. What changes on it is painted a part to a frame, so that it never stalls."""

from collections.abc import Hashable
from dataclasses import dataclass

from ...app.services import Services
from ...ui import theme
from ...ui.cached_layer import Draw, Part
from ...ui.canvas import Canvas
from ...ui.theme import Box, Style
from ...ui.widgets import Feel, Widget
from ..frames.page import HEADER

Parts = dict[Hashable, Part]


def draw_boards(canvas: Canvas) -> None:
    canvas.cloth(theme.TABLE_WOOD, "wood")


def draw_caption(canvas: Canvas, box: Box, text: str, style: Style = theme.LABEL) -> None:
    canvas.text(text, box, style, theme.CREAM, shadow=True)


@dataclass
class Tile(Widget):
    """A button whose face is one of the parts."""

    def draw(self, canvas: Canvas, feel: Feel) -> None:
        if feel.hover:
            canvas.fill(self.box, theme.SHADE if feel.pressed else theme.WHITE, 20, 0.14 * feel.hover)


class Unfolding:
    def __init__(self, app: Services, ground: Draw = draw_boards) -> None:
        self._app, self._ground = app, ground
        self._shown: Parts | None = None  # None until it is first drawn

    def restart(self) -> None:
        """Another screen may have used the picture."""
        self._shown = None

    def draw(self, canvas: Canvas, parts: Parts, heading: str = "") -> None:
        """A part that has changed stays as it was until its frame comes."""
        if heading:
            parts = {"heading": Part.of(draw_caption, HEADER, heading, theme.HEADING), **parts}
        due = [slot for slot, part in parts.items() if not self._has(slot, part)]
        waiting = () if canvas.audit is not None or self._shown is None else due[1:]
        old = self._shown or {}
        shown = {
            slot: old[slot] if slot in waiting else part
            for slot, part in parts.items()
            if slot in old or slot not in waiting
        }
        if canvas.audit is None:
            self._shown = shown
        if waiting:
            self._app.wake()
        self._app.cached_layer.draw(canvas, self._ground, self._ground, shown)

    def _has(self, slot: Hashable, part: Part) -> bool:
        return bool(self._shown and slot in self._shown and self._shown[slot].key == part.key)
