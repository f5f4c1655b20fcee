"""The one place that knows which screen leads to which."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..app.app import App
from ..app.requests import Back, Crashed, FileDropped, Home, Request
from ..app.scene import Scene
from ..dice import render
from ..engine import Match, Seat, Setup
from ..engine.chance import new_seed
from ..files import BadFile
from ..games.catalogue import GAMES
from ..games.kerfuffle.shelf import adopt
from ..i18n import _
from ..play.live_match import LiveMatch
from ..store.error_log import write_log
from ..store.journal import Journal, discard
from ..store.records import Record, read_record
from ..store.storage import cannot_save
from .aftergame.graduation import Graduation
from .aftergame.past_games import PastGames
from .aftergame.replay import Replay
from .aftergame.review import ReviewPage
from .aftergame.scoreboard import Scoreboard
from .aftergame.winner import Winner
from .catalogue import presentations, table_class
from .frames import requests
from .frames.dialog import Question
from .frames.naming import Naming
from .frames.rulebook import Rulebook
from .go_nuts.race.keys_dialog import RaceKeys, ShowRaceKeys
from .kerfuffle.puzzles.book import PuzzleBook
from .kerfuffle.puzzles.puzzle_table import PuzzleTable
from .kerfuffle.requests import ShowBoardEditor, ShowPuzzle, ShowPuzzles
from .kerfuffle.workshop.board_editor import BoardEditor
from .menus.crash import Crash
from .menus.learn import Learn
from .menus.saves import Saves
from .menus.settings import SettingsDialog
from .menus.title import Title
from .setup.setup_page import SetupPage
from .table import Table
from .table.pause import Pause
from .table.turn_log import ShowTurnLog, TurnLog


def open_app(*, speed: float = 1, size: tuple[int, int] | None = None, strict: bool = False) -> App:
    """The window, at the title screen."""
    app = App(_route, _warm_up_dice(), speed=speed, size=size, strict=strict)
    app.scenes.push(Title(app))
    return app


def _warm_up_dice() -> Iterator[None]:
    yield from render.warm_up([skin for game in presentations().values() for skin in game.skins])


def _route(app: App, request: Request) -> None:
    match request:
        case Back():
            app.scenes.pop()
        case Home():
            app.scenes.go_home()
        case FileDropped(path):
            _open_dropped(app, path)
        case Crashed(error):
            _recover(app, error)
        case requests.SitDown(table):
            options = presentations()[table.game].options_for(table)
            app.storage.profiles.change(lambda profiles: profiles.after(table))
            app.go(requests.StartMatch(table.game, Setup(table.seats, options, new_seed(), table.first)))
        case requests.StartMatch(game, setup):
            open_table(app, Journal.begin(app.storage, Match(GAMES[game], setup)))
        case requests.StartAgain(live):
            _start_again(app, live)
        case requests.ContinueMatch(path):
            if journal := Journal.resume(app.storage, path):
                open_table(app, journal)
            else:
                app.scenes.top.resume()
        case requests.StartLesson(game) if teach := presentations()[game].lesson:
            lesson = teach()
            _show_table(app, LiveMatch(Record(lesson.match(GAMES[game])), app.worker, lesson=lesson))
        case requests.ShowEnding(live) if not live.lesson:
            app.scenes.swap(Winner(app, presentations()[live.match.game.name], live.record))
            app.running = app.running and not app.exit_at_end
        case ShowPuzzle() if isinstance(app.scenes.top, PuzzleTable):
            app.scenes.swap(_scene_for(app, request))
        case _:
            app.scenes.push(_scene_for(app, request))


def _scene_for(app: App, request: Request) -> Scene:
    """The screens that open on top of the one that asked."""
    match request:
        case requests.ShowLearn():
            return Learn(app)
        case requests.ShowSaves():
            return Saves(app)
        case requests.ShowSettings():
            return SettingsDialog(app)
        case requests.ShowScoreboard():
            return Scoreboard(app)
        case requests.ShowPastGames(results):
            return PastGames(app, results)
        case requests.ShowRules(game, facts):
            return Rulebook(app, presentations()[game], facts)
        case requests.ShowSetup(game, rules):
            return SetupPage(app, game, rules)
        case requests.ShowPause(live):
            return Pause(app, presentations()[live.match.game.name], live)
        case requests.ShowEnding(live):
            return Graduation(app, presentations()[live.match.game.name])
        case requests.ShowReview(record):
            return ReviewPage(app, record)
        case requests.ShowReplay(record, mistake):
            return Replay(app, record, mistake)
        case requests.Ask():
            return Question(app, request)
        case requests.AskName():
            return Naming(app, request)
        case ShowTurnLog():
            return TurnLog(app, request)
        case ShowRaceKeys(seats):
            return RaceKeys(app, seats or _seats_in_use(app))
        case ShowBoardEditor():
            return BoardEditor(app)
        case ShowPuzzles():
            return PuzzleBook(app)
        case ShowPuzzle(puzzle, key, go_on):
            return PuzzleTable(app, puzzle, key, go_on)
    raise LookupError(f"no screen answers {request!r}")


def _seats_in_use(app: App) -> Sequence[Seat]:
    table = next((scene for scene in app.scenes.stack if isinstance(scene, Table)), None)
    latest = table or app.storage.profiles.value.last_table
    return latest.seats if latest else ()


def open_table(app: App, journal: Journal) -> None:
    _show_table(app, LiveMatch(journal.record, app.worker, journal=journal))


def _show_table(app: App, live: LiveMatch[Any]) -> None:
    game = live.match.game.name
    app.scenes.go_home(table_class(game)(app, presentations()[game], live))


def _start_again(app: App, live: LiveMatch[Any]) -> None:
    game = live.match.game.name
    if not live.journal:
        app.go(requests.StartLesson(game))
        return
    app.go(requests.StartMatch(game, replace(live.match.setup, seats=live.seats, seed=new_seed())))
    if live.journal.saved:
        discard(app.storage, live.journal.path)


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
            if isinstance(scene, SetupPage | PuzzleBook):
                scene.levels_changed()


def _recover(app: App, error: Exception) -> None:
    if isinstance(app.scenes.top, Crash) or app.exit_at_end:  # no screen can help, or nobody is watching
        raise error
    log, save = write_log(error), None
    # The journal already holds every event, so the game is saved. The scenes are not to be trusted.
    for live in (scene.live for scene in app.scenes.stack if isinstance(scene, Table)):
        if live.journal and not live.over and live.journal.saved:
            save = live.journal.path
        live.close()
    del app.scenes.stack[1:]
    app.canvas.surface.set_clip(None)
    app.scenes.push(Crash(app, log, save))
