"""The Kerfuffle table: the course of a turn on screen, and putting its views together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from ....app.services import Services
from ....dice.pieces import Piece, draw_pieces
from ....dice.tray import Tray
from ....engine import Event
from ....games.kerfuffle.draft_editor import DraftEditor
from ....games.kerfuffle.rules.cards import NO_LIMITS
from ....games.kerfuffle.rules.events import Choose, Decision, GiveTo, Place, Reroll, Take, TurnDie
from ....games.kerfuffle.rules.grid import Square
from ....games.kerfuffle.rules.referee import is_straight, runs_through
from ....games.kerfuffle.rules.state import State
from ....i18n import _, ngettext
from ....play.live_match import LiveMatch
from ....ui.cached_layer import Part
from ....ui.canvas import Canvas
from ....ui.inputs import Input, Pointer, Press
from ....ui.theme import Box, Material
from ....ui.widgets import Button, Widget
from ...frames.page import main_button, tool_box
from ...frames.people import COLOUR_NAMES
from ...frames.presentation import Presentation
from ...table import Steps
from ...table.table import Table
from .. import cards, layout
from ..grid.board_view import BoardView
from ..grid.dice_input import DiceInput
from ..grid.felt import draw_felt
from ..grid.hand_view import HandView
from . import views
from .card_power import CardPower
from .choices import ChoiceButtons
from .confirming import Confirming
from .hints import Hints
from .prompts import prompt_for
from .staging import Staging
from .undoing import Undoing


class KerfuffleTable(Table[State]):
    notice_box = layout.NOTICE
    prompt_box = layout.PROMPT
    tray_floor, die_edge = layout.FLOOR, layout.THROWN

    def __init__(self, app: Services, presentation: Presentation, live: LiveMatch[State]) -> None:
        self._rolling_on = False  # one press runs the card, the big die and the roll
        self._by_hand = False
        self._full_piles = [len(pile) for pile in live.match.opening.piles]
        self.view = BoardView(layout.BOARD, live.state.grid)
        self.hand = HandView(self.view, DraftEditor(live.state.grid, (), NO_LIMITS))
        super().__init__(app, presentation, live)

    def reset(self) -> None:
        self.staging = Staging(self.app, self.effects, self.tray, self.hand, self.live, self.shown)
        self._begin_turn()
        self.hand.editor.restore(self.live.draft)
        self.hand.judge()

    def _begin_turn(self) -> None:
        focus = self.controls.focus_on
        self.input = DiceInput(self.hand, self.app.sound, focus, self._draft_changed)
        self._choices = ChoiceButtons(self._offer)
        self._power = CardPower(self.hand, self.input, self._offer, focus)
        self._confirming = Confirming(self.hand, self.input, self._power, self._offer, self._advise)
        self._undoing = Undoing(self.hand, self.input, self._offer)
        self._hints = Hints()

    def _draft_changed(self) -> None:
        self.caption = ""
        self.live.keep_draft(self.hand.editor.moves)
        if self.hand.fault and self.hand.fault.cause == "adrift":
            self.tips.show("start", _("A star is a place to start a new group of dice."))

    def _offer(self, event: Event) -> Callable[[], None] | None:
        return partial(self._decide, event) if self.may(event) else None

    def _decide(self, event: Event) -> None:
        self.input.let_go()
        self._power.stop()
        self._hints, self.hand.ghosts = Hints(), {}
        self._undoing.note(event)
        self.play(event)

    def _advise(self, words: str) -> None:
        self.live.note_hint()
        self.caption = words

    def play(self, event: Event) -> None:
        if isinstance(event, Decision):
            self._rolling_on = False
        super().play(event)

    def stage(self, before: State, event: Event, after: State) -> Steps:
        yield from self.staging.stage(before, event, after)
        if after.turns > before.turns:
            self._begin_turn()
        if after.turns > before.turns or not after.by_chance:
            self._rolling_on = False
        if isinstance(event, Place) and event.dice:
            self._explain_runs(after)

    def _explain_runs(self, state: State) -> None:
        pips = state.grid.pips
        runs = [[[pips[spot] for spot in run] for run in runs_through(pips, new)] for new in state.latest]
        straight = any(is_straight(run) for through in runs for run in through)
        if straight and self.tips.show(
            "straight", _("A straight counts up or down by one, with at least three dice.")
        ):
            return
        if any(len(through) > 1 for through in runs):
            self.tips.show("both ways", _("A die with neighbours across and down must fit both lines."))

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
        self._by_hand = self.thrower.fling is not None
        self._rolling_on = True

    def advance(self, dt: float) -> None:
        if self._by_hand and self.shown.phase == "big die":
            self._by_hand = self._rolling_on = False
            self.play(self.live.match.next_event())
        else:
            super().advance(dt)

    def resume(self) -> None:
        """The seat may have changed hands meanwhile."""
        if not self.seat.human:
            self._power.stop()
        if self.shown.phase == "stunt" and not self.director.busy:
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
        hand, dice = self.hand, self.shown.turn.hand
        if isinstance(event, Place):
            hand.ghosts = {Square(row, col): dice[die].pips for die, row, col in event.dice}
        elif isinstance(event, Reroll | TurnDie):
            hand.picked = set(event.dice if isinstance(event, Reroll) else [event.die])

    def prompt(self) -> tuple[str, Material]:
        return (
            prompt_for(self.shown, self.seat.name, self.hand, self.input) if self.ready else super().prompt()
        )

    def actions(self) -> list[Widget]:
        return self._buttons() + self._tools()[::-1]

    def _buttons(self) -> list[Widget]:
        state = self.shown
        if not self.ready or state.by_chance:
            label, icon = (_("Confirm"), "tick") if state.phase == "place" else (_("Roll"), "reroll")
            return [main_button(label, self.roll if self.ready else None, icon)]
        if state.phase != "place":
            return self._choices.widgets(state, self.seats)
        return (
            self._power.widgets(state) if self._power.picking else self._confirming.widgets(state, self.seat)
        )

    def _tools(self) -> list[Widget]:
        zoom = (lambda: self.view.toggle_zoom(self.input.cursor)) if self.view.can_zoom else None
        undo = self._undoing.action(self.shown) if self.ready else None
        tools: list[Widget] = [
            Button(
                "zoom", tool_box(3), zoom, icon="zoom", on=self.view.zoomed, shortcut="zoom", tip=_("Zoom")
            ),
            Button("undo", tool_box(4), undo, icon="undo", shortcut="undo", repeats=True, tip=_("Undo")),
        ]
        if any("coach" in seat.helpers and seat.human for seat in self.seats):
            can_hint = self.ready and "coach" in self.seat.helpers and self.shown.phase == "place"
            hint = (lambda: self._advise(self._hints.next(self.hand))) if can_hint else None
            tools.append(
                Button("hint", tool_box(4).move(-65, 0), hint, icon="hint", shortcut="hint", tip=_("Hint"))
            )
        if self.ready and self.shown.phase == "draw":
            tools.append(Widget("deck", layout.CARD, lambda: self.play(self.live.match.next_event())))
        return tools

    def handle(self, given: Input) -> bool:
        if self.ready and self.shown.phase == "place":
            if self._power.picking and isinstance(given, Press) and given.action == "back":
                self._power.stop()
                return True
            if self.input.handle(given):
                return True
        elif isinstance(given, Pointer):
            self.input.pan(given)
        return super().handle(given)

    def pause(self) -> None:
        super().pause()
        self.input.let_go()

    @property
    def busy(self) -> bool:
        return super().busy or self.hand.moving

    def update(self, dt: float) -> None:
        super().update(dt)
        staging = self.staging
        if (
            self.ready
            and not staging.big_tray.held
            and not self.shown.turn.big_die
            and staging.big_die.height
        ):
            self.thrower.fling = None
            self.director.run(iter([staging.big_tray.heap([staging.big_die])]))  # the card cut in on a fling
        self.input.update(dt)
        self.hand.update(dt, self.input.held, calm=self.app.settings.reduced_motion, skip=staging.taken)

    def draw(self, canvas: Canvas) -> None:
        state, staging = self.shown, self.staging
        parts: dict[Hashable, Part] = {
            "board": self.hand.board_part(self.input.held, state.latest),
            "prompt": self.prompt_part(),
            "card": self._card_part(),
            "strip": self._strip_part(),
            **{index: self._seat_part(index, box) for index, box in enumerate(staging.boxes)},
        }
        draw_felt(canvas, self.app.cached_layer, self.view, parts)
        for index, box in enumerate(staging.boxes):
            self.cast.draw_speech(canvas, index, Box(box.x + 6, box.y + 102, box.w - 12, 76), box.midtop)
        self.hand.draw(canvas, self.input.held, skip=staging.taken)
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
        state, lit = self.shown, index == self.lit
        pile = state.off_the_pile(state.dice_due)[1] if lit and state.phase == "roll" else state.piles[index]
        counts = (state.scores[index], self._full_piles[index])
        return Part.of(views.draw_seat, box, self.seats[index], pile, *counts, lit, self.cast.mood(index))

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
