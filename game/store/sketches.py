"""Levels that are being made, kept after every change as a match is."""

from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from ..files import exists, replace_file
from .documents import Document, document_file
from .storage import Storage


class Sketch(Document, frozen=True):
    makes: str  # the kind of level
    design: dict[str, Any]
    source: str = ""  # the file that it changes, within the data folder, quoted as in a web address


def new_sketch_path(storage: Storage) -> Path:
    return storage.folder / "drafts" / f"{uuid4().hex}.json"


def read_sketches(storage: Storage) -> list[tuple[Path, Sketch]]:
    storage.settle()
    paths = []
    with suppress(OSError):
        paths = sorted((storage.folder / "drafts").glob("*.json"))
    return [(path, sketch) for path in paths if (sketch := storage.read_side_file(path, Sketch))]


def write_sketch(path: Path, sketch: Sketch | None) -> None:
    """None removes it."""
    if sketch:
        replace_file(path, document_file(sketch), keep_previous=False, sync=False)
    elif exists(path):
        path.unlink()
