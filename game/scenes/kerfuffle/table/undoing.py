"""One Undo for two kinds of thing: moves in the draft, and the choices that a card offered."""

from collections.abc import Callable

from ....engine import Event
from ....games.kerfuffle.rules.events import Reroll, Undo
from ....games.kerfuffle.rules.state import State
from ..grid.dice_input import DiceInput
from ..grid.hand_view import HandView
from .choices import Offer


class Undoing:
    """Lives for one turn."""

    def __init__(self, hand: HandView, dice_input: DiceInput, offer: Offer) -> None:
        self._hand, self._input, self._offer = hand, dice_input, offer
        self._choices: list[int] = []  # how many moves the draft had at each choice

    def note(self, decision: Event) -> None:
        history = self._hand.editor.history
        if isinstance(decision, Reroll):  # chance is about to speak, and nothing before it can be undone
            history.clear()
            self._choices.clear()
        elif isinstance(decision, Undo):
            del self._choices[-1:]
        else:
            self._choices.append(len(history))

    def action(self, state: State) -> Callable[[], None] | None:
        if len(self._hand.editor.history) > (self._choices[-1] if self._choices else 0):
            return self._input.undo
        return self._offer(Undo(state.seat)) if state.undo else None
