"""Every card of every built-in deck, played through the rules."""

from functools import cache
from typing import NamedTuple, get_args

import pytest
from msgspec.structs import replace

from game.engine import COLOURS, Refusal, seats_for
from game.games.kerfuffle.rules import cards
from game.games.kerfuffle.rules import course as rules
from game.games.kerfuffle.rules.cards import (
    Again,
    Avoid,
    Beside,
    Change,
    Deck,
    Dice,
    Extra,
    Give,
    Only,
    Shape,
    Skip,
)
from game.games.kerfuffle.rules.events import (
    BigDie,
    Choose,
    Drew,
    GiveTo,
    Place,
    Reroll,
    Rolled,
    Stunt,
    Take,
    TurnDie,
)
from game.games.kerfuffle.rules.grid import PIPS, Die, Grid, Square
from game.games.kerfuffle.rules.rulings import apply_live
from game.games.kerfuffle.shelf import find_level

from .support import classic

DECKS = {name: find_level(Deck, name) for name in ("classic", "gentle", "tactics")}
KINDS = {card.name: (deck, card) for deck in DECKS.values() for card in deck.cards}

# 1-2-3-4-5-6 lies across the board once in each colour, and one star is free.
ROWS = dict(zip(COLOURS, (0, 4, 8, 12)))
GRID = Grid(
    15,
    12,
    starts=frozenset({Square(2, 9)}),
    dice={Square(row, pips): Die(pips, colour) for colour, row in ROWS.items() for pips in PIPS},
)
MEANING = {"own": {"red"}, "other": {"blue", "white"}}  # the player has red and green, and takes red


class Sample(NamedTuple):
    """A draft that is legal without a card, and what is true of it."""

    dice: dict
    touches: set
    shapes: set


SAMPLES = [Sample({(2, 9): 2, (2, 10): 2}, set(), {"one-line", "sets"})]
for colour, row in ROWS.items():
    SAMPLES += [
        *(Sample({(row + 1, pips): pips}, {colour}, {"joined", "one-line", "sets"}) for pips in PIPS),
        Sample({(row + 1, 3): 4, (row + 2, 3): 5}, {colour}, {"joined", "one-line", "straights"}),
        Sample({(row + 1, 3): 3, (row + 2, 3): 3, (row + 2, 4): 3}, {colour}, {"joined", "sets", "cross"}),
    ]


@cache
def table_with(deck):
    state = rules.start(classic(deck=deck, stunts=True), seats_for(("human", "human")), 0)
    return replace(state, grid=GRID)


class Play:
    """One card under one of its options, for the first of two seats."""

    def __init__(self, deck, card, option):
        self.deck, self.card, self.option = deck, card, option
        self.effects = card.effects + (card.choose[option].effects if card.choose else ())

    def __repr__(self):
        return self.card.name + (f": {self.card.choose[self.option].label}" if self.card.choose else "")

    def of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def table(self):
        return table_with(self.deck)

    def drawn(self):
        return self.answered(rules.apply(self.table(), Drew(self.card.name)))

    def answered(self, state):
        answers = {
            "stunt": Stunt(0, done=True),
            "choose": Choose(0, self.option),
            "colour": Take(0, "red"),
            "give": GiveTo(0, 1),
        }
        while state.phase in answers:
            state = rules.apply(state, answers[state.phase])
        return state

    def rolled(self, pips):
        """With the largest hand that the card gives. It starts with these pips, as far as they go."""
        drawn = self.drawn()
        state = max((rules.apply(drawn, BigDie(face)) for face in PIPS), key=lambda state: state.dice_due)
        return self.answered(rules.apply(state, Rolled((*pips, *[1] * 12)[: state.dice_due])))


PLAYS = [Play(deck, card, option) for deck, card in KINDS.values() for option in range(len(card.choose) or 1)]
TURNS = [play for play in PLAYS if not play.of(Skip)]


def each(plays):
    return pytest.mark.parametrize("play", plays, ids=repr)


def allows(effect, sample):
    match effect:
        case Only(values):
            return set(sample.dice.values()) <= set(values)
        case Beside(colour):
            return bool(sample.touches & MEANING.get(colour, {colour}))
        case Avoid(colour):
            return not sample.touches & MEANING.get(colour, {colour})
        case Shape(shape):
            return shape in sample.shapes
    return True


@each(TURNS)
def test_a_card_hands_out_the_dice_that_it_promises(play):
    expected = play.of(Dice)[0].take if play.of(Dice) else PIPS
    expected = [max(1, dice + sum(extra.count for extra in play.of(Extra))) for dice in expected]
    for face, dice in zip(PIPS, expected):
        state = rules.apply(play.drawn(), BigDie(face))
        with pytest.raises(Refusal):
            rules.apply(state, Rolled((1,) * (dice + 1)))
        assert len(rules.apply(state, Rolled((1,) * dice)).turn.hand) == dice


@each(TURNS)
def test_a_card_allows_the_drafts_within_its_limits_and_no_others(play):
    verdicts = set()
    for sample in SAMPLES:
        state = play.rolled(sample.dice.values())
        if len(sample.dice) > len(state.turn.hand):
            continue
        move = Place(0, tuple((die, *square) for die, square in enumerate(sample.dice)))
        verdicts.add(legal := all(allows(effect, sample) for effect in play.effects))
        if legal:
            assert rules.apply(state, move).scores[0] == state.scores[0] - len(sample.dice)
        else:
            with pytest.raises(Refusal):
                rules.apply(state, move)
    assert verdicts == ({True, False} if play.of(Only | Beside | Avoid | Shape) else {True})


