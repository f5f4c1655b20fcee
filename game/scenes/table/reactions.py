"""The faces that the characters make at the table, and what they say."""

from dataclasses import dataclass
from random import Random

from ...engine import Seat
from ...i18n import N_, _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.theme import Box
from ..frames.people import Mood

_SAYINGS = {
    "fox": (N_("Just as I planned!"), N_("Outfoxed!")),
    "owl": (N_("Hoo-ray!"), N_("Not my wisest.")),
    "rabbit": (N_("Hop, hop, hooray!"), N_("Oh, carrots!")),
    "bear": (N_("Sweet as honey!"), N_("Grumble, grumble.")),
    "hedgehog": (N_("Looking sharp!"), N_("Time to curl up.")),
    "badger": (N_("Jolly good!"), N_("Back to digging.")),
    "frog": (N_("What a leap!"), N_("Splash. Oh well.")),
    "cat": (N_("Purr-fect!"), N_("I meant to do that.")),
}
_ANYONE = ((N_("Lovely!"), N_("Yes!")), (N_("Oops!"), N_("Next time!")))


@dataclass
class _Reaction:
    mood: Mood
    saying: str
    left: float = theme.REACTION


class Reactions:
    """Every character makes a face at what happens. The computer's also say something."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._now: dict[int, _Reaction] = {}

    @property
    def busy(self) -> bool:
        return bool(self._now)

    def feel(self, index: int, seat: Seat, mood: Mood) -> None:
        which = mood == "sad"
        saying = self._rng.choice((_SAYINGS[seat.character][which],) * 2 + _ANYONE[which])
        self._now[index] = _Reaction(mood, "" if seat.human else saying)

    def mood(self, index: int) -> Mood | None:
        return self._now[index].mood if index in self._now else None

    def update(self, dt: float) -> None:
        for reaction in self._now.values():
            reaction.left -= dt
        self._now = {index: reaction for index, reaction in self._now.items() if reaction.left > 0}

    def draw(self, canvas: Canvas, index: int, box: Box) -> None:
        if (reaction := self._now.get(index)) and reaction.saying:
            shown = min(reaction.left, theme.REACTION - reaction.left, theme.QUICK) / theme.QUICK
            canvas.panel(box, theme.NOTE, 20, shown)
            canvas.text(_(reaction.saying), box.inflate(-18, -8), theme.BODY, alpha=shown)
