"""Things that are explained once, the first time that they happen."""

from ...app.services import Services


class Tips:
    def __init__(self, app: Services, *, enabled: bool) -> None:
        self._app, self._enabled = app, enabled
        self._showing = ""

    def first_time(self, key: str) -> bool:
        """True once, ever."""
        if not self._enabled or key in self._app.settings.tips_seen:
            return False
        self._app.remember_tip(key)
        return True

    def show(self, key: str, text: str) -> bool:
        if first_time := self.first_time(key):
            self._showing = text
            self._app.notices.say(text)
        return first_time

    def hide(self) -> None:
        if self._app.notices.text == self._showing:
            self._app.notices.say("")
