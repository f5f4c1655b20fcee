"""What the table asks of the person whose turn it is."""

from ....games.kerfuffle.rules.state import State
from ....i18n import _
from ....ui import theme
from ....ui.theme import Material
from ..grid.dice_input import DiceInput
from ..grid.hand_view import HandView


def prompt_for(state: State, name: str, hand: HandView, dice_input: DiceInput) -> tuple[str, Material]:
    if state.phase != "place":
        text = {
            "stunt": _("{name}, do the stunt! The table judges it."),
            "choose": _("{name}, take your pick."),
            "colour": _("{name}, which colour will you play?"),
            "give": _("{name}, who gets your dice?"),
            "roll": _("{name}, roll your dice."),
        }.get(state.phase, _("{name}, your turn! Press Roll, or fling the big die."))
    elif dice_input.on_pick and (change := state.terms.change):
        text = _("Pick the dice to roll again.") if change.way == "reroll" else _("Pick a die to change.")
    elif dice_input.grip:
        text = _("A tick: it fits there. A dot: it fits if more dice follow.")
        text = text if dice_input.grip.marks else _("That die has nowhere to go just now.")
    elif hand.fault:
        return hand.fault.explain(), theme.WARNING
    elif hand.editor.spots:
        text = (
            _("That works! Place more, or confirm.")
            if hand.editor.in_hand
            else _("Every die is down. Confirm!")
        )
    elif hand.editor.nothing_fits():
        text = (
            _("Nothing fits as it is. Try your card!")
            if state.changes_left
            else _("Bad luck, nothing fits this time.")
        )
    else:
        text = _("{name}, drag your dice onto the board.")
    return text.format(name=name), theme.PAPER
