"""The data folder while the game runs. Trouble with it becomes a notice, and play goes on."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial, reduce
from pathlib import Path
from threading import Lock, Timer
from typing import Generic

from filelock import FileLock

from ..files import BadFile, NewerFile, Unreadable, backup_of, home, patiently, replace_file, set_aside
from ..i18n import _
from .documents import D, Profiles, Strengths, document_file, read_document
from .error_log import write_log
from .progress import Progress
from .settings import Settings

RETRY_SECONDS = 2.0

DiskJob = Callable[[], object]


class StorageBug(Exception):
    """Work in the background failed through no fault of the disk. It was logged, and the player was told."""


def cannot_save(error: OSError) -> str:
    cause = error.strerror or error
    return _("Nothing can be saved just now ({cause}). You can play on.").format(cause=cause)


class Storage:
    def __init__(self) -> None:
        self.folder = home()
        self.notices: deque[Callable[[], str]] = deque()  # worded when shown, once the language is known
        self._warned = False
        self._writer = ThreadPoolExecutor(1, "storage")
        self._owed: list[DiskJob] = []  # what the disk has refused so far; only the writer touches it
        self._retry: Timer | None = None
        self._bug: Exception | None = None
        self._closed = False
        self.settings = StoredDocument(self, "settings.json", Settings())
        self.profiles = StoredDocument(self, "profiles.json", Profiles())
        self.progress = StoredDocument(self, "progress.json", Progress())
        self.strengths = StoredDocument(self, "strengths.json", Strengths())

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if not self._warned:
                self._warned = True
                self.notices.append(partial(cannot_save, error))

    def later(self, job: DiskJob) -> None:
        """Do slow disk work off the frame loop, in order. A job is repeated until the disk takes it."""
        self._writer.submit(self._attempt, job)

    def settle(self) -> None:
        """Wait until everything that was put off, or is still owed, has had its try."""
        self._writer.submit(self._pay_what_is_owed).result()

    def close(self) -> None:
        """Raises StorageBug if there was one, so that no test or benchmark passes over it."""
        if self._closed:
            return
        self.settle()
        self._closed = True
        self._writer.shutdown()
        if self._retry:
            self._retry.cancel()
        if self._bug:
            raise StorageBug from self._bug

    def _attempt(self, job: DiskJob) -> None:
        if job in self._owed:
            self._owed.remove(job)
        with self.writing():
            try:
                patiently(job)
            except OSError:
                self._owed.append(job)
                self._plan_retry()
                raise
            except Exception as bug:
                self._own_up(bug)

    def _pay_what_is_owed(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None
        for job in list(self._owed):
            self._attempt(job)

    def _plan_retry(self) -> None:
        def retry() -> None:
            with suppress(RuntimeError):  # the game closed in this very moment
                self._writer.submit(self._pay_what_is_owed)

        if self._retry is None:
            self._retry = Timer(RETRY_SECONDS, retry)
            self._retry.daemon = True
            self._retry.start()

    def _own_up(self, bug: Exception) -> None:
        write_log(bug)
        if self._bug is None:
            self._bug = bug
            self.notices.append(lambda: _("Something could not be saved. You can play on."))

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
        self._newer = False  # then the file is left alone
        self._unread = True  # until `value` holds what is in the file
        self._on_disk = blank
        self._unwritten: list[Callable[[D], D]] = []
        self._changing = Lock()
        with storage.writing():
            try:
                self._on_disk, self._unread = self._read(), False
            except Unreadable as problem:
                storage.report(problem)
        self.value = self._on_disk

    def change(self, change: Callable[[D], D]) -> None:
        with self._changing:
            self.value = change(self.value)
            self._unwritten.append(change)
        self._storage.later(self._write)

    def _write(self) -> None:
        if not (changes := list(self._unwritten)):
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # The changes are made to what is on disk now, so that another running copy's changes survive.
        with FileLock(self._path.with_name(".lock"), timeout=5):
            try:
                value = self._read()
            except Unreadable as problem:
                raise problem.__cause__ or FileNotFoundError(problem.cause) from None
            for change in changes:
                try:
                    value = change(value)
                except Exception:
                    self._unwritten.remove(change)  # or it would hold up every later one
                    raise
            if not self._newer:
                replace_file(self._path, document_file(value))
        with self._changing:
            del self._unwritten[: len(changes)]
            self._on_disk = value
            if self._unread:
                self._unread = False
                self.value = reduce(lambda so_far, change: change(so_far), self._unwritten, value)

    def _read(self) -> D:
        if self._newer or not self._path.exists():
            return self._on_disk
        try:
            return read_document(self._path, type(self._on_disk))
        except Unreadable:
            raise
        except NewerFile as problem:
            self._newer = True
            self._storage.report(problem)
        except BadFile as problem:
            self._recover(problem, backup_of(self._path))
        return self._on_disk

    def _recover(self, problem: BadFile, backup: Path) -> None:
        previous = None
        try:
            self._on_disk = previous = read_document(backup, type(self._on_disk))
        except Unreadable:
            pass
        except BadFile:
            set_aside(backup)
        self._storage.shelve_damaged(problem, recovered=previous is not None)
        if previous is not None:
            replace_file(self._path, document_file(previous))
