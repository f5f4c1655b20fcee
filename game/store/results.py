"""Finished games, and the family's own worked out from them."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from ..engine import Seat
from ..files import BadFile, NewerFile, Unreadable, exists, replace_file
from ..i18n import N_
from .documents import Result, SeatResult, document_file
from .records import DamagedRecord, Record, read_record, record_file
from .storage import Storage


def finished_folder(storage: Storage) -> Path:
    return storage.folder / "matches" / "finished"


def matches_in(folder: Path) -> list[Path]:
    """There are none in a folder that cannot be entered."""
    with suppress(OSError):
        return list(folder.glob("*.jsonl"))
    return []


def _result_of(path: Path, record: Record) -> Result:
    match = record.match
    best = [0] * len(match.seats)
    for before, after in pairwise(match.states()):
        best[before.seat] = max(
            best[before.seat], abs(after.scores[before.seat] - before.scores[before.seat])
        )
    # A game belongs to whoever sat down to it, even if the computer finished it for them.
    seats = [first if first.human else last for first, last in zip(match.setup.seats, match.seats)]
    standings = tuple(map(SeatResult, seats, match.state.outcome.places, best))
    played = (record.started or datetime.fromtimestamp(path.stat().st_mtime)).astimezone()
    return Result(match.game.name, played, match.state.turns, record.hinted, standings)


def keep_result(path: Path, record: Record) -> None:
    replace_file(
        path.with_suffix(".json"), document_file(_result_of(path, record)), keep_previous=False, sync=False
    )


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


def read_results(
    storage: Storage, checkpoint: Callable[[], None] = lambda: None
) -> list[tuple[Path, Result]]:
    """Every finished game, oldest first. A missing or damaged summary is rebuilt from its record."""
    results = []
    for path in matches_in(finished_folder(storage)):
        checkpoint()
        summary = path.with_suffix(".json")
        if result := storage.read_side_file(summary, Result):
            results.append((path, result))
        elif (record := salvage(storage, path)) and record.match.state.outcome:
            results.append((path, _result_of(path, record)))
            if not exists(summary):
                with storage.writing():
                    keep_result(path, record)
    return sorted(results, key=lambda entry: (entry[1].played.timestamp(), entry[0]))


@dataclass
class Career:
    seat: Seat
    games: int = 0
    hinted: int = 0
    streak: int = 0
    longest_streak: int = 0
    experts_beaten: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # by game
    best_turn: Counter[str] = field(default_factory=Counter)
    ahead_of: Counter[str] = field(default_factory=Counter)  # by rival's name
    behind: Counter[str] = field(default_factory=Counter)

    def add(self, result: Result, own: SeatResult) -> None:
        won = own.place == 1
        self.games += 1
        self.hinted += result.hinted
        self.wins[result.game] += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        self.best_turn[result.game] = max(self.best_turn[result.game], own.best_turn)
        for rival in result.standings:
            if own.place != rival.place:
                (self.ahead_of if own.place < rival.place else self.behind)[rival.seat.name] += 1
            expert = not rival.seat.human and rival.seat.difficulty == "expert"
            self.experts_beaten += won and expert and rival.place > 1 and not result.hinted


@dataclass(frozen=True)
class Medal:
    name: str
    icon: str
    earned: Callable[[Career], bool]


MEDALS = (
    Medal(N_("First win"), "star", lambda career: career.wins.total() > 0),
    Medal(N_("Three wins in a row"), "flag", lambda career: career.longest_streak >= 3),
    Medal(N_("Won two different games"), "puzzle", lambda career: len(+career.wins) > 1),
    Medal(N_("Beat an expert unaided"), "robot", lambda career: career.experts_beaten > 0),
    Medal(N_("Played 25 games"), "calendar", lambda career: career.games >= 25),
)


def careers(people: Sequence[Seat], results: Sequence[Result]) -> list[Career]:
    """One for each profile, the most wins first."""
    by_name = {seat.name.casefold(): Career(seat) for seat in people}
    for result in results:
        for own in result.standings:
            if own.seat.human and (career := by_name.get(own.seat.name.casefold())):
                career.add(result, own)
    return sorted(by_name.values(), key=lambda career: -career.wins.total())
