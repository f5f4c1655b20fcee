"""Typing a name, a title or a sentence, with keys on screen for a mouse or a controller."""

import re
import unicodedata
from functools import partial

import pygame

from ...app.services import Services
from ...engine.seats import LONGEST_NAME
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.inputs import Blur, Composing, Input, Press, Typed
from ...ui.layout import centred, column, columns, pad, row, rows, sized
from ...ui.text import legible, reads_leftward
from ...ui.theme import STAGE, Box
from ...ui.widgets import Button, Widget
from .dialog import Dialog, sections
from .pager import Pager
from .requests import AskName

_KEYS = ("abcdefghijklm", "nopqrstuvwxyz", "áäçéèëíñóöúüß", "1234567890-'.")
_PUNCTUATION = ",!?¡¿:;()+=&/"
_WORD_START = re.compile(r"(^|[ -])$")
_SENTENCE_START = re.compile(r"(^|[.!?] )[¡¿]?$")

_BOX = centred(STAGE, 940, 700)
_HEADING, _BODY, _BUTTONS = sections(_BOX, sides=24, buttons=66, foot=22)
_INSIDE = pad(_BODY, top=4, bottom=22)
_ABOVE_PEOPLE, _PEOPLE = column(_INSIDE, ..., 60, gap=20)


class Naming(Dialog):
    box = _BOX

    def __init__(self, app: Services, ask: AskName) -> None:
        super().__init__(app)
        self.name, self._named, self._people, self._taken = ask.name, ask.named, ask.people, ask.taken
        self._limit, self._heading = ask.limit, ask.heading
        self._prose = ask.limit > LONGEST_NAME
        self._keys = (*_KEYS, _PUNCTUATION) if self._prose else _KEYS
        self._untouched = not (self._prose and ask.name)  # the first key replaces the old name
        entry, keyboard = column(
            _ABOVE_PEOPLE if ask.people else _INSIDE, 142 if self._prose else 118, ..., gap=4
        )
        field, self._warning = column(entry, ..., 38, gap=2)
        self._field = field if self._prose else centred(field, 600)
        self._letters, self._long_keys = column(keyboard, ..., 54, gap=6)
        self._too_long = False
        self._composing = ""
        self._pager = Pager(4)

    def heading(self) -> str:
        return self._heading or _("Name")

    def resume(self) -> None:
        pygame.key.start_text_input()

    def pause(self) -> None:
        super().pause()
        pygame.key.stop_text_input()

    def _type(self, text: str) -> None:
        name = unicodedata.normalize("NFC", ("" if self._untouched else self.name) + legible(text))
        self._too_long = len(name.lstrip()) > self._limit
        if self._too_long:
            self.app.sound.play("nope")
        self.name, self._untouched = name.lstrip()[: self._limit], False

    def _tap(self, letter: str) -> None:
        before = "" if self._untouched else self.name
        capital = (_SENTENCE_START if self._prose else _WORD_START).search(before)
        self._type(letter.upper() if capital and letter != "ß" else letter)

    def _erase(self) -> None:
        self._too_long = False
        self.name, self._untouched = "" if self._untouched else self.name[:-1], False

    def _finish(self, name: str) -> None:
        self.back()
        self._named(name)

    def handle(self, given: Input) -> bool:
        if isinstance(given, Blur):
            self._composing = ""
        if isinstance(given, Composing):
            self._composing = legible(given.text)
        elif self._composing and isinstance(given, Press) and given.pad is None:
            pass  # Enter, Escape and the arrows are choosing a candidate
        elif isinstance(given, Typed):
            self._composing = ""
            self._type(given.text)
            self.controls.focus = None
        elif isinstance(given, Press) and given.key in ("backspace", "X"):
            self._erase()
        elif not (isinstance(given, Press) and given.key == "space"):
            return super().handle(given)
        return True

    @property
    def _is_taken(self) -> bool:
        return self.name.strip().casefold() in self._taken

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for letters, line in zip(self._keys, rows(self._letters, len(self._keys), 6)):
            for letter, box in zip(letters, columns(line, len(letters), 6)):
                widgets.append(Button(f"key {letter}", box, partial(self._tap, letter), letter, repeats=True))
        _indent, space, erase = row(self._long_keys, 200, 340, 200, gap=6)
        widgets += [
            Button("space", space, partial(self._type, " "), _("Space"), repeats=True),
            Button("erase", erase, self._erase, _("Erase"), "back", repeats=True),
        ]
        people = self._people[self._pager.showing(len(self._people))]
        for person, box in zip(people, columns(_PEOPLE, self._pager.per_page, 8)):
            widgets.append(
                Button(
                    f"person {person.name}",
                    box,
                    partial(self._finish, person.name),
                    person.name,
                    "person",
                    theme.WOOD,
                )
            )
        name = self.name.strip() if any(letter.isprintable() for letter in self.name.strip()) else ""
        done = partial(self._finish, name) if name and not self._is_taken else None
        cancel, pager, finish = row(_BUTTONS, 240, ..., 240)
        return [
            *widgets,
            Button("cancel", cancel, self.back, _("Cancel"), "cross"),
            *self._pager.widgets(len(self._people), centred(pad(pager, top=2), 260, 52)),
            Button("done", finish, done, _("Done"), "tick", theme.BRIGHT, default=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field = self._field
        canvas.panel(field, theme.WELL)
        self.app.devices.typing_in(canvas.rect(field.union(self._warning)))
        if self._untouched:
            canvas.fill(field.inflate(-20, -18), theme.GOLD, 10, 0.6)
        self._draw_name(canvas, pad(field, x=15, y=4))
        if self._composing:
            pill = canvas.rehearsal().text(self._composing, self._warning, theme.LABEL)
            canvas.fill(pad(pill, x=-14, y=-2), theme.SKY, 12)
            canvas.text(self._composing, self._warning, theme.LABEL)
        elif self._is_taken:
            canvas.text(_("Someone at the table has that name."), self._warning, colour=theme.RED)
        elif self._too_long:
            canvas.text(
                _("That is all that fits: {n} letters.").format(n=self._limit),
                self._warning,
                colour=theme.RED,
            )

    def _draw_name(self, canvas: Canvas, box: Box) -> None:
        if self._prose:  # the caret must follow the last of several lines, so it is a letter
            canvas.text(self.name + "|", box, theme.ACTION)
            return
        name = canvas.text(self.name, box, theme.HEADING) if self.name else centred(box, 0)
        if not self._untouched:  # in ink, it would pass for an Arabic alef
            x = name.left - 5 if reads_leftward(self.name) else name.right + 5
            canvas.fill(sized(3, 46, center=(x, box.centery)), theme.AMBER)
