"""What the game keeps: matches, results, settings, people and progress. It names no game."""

from . import cups, progress, settings  # noqa: F401  Importing a kind of document lets `read_document` know it.
