"""The frame loop, and the services that scenes share."""

import gc
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2
from pygame.typing import Point

from ..dice import render
from ..i18n import LANGUAGES, use_language
from ..store.documents import Settings
from ..store.storage import Storage
from ..ui import theme
from ..ui.cached_layer import CachedLayer
from ..ui.canvas import Canvas
from ..ui.inputs import Devices, Dropped, Input, Pointer, Press
from ..ui.sound import Sound
from .crash import recover
from .drops import open_dropped
from .kit import kits
from .manager import Scenes
from .notices import Notices
from .title import Title
from .window import open_window, system_language

FRAME_RATE = 60
LONGEST_FRAME = 0.1  # after a stall the clock goes on from where it stopped, so nobody catches up
_NAP = 0.03
_AFTERGLOW = 0.5  # seconds of drawing after an input, for hovers to settle
_CHORE_TIME = 0.008


class App:
    def __init__(
        self, *, speed: float = 1, size: tuple[int, int] | None = None, strict: bool = False
    ) -> None:
        """With `strict`, an unexpected error is raised instead of shown."""
        self.speed, self._strict = speed, strict
        self.window = open_window(size)
        self.canvas = Canvas(self.window.get_surface())
        self.cached_layer = CachedLayer()
        self.storage = Storage()
        self.sound = Sound()
        self.devices = Devices(self._on_stage, self._inside)
        self.notices = Notices(self.storage.notices)
        self.thinker = ThreadPoolExecutor(1, "thinker")
        self.rng = Random()  # for show only; never for a result
        self.running = True
        self.exit_at_end = False
        self.now = 0.0
        self._awake_until = _AFTERGLOW
        self._show_focus = False
        self._last_click = (-1.0, Vector2())
        self._fade: tuple[Surface, float] | None = None
        self._full_screen = False
        self._chores: Iterator[None] | None = self._warm_up()
        self._obey_settings()
        self.scenes = Scenes()
        self.scenes.push(Title(self))
        self._drawn: int | None = None

    @property
    def settings(self) -> Settings:
        return self.storage.settings.value

    def change_settings(self, **changes: Any) -> None:
        self.storage.settings.change(lambda settings: replace(settings, **changes))
        self._obey_settings()
        self.canvas.forget_layers()

    def remember_tip(self, key: str) -> None:
        self.storage.settings.change(lambda settings: replace(settings, tips_seen=settings.tips_seen | {key}))

    def _obey_settings(self) -> None:
        settings = self.settings
        use_language(settings.language if settings.language in LANGUAGES else system_language())
        self.canvas.text_size, self.canvas.high_contrast = settings.text_size / 100, settings.high_contrast
        self.sound.adjust(0 if settings.mute else settings.volume / 100, settings.music)
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            if settings.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _warm_up(self) -> Iterator[None]:
        """Everything that can wait until the title is up."""
        yield from self.sound.load()
        self._obey_settings()
        self.devices.listen_for_pads()
        yield from render.warm_up([skin for kit in kits().values() for skin in kit.skins])
        gc.freeze()  # so that a full collection never walks the libraries in mid-throw

    def do_chores(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        for _step in self._chores or ():
            if time.perf_counter() >= end:
                return
        self._chores = None

    def _on_stage(self, at: Point) -> Vector2:
        # On a high-density screen the pointer is measured in points, not pixels.
        return self.canvas.on_stage(Vector2(at) * self.canvas.surface.width / self.window.size[0])

    def _inside(self, at: Point) -> bool:
        return pygame.Rect((0, 0), self.window.size).inflate(-2, -2).collidepoint(at)

    def wake(self) -> None:
        self._awake_until = self.now + _AFTERGLOW

    def expect_double_click(self, at: Vector2) -> None:
        self._last_click = (self.now, at)

    @property
    def awake(self) -> bool:
        return self.now < self._awake_until or self.scenes.top.busy or self._drawn != self.scenes.changes

    def run(self) -> None:
        sys.setswitchinterval(0.001)  # a thinking AI hands the interpreter back well within a frame
        clock = pygame.Clock()
        while self.running:
            dt = clock.tick(FRAME_RATE) / 1000
            self.step(pygame.event.get(), dt)
            if self._chores:
                self.do_chores(0 if self.scenes.top.busy else _CHORE_TIME)
            elif not self.awake:
                time.sleep(_NAP)

    def step(self, events: Iterable[pygame.Event], dt: float, *, draw: bool = True) -> None:
        """One frame."""
        try:
            self._step(events, min(dt, LONGEST_FRAME), draw)
        except Exception as error:
            if self._strict:
                raise
            recover(self, error)

    def _step(self, events: Iterable[pygame.Event], dt: float, draw: bool) -> None:
        self.now += dt
        self.canvas.fit(self.window.get_surface())
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.running = False
            elif (given := self.devices.read(event)) and not self._is_second_click(given):
                self._dispatch(given)
            if event.type not in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):  # sticks tremble
                self.wake()
        if self.notices.update(dt) or self.scenes.top.busy:
            self.wake()
        self.scenes.top.update(dt * self.speed)
        if draw and self.awake:
            self.draw(dt)

    def _is_second_click(self, given: Input) -> bool:
        """The second half of a double click must not reach whatever the first half uncovered."""
        when, where = self._last_click
        recent = self.now - when < theme.DOUBLE_CLICK
        return (
            isinstance(given, Pointer)
            and given.kind == "down"
            and recent
            and given.at.distance_to(where) < 12
        )

    def _dispatch(self, given: Input) -> None:
        self.wake()
        if isinstance(given, Dropped):
            open_dropped(self, given.path)
        elif isinstance(given, Press) and given.action == "full screen":
            self.change_settings(full_screen=not self.settings.full_screen)
        else:
            if isinstance(given, Press) and given.action:
                self._show_focus = True
            elif isinstance(given, Pointer) and given.kind == "down":
                self._show_focus = False
            if isinstance(given, Press) or (isinstance(given, Pointer) and given.kind == "down"):
                self.notices.dismiss()
            self.scenes.top.handle(given)

    def draw(self, dt: float = 0) -> None:
        canvas = self.canvas
        canvas.fit(self.window.get_surface())
        if self._drawn not in (None, self.scenes.changes) and not self.settings.reduced_motion:
            self._fade = (canvas.surface.copy(), theme.GLIDE)
        self._drawn = self.scenes.changes
        self.scenes.draw(canvas, dt, self._show_focus)
        self.notices.draw(canvas, self.scenes.top.notice_box)
        if self._fade:
            picture, left = self._fade[0], self._fade[1] - min(dt, 2 / FRAME_RATE)
            self._fade = (picture, left) if left > 0 and dt and picture.size == canvas.surface.size else None
            if self._fade:
                picture.set_alpha(round(255 * (left / theme.GLIDE) ** 2))
                canvas.surface.blit(picture)
                self.wake()
        self.window.flip()

    def close(self) -> None:
        self.scenes.close()
        self.thinker.shutdown(cancel_futures=True)
        self.storage.close()
        self.window.destroy()
        if pygame.mixer.get_init():
            pygame.mixer.quit()
