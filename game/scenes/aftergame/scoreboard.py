"""The family scoreboard."""

from functools import partial

from msgspec.structs import replace

from ...app.services import Services
from ...games.catalogue import GAMES
from ...i18n import _
from ...store.documents import Profiles
from ...store.results import MEDALS, Career, careers, read_results
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part, rows, square
from ...ui.theme import Box
from ...ui.widgets import Button, Widget
from ..frames.page import SHEET, Page
from ..frames.pager import Pager
from ..frames.people import draw_portrait
from ..frames.requests import Ask, ShowPastGames

_PEOPLE = rows(Box(12, 92, 420, 602), 6, 10)
_CAREER = Box(444, 92, 824, 602)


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
                Button("forget", part(_CAREER, -76, 16, 60, 56), forget, icon="trash", tip=_("Take off"))
            )
        results = self.results.value
        games = self.app.link(ShowPastGames(results)) if results else None
        return [
            *widgets,
            self.back_button(default=True),
            *self._pager.widgets(len(everyone)),
            Button("games", Box(948, 714, 320, 64), games, _("Past games"), "film"),
        ]

    def _draw_person(self, number: int, canvas: Canvas, box: Box) -> None:
        career, ink = self.careers[number], theme.CREAM if number == self._chosen else theme.INK
        wins, most = career.wins.total(), max(1, self.careers[0].wins.total())
        draw_portrait(canvas, career.seat, (box.x + 48, box.centery - 1), 64)
        canvas.text(career.seat.name, part(box, 94, 8, -90, 42), theme.LABEL, ink, "left")
        canvas.fill(part(box, 94, 56, max(6, round(226 * wins / most)), 18), theme.AMBER, 6)
        canvas.text(str(wins), part(box, -88, 8, 76, -10), theme.HEADING, ink)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.careers:
            _draw_career(canvas, self.careers[self._chosen])
            return
        canvas.panel(SHEET)
        canvas.picture("props/trophy", part(SHEET, 0, 110, 0, 230))
        if self.results.value is not None:
            canvas.text(
                _("Play a game, and your name goes up here."), part(SHEET, 40, 370, -40, 110), theme.ACTION
            )


def _draw_career(canvas: Canvas, career: Career) -> None:
    canvas.panel(_CAREER)
    canvas.text(career.seat.name, part(_CAREER, 24, 10, -90, 66), theme.HEADING, align="left")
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
    for (figure, label), cell in zip(figures, columns(part(_CAREER, 16, 84, -16, 122), len(figures), 6)):
        canvas.panel(cell, theme.WELL, 12)
        canvas.text(str(figure), part(cell, 4, 4, -4, 52), theme.HEADING)
        canvas.text(label, part(cell, 4, 54, -4, -4), theme.SMALL)
    canvas.text(_("Head to head"), part(_CAREER, 24, 212, -24, 40), theme.LABEL, align="left")
    rivals = (career.ahead_of + career.behind).most_common(4)
    for (name, total), line in zip(rivals, rows(part(_CAREER, 24, 254, -24, 168), 4, 4)):
        ahead, bar = career.ahead_of[name], part(line, 230, 8, -130, -8)
        canvas.text(name, part(line, 0, 0, 220, 0), align="left")
        canvas.fill(bar, theme.WELL.edge, 8)
        if ahead:
            canvas.fill(Box(bar.topleft, (round(bar.w * ahead / total), bar.h)), theme.GREEN, 8)
        canvas.text(f"{ahead} – {total - ahead}", part(line, -122, 0, 0, 0), theme.LABEL)
    for medal, cell in zip(MEDALS, columns(part(_CAREER, 16, 432, -16, -10), len(MEDALS), 6)):
        earned = medal.earned(career)
        canvas.picture("props/medal", square((cell.centerx, cell.y + 46), 92), alpha=1 if earned else 0.2)
        canvas.icon(
            medal.icon, square((cell.centerx, cell.y + 57), 32), theme.SOFT_INK, 1 if earned else 0.25
        )
        canvas.text(
            _(medal.name), part(cell, 0, 96, 0, 0), theme.SMALL, theme.INK if earned else theme.SOFT_INK
        )
