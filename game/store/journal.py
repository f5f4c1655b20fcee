"""The file of a match being played. Every event is appended as it happens."""

import os
import time
from contextlib import suppress
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from threading import RLock
from typing import Any
from uuid import uuid4

from filelock import FileLock, Timeout

from ..engine import Event, Match
from ..files import BadFile, backup_of, exists, patiently, replace_file
from ..i18n import _
from .cups import unfinished_cups
from .documents import Draft, document_file
from .records import Hinted, Record, Seated, line_for, read_record, record_file
from .results import finished_folder, keep_result, matches_in, salvage
from .storage import Storage

Moves = tuple[tuple[int, int, int], ...]

_ENOUGH_PLAYED = 10  # older saves than these are not replayed to rank them, so that the title stays quick

# Journals that hold more than their files do. They outlive their tables, until the disk takes the rest.
_behind: dict[tuple[Storage, Path], "Journal"] = {}


class Journal:
    def __init__(self, storage: Storage, record: Record, path: Path) -> None:
        self._storage, self.record, self.path = storage, record, path
        self.match: Match[Any] = record.match
        self.draft: Moves = ()
        self._lock = _lock_for(path)  # against another running copy
        self._writing = RLock()  # against the storage's thread, which catches up after a failure
        self._synced_turn = -1
        self._begun = self._closed = False
        self._in_step = False  # whether the file holds everything so far, and ends cleanly
        self._unwritten: dict[Path, bytes] = {}  # whole files
        self._unfiled = False

    @classmethod
    def begin(cls, storage: Storage, match: Match[Any], name: str = "") -> "Journal":
        """The file appears with a person's first move, so a table that nobody played leaves nothing."""
        now = datetime.now().astimezone()
        name = name or f"{now:%Y%m%d-%H%M%S}-{match.game.name}-{uuid4().hex[:6]}.jsonl"
        return cls(storage, Record(match, now.replace(microsecond=0)), playing_folder(storage) / name)

    @classmethod
    def resume(cls, storage: Storage, path: Path) -> "Journal | None":
        if journal := _behind.get((storage, path)):
            with journal._writing:
                if (storage, path) in _behind:
                    journal._closed = False
                    return journal
        lock = _lock_for(path)
        try:
            lock.acquire()
        except Timeout:
            storage.notices.append(lambda: _("That game is open in another window."))
            return None
        except OSError:
            pass  # a read-only folder; the first write will say so
        if (record := read_save(storage, path)) is None:
            lock.release()
            return None
        journal = cls(storage, record, path)
        journal._lock, journal._begun, journal._synced_turn = lock, True, record.match.state.turns
        with suppress(OSError):
            data = path.read_bytes()
            as_we_write = data.startswith(b'{"') and data.endswith(b"\n")
            journal._in_step = as_we_write and not (record.torn or record.outdated)
        draft = storage.read_side_file(_draft_of(path), Draft)
        journal.draft = draft.dice if draft and draft.turn == record.match.state.turns else ()
        return journal

    @property
    def saved(self) -> bool:
        """Whether there is anything to continue."""
        return (self._storage, self.path) in _behind or exists(self.path)

    def append(self, entry: Event) -> None:
        """Write down something that the record has just taken in."""
        self._begun = self._begun or (not isinstance(entry, Seated | Hinted) and _worth_keeping(self.match))
        if not self._begun:
            return
        if self.match.state.outcome:
            self._storage.settle()  # Windows cannot move a file that is being synced
        with self._writing:
            if not self._add_line(entry):
                self._unwritten[self.path] = record_file(self.record)
            self._unfiled = self.match.state.outcome is not None
            self._catch_up_soon()
        if self._synced_turn != self.match.state.turns:
            self._synced_turn, self.draft = self.match.state.turns, ()
            self._storage.later(self._sync)

    def keep_draft(self, moves: Moves) -> None:
        self.draft = moves
        with self._writing:
            self._unwritten[_draft_of(self.path)] = document_file(Draft(self.match.state.turns, moves))
            self._catch_up_soon()

    def close(self) -> None:
        with self._writing:
            self._closed = True
            if (self._storage, self.path) not in _behind:
                self._unlock()

    def discard(self) -> None:
        with self._writing, self._storage.writing():
            self._unwritten.clear()
            _behind.pop((self._storage, self.path), None)
            for file in (self.path, _draft_of(self.path), backup_of(self.path)):
                patiently(partial(file.unlink, missing_ok=True))
        self.close()

    def _add_line(self, entry: Event) -> bool:
        in_step, self._in_step = self._in_step and exists(self.path), False
        if in_step:
            with suppress(OSError):
                with self.path.open("ab") as file:
                    file.write(line_for(entry))
                self._in_step = True
        return self._in_step

    def _catch_up_soon(self) -> None:
        """At once if the disk allows. The table never waits for it."""
        try:
            self._catch_up()
        except OSError:
            _behind[self._storage, self.path] = self
            self._storage.later(self._catch_up)

    def _catch_up(self) -> None:
        with self._writing:
            path = self.path
            if path in self._unwritten:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
                replace_file(path, self._unwritten[path], sync=False, patience=0)
                del self._unwritten[path]
                self._in_step = True
            if self._unfiled:
                self.path = _file_away(self._storage, path, self.record)
                self._unfiled, self._unwritten = False, {}
            if draft := self._unwritten.get(_draft_of(path)):
                replace_file(_draft_of(path), draft, keep_previous=False, sync=False, patience=0)
                del self._unwritten[_draft_of(path)]
            if _behind.pop((self._storage, path), None) and self._closed:
                self._unlock()

    def _sync(self) -> None:
        """A kill loses nothing that was written. This, once a turn, is for the battery running out."""
        with suppress(FileNotFoundError), self.path.open("r+b") as file:
            os.fsync(file.fileno())

    def _unlock(self) -> None:
        with suppress(OSError):
            self._lock.release(force=True)
            if self.match.state.outcome or not exists(self.path):
                Path(self._lock.lock_file).unlink()


