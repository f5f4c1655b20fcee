"""All the levels there are: the built-in ones, then the players' own."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from ...assets import LEVELS
from ...files import BadFile, home, read_bytes, replace_file
from ...i18n import _
from .level_files import L, Level, board_file, kind_of, read_as, read_level
from .rules.cards import Deck
from .rules.levels import Board, Puzzle


@dataclass(frozen=True)
class Shelved(Generic[L]):
    key: str  # what commands and settings call it: the file's name, after "own/" for the players' own
    level: L
    path: Path

    @property
    def built_in(self) -> bool:
        return not self.key.startswith("own/")


@dataclass
class Shelf:
    boards: list[Shelved[Board]] = field(default_factory=list)
    decks: list[Shelved[Deck]] = field(default_factory=list)
    puzzles: list[Shelved[Puzzle]] = field(default_factory=list)
    problems: list[BadFile] = field(default_factory=list)

    def add(self, key: str, path: Path) -> None:
        try:
            level = read_level(path)
        except BadFile as problem:
            self.problems.append(problem)
            return
        if isinstance(level, Board):
            self.boards.append(Shelved(key, level, path))
        elif isinstance(level, Deck):
            self.decks.append(Shelved(key, level, path))
        elif isinstance(level, Puzzle):
            self.puzzles.append(Shelved(key, level, path))


def own_folder() -> Path:
    return home() / "levels"


def _files(folder: Path, pattern: str = "**/*") -> list[Path]:
    try:
        # Notepad likes to add .txt.
        found = [path for path in folder.glob(pattern) if path.name.lower().endswith((".toml", ".toml.txt"))]
    except OSError:
        return []
    return sorted((p for p in found if not p.name.startswith(".")), key=lambda p: (p.stem != "classic", p))


def own_key(path: Path) -> str:
    return "own/" + path.relative_to(home()).with_suffix("").as_posix().removeprefix("levels/")


def read_shelf(*, puzzles: bool = True) -> Shelf:
    """Without `puzzles` the built-in ones are left unread, which is quicker."""
    shelf = Shelf()
    for path in _files(LEVELS):
        if puzzles or path.parent.name != "puzzles":
            shelf.add(path.stem, path)
    for path in _files(home(), "*") + _files(own_folder()):
        shelf.add(own_key(path), path)
    return shelf


def find_level(kind: type[L], name: str) -> L:
    """A level by its name, or by the path of its file."""
    folder = LEVELS / f"{kind.__name__.lower()}s"
    built_in = {path.stem: path for path in _files(folder)}
    if name.lower() in built_in:
        return read_as(kind, built_in[name.lower()])
    shelf = read_shelf(puzzles=False)
    levels: list[Shelved[Any]] = [*shelf.boards, *shelf.decks]
    for entry in levels:
        if isinstance(entry.level, kind) and name == entry.key:
            return entry.level
    if Path(name).exists() or Path(name).suffix:
        return read_as(kind, Path(name))
    cause = _("there is no such file, and the built-in ones are: {names}")
    raise BadFile(Path(name), cause.format(names=", ".join(built_in)))


def _own_path(name: str, data: bytes) -> Path:
    """Where to keep a level without overwriting another. Names are only text, so they are filtered."""
    stem = re.sub(r"[\W_]+", "-", name.casefold()).strip("-")[:40]
    number = 1
    while (path := own_folder() / f"{stem or 'level'}-{number}.toml").exists() and path.read_bytes() != data:
        number += 1
    return path


def adopt(path: Path) -> Shelved[Level]:
    """Copy a level file into the players' own."""
    level, data = read_level(path), read_bytes(path)
    if kind_of(level) == "position":
        raise BadFile(path, _('a position cannot be played; make it kind = "puzzle"'), key="kind")
    target = _own_path(level.name, data)
    replace_file(target, data, keep_previous=False)
    return Shelved(own_key(target), level, target)


def save_board(board: Board, over: Path | None = None) -> Shelved[Board]:
    data = board_file(board)
    path = over or _own_path(board.name, data)
    replace_file(path, data)
    return Shelved(own_key(path), board, path)
