from itertools import combinations, permutations
from random import Random

import pytest

from game.engine import COLOURS
from game.kerfuffle.cards import NO_LIMITS, Limits
from game.kerfuffle.grid import Die, Square, drawn
from game.kerfuffle.referee import referee
from game.kerfuffle.search import best_draft, some_roll_fits, squares_for

from .support import vectors

LIMITS = {
    "none": NO_LIMITS,
    "values": Limits(values=frozenset({1, 2, 3, 5})),
    "beside": Limits(beside=frozenset({"red", "blue"})),
    "avoid": Limits(avoid=frozenset({"green"})),
    **{
        shape: Limits(shapes=frozenset({shape}))
        for shape in ("one-line", "straights", "sets", "cross", "joined")
    },
    "line and cross": Limits(shapes=frozenset({"one-line", "cross"})),
    "straights beside": Limits(beside=frozenset({"red", "white"}), shapes=frozenset({"straights"})),
}


def small_position(rng):
    rows, cols = rng.choice([(3, 3), (3, 4), (2, 5), (4, 3)])
    grid = drawn("\n".join("".join(rng.choices(".*#", [8, 2, 1], k=cols)) for _ in range(rows)))
    low = rng.randint(1, 3)
    for _ in range(rng.randint(0, 2)):
        draft = best_draft(grid, [rng.randint(low, low + 2) for _ in range(3)], rng=rng).draft
        grid = grid.with_dice({square: Die(pips, rng.choice(COLOURS)) for square, pips in draft.items()})
    return grid, [rng.randint(low, low + rng.randint(2, 3)) for _ in range(rng.randint(1, 4))]


def every_legal_draft(grid, dice, limits):
    """Largest first."""
    free = [square for square in grid.squares() if grid.is_free(square)]
    for size in range(len(dice), 0, -1):
        for values in set(permutations(dice, size)):
            for squares in combinations(free, size):
                if not referee(grid, draft := dict(zip(squares, values)), limits):
                    yield draft


@pytest.mark.parametrize("case", vectors("kerfuffle_best"))
def test_the_search_agrees_with_the_worked_answers(case):
    grid = drawn("\n".join(case["grid"]))
    found = best_draft(grid, case["dice"])
    assert (len(found.draft), found.proven) == (case["placed"], True)
    assert referee(grid, found.draft) is None
    assert all(list(found.draft.values()).count(pips) <= case["dice"].count(pips) for pips in range(1, 7))


@pytest.mark.parametrize("name", LIMITS)
def test_the_search_agrees_with_brute_force(name):
    rng, limits, placed = Random(name), LIMITS[name], 0
    for _ in range(60):
        grid, dice = small_position(rng)
        found = best_draft(grid, dice, limits, rng=rng)
        assert referee(grid, found.draft, limits) is None
        assert len(found.draft) == len(next(every_legal_draft(grid, dice, limits), {})), (grid.text(), dice)
        assert not found.draft or some_roll_fits(grid, len(dice), limits)
        placed += len(found.draft)
    assert placed > 0


@pytest.mark.parametrize("name", LIMITS)
def test_marked_squares_are_those_that_some_legal_draft_uses(name):
    rng, limits = Random(name), LIMITS[name]
    for _ in range(15):
        grid, (held, *others) = small_position(rng)
        drafts = list(every_legal_draft(grid, [held, *others], limits))
        near = {s for s in grid.squares() if s in grid.starts or set(s.neighbours()) & set(grid.dice)}
        expected = {
            s: {s: held} in drafts for draft in drafts for s in draft if draft[s] == held and s in near
        }
        assert squares_for(grid, held, others, limits, {}) == expected, (grid.text(), held, others)


def test_dice_already_down_are_kept():
    grid = drawn("33...")
    found = best_draft(drawn("3...."), [5], keep={Square(0, 1): 4})
    assert found.draft == {Square(0, 1): 4, Square(0, 2): 5}
    assert best_draft(grid, [5], keep={Square(0, 2): 4}).draft == {}


def test_a_search_that_runs_out_of_budget_is_legal_but_not_proven():
    grid = drawn(".....\n.....\n..*..\n.....\n.....")
    found = best_draft(grid, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6], budget=5)
    assert not found.proven
    assert found.draft
    assert referee(grid, found.draft) is None


def test_no_roll_fits_a_closed_board():
    assert not some_roll_fits(drawn("11.55\n##.##"), 1)
    assert not some_roll_fits(drawn("11.55\n#####"), 6)
    assert not some_roll_fits(drawn("*."), 1)
    assert some_roll_fits(drawn("*."), 2)
