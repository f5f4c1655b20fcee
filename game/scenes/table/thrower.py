"""A player's hand: it picks dice up, carries them and flings them."""

from collections.abc import Sequence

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
_RATES = {"normal": 1.0, "fast": 1.8, "instant": 1000.0}


class Thrower:
    def __init__(self, app: Services) -> None:
        self._app = app
        self.holding: Tray | None = None
        self.fling: Xy | None = None  # waits for the next throw

    def pick_up(self, pointer: Pointer, throwable: Throwable) -> bool:
        tray, pieces = throwable
        if pointer.kind == "down" and pad(tray.floor, -15).collidepoint(pointer.at):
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

    def put_down(self) -> bool:
        """Whether any dice were held."""
        tray, self.holding = self.holding, None
        if tray:
            tray.let_go()
        return tray is not None

    def update(self, dt: float) -> None:
        if self.holding:
            self.holding.update(dt / self._app.speed)

    def throw(self, throw: Throw) -> Script:
        settings = self._app.settings
        rate = _RATES["instant" if settings.reduced_motion else settings.throws]
        fling, self.fling = self.fling, None
        yield from throw.tray.throw(throw.pieces, throw.sides, fling, rate)
        yield theme.QUICK / rate
