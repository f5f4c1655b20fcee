"""Putting Kerfuffle dice on the grid."""

import pygame
import pytest
from pygame import Event

from game.games.kerfuffle.rules.cards import Beside, Card, Change, Deck, Option
from game.games.kerfuffle.rules.grid import Square
from game.games.kerfuffle.rules.levels import Board
from game.play.lesson import ScriptedChance
from game.scenes.kerfuffle import layout as felt
from game.store.records import read_record
from game.ui import theme

from .playing import BLUR, drag_draft, pad, sit
from .support import classic


def placing(driver, *pips, card=None, **helpers):
    """A hand beside a row that reads 3 3, with a star further off."""
    board, deck = Board("Test", ".......\n.33....\n.......\n.....*."), card and Deck("Test", (card,))
    table = sit(driver, "kerfuffle", ["human", "human"], classic(board=board, deck=deck), **helpers)
    script = {
        (0, "big die", 0): (len(pips) - 1,),
        (0, "roll", 0): tuple(n - 1 for n in pips),
        (0, "reroll", 0): (2,),
    }
    table.live.match.chance = ScriptedChance(script)
    driver.click("main")
    driver.until(lambda: table.ready)
    return table, table.hand, table.hand.homes


def test_dice_are_dragged_to_the_grid_between_squares_and_back(driver):
    table, hand, homes = placing(driver, 3, 6)
    near, far = table.view.centre(Square(1, 3)), table.view.centre(Square(3, 0))
    assert not driver.widget("main")
    driver.drag(homes[0], far)
    assert table.prompt()[1] is theme.WARNING and not driver.widget("main")
    driver.drag(far, near)
    assert hand.editor.draft == {(1, 3): 3} and driver.widget("main")
    driver.drag(near, felt.TRAY.center)
    assert hand.editor.draft == {}
    driver.click("undo")
    assert hand.editor.draft == {(1, 3): 3}


def test_click_then_click_marks_squares_and_forgives_a_near_miss(driver):
    table, hand, homes = placing(driver, 4, 5)
    driver.click_at(homes[0])
    assert table.input.grip.marks == {(2, 1): False, (2, 2): False}
    driver.click_at(table.view.centre(Square(1, 1)) + pygame.Vector2(0, table.view.step * 0.4))
    assert hand.editor.draft == {(2, 1): 4}
    assert hand.fault.squares == ((1, 1), (2, 1)) and "finish it with 5" in table.prompt()[0]


@pytest.mark.parametrize("ending", [BLUR, Event(pygame.MOUSEBUTTONUP, pos=(-40, 300), button=1)])
def test_a_drag_that_is_lost_returns_the_die(driver, ending):
    table, hand, homes = placing(driver, 3, 6)
    square = table.view.centre(Square(1, 3))
    driver.drag(homes[0], square)
    driver.send(driver.down(square), driver.move((500, 600)))
    driver.send(ending)
    driver.send(driver.up((500, 600)))
    assert table.input.grip is None and hand.editor.draft == {(1, 3): 3}


def test_the_window_can_be_resized_in_mid_drag(driver):
    driver.draw = True
    table, hand, homes = placing(driver, 3, 6)
    driver.send(driver.down(homes[0]), driver.move((500, 600)))
    driver.resize((1500, 700))
    driver.send(driver.up(table.view.centre(Square(1, 3))))
    assert driver.app.canvas.scale == 0.875 and hand.editor.draft == {(1, 3): 3}


@pytest.mark.parametrize(
    "accept", [lambda d: d.press(pygame.K_RETURN), lambda d: d.send(pad(pygame.CONTROLLER_BUTTON_A))]
)
def test_a_turn_needs_no_mouse(driver, accept):
    table, _hand, _homes = placing(driver, 3, 3)
    for _ in range(5):  # pick, put, pick, put, confirm
        accept(driver)
    assert table.live.match.state.scores[0] == 48


@pytest.mark.parametrize(
    ("way", "last_click"), [("flip", None), ("nudge", "face3"), ("wild", "face3"), ("reroll", "main")]
)
def test_a_card_changes_a_die_and_undo_takes_back_all_but_a_roll(driver, way, last_click):
    table, hand, homes = placing(driver, 4, 1, card=Card("Change", "", effects=(Change(way),)))
    driver.click("change")
    driver.click_at(homes[0])
    if last_click:
        driver.click(last_click)
    driver.until(lambda: table.ready)
    assert [piece.side + 1 for piece in hand.pieces] == [die.pips for die in hand.editor.hand] == [3, 1]
    if way == "reroll":
        assert not driver.widget("undo")
    else:
        driver.click("undo")
        assert (
            [die.pips for die in table.shown.turn.hand] == [piece.side + 1 for piece in hand.pieces] == [4, 1]
        )


def test_the_hint_comes_in_steps_and_marks_the_game(driver):
    table, hand, _homes = placing(driver, 4, 5, 1, coach=True)
    driver.click("hint")
    assert (table.caption, hand.ghosts) == ("You can place 2 dice.", {})
    driver.click("hint")
    assert list(hand.ghosts.values()) == [None, None]
    driver.click("hint")
    assert sorted(hand.ghosts.values()) == [4, 5]
    assert read_record(table.live.journal.path).hinted


def test_a_seat_can_ask_to_be_told_when_more_would_fit(driver):
    table, hand, _homes = placing(driver, 3, 3, remind=True)
    drag_draft(driver, hand, {Square(1, 3): 3})
    driver.click("main")
    assert table.caption.startswith("1 more die would fit")
    driver.click("main")
    assert table.live.match.state.turns == 1


def test_a_game_resumes_with_its_card_its_roll_and_its_draft(launch):
    driver = launch()
    table, _hand, homes = placing(driver, 3, 6, card=Card("Plain", ""))
    driver.drag(homes[0], table.view.centre(Square(1, 3)))
    driver = launch()
    driver.click("continue")
    assert driver.scene.shown == table.shown
    assert driver.scene.hand.editor.draft == {(1, 3): 3}


def test_a_table_that_waits_is_not_redrawn(driver):
    driver.draw = True
    table, _hand, _homes = placing(driver, 3, 6)
    driver.wait(9, dt=0.1)
    assert table.ready and not driver.app.awake


def test_an_option_that_could_only_waste_the_turn_is_not_offered(driver):
    options = tuple(Option(colour, (Beside(colour),)) for colour in ("green", "white", "other"))
    placing(driver, 3, card=Card("Pick", "", choose=options))
    assert not driver.widget("option0") and driver.widget("option1")
