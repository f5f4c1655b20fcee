"""How likely a die is to be placed on a board: a logistic model, fitted to games between `hard` seats."""

from math import exp

from .cards import Terms
from .fitted import WITH_A_SQUARE, WITHOUT_A_SQUARE
from .grid import PIPS
from .search.sketch import Sketch

Features = dict[str, float]

PLAIN_TERMS = Terms()


def value_features(sketch: Sketch) -> list[Features]:
    """What the board offers to each value, from 1 to 6."""
    board = sketch.board
    taken = board.taken | sketch.new
    touching = board.around(taken)
    clear = board.free & ~(taken | touching)
    beside_clear = board.around(clear)
    singles = [0, *map(sketch.singles, PIPS), 0]
    shared = {
        "always": 1.0,
        "stars": min((board.anchors & clear).bit_count(), 2) / 2,
        "clear squares": min(clear.bit_count(), 80) / 80,
    }
    return [
        {
            **shared,
            "squares": min(singles[pips].bit_count(), 4) / 4,
            "space to grow": min((singles[pips] & beside_clear).bit_count(), 2) / 2,
            "neighbours can grow": sum(bool(singles[pips + step] & beside_clear) for step in (-1, 1)) / 2,
            "one or six": float(pips in (1, 6)),
        }
        for pips in PIPS
    ]


def turn_features(terms: Terms, dice: int) -> Features:
    limits = terms.limits
    features: Features = {"lone die": float(dice == 1), "hand size": min(dice, 8) / 8}
    for shape in limits.shapes:
        features[shape] = 1.0
        features[f"{shape} by hand size"] = features["hand size"]
    features["values barred"] = 1 - len(limits.values) / 6
    features["beside"] = float(limits.beside is not None)
    if terms.change:
        features[terms.change.way] = min(terms.change.count / dice, 1.0)
    return features


def weighed(features: Features, weights: Features) -> float:
    return sum([value * weights.get(name, 0.0) for name, value in features.items()])


class Outlook:
    """One board's prospects, with any new dice in the sketch counted as down."""

    def __init__(self, sketch: Sketch) -> None:
        # A value that has a square of its own is another matter from one that needs help.
        self._values = [
            (has_square, weighed(features, WITH_A_SQUARE if has_square else WITHOUT_A_SQUARE))
            for features in value_features(sketch)
            for has_square in [features["squares"] > 0]
        ]

    def share(self, dice: int, terms: Terms = PLAIN_TERMS) -> float:
        """The chance of each die, in a hand of this many, to be placed."""
        features = turn_features(terms, dice)
        turn = weighed(features, WITHOUT_A_SQUARE), weighed(features, WITH_A_SQUARE)
        allowed = (self._values[pips - 1] for pips in terms.limits.values)
        return sum([1 / (1 + exp(-value - turn[has_square])) for has_square, value in allowed]) / 6
