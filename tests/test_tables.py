"""The real scenes, driven by mouse, key and controller events."""

import threading

import pygame
import pytest
from pygame import Event

from game.dice.cube import CAMERA, side_up
from game.go_nuts.rules import SIDES, Chased, Options, Raced, Roll, Rolled
from game.kerfuffle.cards import Beside, Card, Change, Deck, Option
from game.kerfuffle.events import Decision
from game.kerfuffle.grid import Square
from game.kerfuffle.levels import Board
from game.scenes.go_nuts import layout as park
from game.scenes.kerfuffle import layout as felt
from game.scenes.lesson import _Scripted
from game.store.levels import read_level
from game.store.records import read_record

from .playing import play_on, sit, take_a_step
from .support import ROOT, classic

BLUR = Event(pygame.WINDOWFOCUSLOST)


def name(driver):
    return type(driver.scene).__name__


def pad(button, instance=0):
    return Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=instance)


@pytest.mark.parametrize("game", ["go-nuts", "kerfuffle"])
def test_a_whole_game_from_the_title_to_the_rematch(launch, game):
    driver = launch(speed=4)
    for key in ("play", game, "add2", "seat2.person", "seat1.first", "main"):
        driver.click(key)
    table = driver.scene
    assert ([seat.human for seat in table.seats], table.sitting.match.setup.first) == ([True, False, True], 1)
    play_on(driver)
    assert name(driver) == "Winner"
    assert read_record(table.sitting.path).match.state == table.sitting.match.state
    assert {event.seat for event in table.sitting.match.events if isinstance(event, Decision | Roll)} == {
        0,
        1,
        2,
    }
    driver.wait(1)
    driver.click("main")
    assert driver.scene.sitting.match.setup.first == 2


@pytest.mark.parametrize("deck", ["classic", "gentle", "tactics", "sample"])
def test_four_seats_play_each_deck_through_the_window(launch, deck):
    driver = launch(speed=6)
    path = ROOT / ("tests/samples/deck-1.toml" if deck == "sample" else f"levels/decks/{deck}.toml")
    table = sit(
        driver, "kerfuffle", ["human", "easy", "human", "hard"], classic(deck=read_level(path), stunts=True)
    )
    play_on(driver)
    assert name(driver) == "Winner" and table.shown.outcome


def test_the_first_throw_is_three_clicks_away(driver):
    for key in ("play", "main", "main"):
        driver.click(key)
    assert isinstance(driver.scene.sitting.match.events[-1], Rolled)


def test_a_double_click_acts_once(launch):
    driver = launch(speed=100)
    table = sit(driver, "go-nuts", ["human", "human"])
    at = driver.widget("main").box.center
    driver.click_at(at)
    driver.until(lambda: table.ready, dt=0.02)
    driver.click_at(at)
    assert len(table.sitting.match.events) == 2


def test_nothing_gives_a_roll_away_before_it_rests(driver, monkeypatch):
    table, heard = sit(driver, "go-nuts", ["human", "human"]), []
    monkeypatch.setattr(driver.app.sound, "play", lambda cue, force=1: heard.append(cue))
    driver.drag(park.TRAY.midleft + pygame.Vector2(60, 0), park.TRAY.center)
    dice, rested = list(table.staging.dice), None
    faces = table.sitting.match.events[-1].faces
    while rested is None or dice[0].pose is not None:
        if all(die.pose is not None and lies_level(die) for die in dice) and rested is None:
            rested = tuple(SIDES[side_up(CAMERA.T @ die.pose)] for die in dice)
        if rested is None:
            assert table.shown.points == 0 and not driver.widget("bank") and not driver.widget("main")
            assert set(heard) <= {"rattle", "clack", "wall", "thud"}
        driver.send()
    assert rested == faces == tuple(SIDES[die.side] for die in dice)


def lies_level(die):
    return not die.height > 1e-6 and abs((CAMERA.T @ die.pose)[2]).max() > 0.99999


