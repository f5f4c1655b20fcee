from itertools import combinations, product
from unittest.mock import Mock

import pytest

from game.engine import Refusal
from game.games.kerfuffle.draft_editor import DraftEditor
from game.games.kerfuffle.rules import rulings
from game.games.kerfuffle.rules.cards import Again, Avoid, Beside, Card, Change, Deck, Dice, Only, Shape
from game.games.kerfuffle.rules.events import BigDie, Drew, Place, Reroll, Rolled, TurnDie, Undo
from game.games.kerfuffle.rules.grid import Die, Square, drawn
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.rules.referee import referee
from game.games.kerfuffle.rules.state import Options

from .support import classic, new_match, vectors


def table(grid="*.....\n......", seats=2, cards=(), pile=25, **options):
    deck = Deck("Test", tuple(cards)) if cards else None
    return new_match("kerfuffle", ["hard"] * seats, Options(Board("Test", grid, pile=pile), deck, **options))


def roll(match, *pips, big=None):
    match.apply(BigDie(big or len(pips)))
    return match.apply(Rolled(pips))


def turn(match, pips, *squares):
    roll(match, *pips)
    return match.apply(Place(match.state.seat, tuple((die, *square) for die, square in enumerate(squares))))


@pytest.mark.parametrize("case", vectors("kerfuffle_drafts"), ids=lambda case: case["name"])
def test_the_referee_agrees_with_the_worked_answers(case):
    fault = referee(drawn("\n".join(case["grid"])), {Square(r, c): pips for r, c, pips in case["draft"]})
    assert (fault and fault.kind) == case["fault"]


def test_a_die_must_fit_in_both_directions():
    grid = drawn("""
        5 5 .
        . . 3
        . . 3
    """)
    fault = referee(grid, {Square(0, 2): 5})
    assert fault.squares == (Square(0, 2), Square(1, 2), Square(2, 2))
    assert fault.explain().startswith("5-3-3 does not work")


def test_an_unfinished_straight_says_so():
    assert referee(drawn("3.."), {Square(0, 1): 4}).explain().startswith("3-4 is not finished")


def test_the_classic_board():
    grid = classic().board.layout
    assert (grid.rows, grid.cols, grid.holes) == (15, 15, frozenset())
    assert grid.starts == {(7, 7), (3, 3), (3, 11), (11, 3), (11, 11)}


@pytest.mark.parametrize(("seats", "dice"), [(2, 50), (3, 25), (4, 25)])
def test_piles(seats, dice):
    state = table(seats=seats).state
    assert state.scores == (dice,) * seats
    assert len({colour for pile in state.piles for colour in pile}) == seats * dice // 25


def test_a_pile_can_be_shrunk_for_one_seat():
    assert table(seats=3, piles=(25, 10)).state.scores == (25, 10, 25)


def test_two_colours_are_drawn_evenly():
    assert sorted(die.colour for die in roll(table(), 1, 2, 3, 4).turn.hand) == [
        "green",
        "green",
        "red",
        "red",
    ]


def test_dice_left_over_go_back_and_a_player_may_place_none():
    match = table()
    assert turn(match, (4, 4, 4), (0, 0), (0, 1)).scores == (48, 50)
    state = turn(match, (4, 4))
    assert (state.scores, state.seat, state.turns) == ((48, 50), 0, 2)


def test_the_big_die_cannot_take_more_than_the_pile_and_an_empty_pile_wins():
    match = table(seats=3, pile=2)
    roll(match, 4, 4, big=6)
    assert match.apply(Place(0, ((0, 0, 0), (1, 0, 1)))).outcome.places == (1, 2, 2)


def test_playing_on_settles_the_other_places():
    match = table(seats=3, pile=2, play_on=True)
    assert turn(match, (4, 4), (0, 0), (0, 1)).outcome is None
    turn(match, (1,))
    assert turn(match, (4,), (0, 2)).seat == 1
    turn(match, (1,))
    assert turn(match, (4,), (0, 3)).outcome.places == (1, 3, 2)


def test_a_blocked_board_ends_the_game_and_the_fewest_dice_win():
    outcome = turn(table("*."), (4, 4), (0, 0), (0, 1)).outcome
    assert (outcome.reason, outcome.winners) == ("blocked", (0,))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_ten_idle_rounds_end_the_game_in_a_shared_win(seats):
    match = table(seats=seats)
    for _ in range(10 * seats - 1):
        assert turn(match, (1,)).outcome is None
    outcome = turn(match, (1,)).outcome
    assert (outcome.reason, len(outcome.winners)) == ("stalled", seats)


GREEN, PLAIN = Card("Green", "", effects=(Beside("green"),)), Card("Plain", "")


def test_a_card_that_cannot_be_met_is_replaced_and_an_empty_deck_is_reshuffled():
    match = table(cards=[GREEN, PLAIN])
    state = match.apply(Drew("Green"))
    assert (state.phase, state.turn.passed, state.deck) == ("draw", ("Green",), ("Plain",))
    state = match.apply(Drew("Plain"))
    assert (state.turn.card, state.deck) == (PLAIN, ("Green", "Plain"))


