"""What takes a search to decide: whether a card can be met, and whether the board is blocked.

Live play writes the answers into its events, so the search can be tuned without harm to any record.
"""

from msgspec.structs import replace

from ....engine import Event
from ..search import any_roll, some_roll_fits
from .blocked import largest_hand, surely_blocked
from .cards import NO_LIMITS, Card, Limits
from .course import apply, ended, passes_the_turn, stand_in
from .events import Drew, Stunt, TurnEvent
from .state import State

_DECK_BUDGET = 600  # search steps
_STEPS_TO_ASK = 4  # what setting up a search costs


def rule(state: State, event: Event) -> Event:
    """The event with its rulings, in place of any that it came with."""
    if not isinstance(event, TurnEvent):
        return event
    event = replace(event, blocked=False)
    # A draw that passed cards over has judged the one that it stopped at.
    if not (isinstance(event, Drew) and event.passed) and (card := card_brought(state, event)):
        event = with_card_ruled(event, met=CardJudge(state).can_be_met(card))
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


class CardJudge:
    """Says which cards can be met at one moment. One budget covers them all, however large the deck."""

    def __init__(self, state: State, steps_each: int | None = None) -> None:
        self._state, self._steps_each = state, steps_each
        self._budget = _DECK_BUDGET
        self._known: dict[tuple[int, Limits], bool] = {}

    def can_be_met(self, card: Card) -> bool:
        """Whether some roll could be placed under it, and all that it promises be kept. In doubt, yes."""
        return any(self._fits(dice, limits) for dice, limits in demands(self._state, card))

    def _fits(self, dice: int, limits: Limits) -> bool:
        if limits != NO_LIMITS and self._budget > 0 and (dice, limits) not in self._known:
            found = any_roll(self._state.grid, dice, limits, self._steps_each)
            self._budget -= found.steps + _STEPS_TO_ASK
            self._known[dice, limits] = found.may_fit
        return self._known.get((dice, limits), True)


def _blocked(state: State) -> bool:
    return not (some_roll_fits(state.grid, 1) or some_roll_fits(state.grid, largest_hand(state)))
