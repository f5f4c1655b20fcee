"""The frame loop."""

import gc
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import pygame
from pygame import Vector2
from pygame.typing import Point

from ..i18n import LANGUAGES, use_language
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.inputs import Devices, Dropped, Input, Pointer, Press
from .placement import Placement
from .requests import Crashed, FileDropped, Request
from .screen import CrossFade, Screen
from .services import Services
from .stack import SceneStack
from .window import open_window, system_language

FRAME_RATE = 60


class App(Services):
    def __init__(
        self,
        route: "Callable[[App, Request], None]",
        rehearse: Callable[[Canvas], Iterable[None]] = lambda _canvas: (),
        *,
        speed: float = 1,
        size: tuple[int, int] | None = None,
        strict: bool = False,
    ) -> None:
        """`route` answers each request for a screen. With `strict`, an error is raised instead of shown.

        `rehearse` paints ahead, in short steps, what would be slow on first use at the window's size.
        """
        self._route, self._rehearse, self._strict = route, rehearse, strict
        self.window = open_window(size)
        super().__init__(Devices(self.window, self._on_stage), speed)
        self._placement = None if size else Placement(self.window, self.settings.window)
        self.screen = Screen(self.window)
        self.canvas = Canvas(self.screen.surface)
        self.scenes = SceneStack()
        self._show_focus = False
        self._fade = CrossFade()
        self._full_screen = False
        self._chores = {"start": self._warm_up(), "size": self._prepare()}
        self._drawn: int | None = None
        self._obey_settings()

    def go(self, request: Request) -> None:
        self._route(self, request)

    def change_settings(self, **changes: Any) -> None:
        super().change_settings(**changes)
        self._obey_settings()
        self.canvas.forget_layers()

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
        gc.freeze()  # so that a full collection never walks the libraries in mid-throw

    def _prepare(self) -> Iterator[None]:
        """Sets the large pictures' memory aside first, which is slow when it is new."""
        if not self._fade.running:
            self._fade.old.take(self.canvas.surface)
        yield
        self.cached_layer.reserve(self.canvas)
        yield
        yield from self._rehearse(self.canvas.rehearsal())

    def paint_ahead(self, rehearse: Callable[[Canvas], Iterator[None]]) -> None:
        """For what the scene on top may soon need."""
        self._chores["scene"] = rehearse(self.canvas.rehearsal())

    def _fit(self) -> None:
        if self.canvas.fit(self.screen.surface):
            self._chores.pop("scene", None)
            self._chores["size"] = self._prepare()

    def do_chores(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        for name, steps in list(self._chores.items()):
            for _step in steps:
                if time.perf_counter() >= end:
                    return
            del self._chores[name]

    def _on_stage(self, at: Point) -> Vector2:
        # On a high-density screen the pointer is measured in points, not pixels.
        return self.canvas.on_stage(Vector2(at) * self.canvas.surface.width / self.window.size[0])

    @property
    def awake(self) -> bool:
        return (
            self.now < self._awake_until
            or self.scenes.top.busy
            or self._drawn != self.scenes.changes + self._cuts
        )

    def run(self) -> None:
        sys.setswitchinterval(theme.THREAD_SWITCH)
        clock = pygame.Clock()
        while self.running:
            dt = clock.tick(FRAME_RATE) / 1000
            self.step(pygame.event.get(), dt)
            self.use_spare_time()
            if not (self._chores or self.awake):
                time.sleep(theme.NAP)

    def use_spare_time(self) -> None:
        """After each frame. A screen that has just opened has had a slow one already."""
        if not self._fade.running:
            self.do_chores(0 if self.scenes.top.busy else theme.CHORE_TIME)

    def step(self, events: Iterable[pygame.Event], dt: float, *, draw: bool = True) -> None:
        """One frame."""
        try:
            self._step(events, min(dt, theme.LONGEST_FRAME), draw)
        except Exception as error:
            if self._strict:
                raise
            self.go(Crashed(error))

    def _step(self, events: Iterable[pygame.Event], dt: float, draw: bool) -> None:
        self.now += dt
        self._fit()
        events = list(events)
        if self._placement:
            self._placement.follow({event.type for event in events}, full_screen=self._full_screen)
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.running = False
            elif (given := self.devices.read(event)) and not self._is_second_click(given):
                self._dispatch(given)
            if event.type not in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):  # sticks tremble
                self.wake()
        if self.notices.update(dt) or self.scenes.top.busy:
            self.wake()
        # The system takes no notice of controllers, nor of a game that is being watched.
        pygame.display.set_allow_screensaver(self.now > self._awake_until + theme.LEFT_ALONE)
        self.scenes.top.update(dt * self.speed)
        if draw and (self.awake or self._redraw):
            self._redraw = False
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
            self.go(FileDropped(given.path))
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
        self._fit()
        if self._drawn not in (None, self.scenes.changes + self._cuts) and not self.settings.reduced_motion:
            self._fade.start(canvas.surface)
        self._drawn = self.scenes.changes + self._cuts
        self.scenes.draw(canvas, dt, self._show_focus, self._drawn)
        self.notices.draw(canvas, self.scenes.top.notice_box)
        self._fade.draw(canvas.surface, min(dt, 2 / FRAME_RATE))
        if self._fade.running:
            self.wake()
        self.screen.show()

    def close(self) -> None:
        if self._placement and self._placement.moved:
            super().change_settings(window=self._placement.place)
        self.scenes.close()
        self.worker.close()
        self.storage.close()
        self.window.destroy()
        if pygame.mixer.get_init():
            pygame.mixer.quit()
