import random
from functools import cache
from itertools import product
from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.engine import COLOURS, DIFFICULTIES, Chance, Match, seats_for
from game.games.catalogue import GAMES
from game.games.kerfuffle.ai.bots import decide
from game.games.kerfuffle.ai.capacity import room_for
from game.games.kerfuffle.ai.chances import win_chances
from game.games.kerfuffle.ai.plans import place_event
from game.games.kerfuffle.rules import course as rules
from game.games.kerfuffle.rules.cards import (
    Avoid,
    Beside,
    Card,
    Change,
    Deck,
    Dice,
    Give,
    Only,
    Option,
    Shape,
    faces_after,
)
from game.games.kerfuffle.rules.events import (
    Choose,
    GiveTo,
    Place,
    Reroll,
    Rolled,
    Stunt,
    Take,
    TurnDie,
    Undo,
)
from game.games.kerfuffle.rules.grid import PIPS, Die, drawn
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.rules.rulings import apply_live
from game.games.kerfuffle.rules.state import Turn
from game.games.kerfuffle.search import best_draft, branching
from game.games.kerfuffle.shelf import find_level, read_shelf
from tools.hostile_games import MOST_EVENTS, hostile_match

from .support import classic, new_match

CLASSIC = classic()
TIGHT = classic(board=find_level(Board, "tight"), deck=find_level(Deck, "tactics"))


@cache
def played(game, level, seats=2, seed=1):
    options = classic(stunts=True, play_on=True) if game == "kerfuffle" else None
    match = new_match(game, (level,) * seats, options, seed)
    match.play_out()
    return match


def at(grid, hand=(), *effects, left=(10, 10), choose=()):
    """The first seat's turn on a drawn grid, under a card with these effects."""
    state = rules.start(CLASSIC, seats_for(("human",) * len(left)), 0)
    piles = [(COLOURS[seat],) * (dice - len(hand) * (seat == 0)) for seat, dice in enumerate(left)]
    turn = Turn(drawn=True, card=Card("Test", "", effects=effects, choose=choose))
    if hand:
        turn = replace(turn, big_die=len(hand), hand=tuple(Die(pips, "red") for pips in hand))
    return replace(state, grid=drawn(grid), piles=tuple(piles), turn=turn)


def dice_placed(state, level, seed=0):
    while not isinstance(move := decide(state, level, Random(seed)), Place):
        state = rules.apply(state, move)
    rules.apply(state, move)
    return len(move.dice)


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize("name", ["go-nuts", "kerfuffle"])
def test_a_bot_cannot_know_the_dice_or_cards_to_come(name, level, monkeypatch):
    game, match = GAMES[name], played(name, level)
    # The same events under another seed: all that has been seen is alike, and all that is to come differs.
    twin = Match(game, replace(match.setup, seed=match.setup.seed + 1))
    pairs = []
    for state, event in zip(match.states(), match.events):
        if not state.by_chance:
            pairs.append((state, twin.state))
        twin.apply(event)
    assert len(pairs) >= 10

    def no_peeking(*_arguments):
        pytest.fail("a bot drew on the match's chance")

    monkeypatch.setattr(Chance, "draw", no_peeking)
    for number, (state, other) in enumerate(pairs):
        if name == "kerfuffle":
            other = replace(other, deck=tuple(Random(number).sample(other.deck, len(other.deck))))
            assert other.deck != state.deck
        shared = random.getstate()
        assert game.bot(state, level, Random(number)) == game.bot(other, level, Random(number))
        assert random.getstate() == shared


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_bot_meets_every_phase_and_never_performs_or_takes_back(level):
    matches = [played("kerfuffle", level, seats, seed) for seats, seed in product((2, 3, 4), (1, 2))]
    events = [event for match in matches for event in match.events]
    assert {Stunt, Choose, Take, GiveTo, TurnDie, Place} <= set(map(type, events))
    assert not any(isinstance(e, Undo) or (isinstance(e, Stunt) and e.done) for e in events)
    assert all(match.state.outcome.reason == "won" for match in matches)


def test_a_seed_replays():
    again = Match(GAMES["kerfuffle"], played("kerfuffle", "expert").setup)
    again.play_out()
    assert again.events == played("kerfuffle", "expert").events


def test_easy_misses_some_plain_dice_and_medium_none():
    state = at("33....\n......", [3, 3, 3])
    by_easy = [dice_placed(state, "easy", seed) for seed in range(40)]
    assert min(by_easy) < 3 == max(by_easy)
    assert {dice_placed(state, "medium", seed) for seed in range(40)} == {3}


