"""What a person can earn."""

from collections.abc import Callable
from dataclasses import dataclass

from ..i18n import N_
from .careers import Career


@dataclass(frozen=True)
class Medal:
    name: str
    icon: str
    earned: Callable[[Career], bool]


MEDALS = (
    Medal(N_("First win"), "star", lambda career: career.wins.total() > 0),
    Medal(N_("Three wins in a row"), "flag", lambda career: career.longest_streak >= 3),
    Medal(N_("Won two different games"), "puzzle", lambda career: len(+career.wins) > 1),
    Medal(N_("Beat an expert unaided"), "robot", lambda career: career.experts_beaten > 0),
    Medal(N_("Played 25 games"), "calendar", lambda career: career.games >= 25),
)
