"""A game's real table, stopped at a costly decision for the player to make again."""

from typing import Any

from ...app.scene import Scene
from ...app.services import Services
from ...i18n import _
from ...play.retry import Retry
from ...ui.inputs import Blur, Input
from ...ui.widgets import Button, Widget
from ..catalogue import presentations, table_class
from ..table import Table
from ..table.tips import Tips
from .requests import ShowComparison, TryAgain


class SecondTry(Table[Any]):
    """Goes in front of a game's own table class, and leads to neither a pause nor a podium."""

    def __init__(self, app: Services, again: TryAgain) -> None:
        match = again.record.match
        self._again, self._retry = again, Retry(match, again.moves, again.mistake, app.worker)
        super().__init__(app, presentations()[match.game.name], self._retry)
        self.tips = Tips(app, enabled=False)
        self.caption = _("Another go, {name}! What would you do here?").format(name=self.seat.name)

    def _hand_over(self) -> None:
        """Nothing may cover the position."""

    def update(self, dt: float) -> None:
        super().update(dt)
        if (tried := self._retry.tried) and not self.director.busy:
            self.app.go(ShowComparison(self._again, tried))

    def back(self) -> None:
        Scene.back(self)

    def handle(self, given: Input) -> bool:
        """Nothing moves on by itself, so there is no need to stop when the window loses the focus."""
        return False if isinstance(given, Blur) and not self.ready else super().handle(given)

    def widgets(self) -> list[Widget]:
        return [
            Button("back", widget.box, self.back, icon="cross", shortcut="pause", tip=_("Back"))
            if widget.key == "pause"
            else widget
            for widget in super().widgets()
        ]


def second_try(app: Services, again: TryAgain) -> SecondTry:
    table: type[SecondTry] = type("SecondTry", (SecondTry, table_class(again.record.match.game.name)), {})
    return table(app, again)
