"""Where a newcomer picks a game to learn."""

from functools import partial

from ..i18n import _
from ..store.journal import Sitting
from ..store.records import Record
from ..ui import theme
from ..ui.canvas import Canvas, columns, part
from ..ui.theme import Box
from ..ui.widgets import Button, Widget
from .kit import Kit, kits
from .page import SHEET, Page
from .rulebook import Rulebook


class Learn(Page):
    def heading(self) -> str:
        return _("Learn to play")

    def _cards(self) -> list[tuple[Kit, Box]]:
        return list(zip(kits().values(), columns(SHEET, len(kits()), 16)))

    def _teach(self, kit: Kit) -> None:
        assert kit.lesson
        lesson = kit.lesson()
        self.app.scenes.go_home(kit.table(self.app, kit, Sitting(Record(lesson.match(kit.game))), lesson))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for kit, card in self._cards():
            lesson, rules = columns(part(card, 24, -100, -24, 76), 2, 12)
            teach = partial(self._teach, kit) if kit.lesson else None
            widgets += [
                Button(
                    f"lesson {kit.game.name}", lesson, teach, _("Show me"), "play", theme.BRIGHT, default=True
                ),
                Button(f"rules {kit.game.name}", rules, Rulebook.opener(self.app, kit), _("Rules"), "help"),
            ]
        return [*widgets, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for kit, card in self._cards():
            canvas.panel(card, radius=22)
            canvas.picture(kit.cover, part(card, 24, 24, -24, 330))
            canvas.text(kit.game.title, part(card, 24, 360, -24, 62), theme.HEADING)
            canvas.text(_(kit.blurb), part(card, 24, 420, -24, 74))
