"""How each Kerfuffle event moves the card and the dice."""

import math
from collections.abc import Iterator

from msgspec.structs import replace
from pygame import Vector2

from ....app.services import Services
from ....dice.pieces import Piece, draw_die, glide
from ....dice.skins import BIG, coloured
from ....dice.tray import Tray
from ....engine import Event, Seat
from ....games.kerfuffle.draft_editor import DraftEditor
from ....games.kerfuffle.rules.cards import Card
from ....games.kerfuffle.rules.course import stand_in
from ....games.kerfuffle.rules.events import BigDie, Choose, Drew, GiveTo, Place, Rolled, Stunt, TurnDie, Undo
from ....games.kerfuffle.rules.grid import Square
from ....games.kerfuffle.rules.state import State
from ....i18n import _
from ....play.live_match import LiveMatch
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.effects import Effects
from ....ui.motion import Tween, ease
from ...table import Reveal, Say, Steps, Throw, Tip
from .. import layout
from ..grid.hand_view import HandView
from . import views


def _resting_size(state: State) -> float:
    """The big die shrinks away when the card overrules it."""
    return 1 if state.terms.ignores_big_die else layout.BIG_RESTING


class Staging:
    def __init__(
        self,
        app: Services,
        effects: Effects,
        tray: Tray,
        hand: HandView,
        live: LiveMatch[State],
        state: State,
    ) -> None:
        self._app, self._effects, self._tray, self._hand, self._live = app, effects, tray, hand, live
        self.boxes = layout.seat_boxes(len(state.piles))
        self.big_tray = Tray(layout.FLOOR, layout.BIG_THROWN, self._app.sound, self._app.rng)
        self.big_die = Piece(
            BIG, (state.turn.big_die or 6) - 1, Vector2(layout.BIG_DIE), _resting_size(state)
        )
        self.card: Card | None = state.turn.card
        self.card_width = 1.0
        self.taken: list[Piece] = []  # out of the pile, not yet rolled
        self._deal(state)
        if not state.turn.big_die:
            self.big_tray.heap([self.big_die]).show(1)
        elif state.phase == "roll":
            self._take_dice(state).show(1)

    def _deal(self, state: State) -> None:
        self._hand.deal(DraftEditor(state.grid, state.turn.hand, state.terms.limits))

    def _pile(self, seat: int) -> Vector2:
        return Vector2(views.pile_box(self.boxes[seat]).center)

    def _take_dice(self, state: State) -> Tween:
        self.taken = [
            Piece(coloured(colour), self._app.rng.randrange(6), self._pile(state.seat), 20)
            for colour in state.colours_due
        ]
        return self._tray.heap(self.taken)

    def stage(self, before: State, event: Event, after: State) -> Steps:
        match event:
            case Drew(name):
                yield from self._draw(name, before, after)
            case Stunt(done=False):
                yield from self._flip_to(after.turn.card if after.turns == before.turns else stand_in(before))
                yield self._reading_time(before)
            case BigDie(pips):
                # When the card says how many dice to take, a throw would only mislead.
                if self.big_die.height or not before.terms.ignores_big_die:
                    yield Throw(self.big_tray, [self.big_die], [pips - 1])
                yield glide([self.big_die], [layout.BIG_DIE], _resting_size(before))
                if after.turns == before.turns:
                    yield Reveal(after)
                    yield self._take_dice(after)
            case Rolled(pips):
                yield from self._roll(pips, before, after)
            case GiveTo(to=to):
                yield from self._give(to, before, after)
            case Choose(option=option) if before.turn.card:
                yield Reveal(after if after.turns == before.turns else before)
                yield from self._announce(
                    before, _("{name} picks: {option}"), option=_(before.turn.card.choose[option].label)
                )
            case TurnDie() | Undo():
                yield from self._turn_dice(after)
            case Place(dice=moves):
                yield from self._place(moves, before, after)
        if after.turns > before.turns:
            yield from self._next_turn(event, before, after)
        else:
            self.show_card(after)
            self._hand.editor.limits = after.terms.limits
            self._hand.judge()

    def show_card(self, state: State) -> None:
        """The computer is never asked for a stunt, so that card stays face down until its stand-in comes."""
        self.card = None if state.phase == "stunt" and not self._seat(state).human else state.turn.card

    def _seat(self, state: State) -> Seat:
        return self._live.seats[state.seat]

    def _reading_time(self, state: State) -> float:
        return 0 if self._seat(state).human and not self._live.watching else theme.READING

    def _announce(self, state: State, text: str, **fields: object) -> Steps:
        """Onlookers are told what the player already knows."""
        if seconds := self._reading_time(state):
            yield Say(text.format(name=self._seat(state).name, **fields))
            yield seconds

    def _flip_to(self, card: Card | None) -> Iterator[Tween]:
        old = self.card

        def flip(t: float) -> None:
            self.card_width = abs(math.cos(t * math.pi)) if t < 1 else 1
            self.card = card if t >= 0.5 else old

        if card != self.card:
            self._app.sound.play("card")
            yield Tween(0 if self._app.settings.reduced_motion else theme.FLIP, flip)

    def _draw(self, name: str | None, before: State, after: State) -> Steps:
        assert before.options.deck
        card = before.options.deck.by_name.get(name or "")
        if card and card.stunt and not self._seat(before).human and after.turn.card:
            return
        if self.big_die.height and after.phase == "big die" and after.turns == before.turns:
            # The big die is already leaving the hand, so the card turns over while it flies.
            for flip in self._flip_to(card):
                self._effects.play(flip)
            return
        yield from self._flip_to(card)
        if card is None:
            yield Say(_("No card can be met on this board, so this turn has none."))
            yield theme.READING
        elif len(after.turn.passed) > len(before.turn.passed):
            yield Say(_("That card cannot be met just now, so here is another."))
            yield theme.READING
            yield from self._flip_to(None)
        else:
            yield Tip("card", _("A card changes the rules for this turn only."))
            yield self._reading_time(before) or theme.GLIDE

    def _roll(self, pips: tuple[int, ...], before: State, after: State) -> Steps:
        places, edge = layout.hand(len(after.turn.hand))
        sides = [face - 1 for face in pips]
        if before.turn.rerolling:
            yield from self._reroll(before.turn.rerolling, sides, after)
            return
        yield Throw(self._tray, self.taken, sides)
        yield glide(self.taken, places, edge)
        self.taken = []
        self._deal(after)

    def _reroll(self, dice: tuple[int, ...], sides: list[int], after: State) -> Steps:
        hand = self._hand
        places, edge = layout.hand(len(after.turn.hand))
        kept = [die for die in hand.editor.in_hand if die not in dice]
        self.taken = [hand.pieces[die] for die in (*dice, *kept)]
        thrown, aside = self.taken[: len(dice)], self.taken[len(dice) :]
        # The dice that stay wait on the strip, out of harm's way.
        step = min(44, (layout.STRIP.w - 76) / max(1, len(aside)))
        yield glide(
            aside, [layout.BIG_DIE + Vector2(56 + step * n, 0) for n in range(len(aside))], step * 0.9
        )
        yield Throw(self._tray, thrown, sides)
        yield glide(self.taken, [places[die] for die in (*dice, *kept)], edge)
        self.taken, hand.editor.hand = [], after.turn.hand

    def _turn_dice(self, after: State) -> Steps:
        hand = self._hand
        turned = [piece for piece, die in zip(hand.pieces, after.turn.hand) if piece.side != die.pips - 1]
        for piece, die in zip(hand.pieces, after.turn.hand):
            if piece in turned:
                piece.pose, piece.side = piece.seen_pose, die.pips - 1
        if turned:
            hand.editor.hand = after.turn.hand
            self._app.sound.play("rattle")
            yield glide(turned, [Vector2(piece.at) for piece in turned], turned[0].edge, theme.SLIDE)

    def _give(self, to: int, before: State, after: State) -> Steps:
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

            self._effects.add(fly, theme.FLIGHT * 1.5, number * theme.QUICK)
        self._app.sound.play("bank")
        yield theme.FLIGHT * 1.5

    def _place(self, moves: tuple[tuple[int, int, int], ...], before: State, after: State) -> Steps:
        hand = self._hand
        if hand.editor.moves != moves:
            hand.glide_seconds = theme.FLIP
            for die in list(hand.editor.spots):
                hand.editor.move(die, None)
            for die, row, col in moves:
                hand.board.reveal(Square(row, col))
                hand.editor.move(die, Square(row, col))
                yield theme.GLIDE * 1.5
                self._app.sound.play("snap")
            hand.judge()
            yield theme.BEAT * bool(moves)
        if moves:
            self._app.sound.play("bank")
        else:
            self._app.sound.play("lose")
            yield from self._announce(before, _("{name} places nothing."))
        self.taken = [hand.pieces[die] for die in hand.editor.in_hand]
        self._deal(after)
        yield Reveal(replace(before, latest=after.latest))
        if self.taken:
            yield Tip("left over", _("Dice that are not placed go back to the pile."))
            yield glide(self.taken, [self._pile(before.seat)] * len(self.taken), 20, theme.SLIDE)
            self.taken = []

    def _next_turn(self, event: Event, before: State, after: State) -> Steps:
        if not isinstance(event, Place):
            self._app.sound.play("lose")
            yield Say(_("{name} misses this turn.").format(name=self._seat(before).name))
            yield theme.READING
        yield Reveal(after)
        yield Say("")
        if after.outcome:
            return
        if after.turn.extra:
            self._effects.banner(_("Play again!"), layout.BANNER, None, theme.BRIGHT, theme.READING)
        elif before.seat in after.finished:
            place = len(after.finished)
            words = _("{name} is out, in place {n}!").format(name=self._seat(before).name, n=place)
            self._effects.banner(words, layout.BANNER, "props/trophy", theme.BRIGHT, 2 * theme.READING)
        yield from self._flip_to(None)
        yield self.big_tray.heap([self.big_die])
