"""A scene asks for the next one with a small value. These are the ones that the app itself knows."""

from dataclasses import dataclass
from pathlib import Path


class Request:
    pass


class Back(Request):
    """Close the top scene."""


class Home(Request):
    """Close every scene but the first."""


@dataclass(frozen=True)
class FileDropped(Request):
    path: Path


@dataclass(frozen=True)
class Crashed(Request):
    error: Exception