def test_the_gesture_never_changes_the_roll(driver):
    rolls = []
    for end in ((300, 220), (900, 560), park.TRAY.center):
        table = sit(driver, "go-nuts", ["human", "human"], seed=9)
        driver.wait(0.5)
        driver.drag(park.TRAY.center, end)
        rolls.append(table.sitting.match.events[-1])
    assert isinstance(rolls[0], Rolled) and rolls[0] == rolls[1] == rolls[2]


def test_dice_set_aside_are_never_disturbed(driver):
    table = sit(driver, "go-nuts", ["human", "human"])
    table.sitting.match.chance = _Scripted({(0, "roll", 0): (3, 3, 1, 1, 1), (0, "roll", 1): (1, 1, 1)})
    driver.click("main")
    driver.until(lambda: table.ready)
    parked = [(tuple(car.at), car.side) for car in table.staging.cars]
    driver.click("main")
    while not table.ready:
        assert [(tuple(car.at), car.side) for car in table.staging.cars] == parked and len(parked) == 2
        driver.send()


def test_a_click_hurries_an_animation(driver):
    table = sit(driver, "go-nuts", ["human", "human"])
    driver.click("main")
    assert not table.ready
    driver.click_at((600, 130))
    assert table.ready


def test_the_window_runs_on_while_the_computer_thinks_and_nobody_moves_for_it(driver, monkeypatch):
    table, answer = sit(driver, "go-nuts", ["hard", "human"]), threading.Event()
    monkeypatch.setattr(table.sitting.match, "next_event", lambda: answer.wait(30) and Roll(0))
    driver.patient = False
    driver.wait(2)
    driver.press(pygame.K_SPACE)
    driver.drag(park.TRAY.center, (900, 300))
    driver.click("pause")
    assert (name(driver), table.sitting.match.events) == ("Pause", [])
    answer.set()


def test_the_computer_takes_a_seat_and_gives_it_back(driver):
    table = sit(driver, "kerfuffle", ["human", "human"])
    for key in ("pause", "seat0.computer", "resume"):
        driver.click(key)
    driver.until(lambda: table.ready)
    assert table.shown.seat == 1
    for key in ("pause", "seat0.person", "resume"):
        driver.click(key)
    assert read_record(table.sitting.path).match.seats[0].human


def test_losing_focus_stops_the_computer(driver):
    table = sit(driver, "go-nuts", ["hard", "human"])
    driver.send(BLUR)
    driver.wait(5)
    assert (name(driver), table.sitting.match.events) == ("Pause", [])


def racing(driver, players, dog_after=50, **options):
    driver.app.remember_tip("race keys")
    table = sit(driver, "go-nuts", players, Options(500, **options))
    misses = {(0, "race", seat, n): (int(n < dog_after),) for seat in (1, 2, 3) for n in range(dog_after + 1)}
    table.sitting.match.chance = _Scripted({(0, "roll", 0): (0,) * 5, **misses})
    if table.ready:
        driver.click("main")
    driver.until(lambda: table.race)
    return table


