"""Reading boards, decks, puzzles and positions as people really save them."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from msgspec import ValidationError, convert
from msgspec.structs import replace

from ...assets import LEVELS
from ...files import BadFile, check_version, decode, explain, read_bytes
from ...i18n import _
from .rules.cards import Deck
from .rules.levels import BadKey, Board, Position, Puzzle

VERSION = 1

Level = Board | Deck | Puzzle | Position
L = TypeVar("L", bound=Level)
KINDS: dict[str, type[Level]] = {"board": Board, "deck": Deck, "puzzle": Puzzle, "position": Position}

_KEYWORDS = {"kind", "effect", "colour", "shape", "way", "stunt"}  # keys whose values ignore letter case
_SPELLINGS = {"color": "colour", "colors": "colours"}


def kind_of(level: Level) -> str:
    return type(level).__name__.lower()


def read_level(path: Path) -> Level:
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", decode(read_bytes(path)))  # a fence, pasted from the manual
    data = _parse(path, text)
    version = data.pop("version", 1)
    check_version(path, 1 if version in ("1", 1.0) else version, VERSION)
    kind = data.pop("kind", None)
    if not isinstance(kind, str) or kind not in KINDS:
        raise BadFile(path, _("it must be one of: {kinds}").format(kinds=", ".join(KINDS)), key="kind")
    if kind == "puzzle" and not data.get("name"):
        data["name"] = path.stem[:40]
    try:
        level = convert(data, KINDS[kind], strict=False)
    except ValidationError as error:
        fault = error.__cause__
        if isinstance(fault, BadKey):
            raise BadFile(path, str(fault), line=_line_of(text, fault), key=fault.key) from None
        cause, key = explain(error)
        raise BadFile(path, cause, key=key) from None
    return _with_card(path, level) if isinstance(level, Position) and level.card else level


def read_as(kind: type[L], path: Path) -> L:
    level = read_level(path)
    if not isinstance(level, kind):
        cause = _("it is a {found}, not a {wanted}")
        raise BadFile(path, cause.format(found=kind_of(level), wanted=kind.__name__.lower()), key="kind")
    return level


def board_file(board: Board) -> bytes:
    lines = [f"version = {VERSION}", 'kind = "board"', f"name = {json.dumps(board.name, ensure_ascii=False)}"]
    lines += [f"pile = {board.pile}", f'grid = """\n{board.layout.text()}\n"""\n']
    return "\n".join(lines).encode()


def _parse(path: Path, text: str) -> dict[str, Any]:
    if not text.strip():
        raise BadFile(path, _("the file is empty"))
    try:
        data: dict[str, Any] = _tidied(path, tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " ")))
    except ValueError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL)
        cause, line = (found[1], int(found[2])) if found else (str(error), None)
        if line and re.search("[“”‘’„]", text.split("\n")[line - 1]):
            cause = _("use straight quotes, not curly ones")
        raise BadFile(path, _("it is not valid TOML: {cause}").format(cause=cause), line=line) from None
    except RecursionError:
        raise BadFile(path, _("its lists are nested too deeply")) from None
    return data


def _tidied(path: Path, value: Any, key: str = "") -> Any:
    """The same data with its keys and keywords in lower case."""
    if isinstance(value, list):
        return [_tidied(path, item, key) for item in value]
    if isinstance(value, dict):
        table = {}
        for written, item in value.items():
            name = written.strip().lower()
            name = _SPELLINGS.get(name, name)
            if name in table:
                raise BadFile(path, _("this key is given twice"), key=name)
            table[name] = _tidied(path, item, name)
        return table
    if isinstance(value, str) and key not in ("grid", "colours"):
        return value.strip().lower() if key in _KEYWORDS else value.strip()
    return value


def _line_of(text: str, fault: BadKey) -> int | None:
    """The line of the file that holds the faulty row of a drawing."""
    spelling = fault.key.replace("ou", "ou?")
    opening = re.search(rf"""(?im)^[ \t]*["']?{spelling}["']?[ \t]*=[ \t]*("{{3}}|'{{3}})?""", text)
    if not opening:
        return None
    first = text.count("\n", 0, opening.end()) + 1
    if not opening[1] or fault.row is None:
        return first
    rows = [first + n for n, line in enumerate(text[opening.end() :].split("\n")) if line.strip()]
    return rows[fault.row] if fault.row < len(rows) else first


def _with_card(path: Path, position: Position) -> Position:
    cards = read_as(Deck, LEVELS / "decks" / "classic.toml").cards
    card = next((card for card in cards if card.name.casefold() == str(position.card).casefold()), None)
    if card is None:
        cause = _("the classic deck has no card named {name}")
        raise BadFile(path, cause.format(name=repr(position.card)), key="card")
    if card.choose:
        raise BadFile(path, _("this card offers a choice; give the chosen `effects` instead"), key="card")
    return replace(position, effects=card.effects + position.effects)
