"""A finished turn in a few words and pictures."""

from collections.abc import Sequence

from ...engine.history import Move
from ...games.go_nuts.rules import Face, Rolled, State
from ...i18n import _
from ..table import TurnSummary

_MOST_ROLLS = 6  # a longer turn shows its last ones


def summarise(turn: Sequence[Move[State]]) -> TurnSummary:
    rolls = [move.event.faces for move in turn if isinstance(move.event, Rolled)][-_MOST_ROLLS:]
    dice = " | ".join(map(_in_two_rows, rolls))
    sizes = {moment.kind: moment.size for moment in turn[-1].moments}
    if "banked" in sizes:
        return TurnSummary(_("Banked {n}").format(n=sizes["banked"]), "@props/basket", dice)
    if "raced" in sizes:
        return TurnSummary(_("Raced for {n}").format(n=sizes["raced"]), "@faces/dog", dice)
    lost = sizes["run over"]
    return TurnSummary(_("Run over! Lost {n}").format(n=lost) if lost else _("Run over!"), "@faces/car", dice)


def _in_two_rows(faces: Sequence[Face]) -> str:
    words = [f"=faces/{face}" for face in sorted(faces)]
    half = (len(words) + 1) // 2
    return " ".join(words[:half]) + "\n" + " ".join(words[half:])
