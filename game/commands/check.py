"""Validate any of the game's files and say what it is."""

import argparse
import re
import sys
from pathlib import Path

from ..files import BadFile, decode, read_bytes
from ..games.kerfuffle.level_files import parse_level
from ..games.kerfuffle.level_text import refuse_rich_text
from ..games.kerfuffle.rules.cards import Deck
from ..games.kerfuffle.rules.levels import Board, Position, Puzzle
from ..games.kerfuffle.workshop.codes import unpacked
from ..store.documents import Document, read_document
from ..store.records import LARGEST_RECORD, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    failed = False
    for path in arguments.files:
        try:
            print(f"{path}: {_describe(path)}")
        except BadFile as error:
            failed = True
            print(error, file=sys.stderr)
    return int(failed)


def _describe(path: Path) -> str:
    data = read_bytes(path, LARGEST_RECORD)
    refuse_rich_text(path, data)
    text = decode(data).lstrip()
    if path.suffix.lower() == ".jsonl" or re.match(r'\{[^\n]*"kind"\s*:\s*"match"', text):
        return _describe_record(path)
    if path.suffix.lower() == ".json" or text.startswith("{"):
        document = read_document(path, Document)
        return f"a {type(document).__name__.lower()} file, version {document.version}"
    is_code = text.upper().startswith("DICENIGHT")
    reading = parse_level(path, unpacked(text, path) if is_code else read_bytes(path))
    if flaw := reading.flaw_after_solving():
        raise flaw
    what = ("a code for " if is_code else "") + _describe_level(reading.level)
    return f"{what}. {reading.caution}" if reading.caution else what


def _describe_record(path: Path) -> str:
    record = read_record(path)
    match, state = record.match, record.match.state
    about = f"{match.game.title}, {len(match.seats)} seats, {len(match.events)} events, {state.turns} turns"
    if record.torn:
        about += "; its last line is torn and left out"
    if state.outcome:
        return f"a record of {about}; won by seat {' and '.join(map(str, state.outcome.winners))}"
    return f"a save of {about}; seat {state.seat} to play"


def _describe_level(level: Board | Deck | Position) -> str:
    if isinstance(level, Deck):
        return f"a deck, {level.name!r}, with {level.size} cards of {len(level.cards)} kinds"
    size = f"{level.layout.rows} by {level.layout.cols}"
    if isinstance(level, Board):
        return f"a board, {level.name!r}, {size}, with {len(level.layout.starts)} start squares"
    if not isinstance(level, Puzzle):
        return f"a position, {size}, with {len(level.dice)} dice in the hand"
    return f"a puzzle, {level.name!r}, {size}, with {len(level.dice)} dice that can all be placed"
