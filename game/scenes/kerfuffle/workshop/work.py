"""A design on the bench: its changes, which can be undone, and the draft that keeps them."""

import os
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from ....files import BadFile, exists, read_bytes
from ....games.kerfuffle.workshop import own_levels
from ....games.kerfuffle.workshop.designs import Design, design_from, fields_of, kind_of_design, parse_design
from ....store.sketches import Sketch, new_sketch_path, read_sketches, write_sketch
from ....store.storage import Storage


class Work:
    def __init__(
        self, storage: Storage, design: Design, source: Path | None = None, draft: Path | None = None
    ) -> None:
        self._storage, self.design = storage, design
        self.source = source  # the players' own file that this is a change to
        self.draft = draft or new_sketch_path(storage)
        self._kept = None if draft else design  # the design that needs no draft
        self._sketch: Sketch | None = None
        self.history: list[Design] = []

    @property
    def unsaved(self) -> bool:
        return self.design != self._kept

    def change(self, design: Design, *, same_step: bool = False) -> None:
        """With `same_step`, one undo takes back this change and the one before."""
        if design != self.design:
            if not same_step:
                self.history.append(self.design)
            self.design = design
            self._keep()

    def undo(self) -> None:
        self.design = self.history.pop()
        self._keep()

    def keep_as_it_is(self) -> None:
        """For a design that is worth a draft before anything in it is changed."""
        self._kept = None
        self._keep()

    def title_on_file(self) -> str | None:
        try:
            return parse_design(self.source, read_bytes(self.source)).name if self.source else None
        except BadFile:
            return None

    def save(self, *, over: bool) -> Path:
        """Raises OSError or BadFile, and then the draft stays."""
        self.source = own_levels.save(self.design, self.source, over=over)
        self._kept = self.design
        self._keep()
        return self.source

    def _keep(self) -> None:
        source = (
            quote(os.fsencode(self.source.relative_to(self._storage.folder).as_posix()))
            if self.source
            else ""
        )
        sketch = Sketch(kind_of_design(self.design), fields_of(self.design), source)
        self._sketch = sketch if self.unsaved else None
        self._storage.later(self._write)

    def _write(self) -> None:
        write_sketch(self.draft, self._sketch)


def drafts(storage: Storage) -> list[Work]:
    """All the work that was left unsaved."""
    found = []
    for path, sketch in read_sketches(storage):
        place = Path(os.fsdecode(unquote_to_bytes(sketch.source)))
        inside = sketch.source and not place.anchor and ".." not in place.parts and "\0" not in str(place)
        source = storage.folder / place if inside and exists(storage.folder / place) else None
        try:
            found.append(Work(storage, design_from(path, sketch.makes, sketch.design), source, path))
        except BadFile as problem:
            with storage.writing():
                storage.shelve_damaged(problem, recovered=False)
    return found


def work_on(storage: Storage, path: Path) -> Work:
    """The draft of a change to this file, or else a new one. Raises BadFile."""
    begun = next((work for work in drafts(storage) if work.source == path), None)
    return begun or Work(storage, parse_design(path, read_bytes(path)), path)
