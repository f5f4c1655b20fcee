"""What every table shares. A game's table is built from the names here."""

from .steps import React, Reveal, Say, Steps, Throw, Tip
from .table import Table

__all__ = ["React", "Reveal", "Say", "Steps", "Table", "Throw", "Tip"]
