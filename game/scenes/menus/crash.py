"""After an unexpected error: a calm way back into the game."""

from pathlib import Path

from ...app.services import Services
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import part
from ...ui.widgets import Button, Widget
from ..frames.page import SHEET, Page, main_button
from ..frames.requests import ContinueMatch


class Crash(Page):
    def __init__(self, app: Services, log: Path | None, save: Path | None) -> None:
        super().__init__(app)
        self.log, self._save = log, save

    def widgets(self) -> list[Widget]:
        if (save := self._save) is None:
            return [main_button(_("Main menu"), self.back, "home")]
        leave = Button("home", self.back_button().box, self.back, _("Main menu"), "home")
        return [leave, main_button(_("Play on"), self.app.link(ContinueMatch(save)), "play")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(SHEET, radius=26)
        canvas.picture("characters/owl_sad", part(SHEET, 0, 36, 0, 200))
        canvas.text(_("Oops, we dropped the dice."), part(SHEET, 40, 244, -40, 70), theme.HEADING)
        words = (
            _("It was nothing you did, and your game is saved.")
            if self._save
            else _("It was nothing you did.")
        )
        canvas.text(words, part(SHEET, 40, 318, -40, 60), theme.LABEL)
        if self.log:
            canvas.text(
                _("The details are in this file:") + f"\n{self.log}",
                part(SHEET, 30, 400, -30, -30),
                colour=theme.SOFT_INK,
            )
