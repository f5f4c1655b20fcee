"""The illustrated rules."""

from ...app.services import Services
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import part, rows
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from .diagram import draw_diagram
from .dialog import Dialog
from .pager import Pager
from .presentation import Presentation


class Rulebook(Dialog):
    box = Box(60, 20, 1160, 760)

    def __init__(self, app: Services, presentation: Presentation) -> None:
        super().__init__(app)
        self._presentation, self._pager = presentation, Pager(1)

    def heading(self) -> str:
        return _("{game}: {topic}").format(
            game=self._presentation.game.title,
            topic=_(self._presentation.rules_pages[self._pager.page].title),
        )

    def widgets(self) -> list[Widget]:
        done = Button(
            "done",
            part(self.box, -284, -84, 260, 66),
            self.back,
            _("Done"),
            "tick",
            theme.BRIGHT,
            default=True,
        )
        return [
            *self._pager.widgets(len(self._presentation.rules_pages), part(self.box, 430, -78, 300, 54)),
            done,
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        entries = self._presentation.rules_pages[self._pager.page].entries
        for (diagram, text), line in zip(
            entries, rows(part(self.box, 24, 88, -24, -98), max(4, len(entries)), 8)
        ):
            canvas.panel(line, theme.WELL)
            draw_diagram(canvas, part(line, 16, 10, 330, -10), diagram)
            canvas.text(_(text), part(line, 370, 6, -18, -6), theme.Style(23), align="left")
