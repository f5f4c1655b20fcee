import json
import subprocess
import sys
from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game import main
from game.commands.simulate import Series
from game.engine import DIFFICULTIES
from game.games.go_nuts import GAME
from game.games.go_nuts.odds import (
    accuracy,
    advise,
    chances_are_exact,
    next_roll,
    outlook,
    solver,
    tables,
    win_chances,
)
from game.games.go_nuts.rules import SIDES, Bank, Chased, Options, Raced, Roll, Rolled, State, on_the_beat

from .support import ROOT, new_match, vectors

BEAT = Options(race="beat")


def choosing(scores, points, dice, seat=0, **options):
    return State(Options(**options), 0, seat, scores, points=points, dice=dice, rolls=1)


def odds(capsys, *arguments):
    assert main(["odds", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def states_of(players, options, games):
    for seed in range(games):
        match = new_match("go-nuts", players, options, seed, first=seed % len(players))
        match.play_out()
        yield from match.states()


def equally_likely_events(state):
    if state.race and (seat := on_the_beat(state)) != state.seat:
        return [Chased(seat, side == 0) for side in range(6)]
    return [(Raced if state.race else Rolled)(faces) for faces in product(SIDES, repeat=state.dice)]


@pytest.mark.parametrize("case", vectors("go_nuts_odds"))
def test_odds_agree_with_the_vectors(case, capsys):
    scores = ",".join(map(str, case["scores"]))
    answer = odds(capsys, "--scores", scores, "--turn", case["turn"], "--dice", case["dice"])
    assert [answer["roll"], answer["bank"]] == pytest.approx([case["roll"], case["bank"]], abs=1e-6)
    assert answer["best"] == ("roll" if case["roll"] > case["bank"] else "bank")
    assert answer["exact"]


def test_only_the_distance_to_the_target_matters(capsys):
    turn = ("--turn", 6, "--dice", 2)
    standard = odds(capsys, "--scores", "30,35", *turn)
    assert odds(capsys, "--scores", "0,5", "--target", 20, *turn) == standard
    assert odds(capsys, "--scores", "980,985", "--target", 1000, *turn) == standard


def test_a_turn_starts_with_a_roll_and_passing_hands_it_over(capsys):
    mine, theirs = odds(capsys, "--scores", "10,20"), odds(capsys, "--scores", "20,10")
    assert mine["best"] == "roll"
    assert mine["bank"] == pytest.approx(1 - theirs["roll"], abs=1e-6)


def test_enough_points_are_banked(capsys):
    answer = odds(capsys, "--scores", "45,10", "--turn", 70, "--dice", 5)
    assert (answer["bank"], answer["best"]) == (1, "bank")


@pytest.mark.parametrize(
    ("arguments", "approximate"),
    [
        ("0,0", False),
        ("0,0,0", False),
        ("0,0 --target 200", False),
        ("0,0 --target 201", True),
        ("0,0,0,0", True),
    ],
)
def test_odds_say_when_they_are_approximate(arguments, approximate, capsys):
    assert main(["odds", "--scores", *arguments.split()]) == 0
    assert ("approximate" in capsys.readouterr().out) == approximate


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("5", "two to four"),
        ("1,2,3,4,5", "two to four"),
        ("1,x", "not a whole number"),
        ("10,50", "already won"),
        ("1,2 --dice 6", "from 1 to 5"),
        ("1,2 --turn -1", "not a whole number"),
        ("0,0 --target 0", "from 1 to 1000"),
    ],
)
def test_odds_refuse_nonsense(arguments, cause, capsys):
    assert main(["odds", "--scores", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("dice", range(1, 6))
def test_the_next_roll_is_a_count_of_the_ways_that_dice_land(dice):
    rolls, chances = list(product(SIDES, repeat=dice)), next_roll(dice)
    assert chances.acorns == pytest.approx(sum("acorn" in roll for roll in rolls) / len(rolls))
    assert (chances.run_over, chances.go_nuts) == pytest.approx((6**-dice, 2**-dice))
    assert chances.acorns + chances.nothing + chances.run_over + chances.go_nuts == pytest.approx(1)


@pytest.mark.parametrize(("seats", "need"), [(2, 30), (3, 12)])
def test_the_shipped_tables_are_what_the_solver_builds(seats, need):
    table = solver.solve(seats, need)
    corner = (slice(None), *[slice(1, need + 1)] * seats)
    assert solver.residuals(table).max() < 1e-12
    assert np.abs(table[corner] - tables.solved(seats)[corner]).max() < 1e-7


def test_the_shipped_pace_is_what_the_solver_builds():
    assert np.abs(solver.solve_solo(3, 40, 8) - tables.solo_chances()[2, :9, :41]).max() < 1e-7


@pytest.mark.parametrize(
    ("seats", "options", "tolerance"),
    [(2, BEAT, 1e-6), (3, Options(head_starts=(0, 20, 5)), 1e-6), (4, BEAT, 0.03)],
)
def test_a_chance_is_the_mean_of_the_chances_that_the_rules_lead_to(seats, options, tolerance):
    small = [s for s in states_of(["hard"] * seats, options, 2) if s.by_chance and s.dice <= 3]
    assert any(state.race for state in small) and any(state.rolling for state in small)
    for state in Random(0).sample(small, 50):
        after = [win_chances(GAME.apply(state, event)) for event in equally_likely_events(state)]
        assert win_chances(state) == pytest.approx(np.mean(after, axis=0), abs=tolerance)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    "options",
    [
        Options(1),
        Options(12, equal_turns=True),
        Options(1000, head_starts=(0, 960)),
        Options(1, equal_turns=True),
    ],
)
def test_every_state_has_chances_that_sum_to_one(seats, options):
    for state in states_of(DIFFICULTIES[-seats:], options, 3):
        chances = win_chances(state)
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1, abs=1e-6)
        if state.outcome:
            assert chances[state.outcome.winners[0]] == 1


