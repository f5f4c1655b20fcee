"""Files dropped on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..files import BadFile
from ..games.kerfuffle.shelf import adopt
from ..i18n import _
from ..store.records import read_record
from ..store.storage import cannot_save
from .puzzle_book import PuzzleBook
from .replay import Replay
from .setup import SetupPage

if TYPE_CHECKING:
    from .app import App


def open_dropped(app: "App", path: Path) -> None:
    """A record opens in the replay viewer. A level joins the players' own."""
    try:
        if path.suffix.lower() == ".jsonl":
            app.scenes.push(Replay(app, read_record(path)))
            return
        level = adopt(path).level
    except BadFile as problem:
        app.notices.say(problem.briefly())
    except OSError as error:
        app.notices.say(cannot_save(error))
    else:
        app.notices.say(_("{name} is now among your own levels.").format(name=level.name))
        for scene in app.scenes.stack:
            if isinstance(scene, SetupPage | PuzzleBook):
                scene.levels_changed()
