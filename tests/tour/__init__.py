"""A walk through every screen with four seats and long names. It yields a name at each stop."""

from .go_nuts import go_nuts
from .kerfuffle import choices, kerfuffle
from .lessons import lessons
from .menus import after_games, menus
from .workshop import workshop


def tour(driver):
    for part in (menus, go_nuts, kerfuffle, after_games, workshop, choices, lessons):
        yield from part(driver)