def throws(table):
    return [
        0 if isinstance(e, Raced) else e.seat
        for e in table.sitting.match.events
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
    assert table.ready and isinstance(table.sitting.match.events[-1], Chased)
    driver.wait(1)
    tap(driver)
    assert table.sitting.match.events[-2] == Roll(1)


def test_a_race_resumes_behind_a_countdown(launch):
    driver = launch()
    table = racing(driver, ["hard", "hard"])
    driver.until(lambda: throws(table))
    driver = launch()
    driver.click("continue")
    assert driver.scene.race.countdown > 1 and throws(driver.scene) == throws(table)


def placing(driver, *pips, card=None, **helpers):
    """A hand beside a row that reads 3 3, with a star further off."""
    board, deck = Board("Test", ".......\n.33....\n.......\n.....*."), card and Deck("Test", (card,))
    table = sit(driver, "kerfuffle", ["human", "human"], classic(board=board, deck=deck), **helpers)
    script = {
        (0, "big die", 0): (len(pips) - 1,),
        (0, "roll", 0): tuple(n - 1 for n in pips),
        (0, "reroll", 0): (2,),
    }
    table.sitting.match.chance = _Scripted(script)
    driver.click("main")
    driver.until(lambda: table.ready)
    return table, table.staging.placer, felt.hand(len(pips))[0]


def test_dice_are_dragged_to_the_grid_between_squares_and_back(driver):
    table, placer, homes = placing(driver, 3, 6)
    near, far = table.view.centre(Square(1, 3)), table.view.centre(Square(3, 0))
    assert not driver.widget("main")
    driver.drag(homes[0], far)
    assert "lonely" in table.prompt()[0] and not driver.widget("main")
    driver.drag(far, near)
    assert placer.drafting.draft == {(1, 3): 3} and driver.widget("main")
    driver.drag(near, felt.TRAY.center)
    assert placer.drafting.draft == {}
    driver.click("undo")
    assert placer.drafting.draft == {(1, 3): 3}


def test_click_then_click_marks_squares_and_forgives_a_near_miss(driver):
    table, placer, homes = placing(driver, 4, 5)
    driver.click_at(homes[0])
    assert placer.grip.marks == {(2, 1): False, (2, 2): False}
    driver.click_at(table.view.centre(Square(1, 1)) + pygame.Vector2(0, table.view.step * 0.4))
    assert placer.drafting.draft == {(2, 1): 4}
    assert placer.fault.squares == ((1, 1), (2, 1)) and "not finished" in table.prompt()[0]


@pytest.mark.parametrize("ending", [BLUR, Event(pygame.MOUSEBUTTONUP, pos=(-40, 300), button=1)])
def test_a_drag_that_is_lost_returns_the_die(driver, ending):
    table, placer, homes = placing(driver, 3, 6)
    square = table.view.centre(Square(1, 3))
    driver.drag(homes[0], square)
    driver.send(driver.down(square), driver.move((500, 600)))
    driver.send(ending)
    driver.send(driver.up((500, 600)))
    assert placer.grip is None and placer.drafting.draft == {(1, 3): 3}


def test_the_window_can_be_resized_in_mid_drag(driver):
    driver.draw = True
    table, placer, homes = placing(driver, 3, 6)
    driver.send(driver.down(homes[0]), driver.move((500, 600)))
    driver.resize((1500, 700))
    driver.send(driver.up(table.view.centre(Square(1, 3))))
    assert driver.app.canvas.scale == 0.875 and placer.drafting.draft == {(1, 3): 3}


@pytest.mark.parametrize(
    "accept", [lambda d: d.press(pygame.K_RETURN), lambda d: d.send(pad(pygame.CONTROLLER_BUTTON_A))]
)
def test_a_turn_needs_no_mouse(driver, accept):
    table, _placer, _homes = placing(driver, 3, 3)
    for _ in range(5):  # pick, put, pick, put, confirm
        accept(driver)
    assert table.sitting.match.state.scores[0] == 48


def test_every_button_can_be_reached_with_the_arrows(driver):
    def check():
        scene = driver.scene
        live = {widget.key for widget in scene.widgets() if widget.act}
        reached = [scene.controls.focused(scene.widgets()).key]
        for key in reached:
            for arrow in (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
                scene.controls.focus = key
                for _ in range(20 if key == "grid" else 1):
                    if scene.controls.focus == key:
                        driver.press(arrow)
                reached += [scene.controls.focus] if scene.controls.focus not in reached else []
        assert set(reached) == live, name(driver)

    for path in (
        [],
        ["play"],
        ["play", "kerfuffle", "add2", "add3"],
        ["play", "seat0.name"],
        ["settings"],
        ["editor"],
        ["puzzles"],
        ["puzzles", "main"],
        ["play", "main", "pause"],
    ):
        driver.app.scenes.go_home()
        for key in path:
            driver.click(key)
        check()
    placing(driver, 3, 3, 5, card=Card("Flip", "", effects=(Change("flip"),)), coach=True)
    check()


@pytest.mark.parametrize(
    ("way", "last_click"), [("flip", None), ("nudge", "face3"), ("wild", "face3"), ("reroll", "main")]
)
def test_a_card_changes_a_die_and_undo_takes_back_all_but_a_roll(driver, way, last_click):
    table, placer, homes = placing(driver, 4, 1, card=Card("Change", "", effects=(Change(way),)))
    driver.click("change")
    driver.click_at(homes[0])
    if last_click:
        driver.click(last_click)
    driver.until(lambda: table.ready)
    assert [piece.side + 1 for piece in placer.pieces] == [die.pips for die in placer.drafting.hand] == [3, 1]
    if way == "reroll":
        assert not driver.widget("undo")
    else:
        driver.click("undo")
        assert (
            [die.pips for die in table.shown.go.hand] == [piece.side + 1 for piece in placer.pieces] == [4, 1]
        )


def test_the_hint_comes_in_steps_and_marks_the_game(driver):
    table, placer, _homes = placing(driver, 4, 5, 1, coach=True)
    driver.click("hint")
    assert (table.caption, placer.ghosts) == ("You can place 2 dice.", {})
    driver.click("hint")
    assert list(placer.ghosts.values()) == [None, None]
    driver.click("hint")
    assert sorted(placer.ghosts.values()) == [4, 5]
    assert read_record(table.sitting.path).hinted


def test_a_seat_can_ask_to_be_told_when_more_would_fit(driver):
    table, _placer, _homes = placing(driver, 3, 3, remind=True)
    driver.click("pass")
    assert table.caption.startswith("2 more dice would fit")
    driver.click("pass")
    assert table.sitting.match.state.turns == 1


def test_a_game_resumes_with_its_card_its_roll_and_its_draft(launch):
    driver = launch()
    table, _placer, homes = placing(driver, 3, 6, card=Card("Plain", ""))
    driver.drag(homes[0], table.view.centre(Square(1, 3)))
    driver = launch()
    driver.click("continue")
    assert driver.scene.shown == table.shown
    assert driver.scene.staging.placer.drafting.draft == {(1, 3): 3}


def test_an_error_writes_a_log_and_offers_to_play_on(launch, monkeypatch):
    driver = launch(strict=False)
    table = sit(driver, "go-nuts", ["human", "human"])
    take_a_step(driver)
    monkeypatch.setattr(table, "update", lambda dt: 1 / 0)
    driver.send()
    assert "ZeroDivisionError" in driver.scene.log.read_text(encoding="utf-8")
    driver.click("main")
    assert driver.scene.shown == table.sitting.match.state


def test_a_table_that_waits_is_not_redrawn(driver):
    driver.draw = True
    table, _placer, _homes = placing(driver, 3, 6)
    driver.wait(9, dt=0.1)
    assert table.ready and not driver.app.awake


def test_the_computer_is_never_shown_a_stunt(driver):
    deck = Deck("Test", (Card("Sing", "", 400, stunt="sing", instead="Plain"), Card("Plain", "")))
    table = sit(driver, "kerfuffle", ["hard", "human"], classic(deck=deck, stunts=True))
    shown = set()
    driver.until(lambda: shown.add(table.staging.card and table.staging.card.name) or table.ready)
    assert table.sitting.match.events[0].card == "Sing" and shown == {None, "Plain"}


def test_an_option_that_could_only_waste_the_turn_is_not_offered(driver):
    options = tuple(Option(colour, (Beside(colour),)) for colour in ("green", "white"))
    placing(driver, 3, card=Card("Pick", "", choose=options))
    assert not driver.widget("option0") and driver.widget("option1")
