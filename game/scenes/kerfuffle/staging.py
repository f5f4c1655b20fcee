"""How each Kerfuffle event moves the card and the dice."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Vector2

from ...dice.pieces import Piece, draw_die, glide
from ...dice.skins import BIG, coloured
from ...dice.tray import Tray
from ...engine import Event
from ...games.kerfuffle.draft_editor import DraftEditor
from ...games.kerfuffle.rules.cards import Card
from ...games.kerfuffle.rules.course import stand_in
from ...games.kerfuffle.rules.events import BigDie, Choose, Drew, GiveTo, Place, Rolled, Stunt, TurnDie, Undo
from ...games.kerfuffle.rules.grid import Square
from ...games.kerfuffle.rules.state import State
from ...i18n import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.motion import Script, Tween, ease
from . import layout, views
from .placer import Placer

if TYPE_CHECKING:
    from .table import KerfuffleTable


def _resting_size(state: State) -> float:
    """The big die shrinks away when the card overrules it."""
    return 1 if state.terms.ignores_big_die else layout.BIG_RESTING


class Staging:
    def __init__(self, table: "KerfuffleTable") -> None:
        self._table, self._app = table, table.app
        state = table.shown
        self.boxes = layout.seat_boxes(len(state.piles))
        self.big_tray = Tray(layout.FLOOR, layout.BIG_THROWN, self._app.sound, self._app.rng)
        self.big_die = Piece(
            BIG, (state.turn.big_die or 6) - 1, Vector2(layout.BIG_DIE), _resting_size(state)
        )
        self.card: Card | None = state.turn.card
        self.card_width = 1.0
        self.taken: list[Piece] = []  # out of the pile, not yet rolled
        self.placer = self._placer_for(state)
        if not state.turn.big_die:
            self.big_tray.heap([self.big_die]).show(1)
        elif state.phase == "roll":
            self._take_dice(state).show(1)

    def _placer_for(self, state: State) -> Placer:
        editor = DraftEditor(state.grid, state.turn.hand, state.terms.limits)
        self._table.view.grid = state.grid
        return Placer(self._table, self._table.view, editor, self._table.draft_changed)

    def _pile(self, seat: int) -> Vector2:
        return Vector2(views.pile_box(self.boxes[seat]).center)

    def _take_dice(self, state: State) -> Tween:
        self.taken = [
            Piece(coloured(colour), self._app.rng.randrange(6), self._pile(state.seat), 20)
            for colour in state.colours_due
        ]
        return self._table.tray.heap(self.taken)

    def stage(self, event: Event, before: State, after: State) -> Script:
        match event:
            case Drew(name):
                yield from self._draw(name, before, after)
            case Stunt(done=False):
                yield from self._flip_to(after.turn.card if after.turns == before.turns else stand_in(before))
                yield self._reading_time()
            case BigDie(pips):
                # When the card says how many dice to take, a throw would only mislead.
                if self.big_die.height or not before.terms.ignores_big_die:
                    yield from self._table.throw(self.big_tray, [self.big_die], [pips - 1])
                yield glide([self.big_die], [layout.BIG_DIE], _resting_size(before))
                if after.turns == before.turns:
                    self._table.shown = after
                    yield self._take_dice(after)
            case Rolled(pips):
                yield from self._roll(pips, before, after)
            case GiveTo(to=to):
                yield from self._give(to, before, after)
            case Choose(option=option) if before.turn.card:
                self._table.shown = after if after.turns == before.turns else before
                self._announce(_("{name} picks: {option}"), option=_(before.turn.card.choose[option].label))
                yield self._reading_time()
            case TurnDie() | Undo():
                yield from self._turn_dice(after)
            case Place(dice=moves):
                yield from self._place(moves, before, after)
        if after.turns > before.turns:
            yield from self._next_turn(event, before, after)
        else:
            self.show_card(after)
            self.placer.editor.limits = after.terms.limits
            self.placer.judge()

    def show_card(self, state: State) -> None:
        """The computer is never asked for a stunt, so that card stays face down until its stand-in comes."""
        self.card = None if state.phase == "stunt" and not self._table.seat.human else state.turn.card

    def _reading_time(self) -> float:
        return 0 if self._table.seat.human and not self._table.watching else theme.READING

    def _announce(self, text: str, **fields: object) -> None:
        if self._reading_time():
            self._table.caption = text.format(name=self._table.seat.name, **fields)

    def _flip_to(self, card: Card | None) -> Iterator[Tween]:
        old = self.card

        def flip(t: float) -> None:
            self.card_width = abs(math.cos(t * math.pi)) if t < 1 else 1
            self.card = card if t >= 0.5 else old

        if card != self.card:
            self._app.sound.play("card")
            yield Tween(0 if self._app.settings.reduced_motion else theme.GLIDE * 1.3, flip)

    def _draw(self, name: str | None, before: State, after: State) -> Script:
        assert before.options.deck
        table, card = self._table, before.options.deck.by_name.get(name or "")
        if card and card.stunt and not table.seat.human and after.turn.card:
            return
        if self.big_die.height and after.phase == "big die" and after.turns == before.turns:
            # The big die is already leaving the hand, so the card turns over while it flies.
            for flip in self._flip_to(card):
                table.effects.play(flip)
            return
        yield from self._flip_to(card)
        if card is None:
            table.caption = _("No card can be met on this board, so this turn has none.")
            yield theme.READING
        elif len(after.turn.passed) > len(before.turn.passed):
            table.caption = _("That card cannot be met just now, so here is another.")
            yield theme.READING
            yield from self._flip_to(None)
        else:
            table.tip("card", _("A card changes the rules for this turn only."))
            yield self._reading_time() or theme.GLIDE

    def _roll(self, pips: tuple[int, ...], before: State, after: State) -> Script:
        places, edge = layout.hand(len(after.turn.hand))
        sides = [face - 1 for face in pips]
        if before.turn.rerolling:
            yield from self._reroll(before.turn.rerolling, sides, after)
            return
        yield from self._table.throw(self._table.tray, self.taken, sides)
        yield glide(self.taken, places, edge)
        self.taken, self.placer = [], self._placer_for(after)

    def _reroll(self, dice: tuple[int, ...], sides: list[int], after: State) -> Script:
        placer = self.placer
        places, edge = layout.hand(len(after.turn.hand))
        kept = [die for die in placer.editor.in_hand if die not in dice]
        self.taken = [placer.pieces[die] for die in (*dice, *kept)]
        thrown, aside = self.taken[: len(dice)], self.taken[len(dice) :]
        # The dice that stay wait on the strip, out of harm's way.
        step = min(44, (layout.STRIP.w - 76) / max(1, len(aside)))
        yield glide(
            aside, [layout.BIG_DIE + Vector2(56 + step * n, 0) for n in range(len(aside))], step * 0.9
        )
        yield from self._table.throw(self._table.tray, thrown, sides)
        yield glide(self.taken, [places[die] for die in (*dice, *kept)], edge)
        self.taken, placer.editor.hand = [], after.turn.hand

    def _turn_dice(self, after: State) -> Script:
        placer = self.placer
        turned = [piece for piece, die in zip(placer.pieces, after.turn.hand) if piece.side != die.pips - 1]
        for piece, die in zip(placer.pieces, after.turn.hand):
            if piece in turned:
                piece.pose, piece.side = piece.seen_pose, die.pips - 1
        if turned:
            placer.editor.hand = after.turn.hand
            self._app.sound.play("rattle")
            yield glide(turned, [Vector2(piece.at) for piece in turned], turned[0].edge, theme.FLIGHT * 0.7)

    def _give(self, to: int, before: State, after: State) -> Script:
        gift = after.piles[to][len(before.piles[to]) :]
        start, end = self._pile(before.seat), self._pile(to)
        for number, colour in enumerate(gift):

            def fly(canvas: Canvas, t: float, colour: str = colour) -> None:
                draw_die(
                    canvas,
                    coloured(colour),
                    4,
                    start.lerp(end, ease(t)) + Vector2(150 * math.sin(t * math.pi), 0),
                    40,
                )

            self._table.effects.add(fly, theme.FLIGHT * 1.5, number * theme.QUICK)
        self._app.sound.play("bank")
        if gift:
            self._table.react(to, "sad")
        yield theme.FLIGHT * 1.5

    def _place(self, moves: tuple[tuple[int, int, int], ...], before: State, after: State) -> Script:
        table, placer = self._table, self.placer
        if placer.editor.moves != moves:
            placer.pace = theme.GLIDE * 1.3
            for die in list(placer.editor.spots):
                placer.editor.move(die, None)
            for die, row, col in moves:
                table.view.reveal(Square(row, col))
                placer.editor.move(die, Square(row, col))
                yield theme.GLIDE * 1.5
                self._app.sound.play("snap")
            placer.judge()
            yield theme.BEAT * bool(moves)
        if moves:
            self._app.sound.play("bank")
        else:
            self._app.sound.play("lose")
            self._announce(_("{name} places nothing."))
            yield self._reading_time()
        if not moves or len(moves) >= 5 or before.seat in after.finished:
            table.react(before.seat, "happy" if moves else "sad")
        self.taken = [placer.pieces[die] for die in placer.editor.in_hand]
        self.placer = self._placer_for(after)
        table.shown = replace(before, latest=after.latest)
        if self.taken:
            table.tip("left over", _("Dice that are not placed go back to the pile."))
            yield glide(self.taken, [self._pile(before.seat)] * len(self.taken), 20, theme.FLIGHT * 0.7)
            self.taken = []

    def _next_turn(self, event: Event, before: State, after: State) -> Script:
        table = self._table
        if not isinstance(event, Place):
            self._app.sound.play("lose")
            table.react(before.seat, "sad")
            table.caption = _("{name} misses this turn.").format(name=table.seat.name)
            yield theme.READING
        table.shown, table.caption = after, ""
        if after.outcome:
            return
        if after.turn.extra:
            table.effects.banner(_("Play again!"), layout.BANNER, None, theme.BRIGHT, theme.READING)
        elif before.seat in after.finished:
            place = len(after.finished)
            words = _("{name} is out, in place {n}!").format(name=table.seats[before.seat].name, n=place)
            table.effects.banner(words, layout.BANNER, "props/trophy", theme.BRIGHT, 2 * theme.READING)
        yield from self._flip_to(None)
        yield self.big_tray.heap([self.big_die])
