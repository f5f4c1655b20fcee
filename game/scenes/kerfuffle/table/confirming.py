"""Ending a turn: confirming the draft, or passing."""

from collections.abc import Callable
from functools import partial

from ....engine import Seat
from ....games.kerfuffle.rules.events import Place
from ....games.kerfuffle.rules.state import State
from ....i18n import _, ngettext
from ....ui.layout import columns
from ....ui.widgets import Button, Widget
from ...frames.page import SECOND_BUTTON, main_button
from ..grid.dice_input import DiceInput
from ..grid.hand_view import HandView
from .card_power import CardPower
from .choices import Offer


class Confirming:
    """Lives for one turn."""

    def __init__(
        self,
        hand: HandView,
        dice_input: DiceInput,
        power: CardPower,
        offer: Offer,
        advise: Callable[[str], None],
    ) -> None:
        self._hand, self._input, self._power, self._offer, self._advise = (
            hand,
            dice_input,
            power,
            offer,
            advise,
        )
        self._reminded = False

    def widgets(self, state: State, seat: Seat) -> list[Widget]:
        editor = self._hand.editor
        place = None if self._hand.fault or self._input.grip else self._offer(Place(state.seat, editor.moves))
        confirm = partial(self._confirm, place, "remind" in seat.helpers) if place else None
        stuck = not editor.spots and editor.nothing_fits() and not state.changes_left
        may_pass = not editor.spots and not stuck
        main = (
            main_button(_("Pass"), confirm, "next")
            if stuck
            else main_button(_("Confirm"), None if may_pass else confirm, "tick")
        )
        boxes = columns(SECOND_BUTTON, max(1, bool(state.changes_left) + may_pass), 8)
        widgets = [main, *self._input.widgets()]
        if state.changes_left:
            widgets.append(self._power.button(state, boxes[0]))
        if may_pass:
            widgets.append(Button("pass", boxes[-1], confirm, _("Pass")))
        return widgets

    def _confirm(self, place: Callable[[], None], remind: bool) -> None:
        editor = self._hand.editor
        more = len(editor.best()) - len(editor.spots) if remind and not self._reminded else 0
        if more > 0:
            self._reminded = True
            words = ngettext(
                "{n} more die would fit. Look again, or go on.",
                "{n} more dice would fit. Look again, or go on.",
                more,
            )
            self._advise(words.format(n=more))
        else:
            place()
