"""Choosing the game, the seats and the house rules."""

from collections.abc import Sequence
from functools import partial

from ...app.services import Services
from ...engine import seats_for
from ...i18n import _
from ...store.documents import HouseRules, LastTable
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import column, columns, pad, row, rows, square
from ...ui.theme import Box
from ...ui.widgets import Button, Toggle, Widget, picker
from ..catalogue import presentations
from ..frames.page import Page, footer_places, main_button
from ..frames.presentation import HouseRule, Presentation
from ..frames.requests import SitDown
from .layout import RULES, TABS
from .seat_cards import SeatCards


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
        *boxes, last = columns(pad(RULES, x=16, y=10), len(lists) + 1, 28)
        return [*zip(lists, boxes), *zip(switches, rows(last, max(1, len(switches)), 4))]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for (name, presentation), box in zip(
            presentations().items(), columns(TABS, len(presentations()), 12)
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
            _title, control, _about = _cut_rule(rule, box)
            widgets += self._control(rule, control if rule.show else box)
        rules, *links = footer_places(220, 280)
        widgets += [
            self.back_button(),
            Button(
                "rules",
                rules,
                self.presentation.rules_link(
                    self.app, {rule.key: rule.value(self.chosen) for rule in self._rules}
                ),
                _("Rules"),
                "help",
                shortcut="rules",
            ),
        ]
        for link, box in zip(self.presentation.setup_links, links):
            act = self.app.link(link.request(self._cards.seats, self.chosen))
            widgets.append(Button(link.key, box, act, _(link.label), link.icon))
        return [*widgets, main_button(_("Start"), self._start, "play")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._cards.draw(canvas)
        if self._rule_boxes():
            canvas.panel(RULES)
        for rule, box in self._rule_boxes():
            title, _control, about = _cut_rule(rule, box)
            if rule.preview:
                rule.preview(canvas, title, rule.value(self.chosen))
            elif rule.show:
                canvas.text(_(rule.label), title, theme.LABEL)
            if rule.about:
                canvas.text(rule.about(rule.value(self.chosen)), about, theme.SMALL, theme.SOFT_INK)


def _cut_rule(rule: HouseRule, box: Box) -> list[Box]:
    """The rule's square preview or else its label, then its control, and the words about it."""
    if not rule.preview:
        return column(box, 40, 54, ..., gap=2)
    preview, beside = row(box, box.h, ..., gap=10)
    return [preview, *column(beside, 52, ..., gap=4)]


def _draw_tab(presentation: Presentation, chosen: bool, canvas: Canvas, box: Box) -> None:
    ink = theme.CREAM if chosen else theme.INK
    face, tick = row(pad(box, left=8, right=14, top=4, bottom=6), ..., 30, gap=4)
    cover, title, blurb = row(face, 102, box.w * 0.28, ..., gap=8)
    canvas.picture(presentation.cover, pad(cover, y=3))
    canvas.text(presentation.game.title, title, theme.ACTION, ink, "left")
    canvas.text(_(presentation.blurb), blurb, theme.SMALL, ink, "left")
    if chosen:
        canvas.icon("tick", square(tick.center, tick.w), ink)
