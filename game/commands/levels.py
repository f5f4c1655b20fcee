"""List the boards, decks and puzzles."""

import argparse
import json
import sys
from typing import Any

from ..games.kerfuffle.shelf import read_shelf
from .arguments import add_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    shelf = read_shelf()
    entries: list[dict[str, Any]] = []
    for board in shelf.boards:
        grid = board.level.layout
        size = {"rows": grid.rows, "cols": grid.cols, "pile": board.level.pile}
        entries.append({"kind": "board", "name": board.key, "title": board.level.name, **size})
    for deck in shelf.decks:
        size = {"cards": deck.level.size, "kinds": len(deck.level.cards)}
        entries.append({"kind": "deck", "name": deck.key, "title": deck.level.name, **size})
    for puzzle in shelf.puzzles:
        about = {"title": puzzle.level.name, "chapter": puzzle.level.chapter, "dice": len(puzzle.level.dice)}
        entries.append({"kind": "puzzle", "name": puzzle.key, **about})
    for problem in shelf.problems:
        print(problem, file=sys.stderr)
    if arguments.json:
        print(json.dumps(entries))
    else:
        for entry in entries:
            kind, name, title, *_rest = entry.values()
            details = ", ".join(f"{key}: {value}" for key, value in list(entry.items())[3:])
            print(f"{kind:7}{name:14} {title:22} {details}")
    return int(bool(shelf.problems))
