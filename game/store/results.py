"""Finished games, each summed up in a small file beside its record."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from ..engine import Seat
from ..engine.history import moves_of
from ..files import BadFile, NewerFile, Unreadable, exists, replace_file
from .documents import Result, SeatResult, Sizes, document_file
from .records import DamagedRecord, Record, read_record, record_file
from .seats import with_ids
from .storage import Storage


def finished_folder(storage: Storage) -> Path:
    return storage.folder / "matches" / "finished"


def matches_in(folder: Path) -> list[Path]:
    """There are none in a folder that cannot be entered."""
    with suppress(OSError):
        return list(folder.glob("*.jsonl"))
    return []


def owners(record: Record) -> tuple[Seat, ...]:
    """A game belongs to whoever sat down to it, even if the computer finished it for them."""
    match = record.match
    seats = [first if first.human else last for first, last in zip(match.setup.seats, match.seats)]
    return with_ids([seat if seat.human else replace(seat, id="") for seat in seats])


def result_of(record: Record, played: datetime | None = None) -> Result:
    """`played` stands in for a record that does not say when it began."""
    match = record.match
    best = [0] * len(match.seats)
    sizes: list[dict[str, list[int]]] = [defaultdict(list) for _seat in match.seats]
    for move in moves_of(match):
        seat = move.before.seat
        best[seat] = max(best[seat], abs(move.after.scores[seat] - move.before.scores[seat]))
        for moment in move.moments:
            sizes[moment.seat][moment.kind].append(moment.size)
    standings = tuple(
        SeatResult(
            owner,
            match.state.outcome.places[n],
            best[n],
            {kind: Sizes(len(each), sum(each), max(each), min(each)) for kind, each in sizes[n].items()},
            all(holder.human for holder in match.holders(n)),
            all(not holder.human and holder.difficulty == "expert" for holder in match.holders(n)),
        )
        for n, owner in enumerate(owners(record))
    )
    when = (record.started or played or datetime.now()).astimezone()
    return Result(match.game.name, when, match.state.turns, record.hinted, standings, version=Result.NEWEST)


def _written_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def _write_result(path: Path, result: Result) -> None:
    replace_file(path.with_suffix(".json"), document_file(result), keep_previous=False, sync=False)


def keep_result(path: Path, record: Record) -> None:
    _write_result(path, result_of(record, _written_at(path)))


def salvage(storage: Storage, path: Path) -> Record | None:
    """Read a match. If it is damaged, it is set aside and its sound part takes its place."""
    try:
        return read_record(path)
    except (NewerFile, Unreadable) as problem:
        storage.report(problem)
        return None
    except BadFile as problem:
        sound = problem.sound if isinstance(problem, DamagedRecord) else None
        with storage.writing():
            storage.shelve_damaged(problem, recovered=sound is not None)
            if sound:
                replace_file(path, record_file(sound))
        return sound


@lru_cache(maxsize=4096)  # for a folder that cannot be written to
def _replayed(path: Path, played: datetime) -> Result | None:
    record = read_record(path)
    return result_of(record, played) if record.match.state.outcome else None


def _completed(path: Path, old: Result) -> Result:
    """A version 1 result, with what its record adds. It still counts if the record is beyond reading."""
    with suppress(BadFile):
        if result := _replayed(path, old.played):
            return result
    seats = with_ids([own.seat for own in old.standings])
    return replace(old, standings=tuple(replace(own, seat=seat) for own, seat in zip(old.standings, seats)))


def read_result(storage: Storage, path: Path) -> Result | None:
    """Of the finished match at this path. A missing, damaged or older summary is rebuilt and kept."""
    summary = path.with_suffix(".json")
    if result := storage.read_side_file(summary, Result):
        if result.version == Result.NEWEST:
            return result
        result = _completed(path, result)
        worth_keeping = result.version == Result.NEWEST
    elif (record := salvage(storage, path)) and record.match.state.outcome:
        result, worth_keeping = result_of(record, _written_at(path)), not exists(summary)
    else:
        return None
    if worth_keeping:
        with storage.writing():
            _write_result(path, result)
    return result


def read_results(
    storage: Storage, checkpoint: Callable[[], None] = lambda: None
) -> list[tuple[Path, Result]]:
    """Every finished game, oldest first."""
    results = []
    for path in matches_in(finished_folder(storage)):
        checkpoint()
        if result := read_result(storage, path):
            results.append((path, result))
    return sorted(results, key=lambda entry: (entry[1].played.timestamp(), entry[0]))
