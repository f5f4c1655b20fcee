"""The podium, and looking back."""

from ...app.app import App
from ...app.requests import Request
from ..aftergame.past_games import PastGames
from ..aftergame.replay import Replay
from ..aftergame.review import ReviewPage
from ..aftergame.scoreboard import Scoreboard
from ..aftergame.winner import Winner
from ..catalogue import presentations
from ..frames import requests


def route(app: App, request: Request) -> bool:
    match request:
        case requests.ShowWinner(record, onward):
            app.scenes.swap(Winner(app, presentations()[record.match.game.name], record, onward))
        case requests.ShowScoreboard():
            app.scenes.push(Scoreboard(app))
        case requests.ShowPastGames(results):
            app.scenes.push(PastGames(app, results))
        case requests.ShowReview(record):
            app.scenes.push(ReviewPage(app, record))
        case requests.ShowReplay(record, mistake):
            app.scenes.push(Replay(app, record, mistake))
        case _:
            return False
    return True
