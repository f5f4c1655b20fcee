"""The two frames that menus share: a full page, and a dialog over another scene."""

from collections.abc import Callable

from ..i18n import _
from ..ui import theme
from ..ui.canvas import Canvas, columns, part
from ..ui.theme import Box
from ..ui.widgets import Button, Widget, stepper
from .scene import Scene, draw_wood

MAIN_BUTTON = Box(948, 706, 320, 80)  # what to do next is always here
SHEET = Box(12, 92, 1256, 602)
PAGER = Box(490, 720, 300, 52)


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


class Pager:
    """Which part of a long list is showing."""

    def __init__(self, per_page: int) -> None:
        self.per_page, self.page = per_page, 0

    def pages(self, count: int) -> int:
        return max(1, -(-count // self.per_page))

    def showing(self, count: int) -> slice:
        self.page = min(self.page, self.pages(count) - 1)
        return slice(self.page * self.per_page, (self.page + 1) * self.per_page)

    def widgets(self, count: int, box: Box = PAGER) -> list[Widget]:
        pages = self.pages(count)

        def turn(by: int) -> None:
            self.page = (self.page + by) % pages

        label = _("{n} of {total}").format(n=self.page + 1, total=pages)
        return stepper("page", box, label, lambda: turn(-1), lambda: turn(1)) if pages > 1 else []


class Dialog(Scene):
    overlay = True
    box = Box(290, 220, 700, 360)

    def heading(self) -> str:
        return ""

    def done_button(self, label: str = "") -> Button:
        box = Box(self.box.centerx - 150, self.box.bottom - 88, 300, 68)
        return Button("done", box, self.back, label or _("Done"), "tick", theme.BRIGHT, default=True)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, theme.PAPER, 26)
        canvas.text(self.heading(), part(self.box, 30, 14, -30, 68), theme.HEADING)


class Question(Dialog):
    """Asks before something that cannot be undone. Enter says no."""

    def __init__(self, below: Scene, question: str, yes: str, act: Callable[[], object]) -> None:
        super().__init__(below.app)
        self._question, self._yes, self._act = question, yes, act

    def widgets(self) -> list[Widget]:
        yes, no = columns(part(self.box, 30, -98, -30, 70), 2, 20)
        return [
            Button("yes", yes, self._agree, self._yes, "trash"),
            Button("no", no, self.back, _("Keep it"), "tick", theme.BRIGHT, default=True),
        ]

    def _agree(self) -> None:
        self.back()
        self._act()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._question, part(self.box, 40, 30, -40, -120), theme.ACTION)
