"""Where things are on the set-up page."""

from ...ui.layout import column, pad, row
from ...ui.theme import STAGE, Box

TABS, SEATS, RULES = column(pad(STAGE, x=12, top=10), 76, 420, 166, gap=12)


class SeatPlaces:
    """The controls on one seat's card."""

    def __init__(self, card: Box) -> None:
        who, choices = column(pad(card, 12), 84, ..., gap=8)
        self.character, self.name = row(who, who.h, ..., gap=6)
        self.player, own, self.rule, order = column(choices, 50, ..., 48, 48, gap=6)
        self.options, self.colours = column(own, ..., 52, gap=4)
        self.first, self.remove = row(order, ..., 58, gap=6)
