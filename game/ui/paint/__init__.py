"""Makes the surfaces that the canvas draws. Sizes here are in pixels."""

from .grounds import (
    OPAQUE,
    add_grain,
    cover_with_backdrop,
    cover_with_cloth,
    fill_gradient,
    opaque,
    prepare_backdrop,
    veil,
)
from .panels import slab, stark
from .patchwork import Patchwork
from .shapes import Size, clear, disc, halo, is_light, load_svg, mixed, outline, picture, round_off, rounded

__all__ = [
    "OPAQUE",
    "Patchwork",
    "Size",
    "add_grain",
    "clear",
    "cover_with_backdrop",
    "cover_with_cloth",
    "disc",
    "fill_gradient",
    "halo",
    "is_light",
    "load_svg",
    "mixed",
    "opaque",
    "outline",
    "picture",
    "prepare_backdrop",
    "round_off",
    "rounded",
    "slab",
    "stark",
    "veil",
]  # fmt: skip
