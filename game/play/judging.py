"""Judging people's finished games, and reading their strength from what was found."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ..engine import Seat
from ..files import BadFile
from ..store.documents import Judged, Strengths
from ..store.records import Record, read_record
from ..store.results import owners, read_results
from ..store.storage import Storage
from .strength import ENOUGH_GAMES, RECENT_GAMES, Claim, Showing, Strength, estimate, judge, strength_of
from .worker import Checkpoint


def _judged(storage: Storage, person: str, game: str) -> list[Judged]:
    resolve = storage.profiles.value.resolve
    judged = storage.strengths.value.judged
    return [one for one in judged if one.game == game and resolve(one.person) == resolve(person)]


def is_known(storage: Storage, seat: Seat, game: str) -> bool:
    """Whether there is no need to ask how well this seat plays."""
    return not (seat.human and seat.id) or len(_judged(storage, seat.id, game)) >= ENOUGH_GAMES


def strength_at(storage: Storage, seat: Seat, game: str) -> Strength:
    if not seat.human:
        return strength_of(seat.difficulty)
    showings = [Showing(one.decisions, one.cost, one.levels) for one in _judged(storage, seat.id, game)]
    return estimate(showings, storage.strengths.value.claims.get(seat.id))


def keep_claim(storage: Storage, person: str, claim: Claim) -> None:
    storage.strengths.change(lambda known: replace(known, claims=known.claims | {person: claim}))


def _with(new: Judged, known: Strengths) -> Strengths:
    """Only the games that still count are kept."""
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    once = {(one.match, one.person): one for one in (*known.judged, new)}
    for _key, one in sorted(once.items(), reverse=True):
        seen[one.person, one.game] += 1
        if seen[one.person, one.game] <= RECENT_GAMES:
            kept.append(one)
    return replace(known, judged=tuple(reversed(kept)))


def judge_match(storage: Storage, path: Path, record: Record, checkpoint: Checkpoint) -> None:
    """Everyone who played it alone from first to last, and has not been judged on it yet."""
    match = record.match
    for index, owner in enumerate(owners(record)):
        done = any(one.match == path.stem for one in _judged(storage, owner.id, match.game.name))
        alone = all(holder.human and "coach" not in holder.helpers for holder in match.holders(index))
        if owner.id and alone and not done and (showing := judge(record, index, checkpoint)):
            figures = showing.decisions, showing.cost, showing.levels
            storage.strengths.change(partial(_with, Judged(path.stem, match.game.name, owner.id, *figures)))


def judge_earlier_games(
    storage: Storage, seats: Sequence[Seat], games: Sequence[str], checkpoint: Checkpoint
) -> None:
    """Those from version 1, or from just before the window closed, until these seats are known."""
    resolve = storage.profiles.value.resolve
    for path, result in reversed(read_results(storage, checkpoint)):
        unknown = {seat.id for seat in seats if not is_known(storage, seat, result.game)}
        played = {resolve(own.seat.id) for own in result.standings if own.own_throughout}
        if result.game in games and not result.hinted and unknown & played:
            checkpoint()
            with suppress(BadFile):
                judge_match(storage, path, read_record(path), checkpoint)
