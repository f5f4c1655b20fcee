"""The search for the handicaps that bring the seats' chances nearest to equal."""

from collections.abc import Callable, Sequence
from itertools import product
from math import log

Units = tuple[int, ...]  # by seat, in the game's own unit: above 0 is a help, and below it a burden
Shares = Sequence[float]  # by seat, the chance to win
Forecast = Callable[[list[Units]], Sequence[Shares]]  # for many sets of handicaps at once

_NEAR_ENOUGH = 0.025
# In a short or steady game one unit is a coarse step, and the steps may fall better if every seat gets a few,
# or has a few further to go.
_MOST_FOR_ALL = 6
_PRICE_OF_THE_MOST = 0.02  # the largest handicap must bring the worst seat this much nearer to its share


def level_out(forecast: Forecast, allowed: Sequence[range]) -> Units:
    units: Units = (0,) * len(allowed)
    most = max(limits[-1] for limits in allowed)
    for power in range((most // 3).bit_length(), -1, -1):
        units = _climb(forecast, units, 2**power, allowed)
    if worst_miss(forecast([units])[0]) <= _NEAR_ENOUGH:
        return units

    def fault(way: Units, shares: Shares) -> float:
        return worst_miss(shares) + _PRICE_OF_THE_MOST * max(map(abs, way)) / max(most, 1)

    longest = max(-_MOST_FOR_ALL, *(limits[0] for limits in allowed))
    shortest = min(_MOST_FOR_ALL, most // 4)  # most of the game must be left to play
    ways = _around(units, range(-2, 3), range(longest, shortest + 1), allowed)
    return min(zip(ways, forecast(ways)), key=lambda pair: fault(*pair))[0]


def worst_miss(shares: Shares) -> float:
    return max(abs(share - 1 / len(shares)) for share in shares)


def _climb(forecast: Forecast, units: Units, step: int, allowed: Sequence[range]) -> Units:
    """Move any seats by a step, for as long as that helps."""
    visited = set()
    while units not in visited:
        visited.add(units)
        ways = _around(units, (-step, 0, step), (0,), allowed)
        units = max(zip(ways, forecast(ways)), key=lambda pair: _evenness(pair[1]))[0]
    return units


def _around(
    units: Units, changes: Sequence[int], for_all: Sequence[int], allowed: Sequence[range]
) -> list[Units]:
    """The smallest come first, and so win a tie. The seat with the least help has one of `for_all`."""
    ways = {
        tuple(min(n - min(way) + least, limits[-1]) for n, limits in zip(way, allowed))
        for way in product(*([n + change for change in changes] for n in units))
        for least in for_all
    }
    return sorted(ways, key=lambda way: (sum(map(abs, way)), way))


def _evenness(shares: Shares) -> float:
    """Greatest for equal shares. The logarithm still tells one hopeless chance from a worse one."""
    return round(sum(log(max(share, 1e-12)) for share in shares), 6)
