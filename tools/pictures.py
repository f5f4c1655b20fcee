"""Take the pictures for the README from the real scenes. Run: python -m tools.pictures"""

import os
import tempfile
from pathlib import Path

import pygame
from msgspec.structs import replace
from PIL import Image

from game.commands.bench.driver import Driver
from game.engine import Match, Player, Setup, seats_for
from game.games.catalogue import GAMES
from game.games.go_nuts.rules import Options as GoNutsOptions
from game.games.kerfuffle.rules.cards import Deck
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.rules.state import Options
from game.games.kerfuffle.shelf import find_level
from game.scenes.aftergame.review import ReviewPage
from game.scenes.go_nuts import layout as park
from game.scenes.kerfuffle import layout as felt
from game.scenes.routes import open_app
from game.scenes.routes.tables import open_table
from game.store.journal import Journal
from game.store.records import Record

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_PLAYERS: tuple[Player, ...] = ("human", "medium", "human", "hard")


def grab(driver: Driver) -> Image.Image:
    driver.app.notices.say("")
    driver.app.draw()
    surface = driver.app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save(driver: Driver, name: str) -> None:
    grab(driver).save(FOLDER / f"{name}.jpg", quality=88, subsampling=0)


def go_nuts(driver: Driver) -> None:
    seats = tuple(replace(seat, helpers=frozenset({"coach"})) for seat in seats_for(_PLAYERS))
    match = Match(GAMES["go-nuts"], Setup(seats, GoNutsOptions(), 11))
    state = match.state
    while not (state.turns > 7 and seats[state.seat].human and state.can_bank and state.dice == 4):
        state = match.apply(match.next_event())
    open_table(driver.app, Journal.begin(driver.app.storage, match))
    driver.wait(0.5)
    driver.let_think()
    save(driver, "go-nuts")
    frames = []
    driver.send(driver.down(park.TRAY.center))
    for frame in range(84):
        if frame < 24:
            x = 480 - 6 * frame if frame < 20 else 360 + 45 * (frame - 19)
            at = (x, 440 + 14 * (frame % 4 < 2) if frame < 20 else 440 - 14 * (frame - 19))
            driver.send(driver.move(at), *([driver.up(at)] if frame == 23 else []))
        else:
            driver.send(dt=0.04)
        frames.append(grab(driver).crop((240, 84, 1280, 604)).resize((700, 350), Image.Resampling.LANCZOS))
    frames[0].save(
        FOLDER / "throw.webp", save_all=True, append_images=frames[1:], duration=40, loop=0, quality=75
    )
    match.play_out()
    driver.app.scenes.go_home(ReviewPage(driver.app, Record(match)))
    driver.let_think()
    save(driver, "review")


def kerfuffle(driver: Driver) -> None:
    options = Options(find_level(Board, "classic"), find_level(Deck, "classic"))
    match = Match(GAMES["kerfuffle"], Setup(seats_for(_PLAYERS), options, 3))
    state = match.state
    while not (
        state.turns > 11 and state.seat % 2 == 0 and state.phase == "place" and len(state.turn.hand) > 3
    ):
        state = match.apply(match.next_event())
    open_table(driver.app, Journal.begin(driver.app.storage, match))
    pips = next(iter(driver.scene.hand.editor.best().values()))
    home = felt.hand(len(state.turn.hand))[0][[die.pips for die in state.turn.hand].index(pips)]
    driver.send(driver.down(home), driver.move((800, 430)))
    driver.wait(0.5)
    save(driver, "kerfuffle")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", DICE_NIGHT_HOME=home, LANGUAGE="en"
        )
        driver = Driver(open_app(size=(1280, 800), strict=True))
        driver.app.rng.seed(2)
        save(driver, "title")
        go_nuts(driver)
        kerfuffle(driver)
        driver.app.close()


if __name__ == "__main__":
    main()
