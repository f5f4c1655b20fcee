"""After a game: how the chances moved, what was luck, and the costliest decisions."""

from functools import partial

from ...app.services import Services
from ...engine.review import Mistake, Review, review
from ...i18n import _
from ...store.records import Record
from ...ui import paint, theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part, rows
from ...ui.theme import Box, Rgb
from ...ui.widgets import Button, Widget
from ..catalogue import presentations
from ..frames.page import Page
from ..frames.people import draw_portrait
from ..frames.requests import ShowReplay
from .replay import verdict

_CHART = Box(12, 92, 820, 400)
_PLOT = part(_CHART, 78, 64, -66, -30)
_LUCK = Box(844, 92, 424, 400)
_MISTAKES = columns(Box(12, 552, 1256, 146), 3, 12)


class ReviewPage(Page):
    def __init__(self, app: Services, record: Record) -> None:
        super().__init__(app)
        self._record, self._match = record, record.match
        self._states = list(record.match.states())
        self.review = self.later(partial(review, record.match))

    def heading(self) -> str:
        return _("How the game went")

    def _costliest(self, found: Review) -> list[Mistake]:
        """People want to hear of their own slips before the computer's."""
        chosen = sorted(found.mistakes, key=lambda mistake: not self._match.seats[mistake.seat].human)[:3]
        return sorted(chosen, key=lambda mistake: -mistake.cost)

    def _look_at(self, mistake: Mistake) -> None:
        self.app.go(ShowReplay(self._record, mistake))

    def widgets(self) -> list[Widget]:
        mistakes = self._costliest(found) if (found := self.review.value) else []
        return [
            *(
                Button(
                    f"mistake{n}",
                    box,
                    partial(self._look_at, mistake),
                    art=partial(self._draw_mistake, n, mistake),
                )
                for n, (mistake, box) in enumerate(zip(mistakes, _MISTAKES))
            ),
            self.back_button(default=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(_CHART)
        canvas.panel(_LUCK)
        if not (found := self.review.value):
            canvas.text(_("Thinking it over…"), _CHART, theme.ACTION)
            return
        self._draw_chart(found, canvas)
        self._draw_luck(canvas, found)
        title = (
            _("The costliest decisions. Pick one to see it.")
            if found.mistakes
            else _("Nobody put a foot wrong!")
        )
        canvas.text(title, Box(12, 500, 1256, 46), theme.LABEL, theme.CREAM)

    def _draw_chart(self, found: Review, canvas: Canvas) -> None:
        estimated = not presentations()[self._match.game.name].exact_chances(self._states[0])
        title = _("Chance to win (estimated)") if estimated else _("Chance to win")
        canvas.text(title, part(_CHART, 20, 8, -20, 44), theme.LABEL)
        canvas.panel(_PLOT.inflate(12, 20), theme.DARK_WOOD, 10)
        for share in (0, 0.5, 1):
            y = _PLOT.bottom - _PLOT.h * share
            canvas.fill(Box(_PLOT.x, y - 1, _PLOT.w, 1.5), theme.WOOD.top)
            canvas.text(
                _("{n}%").format(n=round(share * 100)),
                Box(_CHART.x + 6, y - 15, 62, 30),
                theme.SMALL,
                align="right",
            )

        def point(index: int, seat: int) -> tuple[float, float]:
            return _PLOT.x + _PLOT.w * index / max(
                1, len(found.chances) - 1
            ), _PLOT.bottom - _PLOT.h * found.chances[index][seat]

        count, seats = len(found.chances), self._match.seats
        for index, seat in enumerate(seats):
            canvas.line([point(n, index) for n in range(count)], _line_colour(seat.colour), 3.5)
        for index, seat in enumerate(seats):  # faces along each line tell them apart without colour
            for lap in range(2):
                draw_portrait(
                    canvas,
                    seat,
                    point((lap * len(seats) + index + 1) * count // (2 * len(seats) + 1), index),
                    30,
                )
        for index in self._match.state.outcome.winners[:1]:
            draw_portrait(
                canvas, seats[index], (_PLOT.right + 32, point(count - 1, index)[1] + 8), 44, "happy"
            )
        for number, mistake in enumerate(self._costliest(found)):
            at = (point(mistake.index, 0)[0], _PLOT.bottom + 12)
            canvas.disc(at, 26, theme.GOLD)
            canvas.text(str(number + 1), Box(at[0] - 13, at[1] - 12, 26, 24), theme.SMALL)

    def _draw_luck(self, canvas: Canvas, found: Review) -> None:
        luck, skill = columns(part(_LUCK, 76, 8, -12, 44), 2, 8)
        canvas.text(_("Luck"), luck, theme.LABEL)
        canvas.text(_("Choices"), skill, theme.LABEL)
        largest = max(0.25, *map(abs, found.luck + found.skill))
        for index, (seat, line) in enumerate(
            zip(self._match.seats, rows(part(_LUCK, 12, 54, -12, -74), 4, 4))
        ):
            draw_portrait(canvas, seat, (line.x + 30, line.centery), 50)
            for column, value in ((luck, found.luck[index]), (skill, found.skill[index])):
                length = max(3, round(abs(value) / largest * column.w / 2))
                bar = Box(column.centerx - length * (value < 0), line.y + 40, length, 16)
                canvas.fill(Box(column.x, bar.y + 7, column.w, 2), theme.WELL.edge)
                canvas.fill(bar, theme.RED if value < 0 else theme.GREEN, 4)
                canvas.text(
                    f"{round(value * 100):+}".replace("-", "−").replace("+0", "0"),
                    Box(column.x, line.y + 2, column.w, 36),
                    theme.LABEL,
                )
        key = _("Points of chance to win that the dice gave or took, and that choices cost.")
        canvas.text(key, part(_LUCK, 16, -72, -16, 64), theme.SMALL, theme.SOFT_INK)

    def _draw_mistake(self, number: int, mistake: Mistake, canvas: Canvas, box: Box) -> None:
        seat, state = self._match.seats[mistake.seat], self._states[mistake.index]
        draw_portrait(canvas, seat, (box.x + 48, box.y + 52), 66)
        canvas.disc((box.x + 48, box.y + 116), 34, theme.GOLD)
        canvas.text(str(number + 1), part(box, 31, 100, 34, 32), theme.LABEL)
        whole, tenth = divmod(round(mistake.cost * 1000), 10)
        cost = _("{whole}.{tenth}").format(whole=whole, tenth=tenth)
        title = _("Turn {turn}: cost {cost} points").format(turn=state.turns + 1, cost=cost)
        canvas.text(title, part(box, 96, 8, -12, 42), theme.LABEL, align="left")
        words = verdict(self._match, state, mistake)
        canvas.text(words, part(box, 96, 50, -12, -10), align="left")


def _line_colour(colour: str) -> Rgb:
    return paint.mixed(theme.SEAT_COLOURS[colour], theme.WHITE, 0.25)
