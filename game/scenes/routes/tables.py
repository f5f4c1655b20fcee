"""Sitting down, playing, and getting up again."""

from typing import Any

from msgspec.structs import replace

from ...app.app import App
from ...app.requests import Request
from ...engine import Match, Setup
from ...engine.chance import new_seed
from ...games.catalogue import GAMES
from ...i18n import _
from ...play.live_match import LiveMatch
from ...store.journal import Journal, discard
from ...store.people import after_sitting_down, id_for_newcomer
from ...store.records import Record
from ..aftergame.graduation import Graduation
from ..catalogue import presentations, table_class
from ..frames import requests
from ..frames.requests import Onward
from ..menus.saves import Saves
from ..setup.setup_page import SetupPage


def route(app: App, request: Request) -> bool:
    match request:
        case requests.ShowSetup(game, rules):
            app.scenes.push(SetupPage(app, game, rules))
        case requests.ShowSaves():
            app.scenes.push(Saves(app))
        case requests.SitDown(table):
            options = presentations()[table.game].options_for(table)
            known = app.storage.profiles.value
            seats = (replace(s, id=id_for_newcomer(known, s.name) if s.human else "") for s in table.seats)
            table = replace(table, seats=tuple(seats))
            app.storage.profiles.change(lambda profiles: after_sitting_down(profiles, table))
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
        case requests.ShowEnding(live) if live.lesson:
            app.scenes.push(Graduation(app, presentations()[live.match.game.name]))
        case requests.ShowEnding(live):
            match = live.match
            setup = replace(
                match.setup,
                seats=match.seats,
                seed=new_seed(),
                first=(match.setup.first + 1) % len(match.seats),
            )
            rematch = Onward(_("Rematch"), "reroll", requests.StartMatch(match.game.name, setup))
            app.go(requests.ShowWinner(live.record, rematch))
            app.running = app.running and not app.exit_at_end
        case _:
            return False
    return True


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
