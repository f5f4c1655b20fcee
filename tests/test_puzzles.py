from collections import Counter
from datetime import date, timedelta
from itertools import permutations
from random import Random
from statistics import mean

import pytest

from game import main
from game.assets import LEVELS
from game.games.kerfuffle.level_files import read_as
from game.games.kerfuffle.puzzles import daily, grade, solve
from game.games.kerfuffle.puzzles.generator import as_puzzle, mid_game, plant, with_stars
from game.games.kerfuffle.puzzles.trial_and_error import TooMuchWork, TrialAndError
from game.games.kerfuffle.rules.cards import Avoid, Beside, Shape
from game.games.kerfuffle.rules.grid import Square, drawn
from game.games.kerfuffle.rules.levels import Puzzle
from game.games.kerfuffle.rules.referee import referee
from tools.make_puzzles import COUNTING_BUDGET, make, puzzle_file
from tools.puzzle_book import BOOK

FILES = sorted((LEVELS / "puzzles").glob("*.toml"))
PUZZLES = [read_as(Puzzle, path) for path in FILES]
CHAPTERS = [PUZZLES[start : start + 6] for start in range(0, 60, 6)]
STAIRS = Puzzle("3...\n....", (4, 4, 5))


def assert_solves(puzzle, draft):
    assert Counter(draft.values()) == Counter(puzzle.dice)
    assert referee(puzzle.layout, draft, puzzle.limits) is None


def solutions(puzzle):
    return list(TrialAndError(puzzle.layout, puzzle.dice, puzzle.limits).solutions(COUNTING_BUDGET))


def test_the_book_has_ten_chapters_of_six_and_no_two_puzzles_alike():
    assert len(PUZZLES) == len({p.name for p in PUZZLES}) == len({p.layout.text() for p in PUZZLES}) == 60
    for plan, chapter in zip(BOOK, CHAPTERS, strict=True):
        assert {(puzzle.chapter, puzzle.about) for puzzle in chapter} == {(plan.name, plan.about)}
    assert all(max(p.layout.rows, p.layout.cols) <= 9 and len(p.dice) <= 10 and p.colours for p in PUZZLES)


@pytest.mark.parametrize("number", range(60), ids=[path.stem for path in FILES])
def test_a_puzzle_has_few_solutions_and_each_uses_the_chapters_idea(number):
    puzzle, chapter = PUZZLES[number], BOOK[number // 6]
    every = solutions(puzzle)
    assert solve(puzzle) in every
    assert len(every) <= chapter.most_solutions
    for draft in every:
        assert_solves(puzzle, draft)
        assert chapter.shows(puzzle.layout, draft)


def test_check_accepts_the_whole_book():
    assert main(["check", *map(str, FILES)]) == 0


def test_the_book_gets_harder():
    grades = [[grade(puzzle) for puzzle in chapter] for chapter in CHAPTERS]
    assert grades[0][0] == 1 and set(grades[-1]) == {5}
    assert all(chapter == sorted(chapter) for chapter in grades)
    means = list(map(mean, grades))
    assert means == sorted(means)


def test_the_maker_writes_the_files_of_the_book():
    assert puzzle_file(make(BOOK[0], BOOK[0].pages[2], Random(103))) == FILES[2].read_text()


def test_hints_lead_to_a_solution_one_die_at_a_time():
    for chapter in CHAPTERS:
        puzzle, down = chapter[-1], {}
        for _die in puzzle.dice:
            draft = solve(puzzle, down)
            assert down.items() <= draft.items()
            square = max(draft.keys() - down.keys())
            down[square] = draft[square]
        assert_solves(puzzle, solve(puzzle, down))


def test_a_die_that_is_not_legal_yet_can_be_kept():
    keep = {Square(0, 1): 4}
    assert referee(STAIRS.layout, keep)
    assert solve(STAIRS, keep) == {**keep, Square(0, 2): 5, Square(1, 1): 4}


@pytest.mark.parametrize(
    "keep",
    [
        {Square(1, 3): 5},  # leads nowhere
        {Square(0, 1): 3},  # not in the hand
        {Square(0, 0): 4},  # on a die
        {Square(-1, 0): 4},  # off the board
        {Square(0, 1): 4, Square(0, 2): 4, Square(0, 3): 5},  # all down, but against the rules
    ],
)
def test_no_solution_keeps_a_wrong_die(keep):
    assert solve(STAIRS, keep) is None


def test_odd_puzzles_of_the_players_own_are_answered():
    impossible, empty = Puzzle("1.\n..", (6,)), Puzzle("1.\n..", ())
    assert (solve(impossible), grade(impossible)) == (None, 5)
    assert (solve(empty), grade(empty)) == ({}, 1)


@pytest.mark.parametrize(
    "card",
    [(), (Beside("red"),), (Avoid("blue"),)]
    + [(Shape(shape),) for shape in ("one-line", "straights", "sets", "cross", "joined")],
    ids=str,
)
def test_listing_solutions_agrees_with_brute_force(card):
    rng, compared = Random(5), 0
    while compared < 6:
        grid = with_stars(mid_game(drawn("....\n....\n....\n..##"), 4, 2, rng), 1, rng)
        if planted := plant(grid, 3 + compared // 5, as_puzzle(grid, {}, card).limits, rng):
            puzzle, compared = as_puzzle(grid, planted, card), compared + 1
            spots = permutations(filter(grid.is_free, grid.squares()), len(planted))
            drafts = {tuple(sorted(zip(squares, puzzle.dice))) for squares in spots}
            legal = [draft for draft in drafts if not referee(grid, dict(draft), puzzle.limits)]
            assert sorted(tuple(sorted(draft.items())) for draft in solutions(puzzle)) == sorted(legal)


def test_listing_solutions_stops_at_its_budget():
    with pytest.raises(TooMuchWork):
        list(TrialAndError(STAIRS.layout, STAIRS.dice, STAIRS.limits).solutions(budget=2))


def test_each_day_has_its_own_solvable_puzzle_of_middling_to_hard_grade():
    days = [date.min, date.max, *(date(2028, 2, 26) + timedelta(days) for days in range(6))]
    puzzles = list(map(daily, days))
    assert len({puzzle.grid for puzzle in puzzles}) == len(days)
    assert 3 <= mean(map(grade, puzzles)) <= 4.2
    for puzzle in puzzles:
        assert_solves(puzzle, solve(puzzle))


def test_a_date_always_gives_the_same_puzzle():
    puzzle = daily(date(2027, 1, 1))
    assert puzzle.grid.split() == [
        "#1.*.##",
        "111....",
        ".1234.#",
        "5.3.4..",
        "55.2...",
        "5432...",
        "#33...#",
    ]
    assert puzzle.dice == (1, 3, 4, 5, 5, 5, 6)
