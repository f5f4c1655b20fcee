"""Easing, and scripts: generators that tell an animation one step at a time."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def closing(dt: float, seconds: float) -> float:
    """The share of a gap to close in this frame, so that it is all but shut after `seconds`."""
    return 1 - math.exp(-4 * dt / seconds)


def towards(value: float, goal: float, dt: float, seconds: float) -> float:
    value += (goal - value) * closing(dt, seconds)
    return goal if abs(goal - value) < 0.01 else value


@dataclass(frozen=True)
class Tween:
    seconds: float
    show: Callable[[float], None] = lambda _t: None  # called with 0 to 1, and always with 1 at the end


Script = Iterator[Tween | float]  # a number is a pause


class Director:
    """Runs scripts in order. Time left over from one step goes to the next, so any frame rate agrees."""

    def __init__(self) -> None:
        self._scripts: list[Script] = []
        self._step: Tween | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def run(self, script: Script) -> None:
        self._scripts.append(script)

    def update(self, dt: float) -> None:
        while self._scripts:
            if self._step is None:
                step = next(self._scripts[0], None)
                if step is None:
                    self._scripts.pop(0)
                    continue
                self._step, self._elapsed = step if isinstance(step, Tween) else Tween(step), 0.0
            left = self._step.seconds - self._elapsed
            if dt < left:
                self._elapsed += dt
                self._step.show(self._elapsed / self._step.seconds)
                return
            dt -= left
            self._step.show(1.0)
            self._step = None

    def finish(self) -> None:
        self.update(math.inf)
