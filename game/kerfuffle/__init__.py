"""Kerfuffle: sets and straights on a grid."""

from ..engine import Game
from . import bots, chances, events, rules, state

GAME = Game(
    name="kerfuffle",
    title="Kerfuffle",
    options=state.Options,
    events=events.ALL,
    start=rules.start,
    apply=rules.apply,
    chance=rules.chance,
    bot=bots.decide,
    win_chances=chances.win_chances,
)