@pytest.mark.parametrize("hand", [[5, 5], [2, 4, 3]])
def test_medium_sees_twins_and_straights_in_its_hand(hand):
    assert dice_placed(at("..*..", hand), "medium") == len(hand)


@pytest.mark.parametrize(("level", "placed"), [("medium", 1), ("hard", 3), ("expert", 3)])
def test_only_the_strong_levels_go_on_to_build_round_a_die(level, placed):
    assert dice_placed(at(".4.#11.", [3, 5, 1]), level) == placed


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_every_level_finds_a_crossing_on_an_empty_board(level):
    state = at(CLASSIC.board.grid, [1, 1, 2, 3, 5], Shape("cross"))
    assert {dice_placed(state, level, seed) for seed in range(10)} == {4}


LIMITING = {
    effects
    for deck in (CLASSIC.deck, TIGHT.deck)
    for card in deck.cards
    for effects in card.readings()
    if any(isinstance(effect, Only | Beside | Avoid | Shape) for effect in effects)
}


@pytest.mark.parametrize("level", DIFFICULTIES[:2])
@pytest.mark.parametrize("effects", [(), (Change("flip", 2),), *sorted(LIMITING, key=repr)], ids=str)
def test_the_weak_levels_place_nothing_only_when_nothing_fits(level, effects):
    rng, fitted = Random(0), 0
    grids = [state.grid for state in played("kerfuffle", "hard").states() if state.phase == "big die"]
    for grid in [grids[0]] * 6 + grids[:16]:
        state = replace(at("*", rng.choices(PIPS, k=rng.randint(2, 6)), *effects), grid=grid)
        fits = dice_placed(state, "hard") > 0
        assert (dice_placed(state, level) > 0) == fits, (grid.text(), state.turn.hand)
        fitted += fits
    assert fitted


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_no_level_picks_an_option_that_no_roll_could_meet(level):
    options = (Option("Red", (Dice((6,) * 6), Beside("red"))), Option("One", (Dice((1,) * 6),)))
    state = at("33...\n.....", choose=options)
    assert {decide(state, level, Random(seed)) for seed in range(10)} == {Choose(0, 1)}


POCKETS = ("*.#" * 10 + "\n" + "#" * 30 + "\n") * 15  # 150 pockets of two squares


@pytest.fixture
def work(monkeypatch):
    """Counts each draft that a search looks at, whether or not the search counts it."""
    looked_at = Mock(wraps=branching.repairs_for)
    monkeypatch.setattr(branching, "repairs_for", looked_at)
    return looked_at


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_board_of_pockets_takes_bounded_work(level, work):
    move = decide(at(POCKETS, [4, 4, 4, 1, 1, 1], Change("reroll", 3)), level, Random(0))
    assert level == "easy" or len(move.dice) == 2  # the two that are left over
    assert work.call_count < 5000  # a proof that four is the most takes over 40,000


@pytest.mark.parametrize("seed", [4, 11, 12, 38, 42])
def test_a_hostile_board_and_deck_take_bounded_work(seed, work):
    match = hostile_match(seed)
    for _event in range(MOST_EVENTS):
        work.reset_mock()
        match.apply(match.next_event())
        assert work.call_count < 12_000


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("way", ["flip", "nudge", "wild"])
def test_the_strong_levels_change_the_die_that_places_the_most(level, way):
    rng, gains = Random(way), 0
    for _hand in range(12):
        hand = rng.choices(PIPS, k=4)
        state = at("22...\n.....\n...#*", hand, Change(way))
        hands = [[*hand[:n], new, *hand[n + 1 :]] for n in range(4) for new in faces_after(way, hand[n])]
        unchanged, *changed = (len(best_draft(state.grid, dice).draft) for dice in [hand, *hands])
        assert dice_placed(state, level) == max(unchanged, *changed)
        gains += max(changed) > unchanged
    assert gains


@pytest.mark.parametrize("level", DIFFICULTIES[1:])
def test_only_dice_that_do_not_fit_are_rerolled(level):
    state = at("33..", [6, 3, 1], Change("reroll", 3))
    assert (move := decide(state, level, Random(0))) == Reroll(0, (0, 2))
    assert dice_placed(rules.apply(rules.apply(state, move), Rolled((3, 6))), level) == 2


@pytest.mark.parametrize("level", DIFFICULTIES[1:])
def test_the_option_that_places_more_is_chosen_after_the_roll(level):
    options = (Option("Odd", (Only((1, 3, 5)),)), Option("Even", (Only((2, 4, 6)),)))
    state = at("44...\n.....\n33...", [3, 4, 4], choose=options)
    assert decide(state, level, Random(0)) == Choose(0, 1)


