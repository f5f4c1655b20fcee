"""How seats look and sound on screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from pygame import Surface
from pygame.typing import Point

from ..engine import Seat
from ..i18n import N_, _
from ..ui import paint, theme
from ..ui.cache import painted
from ..ui.canvas import Canvas
from ..ui.theme import Box, Rgb

Mood = Literal["happy", "sad"]

DIFFICULTY_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
COLOUR_NAMES = {"red": N_("Red"), "blue": N_("Blue"), "green": N_("Green"), "white": N_("White")}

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
_REACTION = 2.2


@painted
def _portrait(character: str, colour: Rgb, mood: Mood | None, size: int) -> Surface:
    sprite = paint.disc(size + 2 * max(1, round(size * 0.04)), paint.mixed(colour, theme.SHADE, 0.45)).copy()
    face = paint.load_svg(f"characters/{character}" + (f"_{mood}" if mood else ""), (size, size))
    for layer in (paint.disc(size, paint.mixed(colour, theme.WHITE, 0.15)), face):
        sprite.blit(layer, layer.get_rect(center=sprite.get_rect().center))
    return sprite


def draw_portrait(canvas: Canvas, seat: Seat, centre: Point, size: float, mood: Mood | None = None) -> None:
    canvas.stamp(_portrait(seat.character, theme.SEAT_COLOURS[seat.colour], mood, canvas.px(size)), centre)


def names_of(seats: Sequence[Seat]) -> str:
    return ", ".join(seat.name for seat in seats)


@dataclass
class _Reaction:
    mood: Mood
    saying: str
    left: float = _REACTION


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
            shown = min(reaction.left, _REACTION - reaction.left, theme.QUICK) / theme.QUICK
            canvas.panel(box, theme.NOTE, 20, shown)
            canvas.text(_(reaction.saying), box.inflate(-18, -8), theme.BODY, alpha=shown)
