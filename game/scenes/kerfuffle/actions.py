"""The buttons for each phase of a turn, and a person's progress through placing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...dice.pieces import draw_die
from ...dice.skins import coloured
from ...engine import Event
from ...games.kerfuffle.rules.cards import faces_after
from ...games.kerfuffle.rules.course import dead_ends
from ...games.kerfuffle.rules.events import Choose, GiveTo, Place, Reroll, Stunt, Take, TurnDie, Undo
from ...games.kerfuffle.rules.state import State
from ...i18n import N_, _, ngettext
from ...ui import theme
from ...ui.canvas import Canvas, columns, part, rows
from ...ui.theme import Box, Material
from ...ui.widgets import Button, Widget
from ..page import main_button
from ..people import COLOUR_NAMES
from ..sketch import draw_sketch
from ..table import SECOND_BUTTON, tool_box
from . import cards, layout
from .hints import Hints
from .placer import Placer

if TYPE_CHECKING:
    from .table import KerfuffleTable

WAYS = {"reroll": N_("Reroll"), "flip": N_("Flip"), "nudge": N_("Nudge"), "wild": N_("Change")}


class Actions:
    """Lives for one turn."""

    def __init__(self, table: "KerfuffleTable") -> None:
        self._table = table
        self.hints = Hints()
        self._reminded = False
        self._stuck: tuple[object, bool] | None = None
        self._dead_ends: tuple[State, set[Event]] | None = None
        self._choices: list[int] = []  # how many moves the draft had at each choice that can be undone

    @property
    def _placer(self) -> Placer:
        return self._table.staging.placer

    def _sends(self, event: Event) -> Callable[[], None] | None:
        return partial(self._send, event) if self._table.may(event) else None

    def _send(self, event: Event) -> None:
        placer = self._placer
        placer.let_go()
        self.stop_picking()
        self.hints, placer.ghosts = Hints(), {}
        if isinstance(event, Reroll):
            placer.editor.history, self._choices = [], []
        elif not isinstance(event, Undo):
            self._choices.append(len(placer.editor.history))
        self._table.play(event)

    @property
    def _nothing_fits(self) -> bool:
        editor = self._placer.editor
        key = (editor.hand, editor.limits)
        if self._stuck is None or self._stuck[0] != key:
            self._stuck = key, editor.nothing_fits()
        return self._stuck[1]

    def prompt(self) -> tuple[str, Material]:
        state, placer, name = self._table.shown, self._placer, self._table.seat.name
        if state.phase != "place":
            text = {
                "stunt": _("{name}, do the stunt! The table judges it."),
                "choose": _("{name}, take your pick."),
                "colour": _("{name}, which colour will you play?"),
                "give": _("{name}, who gets your dice?"),
                "roll": _("{name}, roll your dice."),
            }.get(state.phase, _("{name}, your turn! Press Roll, or fling the big die."))
        elif placer.on_pick:
            text = _("Pick the dice to roll again.") if self._way == "reroll" else _("Pick a die to change.")
        elif placer.grip:
            text = _("A tick: it fits there. A dot: it fits if more dice follow.")
            text = text if placer.grip.marks else _("That die has nowhere to go just now.")
        elif placer.fault:
            return placer.fault.explain(), theme.WARNING
        elif placer.editor.spots:
            text = (
                _("That works! Place more, or confirm.")
                if placer.editor.in_hand
                else _("Every die is down. Confirm!")
            )
        elif self._nothing_fits:
            text = (
                _("Nothing fits as it is. Try your card!")
                if state.changes_left
                else _("Bad luck, nothing fits this time.")
            )
        else:
            text = _("{name}, drag your dice onto the board.")
        return text.format(name=name), theme.PAPER

    def widgets(self) -> list[Widget]:
        table = self._table
        state, seat = table.shown, table.shown.seat
        if not table.ready or state.by_chance:
            placing = state.phase == "place"
            label, icon = (_("Confirm"), "tick") if placing else (_("Roll"), "reroll")
            return [main_button(label, table.roll if table.ready else None, icon)]
        if state.phase == "place":
            return self._picking() if self._placer.on_pick else self._placing()
        options: list[tuple[str, str, Event]]  # label, picture, event
        if state.phase == "stunt":
            options = [
                (_("Done it!"), "#tick", Stunt(seat, done=True)),
                (_("Another card"), "#reroll", Stunt(seat, done=False)),
            ]
        elif state.phase == "colour":
            options = [(_(COLOUR_NAMES[c]), f"{c[0]}5", Take(seat, c)) for c in state.takeable]
        elif state.phase == "give":
            others = ((other, table.seats[other]) for other in state.opponents)
            options = [(to.name, f"@characters/{to.character}", GiveTo(seat, other)) for other, to in others]
        else:
            assert state.turn.card
            options = [
                (
                    _(option.label),
                    cards.picture_for(option.effects, *cards.colours_meant(state)),
                    Choose(seat, n),
                )
                for n, option in enumerate(state.turn.card.choose)
            ]
        if self._dead_ends is None or self._dead_ends[0] is not state:
            self._dead_ends = state, dead_ends(state, [event for _label, _picture, event in options])
        boxes = rows(layout.ACTIONS, max(2, len(options)), 7)[-len(options) :]
        return [
            Button(
                f"option{n}",
                box,
                None if event in self._dead_ends[1] else self._sends(event),
                material=theme.BRIGHT,
                art=partial(_draw_option, label, picture),
                default=True,
            )
            for n, ((label, picture, event), box) in enumerate(zip(options, boxes))
        ]

    def tools(self) -> list[Widget]:
        table = self._table
        can_undo = table.ready and (self._moves_to_undo or table.shown.undo)
        tools: list[Widget] = [
            Button(
                "undo",
                tool_box(3),
                self._undo if can_undo else None,
                icon="undo",
                shortcut="undo",
                repeats=True,
                tip=_("Undo"),
            )
        ]
        if any("coach" in seat.helpers and seat.human for seat in table.seats):
            can_hint = table.ready and "coach" in table.seat.helpers and table.shown.phase == "place"
            tools.append(
                Button(
                    "hint",
                    tool_box(4),
                    self._hint if can_hint else None,
                    icon="hint",
                    shortcut="hint",
                    tip=_("Hint"),
                )
            )
        return tools

    @property
    def _moves_to_undo(self) -> bool:
        return len(self._placer.editor.history) > (self._choices[-1] if self._choices else 0)

    def _undo(self) -> None:
        if self._moves_to_undo:
            self._placer.undo()
        else:
            del self._choices[-1:]
            self._send(Undo(self._table.shown.seat))

    def _hint(self) -> None:
        self._table.sitting.note_hint()
        self._table.caption = self.hints.next(self._placer)

    @property
    def _way(self) -> str:
        change = self._table.shown.terms.change
        return change.way if change else ""

    def _placing(self) -> list[Widget]:
        state, placer = self._table.shown, self._placer
        event, empty = Place(state.seat, placer.editor.moves), not placer.editor.spots
        confirm = (
            partial(self._confirm, event)
            if not placer.fault and not placer.grip and self._table.may(event)
            else None
        )
        stuck = empty and self._nothing_fits and not state.changes_left
        main = (
            main_button(_("Pass"), confirm, "next")
            if stuck
            else main_button(_("Confirm"), None if empty else confirm, "tick")
        )
        seconds: list[tuple[str, str, Callable[[], None] | None]] = []
        if state.changes_left:
            seconds.append(("change", _(WAYS[self._way]), self._start_picking))
        if empty and not stuck:
            seconds.append(("pass", _("Pass"), confirm))
        buttons = [
            Button(
                key,
                box,
                act,
                label,
                material=theme.NOTE if key == "change" else theme.PLAIN,
                shortcut="second" if key == "change" else None,
            )
            for (key, label, act), box in zip(seconds, columns(SECOND_BUTTON, max(1, len(seconds)), 8))
        ]
        return [main, *placer.widgets(), *buttons]

    def _confirm(self, event: Place) -> None:
        table = self._table
        more = (
            len(self._placer.editor.best()) - len(event.dice)
            if "remind" in table.seat.helpers and not self._reminded
            else 0
        )
        if more > 0:
            self._reminded = True
            table.sitting.note_hint()
            words = ngettext(
                "{n} more die would fit. Look again, or go on.",
                "{n} more dice would fit. Look again, or go on.",
                more,
            )
            table.caption = words.format(n=more)
        else:
            self._send(event)

    def _start_picking(self) -> None:
        self._placer.let_go()
        self._placer.on_pick = self._pick
        self._table.controls.focus = None

    def stop_picking(self) -> None:
        self._placer.on_pick, self._placer.picked = None, set()

    def _pick(self, die: int) -> None:
        state, placer = self._table.shown, self._placer
        placer.moving = True
        if die in placer.editor.spots:
            placer.move(die, None)
        if self._way != "reroll":
            placer.picked = {die}
            if len(turns := self._turns()) == 1:
                self._send(turns[0])
        elif die in placer.picked or len(placer.picked) < state.changes_left:
            placer.picked ^= {die}

    def _turns(self) -> list[TurnDie]:
        state = self._table.shown
        assert state.terms.change
        return [
            TurnDie(state.seat, die, pips)
            for die in self._placer.picked
            for pips in faces_after(state.terms.change.way, state.turn.hand[die].pips)
        ]

    def _picking(self) -> list[Widget]:
        state, placer = self._table.shown, self._placer
        widgets: list[Widget] = []
        if self._way == "reroll":
            reroll = self._sends(Reroll(state.seat, tuple(sorted(placer.picked)))) if placer.picked else None
            widgets.append(main_button(_("Reroll"), reroll, "reroll"))
        elif turns := self._turns():
            for turn, box in zip(turns, columns(main_button("", None).box, len(turns), 5)):
                art = partial(_draw_face, state.turn.hand[turn.die].colour, turn.pips)
                widgets.append(
                    Button(
                        f"face{turn.pips}",
                        box,
                        self._sends(turn),
                        material=theme.BRIGHT,
                        art=art,
                        default=True,
                    )
                )
        cancel = Button("cancel", SECOND_BUTTON, self.stop_picking, _("Cancel"), "cross", shortcut="second")
        return [*widgets, *placer.widgets(), cancel]


def _draw_face(colour: str, pips: int, canvas: Canvas, box: Box) -> None:
    draw_die(canvas, coloured(colour), pips - 1, box.center, min(box.w, box.h) * 0.72)


def _draw_option(label: str, picture: str, canvas: Canvas, box: Box) -> None:
    room = min(172, 16 + box.h * 0.8 * len(picture.split()))
    draw_sketch(canvas, part(box, 10, 5, room, -8), picture)
    canvas.text(label, part(box, room + 14, 2, -8, -4), theme.LABEL)
