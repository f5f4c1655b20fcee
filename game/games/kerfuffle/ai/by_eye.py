"""Placing as people do: a die or a plain combination at a time, never moving one that is down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from ..rules.cards import faces_after
from ..rules.grid import Draft
from ..rules.state import State
from ..search import search_on
from ..search.bitboard import Bitboard
from .plans import Plan, change_left, hand_of, left_over

_GLANCE = 30  # search steps to find a place for one combination


@dataclass(frozen=True)
class Eye:
    straights: bool  # whether it sees three in a row in the hand
    misses: float = 0.0  # how often it overlooks a die, a combination or a change


CHILD = Eye(straights=True, misses=0.15)
GROWN_UP = Eye(straights=True)


def plan_by_eye(state: State, eye: Eye, rng: Random) -> Plan:
    board, dice = Bitboard(state.grid, state.terms.limits), hand_of(state)
    draft: Draft = {}
    for combination in _combinations(dice, eye, rng):
        left = [dice[die] for die in left_over(dice, draft)]
        in_hand = all(combination.count(pips) <= left.count(pips) for pips in combination)
        if in_hand and rng.random() >= eye.misses:
            draft = _added(board, draft, combination, rng) or draft
    if (change := change_left(state)) and rng.random() >= eye.misses:
        for die in left_over(dice, draft):
            for pips in faces_after(change.way, dice[die]):
                if larger := _added(board, draft, (pips,), rng):
                    return Plan(larger, ((die, pips),))
    return Plan(draft)


def _combinations(dice: Sequence[int], eye: Eye, rng: Random) -> Iterator[tuple[int, ...]]:
    """What the eye tries, in order: each die alone, straights, twins, and what is left alone again."""
    singles = [(pips,) for pips in rng.sample(dice, len(dice))]
    yield from singles
    if eye.straights:
        yield from ((pips, pips + 1, pips + 2) for (pips,) in singles)
    yield from ((pips, pips) for pips in sorted(set(dice)))
    if not eye.misses:
        yield from singles


def _added(board: Bitboard, draft: Draft, dice: tuple[int, ...], rng: Random) -> Draft:
    """The draft with all of these dice added, or an empty one."""
    return search_on(board, dice, keep=draft, at_least=len(draft) + len(dice), rng=rng, budget=_GLANCE).draft
