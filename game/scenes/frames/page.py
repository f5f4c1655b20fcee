"""A full page, and the places where every screen keeps its buttons."""

from collections.abc import Callable

from ...app.scene import Scene
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.theme import Box
from ...ui.widgets import Button

MAIN_BUTTON = Box(948, 706, 320, 80)  # what to do next is always here
SHEET = Box(12, 92, 1256, 602)
SECOND_BUTTON = Box(948, 636, 320, 60)


def tool_box(from_right: int) -> Box:
    return Box(1208 - 65 * from_right, 12, 60, 56)


def draw_wood(canvas: Canvas) -> None:
    canvas.layer("wood", lambda layer: layer.cloth(theme.TABLE_WOOD, "wood"))


def main_button(label: str, act: Callable[[], object] | None, icon: str | None = None) -> Button:
    return Button("main", MAIN_BUTTON, act, label, icon, theme.BRIGHT, theme.ACTION, default=True)


class Page(Scene):
    def heading(self) -> str:
        return ""

    def back_button(self, default: bool = False) -> Button:
        return Button("back", Box(12, 714, 220, 64), self.back, _("Back"), "back", default=default)

    def draw(self, canvas: Canvas) -> None:
        draw_wood(canvas)
        canvas.text(self.heading(), Box(140, 12, 1000, 72), theme.HEADING, theme.CREAM, shadow=True)
