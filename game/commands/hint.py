"""Find the legal draft with the most dice for each Kerfuffle position."""

import argparse
import json
import sys
import time
from pathlib import Path

from ..files import BadFile
from ..games.kerfuffle.level_files import read_as
from ..games.kerfuffle.rules.levels import Position
from ..games.kerfuffle.search import best_draft
from .arguments import add_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    failed = False
    for path in arguments.files:
        try:
            _hint(path, arguments.json)
        except BadFile as error:
            failed = True
            print(error, file=sys.stderr)
            if arguments.json:
                print(json.dumps({"error": str(error)}))
    return int(failed)


def _hint(path: Path, as_json: bool) -> None:
    position = read_as(Position, path)
    began = time.perf_counter()
    found = best_draft(position.layout, position.dice, position.limits)
    seconds = round(time.perf_counter() - began, 6)
    dice = [{"row": row, "col": col, "pips": pips} for (row, col), pips in sorted(found.draft.items())]
    if as_json:
        print(json.dumps({"placed": len(dice), "proven": found.proven, "dice": dice, "seconds": seconds}))
        return
    print(f"{path}: {len(dice)} of {len(position.dice)} dice fit{'' if found.proven else ' (more might)'}")
    for die in dice:
        print("  {pips} at row {row}, column {col}".format(**die))
