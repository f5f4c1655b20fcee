"""Text in any script, set in a box."""

from .fitting import Align, Block, set_text
from .fonts import fallback_for
from .runs import legible, reads_leftward

__all__ = ["Align", "Block", "fallback_for", "legible", "reads_leftward", "set_text"]
