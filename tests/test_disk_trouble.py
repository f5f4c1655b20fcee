"""Held files, full disks and closed folders lose nothing."""

import errno
import os
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.store.documents import read_document
from game.store.journal import Journal, discard, unfinished
from game.store.records import read_record
from game.store.results import read_results
from game.store.settings import Settings
from game.store.storage import Storage, StorageBug

from .support import new_match
from .test_saving import step, told


@pytest.fixture
def storage():
    with closing(Storage()) as storage:
        yield storage


def louder(settings):
    return replace(settings, volume=settings.volume + 10)


@contextmanager
def refusing(code, named="", tries=sys.maxsize):
    """Files with this in their path cannot be opened or moved, for so many tries."""
    left = [tries]

    def guarded(real):
        def call(path, *arguments, **keywords):
            if left[0] and any(named in str(name) for name in (path, *arguments[:1])):
                left[0] -= 1
                raise OSError(code, os.strerror(code))
            return real(path, *arguments, **keywords)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", guarded(Path.open))
        patch.setattr(Path, "replace", guarded(Path.replace))
        yield


def one_event_from_the_end(storage):
    whole = new_match("go-nuts")
    whole.play_out()
    return step(Journal.begin(storage, new_match("go-nuts")), len(whole.events) - 1)


def test_a_change_is_made_once_to_a_file_that_does_not_exist_yet(storage, home):
    storage.settings.change(louder)
    storage.settings.change(louder)
    storage.settle()
    assert read_document(home / "settings.json", Settings).volume == storage.settings.value.volume == 90


def test_a_bug_in_the_background_is_logged_told_and_raised_at_the_close(storage, home):
    storage.later(lambda: 1 / 0)
    storage.settings.change(louder)
    with pytest.raises(StorageBug):
        storage.close()
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
    assert told(storage) == ["Something could not be saved. You can play on."]
    assert read_document(home / "settings.json", Settings).volume == 80


def test_a_short_hold_loses_no_setting_and_troubles_nobody(storage, home):
    with refusing(errno.EACCES, "settings.json", tries=3):
        storage.settings.change(louder)
        storage.settle()
    with refusing(errno.EACCES, "settings.json", tries=3):
        assert Storage().settings.value.volume == 80
    assert told(storage) == []


def test_a_held_match_is_filed_once_it_is_let_go(storage):
    journal = one_event_from_the_end(storage)
    storage.settle()
    with refusing(errno.EACCES, "finished"):
        step(journal, 1).close()
        assert unfinished(storage) == []
    storage.settle()
    assert [path for path, _result in read_results(storage)] == [journal.path]
    assert list((storage.folder / "matches" / "playing").iterdir()) == []


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows minds that a file is open")
def test_a_file_that_is_really_held_is_written_afterwards(storage, home):
    storage.settings.change(louder)
    journal = one_event_from_the_end(storage)
    storage.settle()
    with (home / "settings.json").open("rb"), journal.path.open("rb"):
        step(journal, 1).close()
        storage.settings.change(louder)
        storage.settle()
        assert journal.path.parent.name == "playing"
    storage.close()
    assert (journal.path.parent.name, Storage().settings.value.volume) == ("finished", 90)


def test_what_a_full_disk_refused_is_written_at_the_close(storage, home):
    with refusing(errno.ENOSPC, str(storage.folder)):
        storage.settings.change(louder)
        storage.settings.change(lambda settings: replace(settings, music=True))
        journal = step(Journal.begin(storage, new_match("kerfuffle")), 3)
        journal.keep_draft(((0, 7, 7),))
        journal.close()
        storage.settle()
    storage.close()
    assert read_document(home / "settings.json", Settings) == Settings(volume=80, music=True)
    again = Journal.resume(Storage(), journal.path)
    assert (again.match.events, again.draft) == (journal.match.events, ((0, 7, 7),))
    again.close()


def test_what_was_refused_is_tried_again_unasked(storage, home, monkeypatch):
    monkeypatch.setattr("game.store.storage.RETRY_SECONDS", 0.01)
    with refusing(errno.ENOSPC, str(storage.folder)):
        storage.settings.change(louder)
        storage.settle()
    deadline = time.monotonic() + 30
    while not (home / "settings.json").exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert read_document(home / "settings.json", Settings).volume == 80


def test_a_game_that_the_disk_has_not_taken_can_be_continued_or_thrown_away(storage):
    with refusing(errno.ENOSPC, str(storage.folder)):
        kept, thrown = (step(Journal.begin(storage, new_match("go-nuts")), 5) for _ in range(2))
        kept.close()
        thrown.close()
        discard(storage, thrown.path)
        (path,) = unfinished(storage)
        step(Journal.resume(storage, path), 2).close()
    storage.settle()
    assert unfinished(storage) == [path] and len(read_record(path).match.events) == 7


def test_a_file_that_was_unreadable_at_the_start_is_saved_to_again(storage, home):
    storage.settings.change(lambda settings: replace(settings, music=True))
    storage.settle()
    with refusing(errno.EIO, "settings.json"):
        later = Storage()
        later.settings.change(louder)
        later.settle()
    later.close()
    assert read_document(home / "settings.json", Settings) == Settings(volume=80, music=True)
    assert later.settings.value == Settings(volume=80, music=True)


def test_a_folder_that_cannot_be_entered_does_not_stop_anyone_leaving(storage, home):
    journal = step(Journal.begin(storage, new_match("go-nuts")), 2)
    storage.settle()

    def closed(real):
        def call(path, *arguments, **keywords):
            if str(home) in str(path):
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path, *arguments, **keywords)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("stat", "open", "mkdir", "unlink", "glob"):
            patch.setattr(Path, name, closed(getattr(Path, name)))
        step(journal, 2).close()
        assert (unfinished(storage), read_results(storage)) == ([journal.path], [])
    storage.settle()
    assert len(read_record(journal.path).match.events) == 4
