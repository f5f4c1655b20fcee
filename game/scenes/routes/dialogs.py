"""What opens over a menu or a table, and closes again."""

from collections.abc import Sequence

from ...app.app import App
from ...app.requests import Request
from ...engine import Seat
from ..catalogue import presentations
from ..frames import requests
from ..frames.dialog import Question
from ..frames.naming import Naming
from ..frames.rulebook import Rulebook
from ..go_nuts.race.keys_dialog import RaceKeys, ShowRaceKeys
from ..kerfuffle.card_book.book import CardBook
from ..kerfuffle.card_book.request import ShowCards
from ..menus.learn import Learn
from ..menus.settings import SettingsDialog
from ..table import Table
from ..table.pause import Pause
from ..table.turn_log import ShowTurnLog, TurnLog


def route(app: App, request: Request) -> bool:
    match request:
        case requests.ShowLearn():
            app.scenes.push(Learn(app))
        case requests.ShowSettings():
            app.scenes.push(SettingsDialog(app))
        case requests.ShowRules(game, facts):
            app.scenes.push(Rulebook(app, presentations()[game], facts))
        case requests.ShowPause(live):
            app.scenes.push(Pause(app, presentations()[live.match.game.name], live))
        case requests.Ask():
            app.scenes.push(Question(app, request))
        case requests.AskName():
            app.scenes.push(Naming(app, request))
        case ShowTurnLog():
            app.scenes.push(TurnLog(app, request))
        case ShowCards():
            app.scenes.push(CardBook(app, request))
        case ShowRaceKeys(seats):
            app.scenes.push(RaceKeys(app, seats or _seats_in_use(app)))
        case _:
            return False
    return True


def _seats_in_use(app: App) -> Sequence[Seat]:
    table = next((scene for scene in app.scenes.stack if isinstance(scene, Table)), None)
    latest = table or app.storage.profiles.value.last_table
    return latest.seats if latest else ()
