"""The illustrated rules."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..i18n import _
from ..ui import theme
from ..ui.canvas import Canvas, part, rows
from ..ui.theme import Box
from ..ui.widgets import Button, Widget
from .kit import Kit
from .page import Dialog, Pager
from .sketch import draw_sketch

if TYPE_CHECKING:
    from .app import App


class Rulebook(Dialog):
    box = Box(60, 20, 1160, 760)

    def __init__(self, app: "App", kit: Kit) -> None:
        super().__init__(app)
        self._kit, self._pager = kit, Pager(1)

    @classmethod
    def opener(cls, app: "App", kit: Kit) -> Callable[[], None] | None:
        return (lambda: app.scenes.push(cls(app, kit))) if kit.leaves else None

    def heading(self) -> str:
        return _("{game}: {topic}").format(
            game=self._kit.game.title, topic=_(self._kit.leaves[self._pager.page].title)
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
        return [*self._pager.widgets(len(self._kit.leaves), part(self.box, 430, -78, 300, 54)), done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        entries = self._kit.leaves[self._pager.page].entries
        for (sketch, text), line in zip(
            entries, rows(part(self.box, 24, 88, -24, -98), max(4, len(entries)), 8)
        ):
            canvas.panel(line, theme.WELL)
            draw_sketch(canvas, part(line, 16, 10, 330, -10), sketch)
            canvas.text(_(text), part(line, 370, 6, -18, -6), theme.Style(23), align="left")
