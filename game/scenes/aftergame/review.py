"""After a game: how the chances moved, what was luck, and the costliest decisions."""

from functools import partial

from ...app.services import Services
from ...engine.review import Mistake, Review, review
from ...i18n import _
from ...store.records import Record
from ...ui import paint, theme
from ...ui.canvas import Canvas
from ...ui.layout import centred, column, columns, left, pad, row, rows, square, top
from ...ui.theme import Box, Rgb
from ...ui.widgets import Button, Widget
from ..catalogue import presentations
from ..frames.page import SHEET, Page
from ..frames.people import draw_portrait
from ..frames.requests import ShowReplay
from .replay import verdict

_PANELS, _DECISIONS = column(SHEET, 400, ..., gap=8)
_CHART, _LUCK = row(_PANELS, ..., 424, gap=12)
_CHART_TITLE, _GRAPH = column(pad(_CHART, top=8, bottom=30), 44, ..., gap=12)
_AXIS, _PLOT, _WINNER = row(pad(_GRAPH, left=6), 62, ..., 56, gap=10)
_MISTAKES_TITLE, _MISTAKES = column(_DECISIONS, 46, 146, gap=6)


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
                for n, (mistake, box) in enumerate(zip(mistakes, columns(_MISTAKES, 3, 12)))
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
        canvas.text(title, _MISTAKES_TITLE, theme.LABEL, theme.CREAM)

    def _draw_chart(self, found: Review, canvas: Canvas) -> None:
        estimated = not presentations()[self._match.game.name].exact_chances(self._states[0])
        title = _("Chance to win (estimated)") if estimated else _("Chance to win")
        canvas.text(title, pad(_CHART_TITLE, x=20), theme.LABEL)
        canvas.panel(_PLOT.inflate(12, 20), theme.DARK_WOOD, 10)
        for share in (0, 0.5, 1):
            y = _PLOT.bottom - _PLOT.h * share
            canvas.fill(top(_PLOT, 1.5).move_to(y=y - 1), theme.WOOD.top)
            canvas.text(
                _("{n}%").format(n=round(share * 100)),
                top(_AXIS, 30).move_to(centery=y),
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
            draw_portrait(canvas, seats[index], (_WINNER.x + 22, point(count - 1, index)[1] + 8), 44, "happy")
        for number, mistake in enumerate(self._costliest(found)):
            at = (point(mistake.index, 0)[0], _PLOT.bottom + 12)
            canvas.disc(at, 26, theme.GOLD)
            canvas.text(str(number + 1), pad(square(at, 26), y=1), theme.SMALL)

    def _draw_luck(self, canvas: Canvas, found: Review) -> None:
        titles, lines, legend = column(pad(_LUCK, x=12, y=8), 44, ..., 64, gap=2)
        _face, luck, skill = _luck_columns(titles)
        canvas.text(_("Luck"), luck, theme.LABEL)
        canvas.text(_("Choices"), skill, theme.LABEL)
        largest = max(0.25, *map(abs, found.luck + found.skill))
        for index, (seat, line) in enumerate(zip(self._match.seats, rows(lines, 4, 4))):
            face, luck, skill = _luck_columns(line)
            draw_portrait(canvas, seat, face.center, 50)
            for cell, value in ((luck, found.luck[index]), (skill, found.skill[index])):
                figure, track = column(pad(cell, top=2), 36, 16, gap=2)
                length = max(3, round(abs(value) / largest * track.w / 2))
                bar = left(track, length).move_to(x=track.centerx - length * (value < 0))
                canvas.fill(centred(track, height=2), theme.WELL.edge)
                canvas.fill(bar, theme.RED if value < 0 else theme.GREEN, 4)
                canvas.text(
                    f"{round(value * 100):+}".replace("-", "−").replace("+0", "0"), figure, theme.LABEL
                )
        key = _("Points of chance to win that the dice gave or took, and that choices cost.")
        canvas.text(key, pad(legend, x=4), theme.SMALL, theme.SOFT_INK)

    def _draw_mistake(self, number: int, mistake: Mistake, canvas: Canvas, box: Box) -> None:
        seat, state = self._match.seats[mistake.seat], self._states[mistake.index]
        who, what = row(pad(box, top=8, right=12, bottom=10), 96, ...)
        face, badge = column(who, 88, ...)
        heading, story = column(what, 42, ...)
        draw_portrait(canvas, seat, face.center, 66)
        canvas.disc(badge.center, 34, theme.GOLD)
        canvas.text(str(number + 1), centred(badge, 34, 32), theme.LABEL)
        whole, tenth = divmod(round(mistake.cost * 1000), 10)
        cost = _("{whole}.{tenth}").format(whole=whole, tenth=tenth)
        title = _("Turn {turn}: cost {cost} points").format(turn=state.turns + 1, cost=cost)
        canvas.text(title, heading, theme.LABEL, align="left")
        words = verdict(self._match, state, mistake)
        canvas.text(words, story, align="left")


def _luck_columns(line: Box) -> list[Box]:
    """A face, its luck and its choices."""
    face, bars = row(line, 60, ..., gap=4)
    return [face, *columns(bars, 2, 8)]


def _line_colour(colour: str) -> Rgb:
    return paint.mixed(theme.SEAT_COLOURS[colour], theme.WHITE, 0.25)
