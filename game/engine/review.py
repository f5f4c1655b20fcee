"""Looking back at a match: how the chances moved, and whether luck or decisions moved them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum
from random import Random

from .match import Match
from .rules import Event, S, State

SMALLEST_MISTAKE = 0.001  # of the chance to win; anything less would be shown as 0.0%


@dataclass(frozen=True)
class Mistake:
    index: int  # of the event, and of the state that it was played from
    seat: int
    cost: float
    better: Event


@dataclass(frozen=True)
class Review:
    chances: list[tuple[float, ...]]  # each seat's chance to win, for each of the match's states
    luck: tuple[float, ...]  # by seat: what chance events added to its chance
    skill: tuple[float, ...]  # by seat: what its decisions cost against the expert's, so 0 at best
    mistakes: list[Mistake]  # the costliest first


def review(match: Match[S], checkpoint: Callable[[], None] = lambda: None) -> Review:
    """`checkpoint` is called often, and may raise to abandon the work."""
    game = match.game
    if game.win_chances is None:
        raise ValueError(f"{game.title} has no win_chances, so it cannot be reviewed")
    states = list(match.states())
    chances = []
    for state in states:
        checkpoint()
        chances.append(game.win_chances(state))
    seats = range(len(match.seats))
    counted = events_that_count(states)
    draws = [index for index in counted if states[index].by_chance]
    decisions = [index for index in counted if not states[index].by_chance and match.events[index].judged]
    luck = tuple(fsum(chances[index + 1][seat] - chances[index][seat] for index in draws) for seat in seats)

    slips = []
    for index in decisions:
        checkpoint()
        state = states[index]
        if (better := game.rule(state, game.bot(state, "expert", Random(0)))) != match.events[index]:
            cost = game.win_chances(game.apply(state, better))[state.seat] - chances[index + 1][state.seat]
            if cost > 0:
                slips.append(Mistake(index, state.seat, cost, better))
    skill = tuple(0.0 - sum(slip.cost for slip in slips if slip.seat == seat) for seat in seats)
    mistakes = [slip for slip in slips if slip.cost >= SMALLEST_MISTAKE]
    return Review(chances, luck, skill, sorted(mistakes, key=lambda mistake: -mistake.cost))


def events_that_count(states: Sequence[State]) -> list[int]:
    """The indices of the events, without any that were taken back or that took one back."""
    counted: list[int] = []
    final = 0  # chance has spoken since this many of them, so they can no longer be taken back
    for index, (state, result) in enumerate(pairwise(states)):
        undone = [place for place in range(final, len(counted)) if states[counted[place]] == result]
        if undone:
            del counted[undone[0] :]
        else:
            counted.append(index)
            if state.by_chance:
                final = len(counted)
    return counted
