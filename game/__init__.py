"""Dice Night: Go Nuts and Kerfuffle for a family round one laptop.

The public Python surface is `main` and `__version__`. Every submodule is private and may change.
"""

from collections.abc import Sequence

from .version import VERSION

__version__ = VERSION
__all__ = ["__version__", "main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `dice-night` command with these arguments and return its exit code."""
    try:
        from .commands import run

        return run(argv)
    except KeyboardInterrupt:
        return 130
