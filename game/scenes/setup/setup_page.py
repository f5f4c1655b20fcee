"""Choosing the game, the seats and the house rules."""

from collections.abc import Sequence
from functools import partial

from ...app.services import Services
from ...engine import seats_for
from ...i18n import _
from ...store.documents import HouseRules, LastTable
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part, rows
from ...ui.theme import Box
from ...ui.widgets import Button, Toggle, Widget, picker
from ..catalogue import presentations
from ..frames.page import Page, main_button
from ..frames.presentation import HouseRule, Presentation
from ..frames.requests import SitDown
from .seat_cards import SeatCards

_TABS = Box(12, 10, 1256, 76)
_RULES = Box(12, 530, 1256, 166)


class SetupPage(Page):
    def __init__(self, app: Services, game: str | None, rules: HouseRules) -> None:
        super().__init__(app)
        last = app.storage.profiles.value.last_table
        table = last or LastTable(next(iter(presentations())), seats_for(["human", "medium"]), 0, {})
        self._chosen = {name: dict(chosen) for name, chosen in table.rules.items()}
        self._cards = SeatCards(app, table.seats, table.first)
        self._choose_game(presentations().get(game or table.game) or next(iter(presentations().values())))
        self.chosen.update(rules)

    def _choose_game(self, presentation: Presentation) -> None:
        self.presentation = presentation
        self._rules: Sequence[HouseRule] = presentation.house_rules(self.app.storage.report)
        self.chosen: HouseRules = self._chosen.setdefault(presentation.game.name, {})

    def levels_changed(self) -> None:
        self._choose_game(self.presentation)

    def _start(self) -> None:
        cards = self._cards
        rules = {name: dict(chosen) for name, chosen in self._chosen.items()}
        self.app.go(SitDown(LastTable(self.presentation.game.name, tuple(cards.seats), cards.first, rules)))

    def _remove_seat(self, index: int) -> None:
        """The seats to its right move up, and their handicaps with them."""
        self._cards.remove(index)
        for chosen in self._chosen.values():
            for key in {key.partition(".")[0] for key in chosen if "." in key}:
                for seat in range(index, 4):
                    chosen.pop(f"{key}.{seat}", None)
                    if f"{key}.{seat + 1}" in chosen:
                        chosen[f"{key}.{seat}"] = chosen[f"{key}.{seat + 1}"]

    def _control(self, rule: HouseRule, box: Box, seat: int | None = None) -> list[Widget]:
        key, value = rule.key_for(seat), rule.value(self.chosen, seat)
        choose = partial(self.chosen.__setitem__, key)
        if rule.show is None:
            return [Toggle(key, box, lambda: choose(not value), _(rule.label), on=value)]
        return picker(key, box, rule.values, value, rule.show, choose)

    def _rule_boxes(self) -> list[tuple[HouseRule, Box]]:
        """Each rule with a list of values has a column. The switches share the last."""
        lists = [rule for rule in self._rules if rule.show and not rule.by_seat]
        switches = [rule for rule in self._rules if not rule.show]
        *boxes, last = columns(_RULES.inflate(-32, -20), len(lists) + 1, 28)
        return [*zip(lists, boxes), *zip(switches, rows(last, max(1, len(switches)), 4))]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for (name, presentation), box in zip(
            presentations().items(), columns(_TABS, len(presentations()), 12)
        ):
            art = partial(_draw_tab, presentation, presentation is self.presentation)
            widgets.append(
                Button(
                    name,
                    box,
                    partial(self._choose_game, presentation),
                    art=art,
                    on=presentation is self.presentation,
                )
            )
        for index in range(len(self._cards.seats)):
            widgets += self._cards.widgets(index, self.presentation, self._remove_seat)
            for rule in self._rules:
                if rule.by_seat:
                    widgets += self._control(rule, self._cards.rule_box(index), index)
        widgets += self._cards.adders()
        for rule, box in self._rule_boxes():
            beside_preview = part(box, box.h + 10, 0, 0, 52) if rule.preview else part(box, 0, 42, 0, 54)
            widgets += self._control(rule, beside_preview if rule.show else box)
        widgets += [
            self.back_button(),
            Button(
                "rules",
                Box(244, 714, 220, 64),
                self.presentation.rules_link(self.app),
                _("Rules"),
                "help",
                shortcut="rules",
            ),
        ]
        for link, box in zip(self.presentation.setup_links, [Box(476, 714, 280, 64)]):
            act = self.app.link(link.request(self._cards.seats))
            widgets.append(Button(link.key, box, act, _(link.label), link.icon))
        return [*widgets, main_button(_("Start"), self._start, "play")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._cards.draw(canvas)
        if self._rule_boxes():
            canvas.panel(_RULES)
        for rule, box in self._rule_boxes():
            if rule.preview:
                rule.preview(canvas, box, rule.value(self.chosen))
            elif rule.show:
                canvas.text(_(rule.label), part(box, 0, 0, 0, 40), theme.LABEL)
            if rule.about:
                words = part(box, box.h + 10, 56, 0, 0) if rule.preview else part(box, 0, 98, 0, 0)
                canvas.text(rule.about(rule.value(self.chosen)), words, theme.SMALL, theme.SOFT_INK)


def _draw_tab(presentation: Presentation, chosen: bool, canvas: Canvas, box: Box) -> None:
    ink = theme.CREAM if chosen else theme.INK
    canvas.picture(presentation.cover, part(box, 8, 7, 102, -9))
    canvas.text(presentation.game.title, part(box, 118, 4, box.w * 0.28, -6), theme.ACTION, ink, "left")
    canvas.text(_(presentation.blurb), part(box, 126 + box.w * 0.28, 4, -48, -6), theme.SMALL, ink, "left")
    if chosen:
        canvas.icon("tick", part(box, -44, 22, 30, 30), ink)
