"""Adding, renaming, merging and removing people, by the mouse."""

from msgspec.structs import replace

from game.scenes.frames.requests import PickPerson, ShowPeople
from game.store.documents import Profiles
from game.store.people import renamed, use_todays_names
from game.store.records import Record, read_record, record_file
from game.store.results import owners

from .playing import name
from .support import new_match


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)
    return driver.scene


def add(driver, character, called):
    clicks(driver, "newcomer", character)
    driver.type(called)
    return clicks(driver, "done")


def family(driver):
    return [person.name for person in driver.app.storage.profiles.value.people]


def test_people_are_added_renamed_merged_and_removed(launch):
    driver, picked = launch(), []
    for character, called in (("fox", "Ann"), ("owl", "Ben"), ("cat", "Benny"), ("frog", "ann")):
        driver.app.go(PickPerson("Who?", picked.append))
        add(driver, character, called)
    ann, ben, benny, ann_again = picked
    assert ann_again == ann and name(driver) == "Title"
    driver.app.go(ShowPeople())
    clicks(driver, "person Benny", "merge", "person Ben", "no", "rename")
    assert family(driver) == ["Benny", "Ben", "Ann"]
    driver.type("ben")
    clicks(driver, "done", "yes", "rename")
    driver.type("Benjamin")
    clicks(driver, "done", "done")
    driver.app.go(ShowPeople(ann.id))
    clicks(driver, "remove", "yes")
    driver = launch()
    assert family(driver) == ["Benjamin"]
    assert driver.app.storage.profiles.value.person(benny.id).id == ben.id


def test_a_version_1_record_keeps_its_people_under_a_new_name(tmp_path):
    record = Record(new_match("go-nuts", ("human", "human", "easy")))
    before = owners(record)
    use_todays_names(Profiles(people=(replace(before[0], name="Annie"), before[1])), record)
    (path := tmp_path / "again.jsonl").write_bytes(record_file(record))
    after = owners(read_record(path))
    assert [seat.name for seat in after] == ["Annie", "Olive", "Clover"]
    assert [seat.id for seat in after] == [seat.id for seat in before]


def test_a_table_keeps_its_old_names_if_two_new_ones_are_alike():
    table = owners(Record(new_match("go-nuts", ("human", "easy"))))
    assert renamed(Profiles(people=(replace(table[0], name="olive"),)), table) == table
