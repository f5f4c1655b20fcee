"""Kerfuffle: how each level chooses and places, fitted to single turns of seeded games."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine import DIFFICULTIES, Difficulty, Match, Setup, seats_for
from game.games.kerfuffle import GAME
from game.games.kerfuffle.handicaps import turns
from game.games.kerfuffle.handicaps.features import (
    Floats,
    Ground,
    crossed,
    hand_traits,
    readings_of,
    result_traits,
    stage,
)
from game.games.kerfuffle.rules.cards import LARGEST_HAND, Card, Deck
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.rules.state import Options, State
from game.games.kerfuffle.shelf import read_shelf
from game.play.strength import strength_of

from .samples import FITTING_SEED, kept

BATCHES, GAMES_EACH = 4, 600
HOW_OFTEN = (3, 3, 4, 1.4)  # each level is seated; the expert is slow
# Each level's weights are pulled towards those of a level that was fitted before it.
PULLED_TOWARDS: dict[Difficulty, Difficulty | None] = {
    "hard": None,
    "expert": "hard",
    "medium": "hard",
    "easy": "medium",
}
PULL = 2.0


class Played(NamedTuple):
    """One turn."""

    level: Difficulty
    deck: Deck | None
    ground: Ground
    go: int
    down: int  # dice placed before it
    rivals: tuple[float, ...]
    pile: int
    card: Card | None
    reading: int
    hand: int
    placed: int

    @property
    def stage(self) -> Floats:
        return stage(self.ground, self.go, self.down, self.rivals)


def built_in() -> tuple[dict[str, Board], dict[str, Deck]]:
    shelf = read_shelf(puzzles=False)
    boards = {entry.key: entry.level for entry in shelf.boards if entry.built_in}
    return boards, {entry.key: entry.level for entry in shelf.decks if entry.built_in}


def home_made_board(rng: Random) -> Board:
    """Often smaller than its piles need, as a child's first board is."""
    rows, cols, holes = rng.randint(7, 14), rng.randint(8, 14), rng.choice((0, 0.08, 0.16))
    marks = ["#" if rng.random() < holes else "." for _square in range(rows * cols)]
    for square in rng.sample(range(len(marks)), rng.randint(1, 6)):
        marks[square] = "*"
    drawing = "\n".join("".join(marks[start : start + cols]) for start in range(0, len(marks), cols))
    return Board("Home-made", drawing, pile=rng.randint(8, 20))


def batch(number: int) -> list[Played]:
    rng, (boards, decks) = Random(f"{FITTING_SEED} {number}"), built_in()
    played: list[Played] = []
    for _game in range(GAMES_EACH):
        board = rng.choice([*boards.values(), boards["classic"], boards["tight"], home_made_board(rng)])
        deck = rng.choice(
            [None, *decks.values(), *decks.values(), decks["classic"], decks["tactics"], decks["tactics"]]
        )
        levels = rng.choices(DIFFICULTIES, HOW_OFTEN, k=rng.choice((2, 3, 4)))
        # Weaker seats get smaller piles, as they will in play, so that their last turns are seen too.
        piles = tuple(round(board.pile * min(0.72 + 0.14 * strength_of(level), 1)) for level in levels)
        match = Match(GAME, Setup(seats_for(levels), Options(board, deck, piles=piles), rng.getrandbits(53)))
        played += turns_of(match)
    return played


def turns_of(match: Match[State]) -> Iterator[Played]:
    opening = match.state
    ground, strengths = Ground.of(opening.grid), tuple(strength_of(seat.difficulty) for seat in match.seats)
    states = [opening]
    while not match.state.outcome:
        states.append(match.apply(match.next_event()))
    start, go = opening, 0
    for last, after in pairwise(states):
        if after.turns == last.turns:
            continue
        turn, seat = last.turn, last.seat
        if turn.hand:
            yield Played(
                match.seats[seat].difficulty,
                opening.options.deck,
                ground,
                go,
                len(start.grid.dice) - len(opening.grid.dice),
                strengths[seat + 1 :] + strengths[:seat],
                start.scores[seat],
                turn.card,
                min(turn.option or 0, len(readings_of(turn.card)) - 1),
                len(turn.hand),
                len(after.grid.dice) - len(start.grid.dice),
            )
        start, go = after, go + (not after.turn.extra)


