"""How seats look on screen."""

from collections.abc import Sequence
from typing import Literal

from pygame import Surface
from pygame.typing import Point

from ...engine import Seat
from ...i18n import N_
from ...ui import paint, theme
from ...ui.cache import painted
from ...ui.canvas import Canvas
from ...ui.theme import Rgb

Mood = Literal["happy", "sad"]

DIFFICULTY_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
COLOUR_NAMES = {"red": N_("Red"), "blue": N_("Blue"), "green": N_("Green"), "white": N_("White")}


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
