import pytest

from game.engine import Refusal
from game.games.go_nuts.rules import SIDES, Bank, Chased, Options, Raced, Roll, Rolled, race_throw

from .support import new_match

FACES = {"a": "acorn", "c": "car", "s": "squirrel"}


def faces(letters):
    return tuple(FACES[letter] for letter in letters)


def played(*steps, seats=2, first=0, **options):
    """Each step is a roll, such as "aacss", or "bank", or an event."""
    match = new_match("go-nuts", ["hard"] * seats, Options(**options), first=first)
    for step in steps:
        if step == "bank":
            match.apply(Bank(match.state.seat))
        elif isinstance(step, str):
            match.apply(Roll(match.state.seat))
            match.apply(Rolled(faces(step)))
        else:
            match.apply(step)
    return match


def test_a_die_has_three_squirrels_two_acorns_and_a_car():
    assert sorted(SIDES) == ["acorn", "acorn", "car", "squirrel", "squirrel", "squirrel"]


def test_acorns_score_and_only_cars_are_set_aside():
    state = played("aacss", "accs").state
    assert (state.points, state.dice, state.scores) == (3, 2, (0, 0))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_banking_keeps_the_points_and_play_goes_clockwise(seats):
    state = played("aacss", "bank", seats=seats, first=seats - 1).state
    assert (state.scores[-1], state.seat, state.dice, state.points, state.turns) == (2, 0, 5, 0, 1)


@pytest.mark.parametrize("rolls", [["ccccc"], ["aaccc", "cc"], ["acccc", "c"]])
def test_run_over_loses_the_turn_but_not_the_bank(rolls):
    state = played("aaaaa", "bank", "ccccc", *rolls).state
    assert (state.scores, state.seat) == ((5, 0), 1)


def test_an_acorn_on_a_single_die_is_a_fresh_start():
    state = played("acccc", "a").state
    assert (state.points, state.dice, state.can_bank) == (2, 5, True)


def test_a_car_and_an_acorn_just_leave_one_die():
    assert played("aaccc", "ca").state.dice == 1


@pytest.mark.parametrize("rolls", [["sssss"], ["aaccc", "ss"], ["acccc", "s"]])
def test_all_squirrels_lose_the_points_and_start_a_race(rolls):
    state = played(*rolls, seats=4, first=2).state
    assert (state.points, state.dice, state.race.chasers) == (0, len(rolls[-1]), (3, 0, 1))


def test_a_race_counts_acorns_ignores_cars_and_banks_at_the_last_dog():
    steps = ["aaccc", "ss", Raced(faces("cc")), Chased(2, True), Raced(faces("aa")), Chased(1, False)]
    state = played(*steps, Raced(faces("ac")), seats=3).state
    assert (state.points, state.dice, state.race.chasers) == (3, 2, (1,))
    state = played(*steps, Chased(1, True), seats=3).state
    assert (state.scores, state.seat, state.race) == ((2, 0, 0), 1, None)


def test_there_is_no_fresh_start_in_a_race():
    assert played("acccc", "s", Raced(faces("a"))).state.dice == 1


def test_on_the_beat_the_racer_rolls_first_and_once_a_beat():
    with pytest.raises(Refusal):
        played("sssss", Chased(1, True), race="beat")
    with pytest.raises(Refusal):
        played("sssss", Raced(faces("aaaaa")), Raced(faces("aaaaa")), race="beat")


def test_a_race_throw_does_not_depend_on_who_lands_first():
    early, late = played("sssss", seats=3), played("sssss", Chased(1, False), Chased(1, True), seats=3)
    assert race_throw(early.state, early.chance, 0) == race_throw(late.state, late.chance, 0)


def test_only_banked_points_win_and_at_once():
    assert played("aaaaa", target=5).state.outcome is None
    assert played("aaaaa", "bank", target=5).state.outcome.winners == (0,)
    assert played("sssss", Raced(faces("aaaaa")), Chased(1, True), target=5).state.outcome.winners == (0,)


def test_equal_turns_finish_the_round_and_a_tie_plays_another():
    rules = {"target": 4, "equal_turns": True, "first": 1}
    tied = ["aaaas", "bank", "aaaas", "bank"]
    assert played("aaaas", "bank", "aaaaa", "bank", **rules).state.outcome.winners == (0,)
    assert played(*tied, "assss", "bank", **rules).state.outcome is None
    assert played(*tied, "assss", "bank", "ccccc", **rules).state.outcome.winners == (1,)


def test_head_starts():
    assert played(seats=3, head_starts=(0, 10)).state.scores == (0, 10, 0)
    with pytest.raises(Refusal, match="less than the target"):
        played(head_starts=(50,))


@pytest.mark.parametrize(
    "steps",
    [
        ["bank"],
        [Roll(1)],
        [Rolled(faces("aaaaa"))],
        ["aaaa"],
        [Roll(0), Bank(0)],
        ["sssss", "bank"],
        ["sssss", Chased(0, True)],
    ],
)
def test_impossible_events_are_refused(steps):
    with pytest.raises(Refusal):
        played(*steps)
