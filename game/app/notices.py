"""Short messages that show over any scene, one at a time."""

from collections import deque
from collections.abc import Callable

from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.theme import Box


class Notices:
    def __init__(self, waiting: deque[Callable[[], str]]) -> None:
        self._waiting = waiting
        self.text = ""
        self._age = 0.0

    def say(self, text: str) -> None:
        """Show this at once."""
        self.text, self._age = text, 0.0

    def dismiss(self) -> None:
        """The player has moved on. A notice that has had time to be read gets out of the way."""
        if self._age > 2 * theme.READING:
            self._age = max(self._age, theme.NOTICE - theme.GLIDE)

    def update(self, dt: float) -> bool:
        """Whether the notice is fading in or out."""
        self._age += dt
        if self._age > theme.NOTICE:
            self.text = ""
        while self._waiting and (not self.text or self._waiting[0]() == self.text):
            self.say(self._waiting.popleft()())
        return bool(self.text) and self._shown < 1

    @property
    def _shown(self) -> float:
        return min(self._age, theme.NOTICE - self._age, theme.GLIDE) / theme.GLIDE

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.text:
            canvas.panel(box, theme.NOTE, 18, self._shown)
            canvas.text(self.text, box.inflate(-32, -10), theme.BODY, alpha=self._shown)
