"""Where a newcomer picks a game to learn."""

from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..catalogue import presentations
from ..frames.page import SHEET, Page
from ..frames.presentation import Presentation
from ..frames.requests import StartLesson


class Learn(Page):
    def heading(self) -> str:
        return _("Learn to play")

    def _cards(self) -> list[tuple[Presentation, Box]]:
        return list(zip(presentations().values(), columns(SHEET, len(presentations()), 16)))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for presentation, card in self._cards():
            lesson, rules = columns(part(card, 24, -100, -24, 76), 2, 12)
            teach = self.app.link(StartLesson(presentation.game.name)) if presentation.lesson else None
            widgets += [
                Button(
                    f"lesson {presentation.game.name}",
                    lesson,
                    teach,
                    _("Show me"),
                    "play",
                    theme.BRIGHT,
                    default=True,
                ),
                Button(
                    f"rules {presentation.game.name}",
                    rules,
                    presentation.rules_link(self.app),
                    _("Rules"),
                    "help",
                ),
            ]
        return [*widgets, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for presentation, card in self._cards():
            canvas.panel(card, radius=22)
            canvas.picture(presentation.cover, part(card, 24, 24, -24, 330))
            canvas.text(presentation.game.title, part(card, 24, 360, -24, 62), theme.HEADING)
            canvas.text(_(presentation.blurb), part(card, 24, 420, -24, 74))
