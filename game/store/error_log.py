"""Where unexpected errors are written down."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..files import home
from ..version import VERSION


def write_log(error: Exception) -> Path | None:
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Dice Night {VERSION} on {platform.platform()}\n"
    for path in (home() / "errors.log", Path(tempfile.gettempdir()) / "dice-night-errors.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(heading + "".join(traceback.format_exception(error)) + "\n")
            return path
    return None
