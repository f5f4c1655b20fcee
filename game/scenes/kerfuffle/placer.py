"""Moving dice between the hand and the grid: by drag, by click-then-click, or with a cursor."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pygame import Vector2

from ...dice.pieces import Piece, draw_die, draw_pieces
from ...dice.skins import coloured
from ...games.kerfuffle.draft_editor import DraftEditor
from ...games.kerfuffle.rules.grid import Square
from ...games.kerfuffle.rules.referee import Fault
from ...ui import theme
from ...ui.cached_layer import Part
from ...ui.canvas import Canvas, square
from ...ui.inputs import Blur, Input, Pointer, Press
from ...ui.motion import closing
from ...ui.widgets import Widget
from ..scene import Scene
from . import layout
from .board import BoardView

_SLOP = 9  # a press that moves less than this is a click
_REACH = 0.9  # squares: how far a drop may miss
_LIFT = 0.5
_WHEEL = 60


@dataclass
class _Grip:
    die: int
    by: Literal["drag", "click", "cursor"]
    pressed_at: Vector2
    marks: dict[Square, bool]


class Placer:
    def __init__(
        self, scene: Scene, view: BoardView, editor: DraftEditor, changed: Callable[[], None]
    ) -> None:
        self._scene, self.view, self.editor, self._changed = scene, view, editor, changed
        self._homes, self._home_edge = layout.hand(len(editor.hand))
        self.pieces = [
            Piece(coloured(die.colour), die.pips - 1, Vector2(home), self._home_edge)
            for die, home in zip(editor.hand, self._homes)
        ]
        self.grip: _Grip | None = None
        self.cursor = view.square_at(view.window.center)
        self.fault: Fault | None = None
        self.glowing: set[Square] = set()
        self.ghosts: dict[Square, int | None] = {}  # a hint: squares, and later the pips for them
        self.picked: set[int] = set()
        self.on_pick: Callable[[int], None] | None = None  # while a card asks for dice, a press picks one
        self.pace = theme.QUICK
        self.moving = False
        self._pointer = Vector2()
        self._panning = False

    def move(self, die: int, to: Square | None) -> None:
        self.editor.move(die, to)
        self._scene.app.sound.play("snap" if to else "pick")
        self.judge()
        if to and (self.glowing or (self.fault and self.fault.cause not in ("alone", "unfinished", "cross"))):
            self._scene.app.sound.play("run" if self.glowing else "nope")
        self._changed()

    def undo(self) -> None:
        self.grip = None
        self.editor.undo()
        self.judge()
        self._changed()

    def judge(self) -> None:
        self.fault = self.editor.fault()
        self.glowing = set() if self.fault else {spot for run in self.editor.runs() for spot in run}
        self.moving = True

    def _take(self, die: int, by: Literal["drag", "cursor"]) -> None:
        self._scene.app.sound.play("pick")
        if self.on_pick:
            self.on_pick(die)
            return
        self.grip = _Grip(die, by, self._pointer, self.editor.squares_for(die))
        if by == "cursor":
            marks = self.grip.marks
            nearest = min(
                marks,
                key=lambda spot: (not marks[spot], Vector2(spot).distance_to(self.cursor)),
                default=self.cursor,
            )
            self.cursor = self.editor.spots.get(die, nearest)
            self.view.reveal(self.cursor)
            self._scene.controls.focus = "grid"

    def _landing(self, grip: _Grip) -> Square | None:
        """The free square under the pointer, or one that it only just misses."""
        view, under = self.view, self.view.square_at(self._pointer)

        def miss(spot: Square) -> float:
            return view.centre(spot).distance_to(self._pointer) / view.step - 0.35 * (spot in grip.marks)

        near = (Square(under.row + down, under.col + across) for down in (-1, 0, 1) for across in (-1, 0, 1))
        best = min(filter(self.editor.grid.is_free, near), key=miss, default=None)
        return best if best and miss(best) <= _REACH - 0.35 * (best in grip.marks) else None

    def _drop(self, grip: _Grip) -> None:
        self.grip = None
        if not self.view.frame.collidepoint(self._pointer):
            self.move(grip.die, None)
        elif spot := self._landing(grip):
            self.cursor = spot
            self.move(grip.die, spot)

    def _die_under(self, at: Vector2) -> int | None:
        if self.view.frame.collidepoint(at):
            return self.editor.die_on(self.view.square_at(at))
        return next(
            (
                die
                for die in self.editor.in_hand
                if square(self._homes[die], self._home_edge * 1.2).collidepoint(at)
            ),
            None,
        )

    def handle(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            return self._point(given)
        if isinstance(given, Blur):
            self.let_go()
        elif isinstance(given, Press) and given.action == "back" and self.grip:
            grip, self.grip = self.grip, None
            if grip.by == "cursor":
                self.move(grip.die, None)
                self._scene.controls.focus = f"die{grip.die}"
            return True
        return False

    def let_go(self) -> None:
        """A held die goes back to where it came from."""
        self.grip, self._panning, self.moving = None, False, True

    def _point(self, pointer: Pointer) -> bool:
        self.pan(pointer)
        grip = self.grip
        if pointer.kind == "down":
            return self._press(grip)
        if grip and grip.by == "drag" and pointer.kind == "up":
            if not pointer.inside:
                self.let_go()
            elif pointer.at.distance_to(grip.pressed_at) < _SLOP:
                grip.by = "click"
            else:
                self._drop(grip)
        return False

    def pan(self, pointer: Pointer) -> None:
        """The wheel, or a drag that starts on the board but not on a die, moves a zoomed grid."""
        if pointer.kind == "wheel":
            self.view.pan((-pointer.scroll[0] * _WHEEL, pointer.scroll[1] * _WHEEL))
        elif pointer.kind != "move":
            self._panning = (
                pointer.kind == "down" and not self.grip and self.view.frame.collidepoint(pointer.at)
            )
        elif self._panning and not self.grip:
            self.view.pan(pointer.at - self._pointer)
        self._pointer = pointer.at

    def _press(self, grip: _Grip | None) -> bool:
        die, on_board = self._die_under(self._pointer), self.view.frame.collidepoint(self._pointer)
        if grip and (on_board or die in (None, grip.die)):
            if on_board or layout.TRAY.collidepoint(self._pointer):
                self._drop(grip)
            self.grip = None
        elif die is not None:
            self._take(die, "drag")
        return on_board or die is not None

    def _steer(self, across: int, down: int) -> bool:
        before, self.cursor = (
            self.cursor,
            self.view.clamped(Square(self.cursor.row + down, self.cursor.col + across)),
        )
        self.view.reveal(self.cursor)
        return self.cursor != before or self.grip is not None

    def _use_cursor(self) -> None:
        if self.grip is None:
            if (die := self.editor.die_on(self.cursor)) is not None:
                self._take(die, "cursor")
        elif self.editor.grid.is_free(self.cursor):
            die, self.grip = self.grip.die, None
            self.move(die, self.cursor)
            self._scene.controls.focus = next((f"die{n}" for n in self.editor.in_hand), None)

    def widgets(self) -> list[Widget]:
        """Stops for the keyboard's focus. The pointer never reaches them."""
        dice = [
            Widget(
                f"die{die}",
                square(self._homes[die], self._home_edge),
                partial(self._take, die, "cursor"),
                default=True,
            )
            for die in self.editor.in_hand
        ]
        return [
            *dice,
            Widget(
                "grid",
                self.view.window,
                self._use_cursor,
                steer=self._steer,
                ring=self.view.box([self.cursor]),
            ),
        ]

    def _goal(self, die: int) -> tuple[Vector2, float, float]:
        """The die's place, size and height."""
        if self.grip and self.grip.die == die:
            at = self.view.centre(self.cursor) if self.grip.by == "cursor" else self._pointer
            return at, self.view.die_edge if self.view.frame.collidepoint(at) else self._home_edge, _LIFT
        if spot := self.editor.spots.get(die):
            return self.view.centre(spot), self.view.die_edge, 0
        return self._homes[die], self._home_edge, _LIFT * (die in self.picked)

    def update(self, dt: float, skip: Collection[Piece] = ()) -> None:
        """Ease each die towards its place. Those in `skip` are being moved by something else."""
        if self.grip and self.grip.by != "cursor" and self.view.frame.collidepoint(self._pointer):
            inner = self.view.window.inflate(-self.view.step, -self.view.step)
            self.view.pan((square(self._pointer, 0).clamp(inner).center - self._pointer) * dt * 12)
        self.moving = False
        for die, piece in enumerate(self.pieces):
            if piece in skip:
                continue
            at, edge, height = self._goal(die)
            arrived = (
                piece.at.distance_to(at) + abs(piece.edge - edge) + abs(piece.height - height) * 20 < 0.5
            )
            share = 1 if arrived or self._scene.app.settings.reduced_motion else closing(dt, self.pace)
            piece.at, piece.rests_at = piece.at.lerp(at, share), edge
            piece.edge += (edge - piece.edge) * share
            piece.height += (height - piece.height) * share
            self.moving |= not arrived or bool(self.grip and self.view.zoomed)

    def board_part(self, latest: tuple[Square, ...] = ()) -> Part:
        """The confirmed dice, on the glow of any finished runs."""
        view, glowing = self.view, set() if self.grip else self.glowing

        def draw(canvas: Canvas) -> None:
            with canvas.clipped_to(view.window):
                view.draw_dice(canvas, latest, glowing)

        return Part((view.grid, view.centre(Square(0, 0)), latest, glowing), view.window, draw)

    def draw(self, canvas: Canvas, skip: Collection[Piece] = ()) -> None:
        """The hand, the draft and everything that marks squares."""
        view, grip = self.view, self.grip
        with canvas.clipped_to(view.window):
            for spot, pips in self.ghosts.items():
                if pips:
                    draw_die(canvas, coloured("white"), pips - 1, view.centre(spot), view.die_edge, 0.72)
                canvas.outline(square(view.centre(spot), view.step), theme.SKY, view.step * 0.2, 3.5)
            if grip:
                view.draw_marks(
                    canvas, {spot: whole for spot, whole in grip.marks.items() if spot not in self.ghosts}
                )
                if (
                    grip.by != "cursor"
                    and view.frame.collidepoint(self._pointer)
                    and (landing := self._landing(grip))
                ):
                    canvas.outline(view.box([landing]).inflate(4, 4), theme.WHITE, view.step * 0.2, 4)
            settled = self._settled()
            draw_pieces(canvas, settled)
            for piece in settled:  # so that this turn's dice are told from the confirmed ones
                canvas.outline(square(piece.at, view.step), theme.CREAM, view.step * 0.2, 2.5)
            if self.fault and not grip and not self.moving:
                self._draw_fault(canvas, self.fault)
        for die in self.picked:
            canvas.glow(self.pieces[die].box.inflate(14, 14), theme.SKY, 14)
        draw_pieces(canvas, (piece for piece in self.pieces if piece not in settled and piece not in skip))

    def _settled(self) -> list[Piece]:
        """Dice that lie on the grid, and so are cut off by its frame when it is zoomed."""
        spots = self.editor.spots
        return [
            p
            for die, p in enumerate(self.pieces)
            if die in spots and p.at.distance_to(self.view.centre(spots[die])) < 4 and not p.height
        ]

    def _draw_fault(self, canvas: Canvas, fault: Fault) -> None:
        boxes = (
            [self.view.box(fault.squares)]
            if fault.kind == "run"
            else [self.view.box([s]) for s in fault.squares]
        )
        for box in boxes:
            canvas.outline(box.inflate(8, 8), theme.CREAM, 13, 6.5)
            canvas.outline(box.inflate(5, 5), theme.RED, 12, 3.5)
        badge = square(boxes[0].topright, 26).clamp(self.view.window)
        canvas.disc(badge.center, 26, theme.CREAM)
        canvas.disc(badge.center, 22, theme.RED)
        canvas.icon("cross", square(badge.center, 14), theme.WHITE)
