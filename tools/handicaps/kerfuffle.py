"""Kerfuffle: how each level chooses and places, fitted to the turns of seeded games."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.engine import DIFFICULTIES, Difficulty
from game.games.kerfuffle import handicaps
from game.games.kerfuffle.handicaps import model, turns
from game.games.kerfuffle.handicaps.features import (
    Floats,
    crossed,
    ground_of,
    hand_traits,
    lone_star_traits,
    readings_of,
    result_traits,
    stage,
    table_traits,
)
from game.games.kerfuffle.rules.cards import LARGEST_HAND, Card, Deck
from game.play.strength import strength_of

from .kerfuffle_games import BATCHES, LONE_STAR_BATCHES, Played, batch, lone_star_batch
from .samples import kept

CHOICES_FROM = 50_000  # turns of each level are plenty for its few weights
# Each level's weights are pulled towards those of a level that was fitted before it.
PULLED_TOWARDS: dict[Difficulty, Difficulty | None] = {
    "hard": None,
    "expert": "hard",
    "medium": "hard",
    "easy": "medium",
}
PULL, TABLE_PULL = 4.0, 50.0
PAIRS = list(combinations_with_replacement(range(3), 2))


class Seen(NamedTuple):
    """One turn, as the model sees it."""

    deck: Deck | None
    stage: Floats
    bare: bool
    newcomer: bool
    pile: int
    card: Card | None
    reading: int
    hand: int
    placed: int


def turns_of(game: Played, level: Difficulty) -> Iterator[Seen]:
    if level not in game.levels:
        return
    ground, strengths = ground_of(game.options.board, game.options.deck), tuple(map(strength_of, game.levels))
    for seat, go, down, piles, card, reading, hand, placed in game.turns:
        if game.levels[seat] == level:
            rivals = strengths[seat + 1 :] + strengths[:seat]
            yield Seen(
                game.options.deck,
                stage(ground, go, down, rivals),
                ground.bare and go == 0,
                go <= len(rivals),
                piles[seat],
                card,
                reading,
                hand,
                placed,
            )


def placing_weights(played: list[Seen], prior: Floats | None) -> Floats:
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

    weights, rough = centre, features.astype(np.float32)  # the curvature need not be exact
    for _step in range(8):
        chances = chances_under(weights)
        mean = np.einsum("td,tdr->tr", chances, results)
        spread = (results * chances[:, :, None]).swapaxes(1, 2) @ results - mean[:, :, None] * mean[
            :, None, :
        ]
        blocks = {(a, b): (rough.T * spread[:, a, b].astype(rough.dtype)) @ rough for a, b in PAIRS}
        curvature = np.block([[blocks[min(a, b), max(a, b)] for b in range(3)] for a in range(3)])
        slope = features.T @ (results[happened] - mean) - PULL * (weights - centre)
        step = np.linalg.solve(curvature + PULL * np.eye(len(curvature)), slope.T.ravel()).reshape(3, -1).T
        weights = max((weights + step * part for part in (1, 0.5, 0.2, 0.05)), key=likelihood)
    return weights


def choosing_weights(played: list[Seen], placing: Floats) -> Floats:
    offers, chosen = [], []
    for turn in played:
        if turn.card and (options := len(readings_of(turn.card))) > 1:
            table = turns.table_for(turn.deck)
            first = table.starts[table.names.index(turn.card.name)]
            appeal = table.appeal(table.placed(placing, turn.stage), turn.bare, turn.newcomer)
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


def table_weights(games: list[Played], tables: list[Floats]) -> Floats:
    """From who won, set against what the turns alone foretold."""
    forecasts = list(map(foretold, games))
    traits = np.array([np.pad(table, ((0, 4 - len(table)), (0, 0))) for table in tables])
    said = np.log(
        [np.pad(np.maximum(own, 1e-4), (0, 4 - len(own)), constant_values=1e-30) for own in forecasts]
    )
    won = np.array([[(seat in game.winners) / len(game.winners) for seat in range(4)] for game in games])
    weights, flat = np.zeros(traits.shape[2]), traits.reshape(-1, traits.shape[2])
    for _step in range(5):
        chances = turns.softmax(said + traits @ weights, axis=1)
        mean = np.einsum("gs,gsf->gf", chances, traits)
        curvature = (flat.T * chances.ravel()) @ flat - mean.T @ mean + TABLE_PULL * np.eye(len(weights))
        weights += np.linalg.solve(curvature, flat.T @ (won - chances).ravel() - TABLE_PULL * weights)
    return weights


def foretold(game: Played) -> Floats:
    fewer = handicaps.given(game.options, len(game.levels))
    options, strengths = handicaps.with_units(game.options, ()), tuple(map(strength_of, game.levels))
    return np.asarray(model.from_turns(options, 0, strengths, [fewer])[0])


def lone_star_weights(keep: Path | None) -> Floats:
    batches = (kept(keep, f"lone-star-{n}", partial(lone_star_batch, n)) for n in range(LONE_STAR_BATCHES))
    games = [game for some in batches for game in some]
    return table_weights(games, [lone_star_traits(game.options, 0, len(game.levels)) for game in games])


def fit(keep: Path | None) -> None:
    games = [game for n in range(BATCHES) for game in kept(keep, f"kerfuffle-{n}", partial(batch, n))]
    fitted: dict[Difficulty, turns.Habits] = {}
    for level, like in PULLED_TOWARDS.items():
        own = [turn for game in games for turn in turns_of(game, level)]
        placing = placing_weights(own, fitted[like].placing if like else None)
        fitted[level] = turns.Habits(placing, choosing_weights(own[:CHOICES_FROM], placing))
    placing, choosing = (np.round([fitted[level][part] for level in DIFFICULTIES], 4) for part in (0, 1))
    np.savez_compressed(turns.WEIGHTS_FILE, placing=placing, choosing=choosing)
    mixed = [game for game in games if len(set(game.levels)) > 1]
    by_eye = [table_traits(game.options, tuple(map(strength_of, game.levels))) for game in mixed]
    table = np.round([*table_weights(mixed, by_eye), *lone_star_weights(keep)], 4)
    np.savez_compressed(turns.WEIGHTS_FILE, placing=placing, choosing=choosing, table=table)
