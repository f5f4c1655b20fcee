"""The cost of a frame in the heaviest scenes, of starting, of memory and of waiting."""

import statistics
import time
from collections.abc import Callable
from itertools import count
from multiprocessing.connection import Connection
from typing import Any

import numpy as np
from msgspec.structs import replace

from ...app.app import App
from ...engine import Match, Setup, seats_for
from ...games.catalogue import GAMES
from ...games.go_nuts import rules as go_nuts
from ...games.kerfuffle.rules.cards import Card, Dice
from ...games.kerfuffle.rules.grid import Grid
from ...games.kerfuffle.rules.levels import Board
from ...games.kerfuffle.rules.state import Options, Turn
from ...games.kerfuffle.shelf import find_level
from ...scenes.frames.requests import StartMatch
from ...scenes.routes import open_app
from . import probes, toss
from .driver import Driver
from .endurance import watch_a_game

_THROWS, _RACES = 25, 25


def _board_of_90(options: Options) -> Grid:
    setups = (Setup(seats_for(["hard"] * 4), options, seed) for seed in count())
    states = (state for setup in setups for state in _played(Match(GAMES["kerfuffle"], setup)).states())
    grid: Grid = next(state.grid for state in states if len(state.grid.dice) >= 90)
    return grid


def _played(match: Match[Any]) -> Match[Any]:
    match.play_out()
    return match


def _frames_until(driver: Driver, done: Callable[[], object]) -> list[float]:
    times = []
    while not done():
        began = time.perf_counter()
        driver.send()
        times.append((time.perf_counter() - began) * 1000)
    return times


def _cut_to(driver: Driver, **changes: Any) -> None:
    table = driver.scene
    table.live.match.state = replace(table.live.match.state, **changes)
    table.show(table.live.match.state)
    driver.wait(0.5)


def _throws(driver: Driver, dice: int) -> list[float]:
    """Every frame from the click until the hand lies in its rows."""
    options = Options(find_level(Board, "classic"), play_on=True)
    grid = _board_of_90(options)
    driver.app.go(StartMatch("kerfuffle", Setup(seats_for(["human"] * 4), options, 1)))
    table, times = driver.scene, []
    card = Card("Handful", "A six takes this many dice.", effects=(Dice((1, 2, 3, 4, 5, dice)),))
    for turn in range(_THROWS):
        _cut_to(
            driver,
            grid=grid,
            piles=table.live.match.opening.piles,
            turns=turn,
            turn=Turn(drawn=True, card=card, big_die=6),
        )
        table.roll()
        times += _frames_until(driver, lambda: table.shown.phase == "place")
    return times


def _races(driver: Driver) -> list[float]:
    """Every frame from the countdown to the last dog, with five dice and three dogs."""
    driver.app.go(StartMatch("go-nuts", Setup(seats_for(["hard"] * 4), go_nuts.Options(1000), 1)))
    table, times = driver.scene, []
    for turn in range(_RACES):
        _cut_to(
            driver,
            seat=0,
            turns=turn,
            dice=5,
            points=0,
            rolling=False,
            race=go_nuts.Race((1, 2, 3), (0,) * 4),
        )
        times += _frames_until(driver, lambda: not table.live.state.race)
    return times


def _bare_frame_ms(app: App) -> float:
    times = []
    for _frame in range(600):
        began = time.perf_counter()
        app.window.get_surface().fill("darkgreen")
        app.window.flip()
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def _play(pipe: Connection) -> None:
    app = open_app(size=probes.SIZE, strict=True)
    driver = Driver(app, draw=True)
    driver.patient = False
    driver.send()
    app.do_chores(60)
    bare = _bare_frame_ms(app)
    race, twelve, six = _races(driver), _throws(driver, 12), _throws(driver, 6)
    p99 = [float(np.percentile(times, 99)) for times in (six, race, twelve)]
    figures = {
        "bare_frame_ms": bare,
        "frame_ms_p99": max(p99[:2]),
        "frame_ms_p99_six_dice": p99[0],
        "frame_ms_p99_race": p99[1],
        "frame_ms_p99_twelve_dice": p99[2],
        "frame_ms_median": statistics.median(six + race),
        "frames": len(six + race + twelve),
        "idle_cpu_percent": probes.idle_percent(app.run, lambda: setattr(app, "running", False)),
    }
    app.speed = 12
    for number in range(1, 5):
        watch_a_game(driver, number)
        driver.click("review")
        driver.let_think()
        driver.wait(0.5)
    figures["peak_mb"] = probes.megabytes(peak=True)
    app.close()
    pipe.send(figures)


def measure() -> dict[str, float]:
    return {
        "start_seconds": probes.start_seconds(probes.title),
        "bare_start_seconds": probes.start_seconds(probes.bare_start),
        **probes.answer_of(_play),
        **probes.answer_of(probes.bare_idle),
        "toss_ms_p99": toss.measure(3000)["toss_ms_p99"],
    }
