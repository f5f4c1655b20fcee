"""A reviewed match in words: its turning point, each seat's best move, and what each could try next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any

from ..i18n import _
from .history import Move, moves_of
from .match import Match
from .review import Mistake, Review, events_that_count
from .rules import Event

Turn = Sequence[Move[Any]]

_SOUND = 1.5  # a move that the expert could not better counts for this much more


@dataclass(frozen=True)
class Praise:
    worth: int  # to compare with the seat's other moves
    words: str


def _any_turn(_turn: Turn, name: str) -> str:
    return _("It was {name}'s turn.").format(name=name)


def _any_tip(_move: Move[Any], _better: Event) -> str:
    return _("Look at all your choices before you pick one.")


@dataclass(frozen=True)
class Teller:
    """A game's own words for the story."""

    turn: Callable[[Turn, str], str] = _any_turn  # what happened, given the player's name
    praise: Callable[[Turn], Praise | None] = lambda _rest: None  # from a decision to the end of its turn
    # From a costly move and the expert's. It says what to think about, and keeps the answer back.
    tip: Callable[[Move[Any], Event], str] = _any_tip


@dataclass(frozen=True)
class SeatStory:
    best_move: str
    mistake: Mistake | None  # the costliest
    tip: str


@dataclass(frozen=True)
class Story:
    moves: Sequence[Move[Any]]
    turns: list[range]  # the indices of each turn's moves
    turning_point: int | None  # one of the turns
    turning_words: str
    seats: list[SeatStory]


def turns_of(moves: Sequence[Move[Any]]) -> list[range]:
    starts = [next(same)[0] for _turn, same in groupby(enumerate(moves), lambda each: each[1].before.turns)]
    return [range(start, end) for start, end in pairwise([*starts, len(moves)])]


def _turning_point(turns: Sequence[range], found: Review, winner: int) -> int:
    """The turn that raised the winner's chance the most."""
    gains = [found.chances[turn.stop][winner] - found.chances[turn.start][winner] for turn in turns]
    return gains.index(max(gains))


def story_of(match: Match[Any], found: Review, teller: Teller) -> Story:
    """The match must be over."""
    moves = moves_of(match)
    turns, winner = turns_of(moves), match.state.outcome.winners[0]
    point, words = None, _("The game was over before it began.")
    if turns:
        point = _turning_point(turns, found, winner)
        turn = moves[turns[point].start : turns[point].stop]
        helped = _("No other turn helped {name} as much.")
        if turn[0].before.seat != winner:
            helped = _("That left the way open for {name}.")
        helped = helped.format(name=match.seats[winner].name)
        helped = _("That settled the game.") if turn[-1].after.outcome else helped
        words = f"{teller.turn(turn, match.seats[turn[0].before.seat].name)} {helped}"
    counted = set(events_that_count([match.opening, *(move.after for move in moves)]))
    costly = {mistake.index for mistake in found.mistakes}

    def own(index: int, seat: int) -> bool:
        """What the computer did while it stood in for a person is not theirs."""
        stood_in = match.setup.seats[seat].human and not match.seats_at(index)[seat].human
        return moves[index].before.seat == seat and not stood_in

    def seat_story(seat: int) -> SeatStory:
        mistake = next((one for one in found.mistakes if own(one.index, seat)), None)
        worthy = counted - {mistake.index} if mistake else counted
        praised = [
            (praise.worth * (1 if index in costly else _SOUND), praise.words)
            for turn in turns
            for index in turn
            if index in worthy and own(index, seat) and (praise := teller.praise(moves[index : turn.stop]))
        ]
        best = max(praised)[1] if praised else _("A quiet game. The next one may be yours!")
        flawless = _("The expert found nothing to do better. Keep playing just like this!")
        return SeatStory(
            best, mistake, teller.tip(moves[mistake.index], mistake.better) if mistake else flawless
        )

    return Story(moves, turns, point, words, [seat_story(seat) for seat in range(len(match.seats))])
