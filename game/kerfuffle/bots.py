"""The computer's Kerfuffle players. They see the state and their own generator, and nothing else."""

from collections.abc import Callable
from functools import partial
from math import prod
from random import Random

from ..engine import Event, Level
from . import expert
from .bitboard import Bitboard
from .by_eye import CHILD, GROWN_UP, plan_by_eye
from .cards import NO_LIMITS, Limits
from .chances import choices
from .events import GiveTo, Stunt
from .grid import PIPS
from .placing import Plan, first_move, placing, plan_for, rerolls
from .rules import apply
from .search.sketch import Sketch
from .state import State

__all__ = ["decide", "placing", "play"]

Planner = Callable[[State], Plan]

# Rules of thumb: what things are worth in dice, and the share of a hand that a limit lets through.
_ANOTHER_TURN = 3.0
_A_GIFT = 1.5  # one die fewer here, and one more for a rival
_A_REROLL = 0.45
_A_CHANGE = 0.3
_SHAPE_SHARES = {"one-line": 0.7, "straights": 0.6, "sets": 0.85, "cross": 0.9, "joined": 0.9}
_BESIDE_SHARE, _AVOID_SHARE = 0.75, 0.85


def decide(state: State, level: Level, rng: Random) -> Event:
    if state.phase == "stunt":
        return Stunt(state.seat, done=False)
    if level == "expert":
        return expert.decide(state, rng)
    if level == "hard":
        return play(state, partial(plan_for, rng=rng), bold=True)
    if level == "easy" and not state.go.hand:
        return rng.choice(choices(state))
    eye = CHILD if level == "easy" else GROWN_UP
    return play(state, partial(plan_by_eye, eye=eye, rng=rng), bold=False)


def play(state: State, planner: Planner, *, bold: bool) -> Event:
    """A move by rule of thumb. Only a `bold` player takes on a limit for the sake of more dice."""
    if state.phase == "place":
        return first_move(state, planner(state))
    if state.phase == "give":
        return GiveTo(state.seat, min(state.opponents, key=state.scores.__getitem__))
    if state.phase == "colour":
        return max(choices(state), key=lambda colour: _open_squares(apply(state, colour)))
    if state.go.hand:
        return max(choices(state), key=lambda option: _worth_now(apply(state, option), planner))
    return max(choices(state), key=lambda option: _worth_unrolled(state, apply(state, option), bold))


def _open_squares(state: State) -> int:
    sketch = Sketch(Bitboard(state.grid, state.terms.limits))
    return sum(min(sketch.singles(pips).bit_count(), 3) for pips in PIPS)


def _worth_now(state: State, planner: Planner) -> float:
    draft = planner(state).draft
    return len(draft) + _A_REROLL * len(rerolls(state, draft)) + _ANOTHER_TURN * state.terms.again


def _worth_unrolled(before: State, state: State, bold: bool) -> float:
    if state.turns > before.turns:  # the option ends the turn
        return 0.0
    terms, pile = state.terms, state.scores[state.seat]
    gift = min(terms.give, pile - 1)
    dice = 0 if terms.skip else sum(min(take, pile - gift) for take in terms.take) / 6
    share = _usual_share(terms.limits) * (1 if bold or terms.limits == NO_LIMITS else 0.5)
    changes = terms.change.count if terms.change else 0
    return dice * share + _A_GIFT * gift + _A_CHANGE * changes + _ANOTHER_TURN * terms.again


def _usual_share(limits: Limits) -> float:
    colours = (1 if limits.beside is None else _BESIDE_SHARE) * (_AVOID_SHARE if limits.avoid else 1)
    return len(limits.values) / 6 * colours * prod(_SHAPE_SHARES[shape] for shape in sorted(limits.shapes))
