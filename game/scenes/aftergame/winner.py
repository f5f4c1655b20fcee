"""The podium."""

from ...app.scene import Scene
from ...app.services import Services
from ...i18n import _
from ...store.records import Record
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import bottom, centred, column, columns, left, pad, square, top
from ...ui.motion import overshoot
from ...ui.theme import STAGE, Box
from ...ui.widgets import Button, Widget
from ..frames.page import FOOTER, main_button
from ..frames.people import Mood, draw_portrait, name_style, names_of
from ..frames.presentation import Presentation
from ..frames.requests import Onward, ShowReplay, ShowReview

_HEADLINE, _ENDING = column(pad(STAGE, x=60, top=14), 100, 44, gap=-2)
_ROOM = top(STAGE, 672)  # the stands rise from its foot


class Winner(Scene):
    def __init__(self, app: Services, presentation: Presentation, record: Record, onward: Onward) -> None:
        super().__init__(app)
        self._presentation, self.record, self._onward = presentation, record, onward
        self._age = 1.0 if app.settings.reduced_motion else 0.0
        self.effects.confetti()
        app.sound.play("win")

    @property
    def busy(self) -> bool:
        return super().busy or self._age < 1

    def update(self, dt: float) -> None:
        super().update(dt)
        self._age += dt

    def widgets(self) -> list[Widget]:
        app, presentation, record = self.app, self._presentation, self.record
        home, replay, review = columns(left(FOOTER, 780), 3, 12)
        widgets: list[Widget] = [
            Button("home", home, self.back, _("Main menu"), "home"),
            Button("replay", replay, app.link(ShowReplay(record)), _("Replay"), "film"),
        ]
        if presentation.game.win_chances:
            widgets.append(Button("review", review, app.link(ShowReview(record)), _("Review"), "chart"))
        # A hand still tapping from the game must not start the next one.
        return [
            *widgets,
            main_button(
                self._onward.label,
                app.link(self._onward.request) if self._age > theme.BEAT else None,
                self._onward.icon,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        match = self.record.match
        outcome, seats = match.state.outcome, match.seats
        canvas.layer("podium", _draw_room)
        winners = [seats[index] for index in outcome.winners]
        headline = _("{name} wins!") if len(winners) == 1 else _("A shared win: {name}!")
        canvas.text(
            headline.format(name=names_of(winners)), _HEADLINE, theme.Style(72, True), theme.GOLD, shadow=True
        )
        canvas.text(_(self._presentation.endings.get(outcome.reason, "")), _ENDING, colour=theme.CREAM)
        ranked = sorted(range(len(seats)), key=lambda index: outcome.places[index])
        order = [ranked[1], ranked[0], *ranked[2:]]
        stands = columns(centred(_ROOM, 270 * len(seats)), len(seats), 14)
        for index, stand in zip(order, stands):
            self._draw_stand(canvas, index, stand)

    def _draw_stand(self, canvas: Canvas, index: int, stand: Box) -> None:
        match = self.record.match
        seat, place = match.seats[index], match.state.outcome.places[index]
        height = 288 - 30 * place + 20 * (place == 1)
        block = bottom(stand, height)
        name, points, prize = column(pad(block, x=12, top=10), 56, 44, ...)
        material = theme.BRIGHT if place == 1 else theme.PAPER
        canvas.panel(block, material, 18)
        canvas.text(seat.name, name, name_style(canvas, match.seats, name, theme.ACTION))
        score = self._presentation.score_text(match.state.scores[index])
        canvas.text(score, points, theme.LABEL, theme.SOFT_INK)
        if place == 1:
            canvas.picture("props/trophy", pad(prize, top=6, bottom=14))
        else:
            badge = square(pad(prize, bottom=4).center, 40)
            canvas.disc(badge.center, 44, theme.WOOD.top)
            canvas.text(str(place), badge, theme.LABEL, theme.CREAM)
        size = 170 if place == 1 else 130
        drop = 1 - overshoot(min(1, max(0, self._age * 2 - (4 - place) * 0.3)))
        centre = (block.centerx, block.y - size * 0.56 - 60 * drop)
        mood: Mood | None = "happy" if place == 1 else None
        draw_portrait(canvas, seat, centre, size, mood)
        if place == 1:
            canvas.picture("props/crown", square((centre[0], centre[1] - size * 0.64), 92))


def _draw_room(canvas: Canvas) -> None:
    canvas.cloth(theme.WINE_FELT.bottom, "felt")
    beyond = pad(canvas.whole, x=-20, bottom=-36)  # the floor's edges stay out of sight
    skirting = bottom(_ROOM, 24)
    canvas.panel(bottom(beyond, beyond.bottom - skirting.top), theme.WOOD, 0)
