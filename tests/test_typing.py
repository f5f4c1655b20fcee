"""Typing names and sentences, in any script."""

from game.scenes.frames.requests import AskName


def test_a_sentence_is_typed_on_the_screens_keys_with_one_capital(driver):
    typed = []
    driver.app.go(AskName("", typed.append, limit=120, heading="Tip"))
    for letter in "go on, roll! ¿sí?":
        driver.click("space" if letter == " " else f"key {letter}")
    driver.click("done")
    assert typed == ["Go on, roll! ¿Sí?"]


def test_a_title_is_added_to_up_to_its_own_limit(driver):
    driver.app.go(AskName("A title", lambda _name: None, limit=40))
    driver.type("x" * 50)
    assert driver.scene.name == "A title" + "x" * 33
