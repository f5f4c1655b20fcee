"""Slow painting, done a slice at a time between frames.

An errand is an ordinary function. It runs on the frame loop's thread, so it needs no locks, and it is set
aside only where it calls `give_way` or waits. Outside an errand those calls do nothing special.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")


@cache
def helper() -> ThreadPoolExecutor:
    """For work that lets go of the interpreter, as drawing an SVG does."""
    return ThreadPoolExecutor(2, "painter")


def dismiss_helper() -> None:
    """Its threads finish now, so that none is inside a library while that is being shut down."""
    helper().shutdown()
    helper.cache_clear()


class Errand(greenlet):
    deadline = 0.0

    def work_until(self, deadline: float) -> bool:
        """Whether it is finished. It takes one step however late it is."""
        self.deadline = deadline
        if not self.dead:
            self.switch()
        return self.dead

    def drop(self) -> None:
        self.throw()


def in_errand() -> bool:
    return isinstance(getcurrent(), Errand)


def give_way() -> None:
    """Let the next frame go first, if this errand's time is up."""
    errand = getcurrent()
    if isinstance(errand, Errand) and errand.parent is not None and time.perf_counter() >= errand.deadline:
        errand.parent.switch()


def result_of(job: Future[T]) -> T:
    errand = getcurrent()
    while isinstance(errand, Errand) and wait([job], max(0, errand.deadline - time.perf_counter())).not_done:
        give_way()
    return job.result()


def on_the_side(work: Callable[[], T]) -> T:
    """For work that cannot give way. In an errand the helper does it, and frames go on meanwhile."""
    return result_of(helper().submit(work)) if in_errand() else work()
