"""The command line. Each command has a file with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from ..files import BadFile
from ..version import VERSION
from . import bench, check, hint, levels, odds, play, simulate
from .arguments import BadUsage

_COMMANDS = (play, simulate, hint, odds, check, levels, bench)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dice-night", description="Go Nuts and Kerfuffle. With no command, opens the window."
    )
    parser.add_argument("--version", action="version", version=f"Dice Night {VERSION}")
    parser.set_defaults(run=play.run_title, parser=parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run, parser=command)
        module.add_arguments(command)
    return parser


def run(argv: Sequence[str] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "dice-night")  # ties the window to its desktop entry
    # The arrays are small, and idle BLAS threads would spin on a laptop's battery.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the terminal cannot spell
    try:
        arguments = _parser().parse_args(argv)
        try:
            return int(arguments.run(arguments))
        except BadUsage as error:
            arguments.parser.error(str(error))
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except BadFile as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 1
