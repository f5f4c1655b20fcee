"""Time every computer move and every draw on boards and decks that are made to be slow.

python tools/hostile_games.py [--games N] [--seed N]
"""

import argparse
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, get_args

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.engine import DIFFICULTIES, Match, Setup, seats_for
from game.games.kerfuffle import GAME
from game.games.kerfuffle.rules import cards
from game.games.kerfuffle.rules.cards import LARGEST_DECK, LARGEST_HAND, Card, Deck, Effect, Option
from game.games.kerfuffle.rules.grid import LARGEST_SIDE, PIPS
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.rules.state import Options

MOST_EVENTS = 40  # of each game; an emptier board leaves more to search
COLOUR_WORDS: tuple[Any, ...] = ("red", "blue", "green", "white", "own", "other")


def board(rng: Random) -> Board:
    """The largest board: open, full of holes, or cut into pockets; with few stars or many; some with dice."""
    wide, high = rng.choice((2, 2, 3, 4, 5, LARGEST_SIDE)), rng.choice((1, 1, 2, 3, LARGEST_SIDE))
    holes, stars, dice = (
        rng.choice((0, 0, 0.1, 0.3)),
        rng.choice((0.01, 0.3, 1)),
        rng.choice((0, 0, 0.1, 0.6)),
    )
    values = rng.sample(PIPS, rng.randint(1, 6))

    def mark(row: int, col: int) -> str:
        if row == col == 0:
            return "*"
        if row % (high + 1) == high or col % (wide + 1) == wide or rng.random() < holes:
            return "#"
        if (row + col) % 2 and rng.random() < dice:  # no two touch, so they make no faulty run
            return str(rng.choice(values))
        return "*" if rng.random() < stars else "."

    sides = range(LARGEST_SIDE)
    return Board("Hostile", "\n".join("".join(mark(row, col) for col in sides) for row in sides))


def limits(rng: Random) -> tuple[Effect, ...]:
    effects: list[Effect] = list(map(cards.Shape, rng.sample(get_args(cards.Pattern), rng.randint(0, 3))))
    if rng.random() < 0.2:
        effects.append(rng.choice((cards.Beside, cards.Avoid))(rng.choice(COLOUR_WORDS)))
    if rng.random() < 0.3:
        effects.append(cards.Only(tuple(rng.sample(PIPS, rng.randint(2, 5)))))
    return tuple(effects)


def card(name: str, rng: Random) -> Card:
    """Large hands, many changes and three options, chosen before the roll or after it."""

    def hand() -> Effect:
        most = rng.choice((6, 9, LARGEST_HAND, LARGEST_HAND))
        return cards.Dice(
            (most,) * 6 if rng.random() < 0.7 else (most - 5, most - 4, most - 3, most - 2, most - 1, most)
        )

    change = cards.Change(rng.choice(get_args(cards.Way)), rng.choice((1, 3, LARGEST_HAND)))
    shared = (hand(), change, *[cards.Give()] * (rng.random() < 0.2))
    before_the_roll = rng.random() < 0.4
    options = tuple(Option(label, (*limits(rng), *[hand()] * before_the_roll)) for label in "abc")
    return Card(name, "", effects=shared, choose=options)


def hostile_match(seed: int) -> Match[Any]:
    rng = Random(seed)
    deck = Deck("Hostile", tuple(card(str(n), rng) for n in range(rng.choice((1, 8, LARGEST_DECK)))))
    seats = seats_for(rng.sample(DIFFICULTIES, rng.choice((2, 4))))
    return Match(GAME, Setup(seats, Options(board(rng), deck), seed))


def timed_moves(seed: int) -> Iterator[tuple[str, float]]:
    """Who moved, and the processor's seconds to choose the move and to rule on it."""
    match = hostile_match(seed)
    while not (state := match.state).outcome and len(match.events) < MOST_EVENTS:
        began = time.process_time()
        match.apply(match.next_event())
        yield "chance" if state.by_chance else match.seats[state.seat].difficulty, time.process_time() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    arguments = parser.parse_args()
    moves: dict[str, list[tuple[float, int]]] = {who: [] for who in (*DIFFICULTIES, "chance")}
    for game in range(arguments.seed, arguments.seed + arguments.games):
        for who, seconds in timed_moves(game):
            moves[who].append((seconds, game))
    print("| Mover | Moves | Slowest, s | In game |\n|---|---|---|---|")
    for who, timed in moves.items():
        print("| {} | {} | {:.2f} | {} |".format(who, len(timed), *max(timed, default=(0, ""))))
