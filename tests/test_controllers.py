"""Controllers that SDL itself takes for real ones, plugged in while the game runs."""

import ctypes
from pathlib import Path

import pygame
import pytest

from game.scenes.go_nuts.table import GoNutsTable

from .test_race import go, racing, throws


def loaded_sdl():
    """The very copy that pygame's wheel brought and loaded. A name alone could find another."""
    package = Path(pygame.__file__).parent
    patterns = ("pygame/SDL2.dll", "pygame/.dylibs/libSDL2-2*", "pygame_ce.libs/libSDL2-2*")
    return ctypes.CDLL(str(next(path for pattern in patterns for path in package.parent.glob(pattern))))


class VirtualPad:
    def __init__(self, driver):
        self.driver = driver
        self.sdl = loaded_sdl()
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.joystick = ctypes.c_void_p(
            self.sdl.SDL_JoystickOpen(self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0))
        )
        self.deliver()

    def deliver(self):
        self.driver.send(
            *(event for event in pygame.event.get() if "Window" not in pygame.event.event_name(event.type))
        )

    def press(self, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.joystick, button, down)
            self.deliver()

    def push(self, axis, value):
        for position in (value, 0):
            self.sdl.SDL_JoystickSetVirtualAxis(self.joystick, axis, ctypes.c_int16(position))
            self.deliver()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(0)
        self.deliver()


@pytest.fixture
def plug(driver):
    driver.app.devices.listen_for_pads()
    pads = []
    yield lambda: pads.append(VirtualPad(driver)) or pads[-1]
    for pad in pads:
        pad.unplug()
    assert not driver.app.devices.pads


def test_a_controller_goes_from_the_title_to_a_throw(driver, plug):
    pad = plug()
    pad.push(pygame.CONTROLLER_AXIS_LEFTY, 30_000)
    assert driver.scene.controls.focus in ("learn", "puzzles")
    pad.press(pygame.CONTROLLER_BUTTON_DPAD_UP)
    for _ in range(9):  # a character, a name, the seats, the game, the lesson, and Roll
        pad.press(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(driver.scene, GoNutsTable) and len(driver.scene.live.match.events) == 2


def test_each_person_races_with_their_own_controller(driver, plug):
    table = racing(driver, ["human", "human"])
    first, second = plug(), plug()
    go(driver, table)
    second.press(pygame.CONTROLLER_BUTTON_A)
    first.press(pygame.CONTROLLER_BUTTON_A)
    driver.wait(0.5)
    assert throws(table.live.match) == [1, 0]
