"""The family scoreboard."""

from functools import partial

from msgspec.structs import replace

from ...app.services import Services
from ...games.catalogue import GAMES
from ...i18n import _
from ...store.careers import Career
from ...store.documents import Profiles
from ...store.medals import MEDALS
from ...store.results import careers, read_results
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import centred, column, columns, left, pad, right, row, rows, square
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..frames.page import FOOTER, MAIN_BUTTON, SHEET, Page
from ..frames.pager import Pager
from ..frames.people import draw_portrait
from ..frames.requests import Ask, ShowPastGames

_RANKING, _CAREER = row(SHEET, 420, ..., gap=12)
_PEOPLE = rows(_RANKING, 6, 10)
_HEAD, _DEEDS = column(pad(_CAREER, x=16, y=10), 66, ..., gap=8)
_NAME, _FORGET = row(pad(_HEAD, left=8), ..., 60, gap=14)
_RECORD, _MEDALS = column(_DEEDS, ..., 160, gap=10)
_FIGURES, _RIVALRY = column(_RECORD, 122, ..., gap=6)
_RIVALS_TITLE, _RIVALS = column(pad(_RIVALRY, x=8), 40, ..., gap=2)


class Scoreboard(Page):
    def __init__(self, app: Services) -> None:
        super().__init__(app)
        app.storage.settle()
        self.results = self.later(partial(read_results, app.storage))
        self._careers: list[Career] | None = None
        self._pager, self._chosen = Pager(len(_PEOPLE)), 0

    def heading(self) -> str:
        return _("Family scoreboard")

    @property
    def careers(self) -> list[Career]:
        if self._careers is None and (results := self.results.value) is not None:
            self._careers = careers(
                self.app.storage.profiles.value.people, [result for _path, result in results]
            )
        return self._careers or []

    def _ask_to_forget(self, name: str) -> None:
        def without(profiles: Profiles) -> Profiles:
            return replace(
                profiles, people=tuple(person for person in profiles.people if person.name != name)
            )

        def forget() -> None:
            self.app.storage.profiles.change(without)
            self._careers, self._chosen = None, 0

        question = _("Take {name} off the scoreboard? Their games are kept.").format(name=name)
        self.app.go(Ask(question, _("Take off"), forget))

    def widgets(self) -> list[Widget]:
        everyone = list(enumerate(self.careers))
        widgets: list[Widget] = [
            Button(
                f"person{n}",
                box,
                partial(setattr, self, "_chosen", n),
                art=partial(self._draw_person, n),
                on=n == self._chosen,
            )
            for (n, _career), box in zip(everyone[self._pager.showing(len(everyone))], _PEOPLE)
        ]
        if everyone:
            forget = partial(self._ask_to_forget, self.careers[self._chosen].seat.name)
            widgets.append(
                Button("forget", pad(_FORGET, top=6, bottom=4), forget, icon="trash", tip=_("Take off"))
            )
        results = self.results.value
        games = self.app.link(ShowPastGames(results)) if results else None
        return [
            *widgets,
            self.back_button(default=True),
            *self._pager.widgets(len(everyone)),
            Button("games", right(FOOTER, MAIN_BUTTON.w), games, _("Past games"), "film"),
        ]

    def _draw_person(self, number: int, canvas: Canvas, box: Box) -> None:
        career, ink = self.careers[number], theme.CREAM if number == self._chosen else theme.INK
        wins, most = career.wins.total(), max(1, self.careers[0].wins.total())
        face, middle, count = row(pad(box, left=4, right=12, top=8, bottom=10), 88, ..., 76, gap=2)
        name, bar = column(middle, 42, 18, gap=6)
        longest = pad(bar, right=10).w
        draw_portrait(canvas, career.seat, face.center, 64)
        canvas.text(career.seat.name, name, theme.LABEL, ink, "left")
        canvas.fill(left(bar, max(6, round(longest * wins / most))), theme.AMBER, 6)
        canvas.text(str(wins), count, theme.HEADING, ink)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.careers:
            _draw_career(canvas, self.careers[self._chosen])
            return
        canvas.panel(SHEET)
        trophy, words = column(pad(SHEET, x=40, top=110), 230, 110, gap=30)
        canvas.picture("props/trophy", trophy)
        if self.results.value is not None:
            canvas.text(_("Play a game, and your name goes up here."), words, theme.ACTION)


def _draw_career(canvas: Canvas, career: Career) -> None:
    canvas.panel(_CAREER)
    canvas.text(career.seat.name, _NAME, theme.HEADING, align="left")
    figures = [
        (career.wins.total(), _("Wins")),
        (career.games, _("Games")),
        (career.hinted, _("With hints")),
        (career.streak, _("Wins in a row")),
        (career.longest_streak, _("Longest streak")),
        *(
            (
                career.best_turn[name],
                _("Best turn: {game}").format(game=game.title.replace(" ", "\N{NO-BREAK SPACE}")),
            )
            for name, game in GAMES.items()
        ),
    ]
    for (figure, label), cell in zip(figures, columns(_FIGURES, len(figures), 6)):
        number, caption = column(pad(cell, 4), 52, ..., gap=-2)
        canvas.panel(cell, theme.WELL, 12)
        canvas.text(str(figure), number, theme.HEADING)
        canvas.text(label, caption, theme.SMALL)
    canvas.text(_("Head to head"), _RIVALS_TITLE, theme.LABEL, align="left")
    rivals = (career.ahead_of + career.behind).most_common(4)
    for (name, total), line in zip(rivals, rows(_RIVALS, 4, 4)):
        rival, middle, tally = row(line, 220, ..., 122, gap=8)
        ahead, bar = career.ahead_of[name], pad(middle, left=2, y=8)
        canvas.text(name, rival, align="left")
        canvas.fill(bar, theme.WELL.edge, 8)
        if ahead:
            canvas.fill(left(bar, round(bar.w * ahead / total)), theme.GREEN, 8)
        canvas.text(f"{ahead} – {total - ahead}", tally, theme.LABEL)
    for medal, cell in zip(MEDALS, columns(_MEDALS, len(MEDALS), 6)):
        earned = medal.earned(career)
        picture, caption = column(cell, 92, ..., gap=4)
        canvas.picture("props/medal", centred(picture, picture.h), alpha=1 if earned else 0.2)
        canvas.icon(medal.icon, square(picture.center, 32).move(0, 11), theme.SOFT_INK, 1 if earned else 0.25)
        canvas.text(_(medal.name), caption, theme.SMALL, theme.INK if earned else theme.SOFT_INK)
