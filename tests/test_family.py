"""Adding, renaming, merging and removing people, by the mouse."""

from game.scenes.frames.requests import PickPerson, ShowPeople

from .playing import name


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
