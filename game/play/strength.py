"""How well someone plays, judged by their decisions against the computer's in the very same positions."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ..engine import DIFFICULTIES, Difficulty, Game, Match
from ..engine.rules import S
from ..i18n import N_
from ..store.records import Record

Strength = float  # on the ladder of the computer's levels: 0 is easy and 3 is expert
Claim = Literal["learning", "good", "very good"]  # what a person says of their own play
Cost = Annotated[float, Meta(ge=0, le=1e6)]

CLAIMS: dict[Claim, str] = {
    "learning": N_("I'm still learning"),
    "good": N_("I play well"),
    "very good": N_("I'm hard to beat"),
}
_CLAIMED: dict[Claim, Strength] = {"learning": 0.0, "good": 1.0, "very good": 2.0}
UNKNOWN = _CLAIMED["good"]

ENOUGH_GAMES = 3  # from then on, what a person says no longer counts
RECENT_GAMES = 10  # people get better, so older games are forgotten


class Showing(Struct, frozen=True, forbid_unknown_fields=True):
    """One seat's decisions in one match."""

    decisions: Annotated[int, Meta(ge=1)]
    cost: Cost  # what they gave away of the chance to win
    levels: tuple[Cost, Cost, Cost, Cost]  # what each level, from easy up, gives away in those positions


def strength_of(level: Difficulty) -> Strength:
    return float(DIFFICULTIES.index(level))


def nearest_level(strength: Strength) -> Difficulty:
    return DIFFICULTIES[round(strength)]


def estimate(showings: Sequence[Showing], claim: Claim | None = None) -> Strength:
    """From one person's showings at one game, the oldest first."""
    claimed = _CLAIMED[claim] if claim else UNKNOWN
    recent = showings[-RECENT_GAMES:]
    if not recent:
        return claimed
    ladder = [sum(costs) for costs in zip(*(showing.levels for showing in recent))]
    shown = _place_on(ladder, sum(showing.cost for showing in recent))
    trust = min(len(recent) / ENOUGH_GAMES, 1)
    return trust * shown + (1 - trust) * claimed


def _place_on(ladder: Sequence[float], cost: float) -> Strength:
    ladder = list(accumulate(ladder, min))
    for level, (weaker, stronger) in enumerate(pairwise(ladder)):
        if cost >= weaker:
            return float(level)
        if cost > stronger:
            return level + (weaker - cost) / (weaker - stronger)
    return float(len(ladder) - 1)


def judge(record: Record, seat: int, checkpoint: Callable[[], None] = lambda: None) -> Showing | None:
    """None if the match says nothing sure about this seat. `checkpoint` may raise to abandon the work."""
    match = record.match
    if match.game.win_chances is None or not match.state.outcome or not _unaided(record, seat):
        return None
    costs = []
    for number, (before, after) in enumerate(_decisions(match, seat)):
        results = [after]
        for level in DIFFICULTIES:
            checkpoint()
            results.append(_decided(match.game, before, level, Random(number)))
        chances = [match.game.win_chances(result)[seat] for result in results]
        costs.append([max(chances) - chance for chance in chances])
    if not any(map(any, costs)):
        return None
    own, easy, medium, hard, expert = (round(sum(column), 5) for column in zip(*costs))
    return Showing(len(costs), own, (easy, medium, hard, expert))


def _unaided(record: Record, seat: int) -> bool:
    """A record does not say who took a hint, or when a seat changed hands."""
    began, ended = record.match.setup.seats[seat], record.match.seats[seat]
    same_player = (began.name, began.human) == (ended.name, ended.human)
    return same_player and not record.hinted and "coach" not in began.helpers | ended.helpers


def _decisions(match: Match[Any], seat: int) -> Iterator[tuple[Any, Any]]:
    """The states around each unbroken run of the seat's own moves. What it took back leaves no trace."""
    states = list(match.states())

    def own_turn(index: int) -> int | None:
        state = states[index]
        own = state.seat == seat and not state.by_chance and match.events[index].judged
        return state.turns if own else None

    for turn, run in groupby(range(len(match.events)), own_turn):
        indices = list(run)
        before, after = states[indices[0]], states[indices[-1] + 1]
        if turn is not None and (after.by_chance or after.turns > turn):
            yield before, after


def _decided(game: Game[S], state: S, level: Difficulty, rng: Random) -> S:
    """The computer plays on until chance has its say or the turn ends."""
    turn = state.turns
    while state.turns == turn and not (state.by_chance or state.outcome):
        state = game.apply(state, game.rule(state, game.bot(state, level, rng)))
    return state
