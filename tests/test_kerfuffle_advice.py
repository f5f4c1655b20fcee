"""What is pointed out to a Kerfuffle player: verdicts, bounds, hints, answers and examples."""

from random import Random

import pytest
from msgspec.structs import replace

from game.games.kerfuffle.advice.bounds import bounds_of
from game.games.kerfuffle.advice.examples import examples_of
from game.games.kerfuffle.advice.hints import hint_for
from game.games.kerfuffle.advice.verdict import Unfinished, Wrong, judge
from game.games.kerfuffle.rules.cards import NO_LIMITS, Card, Change, Limits, terms_of
from game.games.kerfuffle.rules.grid import Die, Square, drawn
from game.games.kerfuffle.rules.referee import referee
from game.games.kerfuffle.rules.state import Turn
from game.games.kerfuffle.search import best_draft
from game.games.kerfuffle.shelf import read_shelf

from .support import new_match

OPEN = drawn(".......\n..*....\n.......\n.....*.\n.......")
DECKS = [entry.level for entry in read_shelf(puzzles=False).decks]
LIMITS = list(
    dict.fromkeys(
        terms_of(effects, frozenset({"red"}), frozenset({"blue", "green", "white"})).limits
        for deck in DECKS
        for card in deck.cards
        for effects in card.readings()
    )
)


def along(row, col, *pips):
    return {Square(row, col + n): value for n, value in enumerate(pips)}


def holding(*pips, grid=OPEN, effects=()):
    hand = tuple(Die(value, "red") for value in pips)
    turn = Turn(drawn=True, card=Card("Test", "", effects=effects), big_die=1, hand=hand)
    return replace(new_match("kerfuffle").state, grid=grid, turn=turn)


@pytest.mark.parametrize(("draft", "left", "missing"), [((4,), [4, 4, 1], [4]), ((3, 4), [5, 6, 1], [5])])
def test_a_draft_that_the_hand_can_finish_is_shown_the_least_that_would(draft, left, missing):
    verdict = judge(OPEN, along(1, 2, *draft), NO_LIMITS, left)
    assert list(verdict.missing.values()) == missing
    assert not referee(OPEN, along(1, 2, *draft) | verdict.missing)


def test_what_no_die_can_mend_is_wrong_unless_the_card_can():
    wrong = judge(OPEN, along(1, 2, 3, 4), NO_LIMITS, [6])
    assert (wrong.fault.cause, wrong.would_do) == ("unfinished", (2, 5))
    assert judge(OPEN, along(1, 2, 3, 4), NO_LIMITS, [6], Change("nudge")) == Unfinished(along(1, 4, 5), True)
    assert isinstance(judge(OPEN, along(1, 2, 3, 4), NO_LIMITS, [6], Change("flip")), Wrong)


def test_a_refusal_points_at_the_dice_at_fault_and_not_at_the_unfinished_ones():
    wrong = judge(OPEN, along(1, 2, 3, 4) | along(4, 0, 1), NO_LIMITS, [5])
    assert wrong.fault.squares == (Square(4, 0),)
    assert judge(OPEN, along(1, 2, 3), Limits(values=frozenset({2, 4, 6})), [3]).fault.cause == "values"
    assert judge(OPEN, along(1, 2, 4, 4, 5), NO_LIMITS, [6]).would_do == (4,)


def test_a_straight_through_an_older_die_is_two_groups_and_the_one_that_misses_the_colour_is_shown():
    grid = OPEN.with_dice({Square(1, 3): Die(5, "blue"), Square(0, 1): Die(3, "red")})
    limits = Limits(beside=frozenset({"red"}))
    wrong = judge(grid, along(1, 1, 3, 4) | along(1, 4, 6), limits, [])
    assert (wrong.fault.cause, wrong.fault.squares) == ("beside", (Square(1, 4),))
    assert bounds_of(grid, {}, limits).openings == {(0, 0), (0, 2), (1, 1)}
    assert bounds_of(grid, {}, limits, hand=[]).openings == set()


@pytest.mark.parametrize("limits", LIMITS)
def test_no_part_of_a_legal_draft_is_ever_called_wrong(limits):
    rng, match = Random(1), new_match("kerfuffle", ["hard"] * 4)
    while len(match.state.grid.dice) < 20:
        match.apply(match.next_event())
    grid = match.state.grid
    for _hand in range(8):
        dice = rng.choices(range(1, 7), k=6)
        draft = list(best_draft(grid, dice, limits, rng=rng).draft.items())
        rng.shuffle(draft)
        for count in range(1, len(draft) + 1):
            dice.remove(draft[count - 1][1])
            assert not isinstance(judge(grid, dict(draft[:count]), limits, dice), Wrong)


@pytest.mark.parametrize("limits", [limits for limits in LIMITS if limits != NO_LIMITS])
def test_every_limit_has_a_right_example_and_one_that_only_the_card_refuses(limits):
    found = examples_of(limits)
    assert found.right and not referee(found.grid, found.right, limits)
    assert not referee(found.grid, found.wrong) and referee(found.grid, found.wrong, limits).kind == "card"
    bounds = bounds_of(found.grid, {}, limits)
    assert bounds.openings or bounds.barred


def test_a_hint_says_which_dice_to_roll_again():
    hint = hint_for(holding(1, 2, 5, 6, effects=(Change("reroll", 3),)), {})
    assert not hint.draft and 1 <= len(hint.reroll) <= 3


def test_a_hint_turns_a_die_and_goes_on_from_the_players_own():
    hint = hint_for(holding(3, 4, 6, effects=(Change("nudge"),)), {0: Square(3, 5), 1: Square(3, 4)})
    assert (hint.turns, hint.draft) == (((2, 5),), along(3, 3, 5, 4, 3))


def test_a_hint_gives_up_only_the_dice_that_cost_something():
    hint = hint_for(holding(2, 2, 2), {0: Square(3, 5), 1: Square(0, 0)})
    assert len(hint.draft) == 3 and Square(3, 5) in hint.draft and not referee(OPEN, hint.draft)
