"""The buttons for a card that asks something: an option, a colour, a rival or a stunt."""

from collections.abc import Callable, Sequence
from functools import partial

from ....engine import Event, Seat
from ....games.kerfuffle.rules.course import dead_ends
from ....games.kerfuffle.rules.events import Choose, GiveTo, Stunt, Take
from ....games.kerfuffle.rules.state import State
from ....i18n import _
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import pad, row, rows
from ....ui.theme import Box
from ....ui.widgets import Button, Widget
from ...frames.diagram import draw_diagram
from ...frames.people import COLOUR_NAMES
from .. import cards, layout

Offer = Callable[[Event], Callable[[], None] | None]  # what a button does to play an event, if it may


def _options(state: State, seats: Sequence[Seat]) -> list[tuple[str, str, Event]]:
    """Each with its label and its picture."""
    seat = state.seat
    if state.phase == "stunt":
        return [
            (_("Done it!"), "#tick", Stunt(seat, done=True)),
            (_("Another card"), "#reroll", Stunt(seat, done=False)),
        ]
    if state.phase == "colour":
        return [(_(COLOUR_NAMES[c]), f"{c[0]}5", Take(seat, c)) for c in state.takeable]
    if state.phase == "give":
        return [
            (seats[to].name, f"@characters/{seats[to].character}", GiveTo(seat, to)) for to in state.opponents
        ]
    assert state.turn.card
    return [
        (_(option.label), cards.picture_for(option.effects, *cards.colours_meant(state)), Choose(seat, n))
        for n, option in enumerate(state.turn.card.choose)
    ]


class ChoiceButtons:
    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self._dead_ends: tuple[State, set[Event]] | None = None

    def widgets(self, state: State, seats: Sequence[Seat]) -> list[Widget]:
        options = _options(state, seats)
        if self._dead_ends is None or self._dead_ends[0] is not state:
            self._dead_ends = state, dead_ends(state, [event for _label, _picture, event in options])
        boxes = rows(layout.ACTIONS, max(2, len(options)), 7)[-len(options) :]
        return [
            Button(
                f"option{n}",
                box,
                None if event in self._dead_ends[1] else self._offer(event),
                material=theme.BRIGHT,
                art=partial(_draw_option, label, picture),
                default=True,
            )
            for n, ((label, picture, event), box) in enumerate(zip(options, boxes))
        ]


def _draw_option(label: str, picture: str, canvas: Canvas, box: Box) -> None:
    diagram, words = row(
        pad(box, left=10, right=8), min(172, 16 + box.h * 0.8 * len(picture.split())), ..., gap=4
    )
    draw_diagram(canvas, pad(diagram, top=5, bottom=8), picture)
    canvas.text(label, pad(words, top=2, bottom=4), theme.LABEL)
