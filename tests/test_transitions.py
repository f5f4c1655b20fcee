"""Painting a slice at a time: errands, and the way from one screen to the next in the real loop."""

import threading

import pygame
import pytest
from pygame import Event

from game.app.scene import Scene
from game.games.catalogue import GAMES
from game.scenes.frames.requests import StartMatch
from game.scenes.go_nuts.race import chase
from game.ui import paint, theme
from game.ui.errands import Errand, give_way, helper, on_the_side
from game.ui.inputs import Press

from .playing import sit
from .support import new_match

LATE = 0  # a deadline that has passed
SLICES = 5


def test_an_errand_that_is_late_takes_one_step_at_a_time():
    done = []
    errand = Errand(lambda: [(done.append(n), give_way()) for n in range(2)])
    assert [(errand.work_until(LATE), len(done)) for _frame in range(3)] == [
        (False, 1),
        (False, 2),
        (True, 2),
    ]


def test_a_dropped_errand_tidies_up_and_goes_no_further():
    done = []

    def work():
        try:
            give_way()
            done.append("the rest")
        finally:
            done.append("tidied")

    errand = Errand(work)
    errand.work_until(LATE)
    errand.drop()
    assert errand.work_until(LATE) and done == ["tidied"]


def test_frames_go_on_while_an_errand_waits_for_the_helper():
    ready, got = threading.Event(), []
    errand = Errand(lambda: got.append(on_the_side(lambda: ready.wait(30))))
    assert not any(errand.work_until(LATE) for _frame in range(3))
    ready.set()
    while not errand.work_until(LATE):
        pass
    assert got == [True]


class Slow(Scene):
    def __init__(self, app, fails=False):
        super().__init__(app)
        self.fails, self.keys, self.age = fails, [], 0

    def rehearse(self, canvas):
        for _slice in range(SLICES):
            give_way()
        if self.fails:
            raise RuntimeError("out of paint")

    def draw(self, canvas):
        canvas.surface.fill("red")

    def update(self, dt):
        self.age += dt

    def handle(self, given):
        self.keys += [given.action] if isinstance(given, Press) else []


@pytest.fixture
def opening(launch, monkeypatch):
    """Starts to open a slow scene, of which each frame paints one slice."""

    def start(strict=True, **how):
        driver = launch(strict=strict)
        driver.app.draw()
        monkeypatch.setattr(theme, "PAINTING_TIME", 0)
        driver.live = True
        driver.app.scenes.push(scene := Slow(driver.app, **how))
        driver.send()
        return driver, scene

    return start


def light(driver):
    return sum(pygame.transform.average_color(driver.app.canvas.surface)[:3])


def is_red(driver):
    return pygame.transform.average_color(driver.app.canvas.surface)[:3] == (255, 0, 0)


def test_the_old_screen_dims_and_the_new_one_stands_still_until_it_shows(opening):
    driver, scene = opening()
    age, before = scene.age, light(driver)
    driver.press(pygame.K_RETURN)
    driver.wait(0.2, 0.1)
    assert driver.app.between_screens and 0 < light(driver) < before
    assert (scene.age, scene.keys) == (age, [])
    driver.wait(1)
    assert is_red(driver) and scene.keys == ["accept"]


def test_a_question_is_not_answered_until_it_can_be_read(opening):
    driver, scene = opening()
    scene.overlay = True
    driver.press(pygame.K_RETURN)
    driver.until(lambda: not driver.app.between_screens, dt=0.01)
    driver.press(pygame.K_RETURN)
    driver.wait(1)
    assert scene.keys == []
    driver.press(pygame.K_RETURN)
    assert scene.keys == ["accept"]


def test_with_reduced_motion_nothing_dims(opening):
    driver, _scene = opening()
    driver.app.change_settings(reduced_motion=True)
    before = light(driver)
    driver.wait(0.3, 0.1)
    assert driver.app.between_screens and light(driver) == before


def test_the_window_closes_at_once_between_screens(opening):
    driver, _scene = opening()
    driver.send(Event(pygame.QUIT))
    assert not driver.app.running


def test_the_window_can_be_resized_between_screens(opening):
    driver, _scene = opening()
    driver.resize((1300, 700))
    driver.wait(1)
    assert driver.app.canvas.surface.size == (1300, 700) and is_red(driver)


def test_a_failure_between_screens_reaches_the_crash_screen(opening):
    driver, _scene = opening(strict=False, fails=True)
    driver.until(lambda: type(driver.scene).__name__ == "Crash" and not driver.app.between_screens, 600)
    assert driver.scene.widgets()


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_is_painted_in_slices_and_then_fidgets_looks_as_if_drawn_whole(launch, game):
    driver = launch()
    app, driver.live = driver.app, True
    app.draw()
    app.go(StartMatch(game, new_match(game, ["human"] * 4).setup))
    driver.until(lambda: not app.between_screens and not app.awake, 600)
    pictures = set()
    for _frame in range(6):
        driver.wait(0.1, 0.1)
        pictures.add(shown := pygame.image.tobytes(app.canvas.surface, "RGB"))
        app.canvas.forget_layers()
        app.draw()
        assert pygame.image.tobytes(app.canvas.surface, "RGB") == shown
    assert len(pictures) > 1 and not app.awake


@pytest.mark.parametrize("radius", [0, 12, 40])
def test_a_patchwork_looks_like_its_sprite(driver, radius):
    sprite = paint.rounded((200, 90), radius, theme.GOLD)
    whole, patched = paint.opaque((240, 120)), paint.opaque((240, 120))
    for ground in (whole, patched):
        ground.fill(theme.GREEN)
    whole.blit(sprite, (7, 9))
    paint.Patchwork(sprite).draw_on(patched, 7, 9)
    assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(patched, "RGB")


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (700, 1100), (2500, 650)])
def test_the_park_of_the_race_hides_the_rows_that_are_left_out(launch, size):
    canvas, pictures = launch(size=size).app.canvas, set()
    for before in ("black", "white"):
        canvas.layer("distance", chase.draw_distance)
        canvas.surface.fill(before)
        canvas.layer("distance", chase.draw_distance, chase.COVERED)
        chase.Chase(calm=True).draw_park(canvas)
        pictures.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(pictures) == 1


def test_no_painter_outlives_its_window(launch):
    launch()
    painter = helper().submit(threading.current_thread).result()
    launch()
    assert not painter.is_alive()


def test_a_skip_is_painted_like_a_new_screen(driver):
    table = sit(driver, "kerfuffle", ["hard", "hard", "human"])
    driver.app.draw()
    table.skip()
    while table.skipping:
        driver.app.step([], 0.01, draw=False)
    assert driver.app.between_screens