def accepted(state, event):
    try:
        return rules.apply(state, event)
    except Refusal:
        return None


@each(TURNS)
def test_a_card_turns_dice_only_as_it_says(play):
    change = next(iter(play.of(Change)), None)
    faces = {"flip": {5}, "nudge": {1, 3}, "wild": {1, 3, 4, 5, 6}}.get(change and change.way, set())
    state = play.rolled([2] * 12)
    assert {pips for pips in PIPS if accepted(state, TurnDie(0, 0, pips))} == faces
    if faces:
        for die in range(change.count):
            state = rules.apply(state, TurnDie(0, die, max(faces)))
        assert [die.pips for die in state.turn.hand].count(max(faces)) == change.count
        assert not accepted(state, TurnDie(0, change.count, max(faces)))


@each(TURNS)
def test_a_card_rerolls_dice_only_as_it_says(play):
    most = sum(change.count for change in play.of(Change) if change.way == "reroll")
    state = play.rolled([2] * 12)
    assert not accepted(state, Reroll(0, tuple(range(most + 1))))
    if most:
        state = rules.apply(rules.apply(state, Reroll(0, tuple(range(most)))), Rolled((6,) * most))
        assert [die.pips for die in state.turn.hand] == [6] * most + [2] * (len(state.turn.hand) - most)
        assert not accepted(state, Reroll(0, (0,)))


@each(PLAYS)
def test_a_card_gives_dice_and_passes_the_turn_as_it_says(play):
    state = play.drawn() if play.of(Skip) else rules.apply(play.rolled([]), Place(0, ()))
    gift = sum(give.count for give in play.of(Give))
    assert state.scores == (50 - gift, 50 + gift)
    assert (state.turns, state.phase, state.seat) == (1, "draw", 0 if play.of(Again) else 1)


@each([play for play in PLAYS if play.card.stunt])
def test_a_shy_player_gets_the_stand_in(play):
    state = rules.apply(rules.apply(play.table(), Drew(play.card.name)), Stunt(0, done=False))
    assert state.turn.card == play.deck.by_name[play.card.instead]


@each([play for play in PLAYS if play.of(Again)])
def test_a_card_that_offers_another_turn_is_replaced_in_an_extra_turn(play):
    state = play.table()
    state = apply_live(replace(state, turn=replace(state.turn, extra=True)), Drew(play.card.name))
    assert (state.phase, state.turn.passed) == ("draw", (play.card.name,))


@each([play for play in PLAYS if play.of(Give)])
def test_a_card_that_offers_a_gift_is_replaced_at_the_last_die(play):
    state = play.table()
    state = apply_live(replace(state, piles=(("red",), state.piles[1])), Drew(play.card.name))
    assert (state.phase, state.turn.passed) == ("draw", (play.card.name,))


@each([play for play in PLAYS if play.of(Beside | Avoid)])
def test_a_colour_card_makes_up_for_its_limit(play):
    wild = any(change.way == "wild" for change in play.of(Change))
    assert wild or play.of(Extra) or min(play.drawn().terms.take) >= 6


@pytest.mark.parametrize("stunts", [True, False])
@pytest.mark.parametrize("name", DECKS)
def test_a_deck_holds_sixty_cards_and_a_third_offer_a_choice(name, stunts):
    pack = [DECKS[name].by_name[card] for card in DECKS[name].pack(stunts)]
    offers = [c for c in pack if not c.stunt and (c.choose or any(isinstance(e, Change) for e in c.effects))]
    assert len(pack) == 60
    assert len(offers) >= 20
    assert stunts or not any(card.stunt for card in pack)


def test_the_classic_deck_has_everything():
    deck = DECKS["classic"]
    plain = [deck.by_name[name] for name in set(deck.pack(stunts=False))]
    effects = {effect for card in plain for reading in card.readings() for effect in reading}
    assert len(plain) >= 20
    assert {type(effect) for effect in effects} == set(get_args(cards.Effect))
    assert {effect.shape for effect in effects if isinstance(effect, Shape)} == set(get_args(cards.Pattern))
    assert {effect.way for effect in effects if isinstance(effect, Change)} == set(get_args(cards.Way))
    assert {card.stunt for card in deck.cards} == {None, *get_args(cards.Stunt)}
    assert deck.by_name["Even Steven"].effects == (Only((2, 4, 6)),)
    assert deck.by_name["Pancake"].effects == (Change("flip", 1),)


def test_the_gentle_deck_never_takes_anything_away():
    effects = [effect for card in DECKS["gentle"].cards for reading in card.readings() for effect in reading]
    assert all(isinstance(effect, Extra | Dice | Change | Again) for effect in effects)
    assert all(effect.count > 0 for effect in effects if isinstance(effect, Extra))


def test_the_big_die_decides_nothing_in_the_tactics_deck():
    for card in DECKS["tactics"].cards:
        for option in range(len(card.choose) or 1):
            assert len(set(Play(DECKS["tactics"], card, option).drawn().terms.take)) == 1, card.name


@pytest.mark.parametrize("name", DECKS)
def test_cards_fit_their_frames_and_a_name_means_one_card(name):
    for card in DECKS[name].cards:
        assert len(card.name) <= 20
        assert len(card.text) <= 60
        assert all(len(option.label) <= 12 for option in card.choose)
        assert replace(card, count=1) == replace(KINDS[card.name][1], count=1)
