"""Whose move it is, and whether they may make it. No window."""

from threading import Event

import pytest
from msgspec.structs import replace

from game.engine.review import review
from game.games.go_nuts import GAME
from game.games.go_nuts.rules import Bank, Options, Roll
from game.play.lesson import Lesson
from game.play.live_match import LiveMatch
from game.play.worker import Worker
from game.store.journal import Journal
from game.store.records import Record, read_record
from game.store.storage import Storage

from .support import new_match


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def test_a_person_moves_only_in_their_own_turn(worker):
    live = LiveMatch(Record(new_match("go-nuts", ["human", "hard"])), worker)
    assert live.allows(Roll(0))
    live.reseat(0, replace(live.seats[0], human=False))
    assert not live.allows(Roll(0))
    assert not LiveMatch(Record(new_match("go-nuts", ["human"] * 2)), worker, watching=True).allows(Roll(0))


def test_a_lesson_stops_for_its_note_and_then_allows_only_its_own_move(worker):
    lesson = Lesson(
        Options(),
        {},
        1,
        lambda state: state.rolls,
        {0: "Roll"},
        {0: "Hello"},
        lambda _state, event: event == Roll(0),
    )
    live = LiveMatch(Record(lesson.match(GAME)), worker, lesson=lesson)
    assert live.teaching == "Hello" and not live.allows(Roll(0))
    live.read_note()
    assert live.teaching == "Roll" and live.allows(Roll(0)) and not live.allows(Bank(0))


def test_moves_seats_and_hints_reach_the_journal(worker):
    journal = Journal.begin(Storage(), new_match("go-nuts", ["human", "hard"]))
    live = LiveMatch(journal.record, worker, journal=journal)
    live.apply(Roll(0))
    live.apply(live.next_event())
    live.reseat(1, replace(live.seats[1], difficulty="easy"))
    live.note_hint()
    live.close()
    kept = read_record(journal.path)
    assert (kept.match.state, kept.match.seats, kept.hinted) == (live.state, live.seats, True)


def test_a_thought_is_dropped_when_its_seat_changes_hands(worker):
    live = LiveMatch(Record(new_match("go-nuts")), worker)
    thought = live.think()
    worker.wait()
    assert live.next_event() == Roll(0)
    live.reseat(0, replace(live.seats[0], human=True))
    assert thought.value is None


def test_a_cancelled_review_stops_at_its_next_checkpoint(worker):
    match, begun, cancelled, passed = new_match("go-nuts"), Event(), Event(), []
    match.play_out()

    def work(checkpoint):
        def watched():
            begun.set()
            cancelled.wait(30)
            checkpoint()
            passed.append(True)

        return review(match, watched)

    job = worker.start(work)
    begun.wait(30)
    job.cancel()
    cancelled.set()
    worker.wait()
    assert (passed, job.done, job.value) == ([], True, None)
