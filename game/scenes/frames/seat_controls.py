"""The controls of one seat, which set-up and pause share."""

from collections.abc import Callable
from functools import partial

from ...engine import DIFFICULTIES, Seat
from ...i18n import _
from ...ui import theme
from ...ui.layout import centred, columns, rows
from ...ui.theme import Box
from ...ui.widgets import Button, Toggle, Widget, picker
from .people import DIFFICULTY_NAMES
from .presentation import Presentation


def player_switch(key: str, box: Box, seat: Seat, change: Callable[..., object]) -> list[Widget]:
    person, computer = columns(box, 2, 6)
    return [
        Button(
            f"{key}.person",
            person,
            lambda: change(human=True),
            _("Person"),
            "person",
            on=seat.human,
            style=theme.SMALL,
        ),
        Button(
            f"{key}.computer",
            computer,
            lambda: change(human=False),
            _("Computer"),
            "robot",
            on=not seat.human,
            style=theme.SMALL,
        ),
    ]


def level_picker(key: str, box: Box, seat: Seat, change: Callable[..., object]) -> list[Widget]:
    return picker(
        f"{key}.level",
        box,
        DIFFICULTIES,
        seat.difficulty,
        lambda level: _(DIFFICULTY_NAMES[level]),
        lambda level: change(difficulty=level),
    )


def seat_options(
    key: str, box: Box, seat: Seat, presentation: Presentation, change: Callable[..., object]
) -> list[Widget]:
    """A person's helpers, or the computer's level."""
    if not seat.human:
        return level_picker(key, centred(box, height=52), seat, change)
    return [
        Toggle(
            f"{key}.{name}",
            line,
            partial(change, helpers=seat.helpers ^ {name}),
            _(helper.label),
            on=name in seat.helpers,
        )
        for (name, helper), line in zip(presentation.helpers.items(), rows(box, 2, 2))
    ]
