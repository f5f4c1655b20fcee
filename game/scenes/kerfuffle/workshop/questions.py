"""The workshop's small dialogs: a number, and one of two answers."""

from functools import partial

import pygame

from ....app.services import Services
from ....i18n import _
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.inputs import Input, Press, Typed
from ....ui.layout import centred, column, columns, pad, rows
from ....ui.theme import STAGE
from ....ui.widgets import Button, Widget
from ...frames.dialog import Dialog, sections
from ..requests import AskNumber, AskWhich, Reply


class NumberPad(Dialog):
    box = centred(STAGE, 640, 520)

    def __init__(self, app: Services, ask: AskNumber) -> None:
        super().__init__(app)
        self._ask, self._typed = ask, ""
        body = pad(sections(self.box).body, top=4, bottom=16)
        self._field, self._range, self._keys = column(body, 96, 50, ..., gap=6)

    def heading(self) -> str:
        return self._ask.heading

    def resume(self) -> None:
        pygame.key.start_text_input()

    def pause(self) -> None:
        super().pause()
        pygame.key.stop_text_input()

    def _type(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            full = len(self._typed) == len(str(self._ask.allowed[-1]))
            self._typed = ("" if full else self._typed) + str(int(digit))

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    @property
    def _number(self) -> int:
        return int(self._typed or self._ask.value)

    def _finish(self) -> None:
        self.back()
        self._ask.chosen(self._number)

    def handle(self, given: Input) -> bool:
        if isinstance(given, Typed):
            self._type(given.text)
            self.controls.focus_on(None)
        elif isinstance(given, Press) and given.action == "undo":
            self._erase()
        else:
            return super().handle(given)
        return True

    def widgets(self) -> list[Widget]:
        *places, erase = (box for line in rows(self._keys, 2, 8) for box in columns(line, 6, 8))
        digits: list[Widget] = [
            Button(f"key {digit}", box, partial(self._type, digit), digit, style=theme.ACTION, repeats=True)
            for digit, box in zip("1234567890", places)
        ]
        cancel, done = columns(sections(self.box).buttons, 2, 20)
        finish = self._finish if self._number in self._ask.allowed else None
        return [
            *digits,
            Button("erase", erase.union(places[-1]), self._erase, icon="back", repeats=True, tip=_("Erase")),
            Button("cancel", cancel, self.back, _("Cancel"), "cross"),
            Button("done", done, finish, _("Done"), "tick", theme.BRIGHT, default=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field, allowed = centred(self._field, 240), self._ask.allowed
        canvas.panel(field, theme.WELL)
        if not self._typed:
            canvas.fill(pad(field, 10), theme.GOLD, 10, 0.6)
        canvas.text(str(self._number), field, theme.FIGURE)
        canvas.text(_("From {least} to {most}").format(least=allowed[0], most=allowed[-1]), self._range)


class WhichDialog(Dialog):
    box = centred(STAGE, 800, 440)

    def __init__(self, app: Services, ask: AskWhich) -> None:
        super().__init__(app)
        self._ask = ask
        self._words, self._answers, self._cancel = column(pad(self.box, x=30, y=24), ..., 96, 56, gap=16)

    def _give(self, answer: Reply) -> None:
        self.back()
        answer.act()

    def widgets(self) -> list[Widget]:
        answers = self._ask.answers
        buttons: list[Widget] = [
            Button(
                answer.key,
                box,
                partial(self._give, answer),
                answer.label,
                answer.icon,
                theme.BRIGHT if answer is answers[-1] else theme.PLAIN,
                default=answer is answers[-1],
            )
            for answer, box in zip(answers, columns(self._answers, len(answers), 20))
        ]
        return [*buttons, Button("cancel", centred(self._cancel, 260), self.back, _("Cancel"), "cross")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._ask.question, self._words, theme.ACTION)
