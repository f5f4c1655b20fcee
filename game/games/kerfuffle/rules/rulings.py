"""What takes a search to decide: whether a card can be met, and whether the board is blocked.

Live play writes the answers into its events, so the search can be tuned without harm to any record.
"""

from msgspec.structs import replace

from ....engine import Event
from ..search import some_roll_fits
from .blocked import largest_hand, surely_blocked
from .cards import NO_LIMITS, Card, Limits
from .course import apply, ended, passes_the_turn, stand_in
from .events import Drew, Stunt, TurnEvent
from .state import State


def rule(state: State, event: Event) -> Event:
    """The event with its rulings, in place of any that it came with."""
    if not isinstance(event, TurnEvent):
        return event
    event = replace(event, blocked=False)
    if card := card_brought(state, event):
        event = with_card_ruled(event, met=can_be_met(state, card))
    after = apply(state, event)
    return replace(event, blocked=passes_the_turn(state, after) and _blocked(after))


def rule_opening(opening: State) -> State:
    return ended(opening, "blocked") if surely_blocked(opening) else opening


def apply_live(state: State, event: Event) -> State:
    """The state that this move would lead to, if it were played now."""
    return apply(state, rule(state, event))


def card_brought(state: State, event: Event) -> Card | None:
    """The card that this event would bring into play: one that is drawn, or a stunt's stand-in."""
    match event:
        case Drew(name) if name and state.options.deck:
            return state.options.deck.by_name.get(name)
        case Stunt(done=False) if state.phase == "stunt":
            return stand_in(state)
    return None


def with_card_ruled(event: TurnEvent, *, met: bool) -> TurnEvent:
    return replace(event, replaced=not met) if isinstance(event, Drew) else replace(event, no_card=not met)


def demands(state: State, card: Card) -> list[tuple[int, Limits]]:
    """The most dice and the limits under each option. There are none if a promise could not be kept."""
    pile = len(state.piles[state.seat])
    readings = [state.terms_for(effects) for effects in card.readings()]
    if any((terms.again and state.turn.extra) or (terms.give and pile == 1) for terms in readings):
        return []
    return [(min(pile, max(terms.take)), terms.limits) for terms in readings]


def can_be_met(state: State, card: Card, budget: int | None = None) -> bool:
    """Whether some roll could be placed under this card, and all that it promises be kept."""
    return any(
        limits == NO_LIMITS or some_roll_fits(state.grid, dice, limits, budget)
        for dice, limits in demands(state, card)
    )


def _blocked(state: State) -> bool:
    return not (some_roll_fits(state.grid, 1) or some_roll_fits(state.grid, largest_hand(state)))
