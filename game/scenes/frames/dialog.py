"""A dialog over another scene, and the one that asks a question."""

from ...app.scene import Scene
from ...app.services import Services
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from .requests import Ask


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

    def __init__(self, app: Services, ask: Ask) -> None:
        super().__init__(app)
        self._question, self._yes, self._act = ask.question, ask.yes, ask.act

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
