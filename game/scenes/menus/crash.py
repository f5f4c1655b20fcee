"""After an unexpected error: a calm way back into the game."""

from pathlib import Path

from ...app.services import Services
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import column, pad
from ...ui.widgets import Button, Widget
from ..frames.page import BACK_BUTTON, SHEET, Page, main_button
from ..frames.requests import ContinueMatch

_APOLOGY, _DETAILS = column(pad(SHEET, x=30, top=36, bottom=30), 342, ..., gap=22)
_OWL, _WORDS = column(_APOLOGY, 200, ..., gap=8)
_HEADING, _COMFORT = column(pad(_WORDS, x=10), 70, ..., gap=4)


class Crash(Page):
    def __init__(self, app: Services, log: Path | None, save: Path | None) -> None:
        super().__init__(app)
        self.log, self._save = log, save

    def widgets(self) -> list[Widget]:
        if (save := self._save) is None:
            return [main_button(_("Main menu"), self.back, "home")]
        leave = Button("home", BACK_BUTTON, self.back, _("Main menu"), "home")
        return [leave, main_button(_("Play on"), self.app.link(ContinueMatch(save)), "play")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(SHEET, radius=26)
        canvas.picture("characters/owl_sad", _OWL)
        canvas.text(_("Oops, we dropped the dice."), _HEADING, theme.HEADING)
        words = (
            _("It was nothing you did, and your game is saved.")
            if self._save
            else _("It was nothing you did.")
        )
        canvas.text(words, _COMFORT, theme.LABEL)
        if self.log:
            canvas.text(_("The details are in this file:") + f"\n{self.log}", _DETAILS, colour=theme.SOFT_INK)
