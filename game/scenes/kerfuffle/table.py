"""The Kerfuffle table: the course of a turn on screen, and putting its views together."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

from ...dice.pieces import Piece, draw_pieces
from ...dice.tray import Tray
from ...engine import Event, Seat
from ...games.kerfuffle.rules.events import Choose, Decision, GiveTo, Place, Reroll, Take, TurnDie
from ...games.kerfuffle.rules.grid import Square
from ...games.kerfuffle.rules.referee import is_straight, runs_through
from ...games.kerfuffle.rules.state import State
from ...i18n import _, ngettext
from ...ui import theme
from ...ui.cached_layer import Part
from ...ui.canvas import Canvas
from ...ui.inputs import Input, Pointer, Press
from ...ui.motion import Script
from ...ui.theme import Box, Material
from ...ui.widgets import Button, Widget
from ..people import COLOUR_NAMES
from ..table import Table, tool_box
from . import cards, layout, views
from .actions import Actions
from .board import BoardView
from .staging import Staging


class KerfuffleTable(Table[State]):
    notice_box = layout.NOTICE
    prompt_box = Box(228, 6, 704, 74)
    tray_floor, die_edge = layout.FLOOR, layout.THROWN

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        self._rolling_on = False  # one press runs the card, the big die and the roll
        self._by_hand = False
        super().__init__(*arguments, **keywords)
        self._full_piles = [len(pile) for pile in self.sitting.match.opening.piles]

    @cached_property
    def view(self) -> BoardView:
        return BoardView(layout.BOARD, self.shown.grid)

    def reset(self) -> None:
        self.staging, self.turn = Staging(self), Actions(self)
        self.staging.placer.editor.restore(self.sitting.draft)
        self.staging.placer.judge()

    def draft_changed(self) -> None:
        self.caption = ""
        self.sitting.keep_draft(self.staging.placer.editor.moves)
        if self.staging.placer.fault and self.staging.placer.fault.cause == "adrift":
            self.tip("start", _("A star is a place to start a new group of dice."))

    def play(self, event: Event) -> None:
        if isinstance(event, Decision):
            self._rolling_on = False
        super().play(event)

    def stage(self, event: Event, after: State) -> Script:
        before = self.shown
        yield from self.staging.stage(event, before, after)
        if after.turns > before.turns:
            self.turn, self.sitting.draft = Actions(self), ()
        if after.turns > before.turns or not after.by_chance:
            self._rolling_on = False
        if isinstance(event, Place) and event.dice:
            self._explain_runs(after)

    def _explain_runs(self, state: State) -> None:
        pips = state.grid.pips
        runs = [[[pips[spot] for spot in run] for run in runs_through(pips, new)] for new in state.latest]
        straight = any(is_straight(run) for through in runs for run in through)
        if straight and self.tip(
            "straight", _("A straight counts up or down by one, with at least three dice.")
        ):
            return
        if any(len(through) > 1 for through in runs):
            self.tip("both ways", _("A die with neighbours across and down must fit both lines."))

    def needs_person(self) -> bool:
        state = self.shown
        follows_by_itself = state.phase == "reroll" or (state.phase == "draw" and state.turn.passed)
        return not state.by_chance or not (self._rolling_on or follows_by_itself)

    def throwable(self) -> tuple[Tray, Sequence[Piece]] | None:
        if not self.ready or not self.shown.by_chance:
            return None
        return (
            (self.tray, self.staging.taken)
            if self.shown.phase == "roll"
            else (self.staging.big_tray, [self.staging.big_die])
        )

    def roll(self) -> None:
        """A click runs all three steps. After a fling, the next throw is the player's too."""
        self._by_hand = self.fling is not None
        self._rolling_on = True

    def advance(self, dt: float) -> None:
        if self._by_hand and self.shown.phase == "big die":
            self._by_hand = self._rolling_on = False
            self.play(self.sitting.match.next_event())
        else:
            super().advance(dt)

    def reseat(self, index: int, seat: Seat) -> None:
        super().reseat(index, seat)
        self.turn.stop_picking()
        if self.shown.phase == "stunt":
            self.staging.show_card(self.shown)

    @staticmethod
    def describe(state: State, event: Event) -> str:
        match event:
            case Place(dice=dice):
                return ngettext("place {n} die", "place {n} dice", len(dice)).format(n=len(dice))
            case Choose(option=option) if state.turn.card:
                return _(state.turn.card.choose[option].label)
            case Take(colour=colour):
                return _(COLOUR_NAMES[colour])
            case GiveTo(to=to):
                return _("give to seat {n}").format(n=to + 1)
            case TurnDie(die=die, pips=pips):
                return _("turn the {old} into a {new}").format(old=state.turn.hand[die].pips, new=pips)
            case Reroll(dice=dice):
                return _("reroll {pips}").format(
                    pips=", ".join(str(state.turn.hand[die].pips) for die in dice)
                )
        return _("Another card")

    def suggest(self, event: Event) -> None:
        placer, hand = self.staging.placer, self.shown.turn.hand
        if isinstance(event, Place):
            placer.ghosts = {Square(row, col): hand[die].pips for die, row, col in event.dice}
        elif isinstance(event, Reroll | TurnDie):
            placer.picked = set(event.dice if isinstance(event, Reroll) else [event.die])

    def prompt(self) -> tuple[str, Material]:
        if outcome := self.shown.outcome:
            return (
                _("The game is over.")
                if outcome.reason != "won"
                else _("{name} wins!").format(name=self.seats[outcome.winners[0]].name)
            ), theme.PAPER
        return self.turn.prompt() if self.ready else super().prompt()

    def actions(self) -> list[Widget]:
        zoom = (lambda: self.view.toggle_zoom(self.staging.placer.cursor)) if self.view.can_zoom else None
        tools = [
            Button(
                "zoom", tool_box(2), zoom, icon="zoom", on=self.view.zoomed, shortcut="zoom", tip=_("Zoom")
            ),
            *self.turn.tools(),
        ]
        if self.ready and self.shown.phase == "draw":
            tools.append(Widget("deck", layout.CARD, lambda: self.play(self.sitting.match.next_event())))
        return self.turn.widgets() + tools[::-1]

    def handle(self, given: Input) -> bool:
        placer = self.staging.placer
        if self.ready and self.shown.phase == "place":
            if placer.on_pick and isinstance(given, Press) and given.action == "back":
                self.turn.stop_picking()
                return True
            if placer.handle(given):
                return True
        elif isinstance(given, Pointer):
            placer.pan(given)
        return super().handle(given)

    def pause(self) -> None:
        super().pause()
        self.staging.placer.let_go()

    @property
    def busy(self) -> bool:
        return super().busy or self.staging.placer.moving

    def update(self, dt: float) -> None:
        super().update(dt)
        staging = self.staging
        if (
            self.ready
            and not staging.big_tray.held
            and not self.shown.turn.big_die
            and staging.big_die.height
        ):
            self.fling = None
            self.director.run(iter([staging.big_tray.heap([staging.big_die])]))  # the card cut in on a fling
        staging.placer.update(dt, skip=staging.taken)

    def draw(self, canvas: Canvas) -> None:
        state, staging = self.shown, self.staging
        parts: dict[Hashable, Part] = {
            "board": staging.placer.board_part(state.latest),
            "prompt": self.prompt_part(),
            "card": self._card_part(),
            "strip": self._strip_part(),
            **{index: self._seat_part(index, box) for index, box in enumerate(staging.boxes)},
        }
        views.draw_felt(canvas, self.app.cached_layer, self.view, parts)
        for index, box in enumerate(staging.boxes):
            self.reactions.draw(canvas, index, Box(box.x + 6, box.y + 102, box.w - 12, 76))
        staging.placer.draw(canvas, skip=staging.taken)
        draw_pieces(canvas, [piece for piece in (staging.big_die, *staging.taken) if piece.edge > 4])

    def _strip_part(self) -> Part:
        state = self.shown
        if not state.turn.big_die and not state.terms.ignores_big_die:
            return Part.of(views.draw_strip, layout.STRIP, _("The big die says how many dice to take."), None)
        count = len(state.turn.hand) or min(
            state.terms.take[(state.turn.big_die or 1) - 1], state.scores[state.seat]
        )
        words = ngettext("Take {n} die", "Take {n} dice", count).format(n=count)
        return Part.of(
            views.draw_strip,
            layout.STRIP,
            "" if state.phase == "reroll" else words,
            "%" if state.terms.ignores_big_die else ".",
        )

    def _seat_part(self, index: int, box: Box) -> Part:
        state, lit = self.shown, index == self.shown.seat
        pile = state.off_the_pile(state.dice_due)[1] if lit and state.phase == "roll" else state.piles[index]
        counts = (state.scores[index], self._full_piles[index])
        return Part.of(
            views.draw_seat, box, self.seats[index], pile, *counts, lit, self.reactions.mood(index)
        )

    def _card_part(self) -> Part:
        state, card, width = self.shown, self.staging.card, self.staging.card_width
        if card:
            option = state.turn.option if card == state.turn.card else None
            picture = cards.picture_of(card, *cards.colours_meant(state), option)
            return Part.of(cards.draw_face, layout.CARD, card.name, picture, card.text, width=width)
        if state.options.deck:
            return Part.of(cards.draw_back, layout.CARD, width=width)
        return Part.of(
            cards.draw_face, layout.CARD, _("No cards"), cards.NO_RULE, _("Make sets and straights.")
        )
