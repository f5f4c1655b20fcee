"""Puzzles, making levels, and files dropped on the window."""

from pathlib import Path

from ...app.app import App
from ...app.requests import FileDropped, Request
from ...files import BadFile
from ...games.kerfuffle.shelf import adopt
from ...i18n import _
from ...store.records import read_record
from ...store.storage import cannot_save
from ..frames import requests
from ..frames.presentation import ListsLevels
from ..kerfuffle.puzzles.book import PuzzleBook
from ..kerfuffle.puzzles.puzzle_table import PuzzleTable
from ..kerfuffle.requests import ShowPuzzle, ShowPuzzles, ShowWorkshop
from ..kerfuffle.workshop.board_editor import BoardEditor


def route(app: App, request: Request) -> bool:
    match request:
        case ShowWorkshop():
            app.scenes.push(BoardEditor(app))
        case ShowPuzzles():
            app.scenes.push(PuzzleBook(app))
        case ShowPuzzle(puzzle, key, go_on):
            show = app.scenes.swap if isinstance(app.scenes.top, PuzzleTable) else app.scenes.push
            show(PuzzleTable(app, puzzle, key, go_on))
        case FileDropped(path):
            _open_dropped(app, path)
        case _:
            return False
    return True


def _open_dropped(app: App, path: Path) -> None:
    """A record opens in the replay viewer. A level joins the players' own."""
    try:
        if path.suffix.lower() == ".jsonl":
            app.go(requests.ShowReplay(read_record(path)))
            return
        level = adopt(path).level
    except BadFile as problem:
        app.notices.say(problem.briefly())
    except OSError as error:
        app.notices.say(cannot_save(error))
    else:
        app.notices.say(_("{name} is now among your own levels.").format(name=level.name))
        for scene in app.scenes.stack:
            if isinstance(scene, ListsLevels):
                scene.levels_changed()