@pytest.mark.parametrize("level", DIFFICULTIES[1:])
def test_a_gift_goes_to_the_leader(level):
    state = at("..*..\n.....", (), Give(2), left=(10, 14, 4))
    assert decide(state, level, Random(0)) == GiveTo(0, 2)


def test_the_expert_reads_the_board_before_it_takes_on_a_limit():
    options = (Option("Free", (Dice((5,) * 6),)), Option("White", (Dice((6,) * 6), Beside("white"))))
    stars = "\n".join(["#" * 9, *["*.*.*.*.*", "........."] * 3])
    cornered = at("11.######\n" + stars, choose=options)
    assert decide(cornered, "hard", Random(0)) == Choose(0, 1)
    assert decide(cornered, "expert", Random(0)) == Choose(0, 0)
    roomy = at("\n".join([*[".........."] * 3, "..123456..", *[".........."] * 3]), choose=options)
    assert decide(roomy, "expert", Random(0)) == Choose(0, 1)


def test_the_expert_shuts_out_a_player_with_one_die_left():
    # Both squares take the 3. The one beside the 5s' end spoils the only square for a 5.
    state = at("55.##\n##.33\n####.", [3], left=(5, 1))
    squares = {
        level: {decide(state, level, Random(seed)).dice[0][1:] for seed in range(12)}
        for level in ("hard", "expert")
    }
    assert squares == {"hard": {(1, 2), (2, 4)}, "expert": {(1, 2)}}


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium"), ("expert", "hard")])
def test_each_level_ends_ahead_of_the_one_below(stronger, weaker):
    # Each seed is played from both sides, so that the dice favour neither.
    lead = 0
    for seed, seat in product(range(15), (0, 1)):
        players = (weaker, stronger) if seat else (stronger, weaker)
        left = new_match("kerfuffle", players, TIGHT, seed).play_out().scores
        lead += left[1 - seat] - left[seat]
    assert lead / 30 > 0.5


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_state_has_chances_that_add_up_to_one(seats):
    match = played("kerfuffle", "medium", seats)
    for state in match.states():
        chances = win_chances(state)
        assert len(chances) == seats
        assert all(0 <= chance <= 1 for chance in chances)
        assert sum(chances) == pytest.approx(1)
    assert win_chances(match.state)[match.state.outcome.winners[0]] == 1


def test_a_tie_shares_the_chances():
    state = apply_live(at("11.", [1], left=(4, 3)), Place(0, ((0, 0, 2),)))
    assert (state.outcome.reason, win_chances(state)) == ("blocked", (0.5, 0.5))


def test_a_hand_that_goes_out_is_a_sure_win():
    assert win_chances(at("33..", [3, 3], left=(2, 1))) == (1, 0)
    assert win_chances(at("33..", [3, 4], Change("flip"), left=(2, 1))) == (1, 0)


def test_a_missed_placement_costs():
    states = [state for state in played("kerfuffle", "hard").states() if state.phase == "place"]
    costs = [
        win_chances(state)[state.seat] - win_chances(rules.apply(state, place_event(state, {})))[state.seat]
        for state in states
        if best_draft(state.grid, [die.pips for die in state.turn.hand], state.terms.limits).draft
    ]
    assert len(costs) > 10
    assert min(costs) > 0


def test_the_chances_foretell_who_wins():
    said, won = [], []
    for seed in range(120):
        match = new_match("kerfuffle", options=CLASSIC, seed=seed)
        winners = match.play_out().outcome.winners
        late = list(match.states())[len(match.events) * 2 // 3]
        chances = win_chances(late)
        said.append(max(chances))
        won.append(chances.index(max(chances)) in winners)
    assert sum(said) / 120 > 0.7
    assert sum(won) / 120 == pytest.approx(sum(said) / 120, abs=0.1)


def test_the_built_in_boards_have_room_for_their_piles():
    boards = [entry.level for entry in read_shelf().boards]
    assert len(boards) >= 8
    for board in boards:
        assert room_for(board.layout) >= 4 * board.pile, board.name
        assert max(board.layout.rows, board.layout.cols) <= 17


def test_room_counts_only_what_play_can_reach():
    open_half, starred_half = ".....#.....\n" * 4, "..*..#..*..\n"
    one_star = room_for(drawn(open_half + "..*..#....."))
    assert 15 <= one_star <= 22  # of 25 squares
    assert room_for(drawn(open_half + starred_half)) == pytest.approx(2 * one_star, abs=1)
    assert room_for(drawn("*#\n#.")) == 0
