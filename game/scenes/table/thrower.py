"""A player's hand: it picks dice up, carries them and flings them."""

from collections.abc import Sequence
from copy import copy

from ...app.services import Services
from ...dice.pieces import Piece
from ...dice.toss import Xy
from ...dice.tray import Tray
from ...ui import theme
from ...ui.inputs import Pointer
from ...ui.layout import pad
from ...ui.motion import Script
from .steps import Throw

Throwable = tuple[Tray, Sequence[Piece]]
_IN_SUSPENSE, _INSTANT = 0.65, 1000.0  # rates


class Thrower:
    def __init__(self, app: Services) -> None:
        self._app = app
        self.holding: Tray | None = None
        self.fling: Xy | None = None  # waits for the next throw
        self._as_they_lay: list[tuple[Piece, Piece]] = []

    def pick_up(self, pointer: Pointer, throwable: Throwable) -> bool:
        tray, pieces = throwable
        if pointer.kind == "down" and pad(tray.floor, -15).collidepoint(pointer.at):
            self._as_they_lay = [(piece, copy(piece)) for piece in pieces]
            tray.pick_up(pieces, pointer.at)
            self.holding = tray
        return self.holding is not None

    def carry(self, pointer: Pointer) -> bool:
        """Whether the dice have now been let go."""
        assert self.holding
        self.holding.carry(pointer.at)
        if pointer.kind == "up":
            self.fling, self.holding = self.holding.let_go(), None
            self._app.expect_double_click(pointer.at)
        return self.holding is None

    def put_down(self) -> None:
        """Dice that were picked up but not thrown go back exactly as they were."""
        if self.holding:
            self.holding.let_go()
            self.holding = None
            for piece, before in self._as_they_lay:
                piece.at, piece.edge, piece.pose, piece.height = (
                    before.at,
                    before.edge,
                    before.pose,
                    before.height,
                )

    def update(self, dt: float) -> None:
        if self.holding:
            self.holding.update(dt / self._app.speed)

    def throw(self, throw: Throw) -> Script:
        calm = self._app.settings.reduced_motion
        fling, self.fling = self.fling, None
        if throw.suspense:
            self._app.sound.play("breath")
            yield 0 if fling else theme.BEAT
        rate = _INSTANT if calm else _IN_SUSPENSE if throw.suspense else 1
        yield from throw.tray.throw(throw.pieces, throw.sides, fling, rate)
        yield theme.BEAT if calm else theme.QUICK  # with no throw to watch, there must be time to look
