"""The game's own JSON files, after somebody has opened them in an editor."""

from unicodedata import normalize

import pytest

from game.files import BadFile
from game.store.documents import Profiles, read_document
from game.store.progress import Progress

from .support import ROOT


def edited(folder, sample, old, new):
    path = folder / sample
    path.write_text((ROOT / "tests" / "samples" / sample).read_text("utf-8").replace(old, new, 1), "utf-8")
    return path


def test_accents_saved_apart_do_not_make_a_name_too_long(tmp_path):
    path = edited(tmp_path, "profiles-2.json", "Mia", normalize("NFD", "Zoë-Hélène Noël"))
    assert read_document(path, Profiles).people[0].name == "Zoë-Hélène Noël"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"2026-12-24"', '"24/12/2026"', r"days\[0\]: a date is written year-month-day"),
        ('"Zoë": {', '"Zoë": {\n// hers', "line 14: it is not valid JSON"),
    ],
)
def test_a_slip_is_named_with_its_place(tmp_path, old, new, message):
    with pytest.raises(BadFile, match=message):
        read_document(edited(tmp_path, "progress-2.json", old, new), Progress)
