"""Turns the window's events from mouse, keyboard and controllers into a few kinds of input."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pygame
from pygame import Rect, Vector2
from pygame._sdl2 import controller
from pygame.typing import Point

from . import keyboard, theme

Action = Literal[
    "up", "down", "left", "right", "next", "previous", "accept", "back", "second", "undo", "hint", "rules",
    "pause", "zoom", "full screen",
]  # fmt: skip
DIRECTIONS: dict[str | None, tuple[int, int]] = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
}

_KEYS: dict[int, Action] = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_TAB: "next",
    pygame.K_RETURN: "accept",
    pygame.K_KP_ENTER: "accept",
    pygame.K_SPACE: "accept",
    pygame.K_ESCAPE: "back",
    pygame.K_b: "second",
    pygame.K_u: "undo",
    pygame.K_BACKSPACE: "undo",
    pygame.K_h: "hint",
    pygame.K_g: "zoom",
    pygame.K_F1: "rules",
    pygame.K_F11: "full screen",
}
_BUTTONS: dict[int, tuple[str, Action]] = {
    pygame.CONTROLLER_BUTTON_A: ("A", "accept"),
    pygame.CONTROLLER_BUTTON_B: ("B", "back"),
    pygame.CONTROLLER_BUTTON_X: ("X", "second"),
    pygame.CONTROLLER_BUTTON_Y: ("Y", "undo"),
    pygame.CONTROLLER_BUTTON_START: ("", "pause"),
    pygame.CONTROLLER_BUTTON_BACK: ("", "rules"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("", "previous"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("", "next"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("", "up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("", "down"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("", "left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("", "right"),
}
_STICK: dict[int, tuple[Action, Action]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_PUSHED, _RELEASED = 20_000, 10_000


@dataclass(frozen=True)
class Pointer:
    kind: Literal["down", "move", "up", "wheel"]
    at: Vector2  # on the stage
    inside: bool = True
    scroll: tuple[float, float] = (0, 0)  # in notches of a wheel; a trackpad gives fractions
    touch: bool = False  # a finger did it, and hides what is under it


@dataclass(frozen=True)
class Press:
    action: Action | None
    key: str  # the name of the key or face button
    pad: int | None = None  # which controller, in the order in which they were plugged in
    place: int = 0  # on the keyboard; see `keyboard.py`
    repeat: bool = False  # the key is being held down


@dataclass(frozen=True)
class RightClick:
    at: Vector2


@dataclass(frozen=True)
class Touch:
    """Any finger coming down. Only the first also acts as the pointer."""

    at: Vector2


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far. It is typed only once the player picks a candidate."""

    text: str


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Blur:
    """The window lost focus."""


Input = Pointer | RightClick | Touch | Press | Typed | Composing | Dropped | Blur


def _place(event: pygame.Event) -> int:
    """A remote desktop or an on-screen keyboard may give no place."""
    return event.dict.get("scancode") or keyboard.place_of(event.key)


class Devices:
    def __init__(self, window: pygame.Window, on_stage: Callable[[Point], Vector2]) -> None:
        self._window, self._on_stage = window, on_stage
        self.held: set[int] = set()  # places on the keyboard
        self._labels: dict[int, str] = {}
        self.pads: dict[int, controller.Controller] = {}
        self._pushed: set[tuple[int, int]] = set()
        self._at = Vector2(-1, -1)
        pygame.key.set_repeat(round(theme.KEY_DELAY * 1000), round(theme.KEY_REPEAT * 1000))
        pygame.key.stop_text_input()  # or an input method would swallow the race keys

    def listen_for_pads(self) -> None:
        """Looking for controllers can be slow, so it waits until the title is up."""
        with suppress(pygame.error):
            controller.init()

    def label_of(self, place: int) -> str:
        if place not in self._labels:
            self._labels[place] = keyboard.label_of(place)
        return self._labels[place]

    def typing_in(self, field: Rect) -> None:
        """An input method lists its candidates beside these pixels."""
        points = self._window.size[0] / self._window.get_surface().width
        pygame.key.set_text_input_rect([round(length * points) for length in field])

    def read(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return self._pointer("move", event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._pointer("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClick(self._on_stage(event.pos))
            case pygame.FINGERDOWN:
                width, height = self._window.size
                return Touch(self._on_stage((event.x * width, event.y * height)))
            case pygame.KEYMAPCHANGED:
                self._labels.clear()
            case pygame.MOUSEWHEEL:
                scroll = event.dict.get("precise_x", event.x), event.dict.get("precise_y", event.y)
                return Pointer("wheel", self._at, scroll=scroll)
            case pygame.WINDOWLEAVE:
                return Pointer("move", self._at, inside=False)
            case pygame.KEYDOWN:
                return self._key(event.key, _place(event), event.mod)
            case pygame.KEYUP:
                self.held.discard(_place(event))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.held.clear()
                return Blur()
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # unplugged again already
                    pad = controller.Controller(event.device_index)
                    self.pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.pop(event.instance_id, None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                name, action = _BUTTONS[event.button]
                return Press(action, name, self._pad_number(event.instance_id))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._stick(event.instance_id, event.axis, event.value)
        return None

    def _pointer(self, kind: Literal["down", "move", "up"], event: pygame.Event) -> Pointer:
        self._at = self._on_stage(event.pos)
        inside = pygame.Rect((0, 0), self._window.size).inflate(-2, -2).collidepoint(event.pos)
        return Pointer(kind, self._at, inside, touch=bool(event.dict.get("touch")))

    def _key(self, key: int, place: int, modifiers: int) -> Press | None:
        name, repeat = pygame.key.name(key, use_compat=False).lower(), place in self.held
        if key > 127:  # a layout without Latin letters has its shortcuts where an American one does
            key = keyboard.latin_key(place) or key
        action = _KEYS.get(key)
        # A key that is held down repeats only to move or to erase.
        if repeat and action not in DIRECTIONS and key != pygame.K_BACKSPACE:
            return None
        self.held.add(place)
        if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
            action = "previous"
        elif key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT:
            action = "full screen"
        elif modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) and pygame.K_a <= key <= pygame.K_z:
            action = "undo" if key == pygame.K_z else None  # Cmd-H and its like are the system's
        return Press(action, name, place=place, repeat=repeat)

    def _pad_number(self, instance: int) -> int:
        return list(self.pads).index(instance) if instance in self.pads else 0

    def _stick(self, instance: int, axis: int, value: int) -> Press | None:
        if abs(value) < _RELEASED:
            self._pushed.discard((instance, axis))
        elif abs(value) > _PUSHED and (instance, axis) not in self._pushed:
            self._pushed.add((instance, axis))
            return Press(_STICK[axis][value > 0], "", self._pad_number(instance))
        return None
