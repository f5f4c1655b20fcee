"""The file of a match being played. Every event is appended as it happens."""

import os
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import FileLock, Timeout

from ..engine import Event, Match
from ..files import backup_of, replace_file
from ..i18n import _
from .documents import Draft, document_file
from .records import Record, line_for, record_file
from .results import finished_folder, keep_result, salvage
from .storage import Storage

Moves = tuple[tuple[int, int, int], ...]


class Journal:
    def __init__(self, storage: Storage, record: Record, path: Path) -> None:
        self._storage, self.record, self.path = storage, record, path
        self.match: Match[Any] = record.match
        self.draft: Moves = ()  # as it was found on resuming
        self._lock = _lock_for(path)
        self._synced_turn = -1
        self._in_step = False  # whether the file holds everything so far, and ends cleanly

    @classmethod
    def begin(cls, storage: Storage, match: Match[Any]) -> "Journal":
        """The file appears with the first event, so a table that nobody played leaves nothing behind."""
        now = datetime.now().astimezone()
        name = f"{now:%Y%m%d-%H%M%S}-{match.game.name}-{uuid4().hex[:6]}.jsonl"
        return cls(storage, Record(match, now.replace(microsecond=0)), _playing_folder(storage) / name)

    @classmethod
    def resume(cls, storage: Storage, path: Path) -> "Journal | None":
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
        journal._lock = lock
        with suppress(OSError):
            data = path.read_bytes()
            journal._in_step = not record.torn and data.startswith(b'{"') and data.endswith(b"\n")
        draft = storage.read_side_file(_draft_of(path), Draft)
        journal.draft = draft.dice if draft and draft.turn == record.match.state.turns else ()
        return journal

    def keep_draft(self, moves: Moves) -> None:
        with self._storage.writing():
            data = document_file(Draft(self.match.state.turns, moves))
            replace_file(_draft_of(self.path), data, keep_previous=False, sync=False)

    def close(self) -> None:
        self._lock.release(force=True)
        if self.match.state.outcome or not self.path.exists():
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()

    def append(self, entry: Event) -> None:
        """Write down something that the record has just taken in."""
        with self._storage.writing():
            in_step, self._in_step = self._in_step and self.path.exists(), False
            if in_step:
                with self.path.open("ab") as file:
                    file.write(line_for(entry))
            else:  # the first event, or the first since a write failed
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
                replace_file(self.path, record_file(self.record), sync=False)
            self._in_step = True
            if self.match.state.outcome:
                self.path = _file_away(self._storage, self.path, self.record)
            if self._synced_turn != self.match.state.turns:
                self._synced_turn = self.match.state.turns
                self._storage.later(partial(_sync, self.path))


def _playing_folder(storage: Storage) -> Path:
    return storage.folder / "matches" / "playing"


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)


def _draft_of(path: Path) -> Path:
    return path.with_suffix(".draft")


def _sync(path: Path) -> None:
    """A kill loses nothing that was written. This, once a turn, is for the battery running out."""
    with suppress(FileNotFoundError), path.open("r+b") as file:
        os.fsync(file.fileno())


def _file_away(storage: Storage, path: Path, record: Record) -> Path:
    folder = finished_folder(storage)
    folder.mkdir(parents=True, exist_ok=True)
    storage.settle()  # Windows cannot move a file that is being synced
    kept = path.replace(folder / path.name)
    _draft_of(path).unlink(missing_ok=True)
    backup_of(path).unlink(missing_ok=True)
    storage.later(lambda: keep_result(kept, record))
    return kept


def unfinished(storage: Storage) -> list[Path]:
    """The saves, the most recently played first. None of them is read."""
    stamped = []
    with suppress(OSError):
        for path in _playing_folder(storage).glob("*.jsonl"):
            with suppress(OSError):
                stamped.append((path.stat().st_mtime_ns, path))
    return [path for _stamp, path in sorted(stamped, reverse=True)]


def read_save(storage: Storage, path: Path) -> Record | None:
    """As much of an unfinished game as can be read."""
    if (record := salvage(storage, path)) is None:
        return None
    if record.match.state.outcome:  # the game was stopped between its last event and being filed
        with storage.writing():
            _file_away(storage, path, record)
        return None
    return record


def discard(storage: Storage, path: Path) -> None:
    if journal := Journal.resume(storage, path):
        with storage.writing():
            for file in (path, _draft_of(path), backup_of(path)):
                file.unlink(missing_ok=True)
        journal.close()
