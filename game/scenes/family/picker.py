"""Choosing one of the family by their face."""

from functools import partial

from ...app.services import Services
from ...engine import Seat
from ...i18n import _
from ...ui.layout import centred, columns, left, pad, rows
from ...ui.theme import STAGE
from ...ui.widgets import Button, Widget
from ..frames.dialog import Dialog, sections
from ..frames.pager import Pager
from ..frames.people import face_button, newcomer_button
from ..frames.requests import AddPerson, PickPerson

_BOX = centred(STAGE, 1100, 660)
_SECTIONS = sections(_BOX)
_PLACES = [
    box for line in rows(pad(_SECTIONS.body, top=10, bottom=20), 2, 14) for box in columns(line, 4, 14)
]


class PersonPicker(Dialog):
    box = _BOX

    def __init__(self, app: Services, ask: PickPerson) -> None:
        super().__init__(app)
        self._ask, self._pager = ask, Pager(len(_PLACES) - ask.may_add)

    def heading(self) -> str:
        return self._ask.question

    def _pick(self, person: Seat) -> None:
        self.back()
        self._ask.picked(person)

    def widgets(self) -> list[Widget]:
        people = [one for one in self.app.storage.profiles.value.people if one.id not in self._ask.leave_out]
        showing = people[self._pager.showing(len(people))]
        widgets: list[Widget] = [
            face_button(f"person {person.name}", box, person, showing, partial(self._pick, person))
            for person, box in zip(showing, _PLACES)
        ]
        if self._ask.may_add:
            widgets.append(newcomer_button(_PLACES[len(showing)], self.app.link(AddPerson(self._pick))))
        return [
            *widgets,
            Button("cancel", left(_SECTIONS.buttons, 260), self.back, _("Cancel"), "cross"),
            *self._pager.widgets(len(people), centred(_SECTIONS.buttons, 300, 52)),
        ]
