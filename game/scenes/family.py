"""The family scoreboard, and the list of finished games."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..games.catalogue import GAMES
from ..i18n import _, ngettext
from ..store.documents import Profiles, Result
from ..store.results import MEDALS, Career, careers, read_results, salvage
from ..ui import theme
from ..ui.canvas import Canvas, columns, part, rows, square
from ..ui.theme import Box
from ..ui.widgets import Button, Widget
from .page import SHEET, Page, Pager, Question
from .people import draw_portrait
from .replay import Replay
from .review import ReviewPage
from .scene import Later

if TYPE_CHECKING:
    from .app import App

_PEOPLE = rows(Box(12, 92, 420, 602), 6, 10)
_CAREER = Box(444, 92, 824, 602)
_GAMES = rows(SHEET, 6, 8)


class Family(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.storage.settle()
        self.results = Later(app, partial(read_results, app.storage))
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
        self.app.scenes.push(Question(self, question, _("Take off"), forget))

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
        games = (lambda: self.app.scenes.push(PastGames(self.app, results))) if results else None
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


class PastGames(Page):
    def __init__(self, app: "App", results: list[tuple[Path, Result]]) -> None:
        super().__init__(app)
        self._results = [entry for entry in reversed(results) if entry[1].game in GAMES]
        self._pager = Pager(len(_GAMES))

    def heading(self) -> str:
        return _("Past games")

    def _showing(self) -> list[tuple[tuple[Path, Result], Box]]:
        return list(zip(self._results[self._pager.showing(len(self._results))], _GAMES))

    def _open(self, scene: type[Replay | ReviewPage], path: Path) -> None:
        if record := salvage(self.app.storage, path):
            self.app.scenes.push((scene if record.match.state.outcome else Replay)(self.app, record))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, ((path, result), box) in enumerate(self._showing()):
            review = partial(self._open, ReviewPage, path) if GAMES[result.game].win_chances else None
            widgets += [
                Button(
                    f"replay{number}",
                    part(box, -158, 16, 68, 62),
                    partial(self._open, Replay, path),
                    icon="film",
                    tip=_("Replay"),
                ),
                Button(f"review{number}", part(box, -82, 16, 68, 62), review, icon="chart", tip=_("Review")),
            ]
        return [*widgets, self.back_button(default=True), *self._pager.widgets(len(self._results))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for (_path, result), box in self._showing():
            canvas.panel(box)
            canvas.text(GAMES[result.game].title, part(box, 18, 6, 170, 42), theme.LABEL, align="left")
            canvas.text(
                f"{result.played:%Y-%m-%d %H:%M}",
                part(box, 18, 48, 170, 34),
                theme.SMALL,
                theme.SOFT_INK,
                "left",
            )
            for standing, cell in zip(result.standings, columns(part(box, 194, 6, -300, -6), 4, 4)):
                centre = (cell.x + 30, cell.centery + 6)
                draw_portrait(canvas, standing.seat, centre, 50, "happy" if standing.place == 1 else None)
                if standing.place == 1:
                    canvas.picture("props/crown", square((centre[0], centre[1] - 33), 34))
                canvas.text(standing.seat.name, part(cell, 62, 0, 0, 0), theme.SMALL, align="left")
            length = ngettext("{n} turn", "{n} turns", result.turns).format(n=result.turns)
            canvas.text(
                length + ("\n" + _("With hints") if result.hinted else ""),
                part(box, -296, 6, 130, -6),
                theme.SMALL,
                theme.SOFT_INK,
            )