def placing_weights(played: list[Played], prior: Floats | None) -> Floats:
    """By Newton's method. The fitted model places as many dice as the seats did, and none or all as often."""
    readings = [readings_of(turn.card)[turn.reading] for turn in played]
    traits = [
        hand_traits(one, turn.hand, turn.hand == one.kept(turn.pile)) for one, turn in zip(readings, played)
    ]
    features = crossed(np.array(traits), np.array([turn.stage for turn in played]))
    by_hand = [result_traits(hand, LARGEST_HAND) for hand in range(LARGEST_HAND + 1)]
    ways, results = (np.array([by_hand[turn.hand][part] for turn in played]) for part in (0, 1))
    happened = np.arange(len(played)), [turn.placed for turn in played]
    centre = np.zeros((features.shape[1], 3)) if prior is None else prior

    def chances_under(weights: Floats) -> Floats:
        return turns.softmax(ways + np.einsum("tdr,tr->td", results, features @ weights), axis=1)

    def likelihood(weights: Floats) -> float:
        return float(
            np.log(chances_under(weights)[happened] + 1e-300).sum()
            - PULL / 2 * ((weights - centre) ** 2).sum()
        )

    weights = centre
    for _step in range(10):
        chances = chances_under(weights)
        mean = np.einsum("td,tdr->tr", chances, results)
        spread = (results * chances[:, :, None]).swapaxes(1, 2) @ results - mean[:, :, None] * mean[
            :, None, :
        ]
        curvature = np.block(
            [[(features.T * spread[:, a, b]) @ features for b in range(3)] for a in range(3)]
        )
        slope = features.T @ (results[happened] - mean) - PULL * (weights - centre)
        step = np.linalg.solve(curvature + PULL * np.eye(len(curvature)), slope.T.ravel()).reshape(3, -1).T
        weights = max((weights + step * part for part in (1, 0.5, 0.2, 0.05)), key=likelihood)
    return weights


def choosing_weights(played: list[Played], placing: Floats) -> Floats:
    offers, chosen = [], []
    for turn in played:
        if turn.card and (options := len(readings_of(turn.card))) > 1:
            table = turns.table_for(turn.deck)
            first = table.starts[table.names.index(turn.card.name)]
            bare, newcomer = turn.ground.bare and turn.go == 0, turn.go <= len(turn.rivals)
            appeal = table.appeal(table.placed(placing, turn.stage), bare, newcomer)
            offers.append(appeal[min(turn.pile, turns.PLENTY) - 1, first : first + options].copy())
            chosen.append(turn.reading)
    absent = np.array([[0.0] * len(offer) + [-1e9] * (3 - len(offer)) for offer in offers])
    traits = np.array([np.pad(offer, ((0, 3 - len(offer)), (0, 0))) for offer in offers])
    weights = np.zeros(traits.shape[2])
    for _step in range(30):
        chances = turns.softmax(absent + traits @ weights, axis=1)
        mean = np.einsum("to,tof->tf", chances, traits)
        flat = traits.reshape(-1, len(weights))
        curvature = (flat.T * chances.ravel()) @ flat - mean.T @ mean + np.eye(len(weights))
        slope = (traits[np.arange(len(traits)), chosen] - mean).sum(axis=0) - weights
        weights += np.linalg.solve(curvature, slope) / 2
    return weights


def fit(keep: Path | None) -> None:
    played = [
        turn
        for number in range(BATCHES)
        for turn in kept(keep, f"kerfuffle-{number}", partial(batch, number))
    ]
    fitted: dict[Difficulty, turns.Habits] = {}
    for level, like in PULLED_TOWARDS.items():
        own = [turn for turn in played if turn.level == level]
        placing = placing_weights(own, fitted[like].placing if like else None)
        fitted[level] = turns.Habits(placing, choosing_weights(own, placing))
    placing, choosing = (np.round([fitted[level][part] for level in DIFFICULTIES], 4) for part in (0, 1))
    np.savez_compressed(turns.WEIGHTS_FILE, placing=placing, choosing=choosing)
