"""The Go Nuts race in real time."""

import pygame
import pytest

from game.games.go_nuts.rules import Chased, Options, Raced, Roll
from game.play.lesson import ScriptedChance
from game.scenes.go_nuts import layout as park

from .playing import BLUR, pad, sit


def racing(driver, players, dog_after=50, **options):
    driver.app.remember_tip("race keys")
    table = sit(driver, "go-nuts", players, Options(500, **options))
    misses = {(0, "race", seat, n): (int(n < dog_after),) for seat in (1, 2, 3) for n in range(dog_after + 1)}
    table.live.match.chance = ScriptedChance({(0, "roll", 0): (0,) * 5, **misses})
    if table.ready:
        driver.click("main")
    driver.until(lambda: table.race)
    return table


def throws(table):
    return [
        0 if isinstance(e, Raced) else e.seat
        for e in table.live.match.events
        if isinstance(e, Raced | Chased)
    ]


def go(driver, table):
    driver.until(lambda: table.race.countdown <= 0, dt=0.01)


def test_four_people_race_on_one_keyboard_and_a_press_is_one_toss(driver):
    table = racing(driver, ["human"] * 4)
    driver.press(pygame.K_q)
    go(driver, table)
    for key in "mzpqqq":
        driver.press(ord(key))
    driver.wait(0.2)
    assert throws(table) == []
    driver.wait(0.6)
    assert throws(table) == [3, 2, 1, 0]


def test_anyone_may_click_their_dice_or_share_a_controller(driver):
    table = racing(driver, ["human"] * 3)
    go(driver, table)
    driver.click_at(park.TRAY.center)
    driver.click_at(park.pen(table.staging.boxes[2]).center)
    driver.send(pad(pygame.CONTROLLER_BUTTON_B))
    driver.wait(0.5)
    assert throws(table) == [0, 2, 1]


def test_an_idle_dog_rolls_by_itself_and_a_toss_ignores_the_speed_setting(driver):
    driver.app.change_settings(throws="instant")
    table = racing(driver, ["human"] * 2)
    go(driver, table)
    driver.wait(1.8)
    assert throws(table) == []
    driver.wait(0.1)
    assert throws(table) == [1]


@pytest.mark.parametrize(("order", "counted"), [("qp", [0, 1]), ("pq", [1])])
def test_a_roll_counts_only_if_it_landed_before_the_last_dog(driver, order, counted):
    table = racing(driver, ["human"] * 2, dog_after=0)
    go(driver, table)
    for key in order:
        driver.press(ord(key))
    driver.wait(1, dt=0.1)
    assert throws(table) == counted


def test_a_stall_or_a_pause_buys_no_catch_up_rolls(driver):
    table = racing(driver, ["hard", "hard"])
    go(driver, table)
    driver.send(dt=60)
    driver.send(BLUR)
    driver.wait(10)
    driver.click("resume")
    assert throws(table) == [] and table.race.countdown > 1


def test_on_the_beat_needs_no_presses(driver):
    table = racing(driver, ["human"] * 3, dog_after=1, race="beat")
    driver.until(lambda: table.shown.turns)
    assert throws(table) == [0, 1, 2, 0, 1, 2]


@pytest.mark.parametrize(
    "tap",
    [lambda d: d.press(pygame.K_SPACE), lambda d: d.click_at(park.TRAY.center), lambda d: d.send(pad(0))],
)
def test_presses_left_over_from_a_race_never_roll_the_next_dice(driver, tap):
    table = racing(driver, ["human"] * 2, dog_after=0)
    for _ in range(60):
        tap(driver)
        driver.wait(0.2)
    assert table.ready and isinstance(table.live.match.events[-1], Chased)
    driver.wait(1)
    tap(driver)
    assert table.live.match.events[-2] == Roll(1)


def test_a_race_resumes_behind_a_countdown(launch):
    driver = launch()
    table = racing(driver, ["hard", "hard"])
    driver.until(lambda: throws(table))
    driver = launch()
    driver.click("continue")
    assert driver.scene.race.countdown > 1 and throws(driver.scene) == throws(table)
