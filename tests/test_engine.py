"""One contract for every game, and properties of whole games."""

from collections import Counter
from itertools import groupby, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import DIFFICULTIES, Chance, Refusal
from game.engine.chance import LazyRandom
from game.games.catalogue import GAMES
from game.games.go_nuts.rules import Options
from game.games.kerfuffle.shelf import read_shelf
from game.store.records import Record, read_record, record_file

from .support import classic, new_match

SEEDS = st.integers(0, 2**40)


def finish(match):
    for _ in range(20_000):
        if match.apply(match.next_event()).outcome:
            return match
    raise AssertionError("the game never ended")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [DIFFICULTIES[:2], DIFFICULTIES[:3], DIFFICULTIES])
def test_a_game_ends_repeats_from_its_seed_and_replays_from_its_record(game, players, tmp_path):
    match = finish(new_match(game, players, seed=7))
    assert match.state.outcome.winners
    assert finish(new_match(game, players, seed=7)).events == match.events
    assert finish(new_match(game, players, seed=8)).events != match.events
    (tmp_path / "game.jsonl").write_bytes(record_file(Record(match)))
    assert read_record(tmp_path / "game.jsonl").match.state == match.state
    with pytest.raises(Refusal, match="over"):
        match.apply(match.events[0])
    with pytest.raises(AttributeError):
        match.state.seat = 0


@pytest.mark.parametrize("game", GAMES)
def test_a_table_needs_two_seats(game):
    with pytest.raises(Refusal, match="two to four"):
        new_match(game, ["hard"])


def test_chance_is_fair_and_keyed():
    counts = Counter(side for key in range(5000) for side in Chance(1).draw((key,), 6, 12))
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.5  # chi-squared, p = 0.001
    assert (
        Chance(1).draw((3, "roll"), 6, 12)
        == Chance(1).draw((3, "roll"), 6, 12)
        != Chance(2).draw((3, "roll"), 6, 12)
    )


def test_a_lazy_generator_gives_the_same_numbers():
    assert LazyRandom(5).sample(range(99), 9) == Random(5).sample(range(99), 9)
    assert LazyRandom(5).random() == Random(5).random()


@settings(max_examples=60)
@given(
    SEEDS,
    st.lists(st.sampled_from(DIFFICULTIES[:3]), min_size=2, max_size=4),
    st.booleans(),
    st.sampled_from(["beat", "scramble"]),
)
def test_go_nuts_keeps_its_dice_and_its_banked_points(seed, players, equal_turns, race):
    match = finish(new_match("go-nuts", players, Options(30, equal_turns, race), seed))
    for before, after in pairwise(match.states()):
        assert 1 <= after.dice <= 5
        gains = [b - a for a, b in zip(before.scores, after.scores)]
        assert gains.pop(before.seat) in (0, before.points)
        assert not any(gains)
    (winner,) = match.state.outcome.winners
    assert match.state.scores[winner] == max(match.state.scores) >= 30
    assert not equal_turns or match.state.turns % len(players) == 0


def runs_on(grid):
    """Read off the grid's text, so that the referee is not checking itself."""
    rows = grid.text().split("\n")
    for line in rows + ["".join(column) for column in zip(*rows)]:
        yield from ("".join(run) for is_die, run in groupby(line, str.isdigit) if is_die)


@settings(max_examples=40)
@given(SEEDS, st.lists(st.sampled_from(DIFFICULTIES[:3]), min_size=2, max_size=4), st.booleans(), st.data())
def test_kerfuffle_keeps_its_dice_and_confirms_only_legal_runs(seed, players, play_on, data):
    shelf = read_shelf(puzzles=False)
    board = data.draw(st.sampled_from(shelf.boards)).level
    deck = data.draw(st.sampled_from([None, *(entry.level for entry in shelf.decks)]))
    match = finish(
        new_match("kerfuffle", players, classic(board=board, deck=deck, play_on=play_on, stunts=True), seed)
    )

    def dice(state):
        loose = [die.colour for die in (*state.turn.hand, *state.grid.dice.values())]
        return Counter(loose + [colour for pile in state.piles for colour in pile])

    for before, after in pairwise(match.states()):
        assert dice(after) == dice(match.opening)
        if after.grid is not before.grid:
            assert before.grid.dice.items() <= after.grid.dice.items()
            for run in runs_on(after.grid):
                assert len(set(run)) == 1 or (len(run) >= 3 and (run in "123456" or run in "654321"))
