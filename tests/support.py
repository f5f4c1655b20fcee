import json
from pathlib import Path

from game.catalogue import GAMES
from game.engine import Match, Setup, seats_for
from game.kerfuffle.cards import Deck
from game.kerfuffle.levels import Board
from game.kerfuffle.state import Options
from game.store.shelf import find_level

ROOT = Path(__file__).parent.parent


def vectors(name):
    return json.loads((ROOT / "tests" / "vectors" / f"{name}.json").read_text())


def classic(**changes):
    return Options(**{"board": find_level(Board, "classic"), "deck": find_level(Deck, "classic"), **changes})


def new_match(game, players=("hard", "hard"), options=None, seed=1, first=0):
    if options is None:
        options = classic() if game == "kerfuffle" else GAMES[game].options()
    return Match(GAMES[game], Setup(seats_for(players), options, seed, first))
