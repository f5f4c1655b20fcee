"""Measurements that need a process of their own. Imports are late, because starting up is what is timed."""

import multiprocessing
import statistics
import threading
import time
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

SIZE = (1920, 1080)
_IDLE_SECONDS = 5


def spawn(job: Callable[..., None], *arguments: Any) -> tuple[BaseProcess, Any]:
    """Start `job(pipe, *arguments)` in a fresh interpreter. Returns it and the pipe's other end."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=job, args=(theirs, *arguments))
    process.start()
    theirs.close()
    return process, ours


def answer_of(job: Callable[..., None], *arguments: Any) -> Any:
    process, pipe = spawn(job, *arguments)
    try:
        return pipe.recv()
    finally:
        process.join()


def start_seconds(job: Callable[[Connection], None], runs: int = 5) -> float:
    times = []
    for _run in range(runs):
        began = time.perf_counter()
        process, pipe = spawn(job)
        pipe.recv()
        times.append(time.perf_counter() - began)
        process.join()
    return statistics.median(times)


def megabytes(peak: bool = False) -> float:
    import psutil

    status = Path("/proc/self/status")
    if peak and status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    memory = psutil.Process().memory_info()
    return float(getattr(memory, "peak_wset", memory.rss) if peak else memory.rss) / 1e6


def cpu_percents(run: Callable[[], None], stop: Callable[[], None], spells: Sequence[float]) -> list[float]:
    """The share of one core that a loop uses, in each of these spells of seconds."""
    shares = []

    def watch() -> None:
        for seconds in spells:
            cpu, clock = time.process_time(), time.perf_counter()
            time.sleep(seconds)
            shares.append(100 * (time.process_time() - cpu) / (time.perf_counter() - clock))
        stop()

    threading.Thread(target=watch, daemon=True).start()
    run()
    return shares


def title(pipe: Connection) -> None:
    from ...scenes.routes import open_app

    app = open_app(size=SIZE, strict=True)
    app.step([], 0)
    pipe.send(None)
    app.close()


def _bare_window() -> Any:
    import pygame

    pygame.display.init()
    window = pygame.Window("bare", SIZE)
    window.get_surface().fill("darkgreen")
    window.flip()
    return window


def bare_start(pipe: Connection) -> None:
    _bare_window()
    pipe.send(None)


def bare_idle(pipe: Connection) -> None:
    import pygame

    window, done = _bare_window(), threading.Event()

    def loop() -> None:
        while not done.is_set():
            pygame.event.get()
            time.sleep(0.03)

    (idle,) = cpu_percents(loop, done.set, [_IDLE_SECONDS])
    pipe.send({"bare_idle_cpu_percent": idle, "bare_peak_mb": megabytes(peak=True)})
    window.destroy()
