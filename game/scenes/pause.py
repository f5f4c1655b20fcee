"""The pause dialog, where seats can change hands."""

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from ..i18n import _
from ..ui import theme
from ..ui.canvas import Canvas, columns, part, rows
from ..ui.inputs import Input, Press
from ..ui.theme import Box
from ..ui.widgets import Button, Widget
from .page import Dialog
from .people import draw_portrait
from .rulebook import Rulebook
from .seat_cards import player_switch, seat_options
from .settings import SettingsDialog

if TYPE_CHECKING:
    from .table import Table


class Pause(Dialog):
    def __init__(self, table: "Table[Any]") -> None:
        super().__init__(table.app)
        self._table = table
        count = 0 if table.lesson else len(table.seats)
        self.box = Box(0, 0, 1080, 216 + 108 * count).move_to(center=theme.STAGE.center)
        self._lines = rows(part(self.box, 24, 88, -24, 108 * count - 8), count, 8) if count else []

    def heading(self) -> str:
        return _("Paused")

    def _change(self, index: int, **changes: Any) -> None:
        self._table.reseat(index, replace(self._table.seats[index], **changes))

    def handle(self, given: Input) -> bool:
        return super().handle(
            Press("back", "") if isinstance(given, Press) and given.action == "pause" else given
        )

    def widgets(self) -> list[Widget]:
        app, table = self.app, self._table
        widgets: list[Widget] = []
        for index, (seat, line) in enumerate(zip(table.seats, self._lines)):
            change = partial(self._change, index)
            widgets += player_switch(f"seat{index}", part(line, 330, 22, 340, 56), seat, change)
            widgets += seat_options(f"seat{index}", part(line, 690, 6, -14, -6), seat, table.kit, change)
        leave, rules, settings, go_on = columns(part(self.box, 24, -104, -24, 76), 4, 12)
        return [
            *widgets,
            Button(
                "leave",
                leave,
                app.scenes.go_home,
                _("Leave") if table.lesson else _("Save and leave"),
                "home",
            ),
            Button("rules", rules, Rulebook.opener(app, table.kit), _("Rules"), "help", shortcut="rules"),
            Button("settings", settings, lambda: app.scenes.push(SettingsDialog(app)), _("Settings"), "gear"),
            Button("resume", go_on, self.back, _("Play on"), "play", theme.BRIGHT, default=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for seat, line in zip(self._table.seats, self._lines):
            canvas.panel(line, theme.WELL)
            draw_portrait(canvas, seat, (line.x + 52, line.centery), 70)
            canvas.text(seat.name, part(line, 100, 8, 220, -8), theme.LABEL, align="left")
