"""Open the window straight at a table."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Any

from ..engine import Match, Setup, seats_for
from ..games.catalogue import GAMES
from ..i18n import _
from .arguments import add_table, options_from
from .failure import had_to_stop, say, show_box

if TYPE_CHECKING:
    from ..app.app import App

NO_SCREEN = """Dice Night found no screen to open its window on.
These commands need none: simulate, hint, odds, check and levels. Add --help to any of them."""


def _speed(text: str) -> float:
    try:
        if 0.01 <= float(text) <= 10_000:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0.01 to 10000")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser)
    parser.add_argument("--speed", type=_speed, default=1.0, help="multiplies the pace of the whole clock")
    parser.add_argument("--exit-at-end", action="store_true", help="print the result as JSON and close")


def _in_window(speed: float, begin: Callable[["App"], None], *, attended: bool = True) -> int:
    from ..app.window import NoScreen
    from ..scenes.routes import open_app
    from ..store.storage import StorageBug

    try:
        with closing(open_app(speed=speed)) as app:
            begin(app)
            app.run()
    except NoScreen as error:
        say(NO_SCREEN)
        if attended and sys.platform != "linux":  # there a box needs the very screen that is missing
            show_box(_("Dice Night had to stop"), str(error.__cause__ or NO_SCREEN))
        return 1
    except StorageBug:
        pass  # the player has been told, and has played on
    except Exception as error:
        had_to_stop(error, in_a_box=attended)
        return 1
    return 0


def run_title(_arguments: argparse.Namespace) -> int:
    return _in_window(1, lambda _app: None)


def run(arguments: argparse.Namespace) -> int:
    from ..engine.chance import new_seed
    from ..scenes.routes.tables import open_table
    from ..store.journal import Journal

    options = options_from(arguments, on_the_beat=False)
    seed = new_seed() if arguments.seed is None else arguments.seed
    matches: list[Match[Any]] = []

    def begin(app: "App") -> None:
        app.exit_at_end = arguments.exit_at_end
        matches.append(Match(GAMES[arguments.game], Setup(seats_for(arguments.seats), options, seed)))
        open_table(app, Journal.begin(app.storage, matches[0]))

    status = _in_window(arguments.speed, begin, attended=not arguments.exit_at_end)
    if status or not arguments.exit_at_end:
        return status
    state = matches[0].state
    if not state.outcome:
        print("The window closed before the game was over.", file=sys.stderr)
        return 1
    print(json.dumps({"winners": state.outcome.winners, "turns": state.turns}))
    return 0
