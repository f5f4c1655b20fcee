"""The Go Nuts players: the ladder, their speed, and how exact their odds are."""

import time
from statistics import median

from ...engine import Player
from ...games.go_nuts.odds import accuracy, advise, solver, tables
from ...games.go_nuts.odds.outlook import Judge, by_table
from ...games.go_nuts.rules import Options, State
from ..simulate import Series, figures

_SEED = 1
_LADDER: tuple[tuple[tuple[Player, ...], int], ...] = (  # the seats, and how many games
    (("expert", "hard"), 20_000),
    (("hard", "medium"), 20_000),
    (("medium", "easy"), 20_000),
    (("expert", "hard", "hard"), 6000),
    (("expert", "hard", "hard", "hard"), 6000),
)
_FOUR_SEAT_TARGET = 30  # solving four seats to 50 takes minutes


def measure() -> dict[str, float]:
    named = _ladder() | _speeds() | _residuals() | _estimate_errors()
    return {f"go_nuts_{name}": float(f"{figure:.4g}") for name, figure in named.items()}


def _series(players: tuple[Player, ...], target: int = 50, equal_turns: bool = False) -> Series:
    return Series("go-nuts", players, Options(target, equal_turns, "beat"), _SEED)


def _decisions(series: Series, games: int) -> list[State]:
    matches = [series.match(number) for number in range(games)]
    for match in matches:
        match.play_out()
    return [state for match in matches for state in match.states() if state.can_bank]


def _ladder() -> dict[str, float]:
    named = {}
    for players, games in _LADDER:
        result = figures(_series(players), games)
        name = f"{players[0]}_beats_{players[1]}_{len(players)}_seats"
        named[name] = result["wins"][0] / games
        named[f"{name}_low"], named[f"{name}_high"] = result["intervals"][0]
    return named


def _speeds() -> dict[str, float]:
    experts, games = _series(("expert", "expert")), 5000
    # A turn is worked out at its first decision, and the others only look it up.
    openings = [state for state in _decisions(_series(("hard",) * 4, 1000, True), 2) if state.rolls == 1]
    advise(openings.pop())  # loads the tables
    seconds = []
    for state in openings:
        began = time.perf_counter()
        advise(state)
        seconds.append(time.perf_counter() - began)
    return {
        "expert_games_per_second": games / figures(experts, games)["seconds"],
        "expert_games_per_second_one_core": games / figures(experts, games, jobs=1)["seconds"],
        "largest_game_advice_ms": 1000 * median(seconds),
    }


def _residuals() -> dict[str, float]:
    named = {}
    for seats, largest_need in tables.SOLVED_UP_TO.items():
        named[f"residual_{seats}_seats"] = solver.residuals(solver.solve(seats, largest_need)).max()
        named[f"shipped_residual_{seats}_seats"] = solver.residuals(tables.solved(seats)).max()
    return named


def _estimate_errors() -> dict[str, float]:
    four_seats = accuracy.judge_by(solver.solve(4, _FOUR_SEAT_TARGET))
    cases: dict[str, tuple[Judge, Series]] = {
        "3_seats": (by_table, _series(("hard",) * 3)),
        "4_seats": (four_seats, _series(("hard",) * 4, _FOUR_SEAT_TARGET)),
        "target_200": (by_table, _series(("hard",) * 2, 200)),
        "equal_turns": (accuracy.solve_equal_turns(50), _series(("hard",) * 2, equal_turns=True)),
    }
    return {
        f"estimate_{case}_{name}": figure
        for case, (truth, series) in cases.items()
        for name, figure in accuracy.errors(truth, _decisions(series, 100))._asdict().items()
    }
