from game.games.go_nuts.rules import Options

from ..playing import play_on, sit
from .family import NAMES, PLAYERS


def go_nuts(driver):
    table = sit(driver, "go-nuts", PLAYERS, Options(30), seed=3, names=NAMES, coach=True)
    driver.until(lambda: table.ready)
    driver.wait(0.2)
    driver.let_think()
    yield "go-nuts start"
    play_on(driver, lambda: table.ready and table.shown.turns > 3 and table.shown.dice < 4)
    driver.wait(1)
    driver.let_think()
    yield "go-nuts choice"
    driver.click("pause")
    yield "pause"
    driver.click("resume")
    driver.app.remember_tip("race keys")
    play_on(driver, lambda: table.race)
    driver.wait(0.3)
    yield "countdown"
    driver.until(lambda: table.staging.dogs_up)
    driver.wait(0.3)
    yield "race"
    play_on(driver)
    driver.wait(1.5)
    yield "winner"
    driver.click("review")
    driver.let_think()
    yield "review"
    driver.click("mistake0")
    driver.let_think()
    yield "go-nuts mistake"
    driver.app.scenes.go_home()
