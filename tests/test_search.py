from itertools import combinations, permutations
from math import inf
from random import Random

import pytest

from game.engine import COLOURS
from game.games.kerfuffle.rules.cards import NO_LIMITS, Limits
from game.games.kerfuffle.rules.grid import Die, Square, drawn
from game.games.kerfuffle.rules.referee import referee
from game.games.kerfuffle.search import BUDGET, best_draft, some_roll_fits, squares_for
from game.games.kerfuffle.search.bit_draft import BitDraft
from game.games.kerfuffle.search.bitboard import Bitboard
from game.games.kerfuffle.search.lines import line_bounds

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
    "line of straights": Limits(shapes=frozenset({"one-line", "straights"})),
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


def most_by_scanning(grid, dice, limits):
    """Fills the squares in reading order, and gives up only on a run that no die could repair."""
    free = [square for square in grid.squares() if grid.is_free(square)]

    def most_from(start, draft, left):
        fault = referee(grid, draft, limits)
        if fault and fault.cause == "mixed":
            return 0
        most = 0 if fault else len(draft)
        for index in range(start, len(free)):
            # Once the scan is past the square below it, an unfinished run or a lonely die stays that way.
            if fault and fault.kind in ("run", "alone") and free[index] > fault.squares[-1].neighbours()[1]:
                break
            for pips in set(left):
                rest = list(left)
                rest.remove(pips)
                most = max(most, most_from(index + 1, {**draft, free[index]: pips}, rest))
        return most

    return most_from(0, {}, dice)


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
def test_the_search_agrees_with_a_scan_on_larger_boards_and_hands(name):
    rng, limits, placed = Random(name), LIMITS[name], 0
    for _ in range(3):
        grid = drawn("\n".join("".join(rng.choices(".*#", [8, 2, 1], k=5)) for _ in range(5)))
        for _ in range(3):
            draft = best_draft(grid, rng.choices(range(2, 6), k=3), rng=rng).draft
            grid = grid.with_dice({square: Die(pips, rng.choice(COLOURS)) for square, pips in draft.items()})
        dice = rng.choices(range(1, 7), k=rng.randint(5, 6))
        found = best_draft(grid, dice, limits, rng=rng)
        assert referee(grid, found.draft, limits) is None
        assert len(found.draft) == most_by_scanning(grid, dice, limits), (grid.text(), dice)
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


@pytest.mark.parametrize("name", LIMITS)
def test_marked_squares_beside_a_draft_are_those_that_some_legal_draft_uses(name):
    rng, limits = Random(name), LIMITS[name]
    for _ in range(15):
        grid, dice = small_position(rng)
        drafts = list(every_legal_draft(grid, dice, limits))
        if not drafts or len(drafts[0]) < 2:
            continue
        (first, first_pips), (_, held), *_ = drafts[0].items()
        others = list(dice)
        others.remove(first_pips)
        others.remove(held)
        near = {s for s in grid.squares() if s in grid.starts or set(s.neighbours()) & {first, *grid.dice}}
        expected = {
            s: {first: first_pips, s: held} in drafts
            for draft in drafts
            for s in near - {first}
            if (draft.get(first), draft.get(s)) == (first_pips, held)
        }
        assert squares_for(grid, held, others, limits, {first: first_pips}) == expected, (grid.text(), dice)


def test_the_hardest_worked_answers_take_few_steps():
    cases = vectors("kerfuffle_best")
    assert max(best_draft(drawn("\n".join(case["grid"])), case["dice"]).steps for case in cases) < 500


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


def test_a_hand_of_six_is_proven_however_long_it_takes():
    pockets = drawn(("*.#" * 10 + "\n" + "#" * 30 + "\n") * 4)
    found = best_draft(pockets, [4, 4, 4, 1, 1, 1])
    assert (len(found.draft), found.proven) == (4, True)
    assert found.steps > BUDGET


def test_line_bounds_stop_at_their_allowance_and_are_then_only_looser():
    board = Bitboard(drawn(("*" * 30 + "\n") * 30), LIMITS["line of straights"])
    hand = BitDraft(board, [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 6])
    exact, all_work = line_bounds(hand, 12, inf)
    loose, work = line_bounds(hand, 12, 1000)
    assert work < 5000 < all_work
    assert exact != loose
    assert all(loose[line] >= most for line, most in exact.items())


def test_no_roll_fits_a_closed_board():
    assert not some_roll_fits(drawn("11.55\n##.##"), 1)
    assert not some_roll_fits(drawn("11.55\n#####"), 6)
    assert not some_roll_fits(drawn("*."), 1)
    assert some_roll_fits(drawn("*."), 2)
