"""A hint in three steps: how many, then where, then which."""

from ....games.kerfuffle.rules.grid import Square
from ....i18n import _, ngettext
from ..grid.hand_view import HandView


class Hints:
    def __init__(self) -> None:
        self._step = 0
        self._answer: dict[Square, int] | None = None

    def next(self, hand: HandView) -> str:
        """Show one step more, and say what it means."""
        if self._answer is None:
            self._answer = hand.editor.best()
        self._step += 1
        count = len(self._answer)
        if not count:
            return _("Bad luck, nothing fits this time.")
        if self._step == 1:
            return ngettext("You can place {n} die.", "You can place {n} dice.", count).format(n=count)
        hand.board.reveal(min(self._answer))
        if self._step == 2:
            hand.ghosts = dict.fromkeys(self._answer)
            return _("Try the outlined squares.")
        hand.ghosts = dict(self._answer)
        return _("Put your dice on their ghosts.")
