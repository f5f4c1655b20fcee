"""What happens after an unexpected error: a log, and a calm way back into the game."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ..files import home
from ..i18n import _
from ..store.journal import Journal
from ..ui import theme
from ..ui.canvas import Canvas, part
from ..ui.widgets import Button, Widget
from ..version import VERSION
from .page import SHEET, Page, main_button
from .saves import continue_game
from .table import Table

if TYPE_CHECKING:
    from .app import App


def write_log(error: Exception) -> Path | None:
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Dice Night {VERSION} on {platform.platform()}\n"
    for path in (home() / "errors.log", Path(tempfile.gettempdir()) / "dice-night-errors.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(heading + "".join(traceback.format_exception(error)) + "\n")
            return path
    return None


def recover(app: "App", error: Exception) -> None:
    if isinstance(app.scenes.top, Crash) or app.exit_at_end:  # no screen can help, or nobody is watching
        raise error
    log = write_log(error)
    # The journal already holds every event, so the game is saved. The scenes are not to be trusted.
    sittings = [scene.sitting for scene in app.scenes.stack if isinstance(scene, Table)]
    saves = [
        s.path for s in sittings if isinstance(s, Journal) and not s.match.state.outcome and s.path.exists()
    ]
    for sitting in sittings:
        sitting.close()
    del app.scenes.stack[1:]
    app.canvas.surface.set_clip(None)
    app.scenes.push(Crash(app, log, saves[0] if saves else None))


class Crash(Page):
    def __init__(self, app: "App", log: Path | None, save: Path | None) -> None:
        super().__init__(app)
        self.log, self._save = log, save

    def widgets(self) -> list[Widget]:
        if (save := self._save) is None:
            return [main_button(_("Main menu"), self.back, "home")]
        leave = Button("home", self.back_button().box, self.back, _("Main menu"), "home")
        return [leave, main_button(_("Play on"), lambda: continue_game(self.app, save), "play")]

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
