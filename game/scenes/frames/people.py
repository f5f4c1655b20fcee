"""How seats look on screen."""

from collections.abc import Callable, Sequence
from typing import Literal

import pygame
from pygame import Surface
from pygame.typing import Point

from ...engine import Seat
from ...i18n import N_, _
from ...ui import paint, theme
from ...ui.cache import painted
from ...ui.canvas import Canvas
from ...ui.layout import centred, column, columns, pad
from ...ui.theme import Box, Rgb, Style
from ...ui.widgets import Button

Mood = Literal["happy", "sad", "thrilled", "worried", "surprised", "proud", "blink"]

DIFFICULTY_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
COLOUR_NAMES = {"red": N_("Red"), "blue": N_("Blue"), "green": N_("Green"), "white": N_("White")}


@painted
def _portrait(character: str, colour: Rgb, mood: Mood | None, size: int) -> Surface:
    sprite = paint.disc(size + 2 * max(1, round(size * 0.04)), paint.mixed(colour, theme.SHADE, 0.45)).copy()
    face = paint.load_svg(f"characters/{character}" + (f"_{mood}" if mood else ""), (size, size))
    for layer in (paint.disc(size, paint.mixed(colour, theme.WHITE, 0.15)), face):
        sprite.blit(layer, layer.get_rect(center=sprite.get_rect().center))
    return sprite


def draw_portrait(
    canvas: Canvas,
    seat: Seat,
    centre: Point,
    size: float,
    mood: Mood | None = None,
    *,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    sprite = _portrait(seat.character, theme.SEAT_COLOURS[seat.colour], mood, canvas.px(size))
    canvas.stamp(sprite if zoom == 1 else pygame.transform.smoothscale_by(sprite, zoom), centre, alpha)


def name_style(canvas: Canvas, seats: Sequence[Seat], box: Box, style: Style = theme.LABEL) -> Style:
    """One size for everybody's name: the largest at which each of them fits the box."""
    blocks = (canvas.set(seat.name, box, style) for seat in seats)
    return Style(min(block.size for block in blocks) / canvas.scale / canvas.text_size, style.heavy)


def names_of(seats: Sequence[Seat]) -> str:
    return ", ".join(seat.name for seat in seats)


def seat_cards(box: Box, count: int) -> list[Box]:
    """A card for each seat, side by side in the middle."""
    return columns(centred(box, min(box.w, 380 * count)), count, 12)


def _cut_tile(box: Box) -> list[Box]:
    """The picture, and the words under it."""
    return column(pad(box, x=6, top=10, bottom=6), ..., 56)


def face_button(
    key: str,
    box: Box,
    seat: Seat,
    among: Sequence[Seat],
    act: Callable[[], object] | None,
    *,
    on: bool = False,
) -> Button:
    def draw(canvas: Canvas, tile: Box) -> None:
        face, name = _cut_tile(tile)
        size = min(face.w, face.h) * 0.92
        draw_portrait(canvas, seat, face.center, size, "happy" if on else None, alpha=1 if act else 0.4)
        canvas.text(seat.name, name, name_style(canvas, among, name), theme.CREAM if on else theme.INK)

    return Button(key, box, act, art=draw, on=on)


def newcomer_button(box: Box, act: Callable[[], object] | None) -> Button:
    def draw(canvas: Canvas, tile: Box) -> None:
        face, words = _cut_tile(tile)
        size = min(face.w, face.h) * 0.92
        canvas.disc(face.center, size, theme.GREEN, 1 if act else 0.4)
        canvas.icon("plus", centred(face, size / 2, size / 2), theme.CREAM)
        canvas.text(_("Someone new"), words, theme.LABEL)

    return Button("newcomer", box, act, art=draw)
