"""Typing names and sentences, in any script."""

import pygame
import pytest
from pygame import Event

from game.scenes.frames.requests import AskName
from game.ui.text import fallback_for, set_text
from game.ui.text.runs import reads_leftward, runs_of

from .playing import words_on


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


def test_an_input_methods_keys_and_unfinished_text_stay_its_own(driver):
    typed = []
    driver.app.go(AskName("Old", typed.append))
    driver.send(Event(pygame.TEXTEDITING, text="hana", start=4, length=0))
    driver.press(pygame.K_RETURN)
    driver.press(pygame.K_ESCAPE)
    assert "hana" in words_on(driver) and driver.scene.name == "Old" and not typed
    driver.type("花")
    driver.press(pygame.K_RETURN)
    assert typed == ["花"]


def test_joiners_are_kept_but_are_no_name_by_themselves(driver):
    driver.app.go(AskName("", lambda _name: None))
    driver.type("\u200c")
    assert not driver.widget("done")
    driver.press(pygame.K_BACKSPACE)
    driver.type("علی\u200cرضا\x07\u202e")
    assert driver.scene.name == "علی\u200cرضا"


def seen(text):
    """The letters from left to right."""
    return "".join(
        run.text[::-1] if run.leftward else run.text for run in runs_of(text, reads_leftward(text))
    )


DANA, LEVI = "דנה", "לוי"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{DANA} {LEVI}", f"{LEVI[::-1]} {DANA[::-1]}"),
        (f"{DANA} 12", f"12 {DANA[::-1]}"),
        (f"{DANA}|", f"|{DANA[::-1]}"),
        (f"{DANA} {LEVI}, your turn!", f"{LEVI[::-1]} {DANA[::-1]}, your turn!"),
        (f"{DANA} 12 points", f"{DANA[::-1]} 12 points"),
        (f"A shared win: {DANA}, {LEVI}!", f"A shared win: {DANA[::-1]}, {LEVI[::-1]}!"),
    ],
)
def test_a_name_runs_right_to_left_and_leaves_its_sentence_alone(text, expected):
    assert seen(text) == expected


def test_arabic_letters_join_unless_a_non_joiner_parts_them(driver):
    if not fallback_for("ب"):
        pytest.skip("this system has no Arabic font")

    def bodies(text):
        block = set_text(text, (900, 200), 100, 100, False, (0, 0, 0), "left")
        return len(pygame.mask.from_surface(block.surface).connected_components(100))

    assert (bodies("سسس"), bodies("سس\u200cس")) == (1, 2)


def test_a_trackpads_small_steps_are_not_rounded_away(driver):
    wheel = Event(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.25, precise_y=-0.1)
    assert driver.app.devices.read(wheel).scroll == (0.25, -0.1)