def test_chances_are_exact_only_without_equal_turns():
    assert chances_are_exact(choosing((0, 0), 0, 5))
    assert not chances_are_exact(choosing((0, 0), 0, 5, equal_turns=True))


def test_in_a_scramble_every_throw_helps_its_side():
    state = GAME.apply(replace(choosing((20, 20, 20), 3, 2), rolling=True), Rolled(("squirrel",) * 2))
    racer = win_chances(state)[0]
    assert win_chances(GAME.apply(state, Chased(2, dog=True)))[0] < racer
    assert win_chances(GAME.apply(state, Raced(("acorn", "acorn"))))[0] > racer


def test_the_estimate_is_close_where_the_truth_is_known():
    def errors(truth, seats, options):
        return accuracy.errors(truth, (s for s in states_of(["hard"] * seats, options, 5) if s.can_bank))

    assert 0 < errors(outlook.by_table, 3, BEAT).mean < 0.005
    assert 0 < errors(accuracy.judge_by(solver.solve(4, 12)), 4, Options(12)).mean < 0.01
    assert 0 < errors(accuracy.solve_equal_turns(25), 2, Options(25, equal_turns=True)).mean < 0.025


def test_the_solved_game_with_equal_turns_is_the_one_that_the_rules_play():
    truth, options, games = accuracy.solve_equal_turns(1), Options(1, equal_turns=True), 1500
    # Nothing is left to estimate here but a tie, so the experts play all but perfectly.
    wins = sum(
        new_match("go-nuts", ["expert"] * 2, options, seed).play_out().outcome.winners == (0,)
        for seed in range(games)
    )
    assert wins / games == pytest.approx(truth(np.array([[1], [1]]), 2)[0, 0], abs=0.04)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_every_level_takes_a_win_and_never_banks_a_loss(level):
    def move(*position, **options):
        return GAME.bot(choosing(*position, **options), level, Random(0))

    assert move((49, 0), 1, 5) == Bank(0)
    assert move((10, 10), 0, 1) == Roll(0)
    assert move((70, 10), 45, 1, seat=1, equal_turns=True) == Roll(1)
    assert move((55, 54), 2, 5, seat=1, equal_turns=True) == Bank(1)


def test_the_expert_gambles_only_when_behind():
    assert GAME.bot(choosing((0, 0), 20, 1), "expert", Random(0)) == Bank(0)
    assert GAME.bot(choosing((0, 45), 20, 1), "expert", Random(0)) == Roll(0)


@pytest.mark.parametrize("scores", [(0, 900), (900, 0)])
def test_the_expert_plays_for_points_when_the_game_is_all_but_decided(scores):
    assert GAME.bot(choosing(scores, 2, 4, target=1000), "expert", Random(0)) == Roll(0)
    assert GAME.bot(choosing(scores, 20, 1, target=1000), "expert", Random(0)) == Bank(0)


@pytest.mark.parametrize("players", [("hard", "medium"), ("medium", "easy")])
def test_a_level_beats_the_one_below(players):
    results = Series("go-nuts", players, BEAT, seed=1).play(range(400))
    assert sum(winners == (0,) for winners, *_rest in results) > 400 * 0.55


def test_hard_gives_away_chances_that_the_expert_keeps():
    lost = {"hard": 0.0, "expert": 0.0}
    for state in (s for s in states_of(["hard"] * 2, BEAT, 30) if s.can_bank):
        advice = advise(state)
        for level in lost:
            after = GAME.apply(state, GAME.bot(state, level, Random(0)))
            lost[level] += max(advice.roll, advice.bank) - win_chances(after)[state.seat]
    assert abs(lost["expert"]) < 1e-4
    assert lost["hard"] / 60 > 0.01


def test_a_seed_replays_in_a_fresh_process_that_loads_numpy_only_when_asked():
    script = """if True:
        import sys
        from tests.support import new_match
        new_match("go-nuts").play_out()
        assert "numpy" not in sys.modules
        match = new_match("go-nuts", ["expert"] * 4, seed=7)
        match.play_out()
        print(match.events)
    """
    fresh = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    for _cold_then_warm in range(2):
        match = new_match("go-nuts", ["expert"] * 4, seed=7)
        match.play_out()
        assert str(match.events) == fresh.stdout.strip()