IMPOSSIBLE = (Shape("one-line"), Shape("cross"), Beside("red"), Avoid("red"))


@pytest.mark.parametrize("effects", [IMPOSSIBLE, (Again(),)], ids=["impossible", "extra turns"])
def test_cards_that_cannot_be_met_are_passed_over_in_one_draw(effects):
    match = table(cards=[Card("No", "", 499, effects), PLAIN])
    if effects == (Again(),):
        match.apply(Drew("No"))
        turn(match, (1,))
    left = len(match.state.deck)
    state = match.apply(match.next_event())
    passed = match.events[-1].passed
    assert (state.phase, state.turn.card, state.turn.passed) == ("big die", PLAIN, passed)
    assert set(passed) == {"No"}
    assert state.deck == ("No",) * (left - len(passed) - 1)


def test_passing_over_the_last_cards_reshuffles_the_deck():
    match = table(cards=[GREEN, PLAIN])
    match.apply(Drew("Plain"))
    turn(match, (1,))
    state = match.apply(match.next_event())
    assert (state.turn.passed[0], state.turn.card) == ("Green", PLAIN)


def test_a_card_that_is_not_in_the_deck_cannot_be_passed_over():
    with pytest.raises(Refusal, match="not in the deck"):
        table(cards=[GREEN, PLAIN]).apply(Drew("Plain", passed=("Green", "Green")))


def test_one_budget_covers_a_whole_deck_and_then_a_card_stands(monkeypatch):
    hands = [Dice((dice,) * 6) for dice in range(1, 13)]
    values = [Only(chosen) for size in (2, 3) for chosen in combinations(range(1, 7), size)]
    cards = [Card(str(n), "", 1, (Beside("green"), *pair)) for n, pair in enumerate(product(hands, values))]
    monkeypatch.setattr(rulings, "any_roll", asked := Mock(wraps=rulings.any_roll))
    match = table(cards=cards)
    assert match.apply(match.next_event()).turn.card
    assert asked.call_count < len(cards) / 2


def test_if_no_card_can_be_met_the_turn_has_none():
    match = table(cards=[GREEN])
    assert match.next_event() == Drew(None)
    assert match.apply(Drew(None)).phase == "big die"


def test_a_deck_of_extra_turns_still_passes_the_turn():
    match = table(cards=[Card("Again", "", 5, (Again(),))])
    seats = []
    for _ in range(4):
        seats.append(match.apply(match.next_event()).seat)
        turn(match, (1,))
    assert seats == [0, 0, 1, 1]


def test_a_card_holds_for_one_turn():
    match = table(cards=[Card("Twos", "", effects=(Only((2,)),)), PLAIN])
    match.apply(Drew("Twos"))
    with pytest.raises(Refusal, match="only allows these numbers: 2"):
        turn(match, (4, 4), (0, 0), (0, 1))
    match.apply(Place(0, ()))
    match.apply(Drew("Plain"))
    assert len(turn(match, (4, 4), (0, 0), (0, 1)).grid.dice) == 2


def test_undo_takes_back_a_choice_but_never_a_card_a_roll_or_a_confirm():
    match = table(cards=[Card("Flip", "", 1, (Change("flip"),)), Card("Reroll", "", 1, (Change("reroll"),))])

    def refused():
        with pytest.raises(Refusal):
            match.apply(Undo(match.state.seat))

    match.apply(Drew("Flip"))
    refused()
    rolled = roll(match, 1, 6)
    refused()
    assert match.apply(TurnDie(0, 0, 6)).turn.hand[0].pips == 6
    assert match.apply(Undo(0)) == rolled
    match.apply(TurnDie(0, 0, 6))
    match.apply(Place(0, ()))
    refused()
    match.apply(Drew("Reroll"))
    roll(match, 1, 6)
    match.apply(Reroll(1, (0,)))
    refused()
    match.apply(Rolled((2,)))
    refused()


@pytest.mark.parametrize(
    "moves", [((0, 0, 0), (0, 0, 1)), ((0, 0, 0), (1, 0, 0)), ((0, 0, 0), (2, 0, 1)), ((0, 0, 0), (-1, 0, 1))]
)
def test_a_die_cannot_be_used_twice_stacked_or_invented(moves):
    match = table()
    roll(match, 4, 4)
    with pytest.raises(Refusal):
        match.apply(Place(0, moves))


def test_dice_in_a_draft_swap_places_and_moves_are_undone():
    editor = DraftEditor(drawn("3..."), [Die(5, "red"), Die(4, "red")], table().state.terms.limits)
    editor.move(0, Square(0, 1))
    editor.move(1, Square(0, 2))
    assert editor.fault()
    editor.move(1, Square(0, 1))
    assert (editor.draft, editor.fault()) == ({(0, 1): 4, (0, 2): 5}, None)
    editor.undo()
    assert editor.draft == {(0, 1): 5, (0, 2): 4}
