"""Go Nuts: what each level scores in a turn, exactly, and the weights for what cannot be exact."""

from collections import Counter
from functools import cache
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine import DIFFICULTIES, Difficulty, Match, Setup, seats_for
from game.games.go_nuts import GAME
from game.games.go_nuts.bots import decide
from game.games.go_nuts.handicaps import fitted, model
from game.games.go_nuts.odds.throws import throws
from game.games.go_nuts.odds.turn import Floats, race_points
from game.games.go_nuts.rules import DICE, LARGEST_TARGET, Bank, Options, State
from game.play.fairness import made_fair
from game.play.strength import strength_of

from .samples import FITTING_SEED, kept, write_weights

MOST_IN_A_TURN = 120
TABLES, GAMES_EACH = 140, 100


class Sample(NamedTuple):
    options: Options
    strengths: tuple[float, ...]
    wins: Counter[int]


class _Mood(Random):
    """Gives one chosen answer to `randint`, so that every mood can be counted once."""

    def __init__(self, mood: int) -> None:
        self.mood = mood

    def randint(self, a: int, b: int) -> int:
        return a + self.mood % (b - a + 1)


@cache
def banks(level: Difficulty, points: int, dice: int) -> float:
    """The chance that the computer banks, far from the target."""
    state = State(Options(LARGEST_TARGET), 0, 0, (0, 0), points=points, dice=dice, rolls=1)
    return sum(isinstance(decide(state, level, _Mood(mood)), Bank) for mood in range(60)) / 60


def turn_gains(level: Difficulty, need: int) -> tuple[Floats, Floats]:
    """The chance to end a turn with each score, and to go nuts with each number of dice."""
    gains, races = np.zeros(MOST_IN_A_TURN + 1), np.zeros(DICE + 1)
    reached = np.zeros((need + DICE, DICE + 1))  # [points, dice]
    reached[0, DICE] = 1
    for points in range(need):
        for dice in range(DICE, 0, -1):  # a throw that gains nothing loses dice
            stops = 0 if (points, dice) == (0, DICE) else banks(level, points, dice)
            gains[points] += reached[points, dice] * stops
            rolls = reached[points, dice] * (1 - stops)
            for throw in throws(dice) if rolls else ():
                if throw.result == "run over":
                    gains[0] += rolls * throw.chance
                elif throw.result == "go nuts":
                    races[dice] += rolls * throw.chance
                else:
                    reached[points + throw.acorns, throw.dice_left] += rolls * throw.chance
    gains[need : need + DICE] += reached[need:].sum(axis=1)
    return gains, races[1:]


def gains_table() -> Floats:
    table = np.zeros((3, 3, model.FAR + 1, MOST_IN_A_TURN + 1))
    raced = np.array(
        [[race_points(dice + 1, dogs, 0, MOST_IN_A_TURN) for dice in range(DICE)] for dogs in (1, 2, 3)]
    )
    for index, level in enumerate(DIFFICULTIES[:3]):
        for need in range(1, model.FAR + 1):
            gains, races = turn_gains(level, need)
            table[:, index, need] = gains + races @ raced
    return table


def sample(number: int) -> Sample:
    """Half the tables have equal turns. The rest have an expert, since the other levels need no fit."""
    rng = Random(f"{FITTING_SEED} {number}")
    levels = rng.choices(DIFFICULTIES, k=2 + number % 3)
    equal_turns = bool(number % 2)
    if not equal_turns:
        levels[0], levels[1] = "expert", rng.choice(DIFFICULTIES[:3])
        rng.shuffle(levels)
    options = Options(rng.choice((25, 50, 50, 50, 50, 100)), equal_turns, "beat")
    seats = seats_for(levels)
    options = made_fair(GAME, Setup(seats, options, 0), "even").options
    ends = (Match(GAME, Setup(seats, options, rng.getrandbits(53))).play_out() for _ in range(GAMES_EACH))
    wins = Counter(end.outcome.winners[0] for end in ends if end.outcome)
    return Sample(options, tuple(map(strength_of, levels)), wins)


def surprise(samples: list[Sample], weights: dict[str, float]) -> float:
    total = 0.0
    for options, strengths, wins in samples:
        (shares,) = model.forecast(
            options, 0, strengths, [options.head_starts or (0,) * len(strengths)], weights
        )
        total -= sum(count * log(shares[seat]) for seat, count in wins.items())
    return total


def likeliest(samples: list[Sample], weights: dict[str, float]) -> dict[str, float]:
    """Nudge one weight at a time, in ever smaller steps."""
    least = surprise(samples, weights)
    for step in (0.16, 0.08, 0.04, 0.02, 0.02):
        for name in list(weights):
            for change in (step, -step):
                while (
                    found := surprise(samples, tried := weights | {name: round(weights[name] + change, 2)})
                ) < least:
                    least, weights = found, tried
    return weights


def fit(keep: Path | None) -> None:
    np.savez_compressed(model.GAINS_FILE, gains=gains_table().astype(np.float32))
    samples = kept(keep, "go-nuts", lambda: [sample(number) for number in range(TABLES)])
    samples.sort(key=lambda sample: (sample.options.target, len(sample.strengths)))  # for the model's caches
    write_weights(fitted, TABLES * GAMES_EACH, {"WEIGHTS": likeliest(samples, fitted.WEIGHTS)})
