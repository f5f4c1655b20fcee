import json
from pathlib import Path

from game.engine import Match, Setup, seats_for
from game.games.catalogue import GAMES
from game.games.kerfuffle.rules.cards import Deck
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.rules.state import Options
from game.games.kerfuffle.shelf import find_level

ROOT = Path(__file__).parent.parent


def vectors(name):
    return json.loads((ROOT / "tests" / "vectors" / f"{name}.json").read_text())


def classic(**changes):
    return Options(**{"board": find_level(Board, "classic"), "deck": find_level(Deck, "classic"), **changes})


def new_match(game, players=("hard", "hard"), options=None, seed=1, first=0):
    if options is None:
        options = classic() if game == "kerfuffle" else GAMES[game].options()
    return Match(GAMES[game], Setup(seats_for(players), options, seed, first))
