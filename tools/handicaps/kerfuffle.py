"""Kerfuffle: how each level chooses and places, fitted to the turns of seeded games."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement, groupby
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
    readings_of,
    result_traits,
    stage,
    table_traits,
)
from game.games.kerfuffle.rules.cards import LARGEST_HAND, Card, Deck
from game.play.strength import strength_of

from .kerfuffle_games import BATCHES, Played, batch
from .samples import kept

TURNS_FROM = 60_000  # games; all of them would take several gigabytes
CHOICES_FROM = 50_000  # turns of each level are plenty for its few weights
# Each level's weights are pulled towards those of a level that was fitted before it.
PULLED_TOWARDS: dict[Difficulty, Difficulty | None] = {
    "hard": None,
    "expert": "hard",
    "medium": "hard",
    "easy": "medium",
}
PULL, TABLE_PULL = 4.0, 100.0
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
    merits = [np.zeros(len(offer)) for offer in offers]
    return _picking_weights(offers, merits, [np.eye(len(offer))[n] for offer, n in zip(offers, chosen)], 1)


def table_weights(games: list[Played]) -> Floats:
    """From who won, set against what the turns alone foretold."""
    traits, merits, won = [], [], []
    for (options, levels), own in groupby(games, lambda g: (handicaps.with_units(g.options, ()), g.levels)):
        if len(set(levels)) == 1:
            continue
        played, strengths = list(own), tuple(map(strength_of, levels))
        ways = [handicaps.given(game.options, len(levels)) for game in played]
        traits += [table_traits(options, strengths)] * len(played)
        merits += list(np.log(np.maximum(model.from_turns(options, 0, strengths, ways), 1e-4)))
        won += [np.eye(len(levels))[list(game.winners)].mean(axis=0) for game in played]
    return _picking_weights(traits, merits, won, TABLE_PULL)


def _picking_weights(offers: list[Floats], merits: list[Floats], picks: list[Floats], pull: float) -> Floats:
    """By Newton's method. One row of each offer was picked, by its merit and its weighted traits."""
    most = max(map(len, offers))
    traits = np.zeros((len(offers), most, offers[0].shape[1]))
    known, picked = np.full(traits.shape[:2], -1e9), np.zeros(traits.shape[:2])
    for n, offer in enumerate(offers):
        traits[n, : len(offer)], known[n, : len(offer)], picked[n, : len(offer)] = offer, merits[n], picks[n]
    weights, flat = np.zeros(traits.shape[2]), traits.reshape(-1, traits.shape[2])
    for _step in range(30):
        chances = turns.softmax(known + traits @ weights, axis=1)
        mean = np.einsum("to,tof->tf", chances, traits)
        curvature = (flat.T * chances.ravel()) @ flat - mean.T @ mean + pull * np.eye(len(weights))
        weights += np.linalg.solve(curvature, flat.T @ (picked - chances).ravel() - pull * weights) / 2
    return weights


def habits_by_level(games: list[Played]) -> list[turns.Habits]:
    fitted: dict[Difficulty, turns.Habits] = {}
    for level, like in PULLED_TOWARDS.items():
        own = [turn for game in games for turn in turns_of(game, level)]
        placing = placing_weights(own, fitted[like].placing if like else None)
        fitted[level] = turns.Habits(placing, choosing_weights(own[:CHOICES_FROM], placing))
    return [fitted[level] for level in DIFFICULTIES]


def fit(keep: Path | None) -> None:
    games = [game for n in range(BATCHES) for game in kept(keep, f"kerfuffle-{n}", partial(batch, n))]
    placing, choosing = (np.round(part, 4) for part in zip(*habits_by_level(games[:TURNS_FROM])))
    np.savez_compressed(turns.WEIGHTS_FILE, placing=placing, choosing=choosing)  # for `from_turns`
    table = np.round(table_weights(games), 4)
    np.savez_compressed(turns.WEIGHTS_FILE, placing=placing, choosing=choosing, table=table)
