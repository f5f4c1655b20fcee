"""The course of a game of Kerfuffle. The referee judges the drafts, and the events bring their rulings."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any, Literal

from msgspec.structs import replace

from ....engine import COLOURS, Colour, Event, Outcome, Refusal, Seat
from ....i18n import _
from ..search import some_roll_fits
from .cards import NO_LIMITS, Card, faces_after
from .events import (
    BigDie,
    Choose,
    Decision,
    Drew,
    GiveTo,
    Place,
    Reroll,
    Rolled,
    Stunt,
    Take,
    TurnDie,
    TurnEvent,
    Undo,
)
from .grid import Die, Square
from .referee import referee
from .state import Options, State, Turn

IDLE_ROUNDS = 10


def start(options: Options, seats: tuple[Seat, ...], first: int) -> State:
    colours: list[tuple[Colour, ...]] = [(seat.colour,) for seat in seats]
    if len(seats) == 2:
        spare = [colour for colour in COLOURS if (colour,) not in colours]
        colours = [(seat.colour, second) for seat, second in zip(seats, spare)]
    sizes = options.pile_sizes(len(seats))
    if min(sizes) < 1:
        raise Refusal(_("Every seat needs at least one die."))
    piles = tuple((own * size)[:size] for own, size in zip(colours, sizes))
    deck = options.deck.pack(options.stunts) if options.deck else ()
    return State(options, tuple(colours), piles, options.board.layout, deck, first, Turn(drawn=not deck))


def apply(state: State, event: Event) -> State:
    """No search has a say here, so a record replays whatever becomes of the search."""
    after = _after(state, event)
    if not (isinstance(event, TurnEvent) and event.blocked):
        return after
    if not passes_the_turn(state, after):
        raise Refusal(_("That cannot happen at this point of the turn."))
    return ended(after, "blocked")


def passes_the_turn(before: State, after: State) -> bool:
    """Whether a turn has ended without winning the game: the one moment at which it can be blocked."""
    return after.turns > before.turns and not (after.outcome and after.outcome.reason == "won")


def _after(state: State, event: Event) -> State:
    if isinstance(event, Decision) and event.seat != state.seat:
        raise Refusal(_("It is not that player's turn."))
    match state.phase, event:
        case _phase, Undo() if state.undo:
            return state.undo
        case "draw", Drew(card, replaced, passed):
            return _draw(_pass_over(state, passed), card, replaced)
        case "stunt", Stunt(done=True):
            return _chosen(state, performed=True)
        case "stunt", Stunt(no_card=no_card):
            return _chosen(state, card=None if no_card else stand_in(state))
        case "choose", Choose(option=option) if state.turn.card and 0 <= option < len(state.turn.card.choose):
            return _chosen(state, option=option)
        case "colour", Take(colour=colour) if colour in state.takeable:
            return _chosen(state, colour=colour)
        case "give", GiveTo(to=to) if to in state.opponents:
            return _give(state, to)
        case "big die", BigDie(pips):
            state = _with_turn(state, big_die=pips)
            return state if state.dice_due else _end_turn(state)
        case "roll", Rolled(pips):
            return _roll(state, pips)
        case "reroll", Rolled(pips):
            _check_count(pips, len(state.turn.rerolling))
            return _with_turn(state, hand=_turned(state, dict(zip(state.turn.rerolling, pips))), rerolling=())
        case "place", Reroll(dice=dice):
            return _reroll(state, dice)
        case "place", TurnDie(die=die, pips=pips):
            return _turn(state, die, pips)
        case "place", Place(dice=dice):
            return _place(state, dice)
    raise Refusal(_("That cannot happen at this point of the turn."))


def stand_in(state: State) -> Card:
    """The card that replaces the stunt in play."""
    assert state.options.deck and state.turn.card and state.turn.card.instead
    return state.options.deck.by_name[state.turn.card.instead]


def dead_ends(state: State, choices: Sequence[Event]) -> set[Event]:
    """The choices after which no roll could be placed, unless that is all of them."""
    dead = set()
    for choice in choices:
        after = apply(state, choice)
        terms, dice = after.terms, after.scores[state.seat]
        if terms.limits != NO_LIMITS and not some_roll_fits(
            state.grid, min(dice, max(terms.take)), terms.limits
        ):
            dead.add(choice)
    return dead if len(dead) < len(choices) else set()


def _with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes), undo=None)


def _chosen(state: State, **changes: Any) -> State:
    """The state after a choice, which can be taken back."""
    return _unless_lost(replace(state, turn=replace(state.turn, **changes), undo=state))


def _unless_lost(state: State) -> State:
    return _end_turn(state) if state.phase == "big die" and state.terms.skip else state


def deck_after(options: Options, deck: tuple[str, ...], name: str) -> tuple[str, ...]:
    """The cards left once this one is drawn. An empty deck is reshuffled."""
    assert options.deck
    if name not in deck:
        raise Refusal(_("That card is not in the deck."))
    at = deck.index(name)
    return deck[:at] + deck[at + 1 :] or options.deck.pack(options.stunts)


def _pass_over(state: State, names: tuple[str, ...]) -> State:
    deck = reduce(partial(deck_after, state.options), names, state.deck)
    return _with_turn(replace(state, deck=deck), passed=state.turn.passed + names)


def _draw(state: State, name: str | None, replaced: bool) -> State:
    assert state.options.deck
    if name is None:
        return _with_turn(state, drawn=True)
    if replaced:
        return _pass_over(state, (name,))
    drawn = replace(state, deck=deck_after(state.options, state.deck, name))
    return _unless_lost(_with_turn(drawn, drawn=True, card=state.options.deck.by_name[name]))


def _with_piles(state: State, piles: dict[int, tuple[Colour, ...]]) -> State:
    return replace(state, piles=tuple(piles.get(seat, pile) for seat, pile in enumerate(state.piles)))


def _give(state: State, to: int) -> State:
    gift, pile = state.off_the_pile(min(state.terms.give, len(state.piles[state.seat]) - 1))
    given = _with_piles(state, {state.seat: pile, to: (*state.piles[to], *gift)})
    return _unless_lost(replace(_with_turn(given, given=True), undo=state))


def _check_count(pips: tuple[int, ...], due: int) -> None:
    if len(pips) != due:
        raise Refusal(_("That roll has the wrong number of dice."))


def _roll(state: State, pips: tuple[int, ...]) -> State:
    _check_count(pips, state.dice_due)
    # "Own" must go on meaning the same colour once these dice have left the pile.
    colour = state.turn.colour or (state.takeable[0] if len(state.takeable) == 1 else None)
    taken, pile = state.off_the_pile(len(pips))
    return _with_turn(
        _with_piles(state, {state.seat: pile}), hand=tuple(map(Die, pips, taken)), colour=colour
    )


def _turned(state: State, pips: dict[int, int]) -> tuple[Die, ...]:
    return tuple(Die(pips.get(index, die.pips), die.colour) for index, die in enumerate(state.turn.hand))


def _check_in_hand(state: State, dice: tuple[int, ...]) -> None:
    if len(set(dice)) < len(dice) or not all(0 <= die < len(state.turn.hand) for die in dice):
        raise Refusal(_("That die is not in the hand."))


def _reroll(state: State, dice: tuple[int, ...]) -> State:
    _check_in_hand(state, dice)
    change = state.terms.change
    if not change or change.way != "reroll" or not 1 <= len(dice) <= state.changes_left:
        raise Refusal(_("The card does not allow that change."))
    return _with_turn(state, rerolling=dice, changed=change.count)


def _turn(state: State, die: int, pips: int) -> State:
    _check_in_hand(state, (die,))
    change = state.terms.change
    if not change or not state.changes_left or pips not in faces_after(change.way, state.turn.hand[die].pips):
        raise Refusal(_("The card does not allow that change."))
    return _chosen(state, hand=_turned(state, {die: pips}), changed=state.turn.changed + 1)


def _place(state: State, moves: tuple[tuple[int, int, int], ...]) -> State:
    used = tuple(die for die, _row, _col in moves)
    _check_in_hand(state, used)
    dice = {Square(row, col): state.turn.hand[die] for die, row, col in moves}
    if len(dice) < len(moves):
        raise Refusal(_("That square is not free."))
    if fault := referee(state.grid, {square: die.pips for square, die in dice.items()}, state.terms.limits):
        raise Refusal(fault.explain())
    back = tuple(die.colour for index, die in enumerate(state.turn.hand) if index not in used)
    state = _with_piles(state, {state.seat: state.piles[state.seat] + back})
    if dice:
        state = replace(state, grid=state.grid.with_dice(dice), latest=tuple(dice))
    return _end_turn(state, placed=bool(dice))


def _end_turn(state: State, placed: bool = False) -> State:
    out = not state.piles[state.seat]
    # An extra turn earns no further one, so that every round comes to an end.
    again = state.terms.again and not out and not state.turn.extra
    state = replace(
        state,
        seat=state.seat if again else state.opponents[0],
        turn=Turn(drawn=not state.deck, extra=again),
        turns=state.turns + 1,
        idle=0 if placed else state.idle + (not again),
        finished=(*state.finished, state.seat) if out else state.finished,
        undo=None,
    )
    playing = len(state.piles) - len(state.finished)
    if out and (playing == 1 or not state.options.play_on):
        return ended(state, "won")
    return ended(state, "stalled") if state.idle >= IDLE_ROUNDS * playing else state


def ended(state: State, reason: Literal["won", "blocked", "stalled"]) -> State:
    merit = {seat: -left for seat, left in enumerate(state.scores)}
    merit |= {seat: len(merit) - order for order, seat in enumerate(state.finished)}
    return replace(state, outcome=Outcome.by_score(tuple(merit.values()), reason))
