"""The podium, and looking back."""

from ...app.app import App
from ...app.requests import Request
from ..aftergame.comparison import ComparisonPage
from ..aftergame.past_games import PastGames
from ..aftergame.replay import Replay
from ..aftergame.requests import ShowComparison, ShowTurn, TryAgain
from ..aftergame.review import ReviewPage
from ..aftergame.scoreboard import Scoreboard
from ..aftergame.second_try import second_try
from ..aftergame.winner import Winner
from ..catalogue import presentations
from ..frames import requests


def route(app: App, request: Request) -> bool:
    match request:
        case requests.ShowWinner(record, onward):
            app.scenes.swap(Winner(app, presentations()[record.match.game.name], record, onward))
        case requests.ShowScoreboard(person):
            app.scenes.push(Scoreboard(app, person))
        case requests.ShowPastGames(results):
            app.scenes.push(PastGames(app, results))
        case requests.ShowReview(record):
            app.scenes.push(ReviewPage(app, record))
        case requests.ShowReplay(record, mistake):
            app.scenes.push(Replay(app, record, mistake))
        case ShowTurn(record, turn):
            app.scenes.push(Replay(app, record, turn=turn))
        case TryAgain():
            app.scenes.push(second_try(app, request))
        case ShowComparison(again, tried):
            app.scenes.swap(ComparisonPage(app, again, tried))
        case _:
            return False
    return True
