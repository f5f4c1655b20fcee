"""The data folder while the game runs. Trouble with it becomes a notice, and play goes on."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Generic

from filelock import FileLock

from ..files import BadFile, NewerFile, Unreadable, backup_of, home, replace_file, set_aside
from ..i18n import _
from .documents import D, Profiles, Progress, Settings, document_file, read_document


def cannot_save(error: OSError) -> str:
    cause = error.strerror or error
    return _("Nothing can be saved just now ({cause}). You can play on.").format(cause=cause)


class Storage:
    def __init__(self) -> None:
        self.folder = home()
        self.notices: deque[Callable[[], str]] = deque()  # worded when shown, once the language is known
        self._warned = False
        self._writer = ThreadPoolExecutor(1, "storage")
        self.settings = StoredDocument(self, "settings.json", Settings())
        self.profiles = StoredDocument(self, "profiles.json", Profiles())
        self.progress = StoredDocument(self, "progress.json", Progress())

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if not self._warned:
                self._warned = True
                self.notices.append(partial(cannot_save, error))

    def later(self, job: Callable[[], object]) -> None:
        """Do slow disk work off the frame loop, in order."""

        def guarded() -> None:
            with self.writing():
                job()

        self._writer.submit(guarded)

    def settle(self) -> None:
        """Wait for everything that was put off."""
        self._writer.submit(int).result()

    def close(self) -> None:
        self._writer.shutdown()

    def report(self, problem: BadFile) -> None:
        self.notices.append(problem.briefly)

    def read_side_file(self, path: Path, kind: type[D]) -> D | None:
        """A document that play can do without. If it is damaged, it is set aside."""
        try:
            return read_document(path, kind)
        except Unreadable:
            pass
        except NewerFile as problem:
            self.report(problem)
        except BadFile as problem:
            with self.writing():
                self.shelve_damaged(problem, recovered=False)
        return None

    def shelve_damaged(self, problem: BadFile, recovered: bool) -> None:
        """Raises OSError if the file cannot be moved, so that nobody goes on to overwrite it."""
        set_aside(problem.path)

        def notice() -> str:
            if recovered:
                return _("{file} was damaged and has been set aside. What could be read is back.").format(
                    file=problem.path.name
                )
            return _("{file} was damaged and has been set aside.").format(file=problem.path.name)

        self.notices.append(notice)


class StoredDocument(Generic[D]):
    """A document in memory, with its file kept in step."""

    def __init__(self, storage: Storage, name: str, blank: D) -> None:
        self._storage, self._path = storage, storage.folder / name
        self._hands_off = False
        self.value = blank
        with storage.writing():
            self.value = self._read()

    def change(self, change: Callable[[D], D]) -> None:
        self.value = change(self.value)
        self._storage.later(lambda: self._write(change))

    def _write(self, change: Callable[[D], D]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # The change is made to what is on disk now, so that another running copy's changes survive.
        with FileLock(self._path.with_name(".lock"), timeout=5):
            value = change(self._read())
            if not self._hands_off:
                replace_file(self._path, document_file(value))

    def _read(self) -> D:
        if self._hands_off or not self._path.exists():
            return self.value
        try:
            return read_document(self._path, type(self.value))
        except (NewerFile, Unreadable) as problem:
            self._hands_off = True
            self._storage.report(problem)
            return self.value
        except BadFile as problem:
            return self._recover(problem, backup_of(self._path))

    def _recover(self, problem: BadFile, backup: Path) -> D:
        previous = None
        try:
            self.value = previous = read_document(backup, type(self.value))
        except Unreadable:
            pass
        except BadFile:
            set_aside(backup)
        self._storage.shelve_damaged(problem, recovered=previous is not None)
        if previous is not None:
            replace_file(self._path, document_file(previous))
        return self.value