def _a_person_has_moved(match: Match[Any]) -> bool:
    """Chance on a person's turn counts, because it is they who draw the card or throw the dice."""
    return any(match.seats[before.seat].human for _event, before in zip(match.events, match.states()))


def _worth_keeping(match: Match[Any]) -> bool:
    nobody_to_wait_for = match.state.outcome or not any(seat.human for seat in match.seats)
    return bool(nobody_to_wait_for) or _a_person_has_moved(match)


def playing_folder(storage: Storage) -> Path:
    return storage.folder / "matches" / "playing"


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)


def _draft_of(path: Path) -> Path:
    return path.with_suffix(".draft")


def _file_away(storage: Storage, path: Path, record: Record) -> Path:
    kept = finished_folder(storage) / path.name
    kept.parent.mkdir(parents=True, exist_ok=True)
    if exists(path) or not exists(kept):  # or else an earlier try has moved it
        path.replace(kept)
    for leftover in (_draft_of(path), backup_of(path)):
        with suppress(OSError):
            leftover.unlink()
    with suppress(RuntimeError):  # the game is closing; the scoreboard rebuilds a missing summary
        storage.later(partial(keep_result, kept, record))
    return kept


@lru_cache(maxsize=1024)
def _was_played(path: Path, _stamp: int) -> bool:
    try:
        return _a_person_has_moved(read_record(path).match)
    except BadFile:
        return True  # it keeps its place, so that the player hears what is wrong with it


def unfinished(storage: Storage, *, ranked: bool = True) -> list[Path]:
    """The saves, the most recently played first.

    Those in which no person has moved come last if it is `ranked`, which means reading files.
    """
    stamps = {}
    for path in matches_in(playing_folder(storage)):
        with suppress(OSError):
            stamps[path] = path.stat().st_mtime_ns
    behind = {path: journal.match for (owner, path), journal in _behind.copy().items() if owner is storage}
    stamps |= dict.fromkeys(behind, time.time_ns())
    first: list[Path] = []
    last: list[Path] = []
    for path in sorted(stamps, key=lambda path: (stamps[path], path), reverse=True):
        if match := behind.get(path):
            if not match.state.outcome:
                (first if _a_person_has_moved(match) else last).append(path)
        else:
            unread = not ranked or len(stamps) == 1 or len(first) >= _ENOUGH_PLAYED
            (first if unread or _was_played(path, stamps[path]) else last).append(path)
    return first + last


def unfinished_games(storage: Storage, *, ranked: bool = True) -> list[Path]:
    """What can be continued: cups, then matches that are part of none."""
    cups = unfinished_cups(storage)
    theirs = tuple(f"{cup.stem}-" for cup in cups)
    return cups + [path for path in unfinished(storage, ranked=ranked) if not path.name.startswith(theirs)]


def read_save(storage: Storage, path: Path) -> Record | None:
    """As much of an unfinished game as can be read."""
    if journal := _behind.get((storage, path)):
        return journal.record
    if (record := salvage(storage, path)) is None:
        return None
    if record.match.state.outcome:  # the game was stopped between its last event and being filed
        storage.later(partial(_file_away, storage, path, record))
        storage.settle()
        return None
    return record


def discard(storage: Storage, path: Path) -> None:
    if journal := Journal.resume(storage, path):
        journal.discard()
