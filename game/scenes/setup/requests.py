"""The steps of the set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...app.requests import Request
from ..frames.presentation import HouseRule
from .plan import Plan


@dataclass(frozen=True)
class AskGame(Request):
    plan: Plan


@dataclass(frozen=True)
class AskCupGames(Request):
    plan: Plan


@dataclass(frozen=True)
class ShowMore(Request):
    plan: Plan
    rules: Mapping[str, Sequence[HouseRule]]  # by game


@dataclass(frozen=True)
class MakeFair(Request):
    """Whatever is still to be asked before the game can start."""

    plan: Plan
    claims_asked: bool = False
