"""The pause dialog, where seats can change hands."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ...app.requests import Home
from ...app.services import Services
from ...i18n import _
from ...play.live_match import LiveMatch
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.inputs import Input, Press
from ...ui.layout import columns, part, rows
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..frames.dialog import Dialog
from ..frames.people import draw_portrait
from ..frames.presentation import Presentation
from ..frames.requests import ShowSettings
from ..frames.seat_controls import player_switch, seat_options


class Pause(Dialog):
    def __init__(self, app: Services, presentation: Presentation, live: LiveMatch[Any]) -> None:
        super().__init__(app)
        self._presentation, self._live = presentation, live
        count = 0 if live.lesson else len(live.seats)
        self.box = Box(0, 0, 1080, 216 + 108 * count).move_to(center=theme.STAGE.center)
        self._lines = rows(part(self.box, 24, 88, -24, 108 * count - 8), count, 8) if count else []

    def heading(self) -> str:
        return _("Paused")

    def _change(self, index: int, **changes: Any) -> None:
        self._live.reseat(index, replace(self._live.seats[index], **changes))

    def handle(self, given: Input) -> bool:
        return super().handle(
            Press("back", "") if isinstance(given, Press) and given.action == "pause" else given
        )

    def widgets(self) -> list[Widget]:
        app, live = self.app, self._live
        widgets: list[Widget] = []
        for index, (seat, line) in enumerate(zip(live.seats, self._lines)):
            change = partial(self._change, index)
            widgets += player_switch(f"seat{index}", part(line, 330, 22, 340, 56), seat, change)
            widgets += seat_options(
                f"seat{index}", part(line, 690, 6, -14, -6), seat, self._presentation, change
            )
        leave, rules, settings, go_on = columns(part(self.box, 24, -104, -24, 76), 4, 12)
        return [
            *widgets,
            Button(
                "leave",
                leave,
                app.link(Home()),
                _("Leave") if live.lesson else _("Save and leave"),
                "home",
            ),
            Button("rules", rules, self._presentation.rules_link(app), _("Rules"), "help", shortcut="rules"),
            Button("settings", settings, app.link(ShowSettings()), _("Settings"), "gear"),
            Button("resume", go_on, self.back, _("Play on"), "play", theme.BRIGHT, default=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for seat, line in zip(self._live.seats, self._lines):
            canvas.panel(line, theme.WELL)
            draw_portrait(canvas, seat, (line.x + 52, line.centery), 70)
            canvas.text(seat.name, part(line, 100, 8, 220, -8), theme.LABEL, align="left")
