"""The row of seats on the set-up page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from ...app.services import Services
from ...dice.pieces import draw_die
from ...dice.skins import coloured
from ...engine import CHARACTERS, COLOURS, Colour, Seat
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import centred, columns
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..frames.people import COLOUR_NAMES, draw_portrait
from ..frames.presentation import Presentation
from ..frames.requests import AskName
from ..frames.seat_controls import player_switch, seat_options
from .layout import SEATS, SeatPlaces

_CARDS = columns(SEATS, 4, 12)
_PLACES = [SeatPlaces(card) for card in _CARDS]


class SeatCards:
    def __init__(self, app: Services, seats: Sequence[Seat], first: int) -> None:
        self._app = app
        self.seats, self.first = list(seats), first

    def _change(self, index: int, **changes: Any) -> None:
        self.seats[index] = replace(self.seats[index], **changes)

    def _set_colour(self, index: int, colour: Colour) -> None:
        for other, seat in enumerate(self.seats):
            if seat.colour == colour:
                self._change(other, colour=self.seats[index].colour)
        self._change(index, colour=colour)

    def _next_character(self, index: int) -> None:
        seat, order = self.seats[index], list(CHARACTERS)
        at = order.index(seat.character)
        taken = {other.character for other in self.seats}
        character = next(one for one in order[at:] + order[:at] if one not in taken)
        own_name = seat.name != _(CHARACTERS[seat.character])
        self._change(index, character=character, name=seat.name if own_name else _(CHARACTERS[character]))

    def _rename(self, index: int) -> None:
        others = {seat.name.casefold() for n, seat in enumerate(self.seats) if n != index}
        people = {p.name.casefold(): p for p in self._app.storage.profiles.value.people}

        def named(name: str) -> None:
            known = people.get(name.casefold())
            if known and name != self.seats[index].name:
                self._set_colour(index, known.colour)
                self.seats[index] = known
                for other, seat in enumerate(self.seats):
                    if other != index and seat.character == known.character:
                        self._next_character(other)
            else:
                self._change(index, name=name)

        known = [person for key, person in people.items() if key not in others]
        self._app.go(AskName(self.seats[index].name, named, known, others))

    def _add(self) -> None:
        colour = next(c for c in COLOURS if all(seat.colour != c for seat in self.seats))
        character = next(
            c
            for c, name in CHARACTERS.items()
            if all(s.character != c and s.name != _(name) for s in self.seats)
        )
        self.seats.append(Seat(_(CHARACTERS[character]), colour, character))

    def remove(self, index: int) -> None:
        del self.seats[index]
        self.first = self.first - (self.first > index) if self.first != index else 0

    def rule_box(self, index: int) -> Box:
        return _PLACES[index].rule

    def widgets(self, index: int, presentation: Presentation, remove: Callable[[int], None]) -> list[Widget]:
        seat, places, key = self.seats[index], _PLACES[index], f"seat{index}"
        change = partial(self._change, index)

        def portrait(canvas: Canvas, box: Box) -> None:
            draw_portrait(canvas, seat, (box.centerx, box.centery - 1), 66)

        widgets: list[Widget] = [
            Button(
                f"{key}.character",
                places.character,
                partial(self._next_character, index),
                art=portrait,
                tip=_("Change character"),
            ),
            Button(
                f"{key}.name",
                places.name,
                partial(self._rename, index),
                seat.name,
                tip=_("Change name"),
            ),
            *player_switch(key, places.player, seat, change),
            *seat_options(key, places.options, seat, presentation, change),
        ]
        for colour, box in zip(COLOURS, columns(places.colours, 4, 6)):
            choose, swatch = (
                partial(self._set_colour, index, colour),
                partial(_draw_swatch, colour, colour == seat.colour),
            )
            widgets.append(
                Button(
                    f"{key}.{colour}",
                    box,
                    choose,
                    art=swatch,
                    on=colour == seat.colour,
                    tip=_(COLOUR_NAMES[colour]),
                )
            )
        starts = index == self.first
        label, choose_first = (
            _("Goes first") if starts else _("Go first"),
            partial(setattr, self, "first", index),
        )
        return [
            *widgets,
            Button(f"{key}.first", places.first, choose_first, label, "flag", on=starts, style=theme.SMALL),
            Button(
                f"{key}.remove",
                places.remove,
                partial(remove, index) if len(self.seats) > 2 else None,
                icon="trash",
                tip=_("Remove seat"),
            ),
        ]

    def adders(self) -> list[Widget]:
        return [
            Button(f"add{index}", centred(_CARDS[index], 250, 72), self._add, _("Add a seat"), "plus")
            for index in range(len(self.seats), 4)
        ]

    def draw(self, canvas: Canvas) -> None:
        for index, card in enumerate(_CARDS):
            canvas.panel(card, theme.PAPER if index < len(self.seats) else theme.FELT)


def _draw_swatch(colour: Colour, chosen: bool, canvas: Canvas, box: Box) -> None:
    draw_die(canvas, coloured(colour), 4, (box.centerx, box.centery - 1), 40 if chosen else 30)
