"""A hand of dice on screen: waiting in the tray, held, or drafted on the grid."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pygame import Vector2

from ....dice.pieces import Piece, draw_die, draw_pieces
from ....dice.skins import coloured
from ....games.kerfuffle.draft_editor import DraftEditor
from ....games.kerfuffle.rules.grid import Square
from ....games.kerfuffle.rules.referee import Fault
from ....ui import theme
from ....ui.cached_layer import Part
from ....ui.canvas import Canvas
from ....ui.layout import square
from ....ui.motion import closing
from .. import layout
from .board_view import BoardView

_LIFT = 0.5


@dataclass(frozen=True)
class Held:
    """The die that the player is moving."""

    die: int
    at: Vector2
    marks: Mapping[Square, bool]  # see `DraftEditor.squares_for`
    landing: Square | None  # where it would drop


class HandView:
    def __init__(self, board: BoardView, editor: DraftEditor) -> None:
        self.board = board
        self.deal(editor)

    def deal(self, editor: DraftEditor) -> None:
        """Start afresh with another hand."""
        self.editor, self.board.grid = editor, editor.grid
        self.homes, self.home_edge = layout.hand(len(editor.hand))
        self.pieces = [
            Piece(coloured(die.colour), die.pips - 1, Vector2(home), self.home_edge)
            for die, home in zip(editor.hand, self.homes)
        ]
        self.fault: Fault | None = None
        self.glowing: set[Square] = set()
        self.ghosts: dict[Square, int | None] = {}  # a hint: squares, and later the pips for them
        self.picked: set[int] = set()  # for the card's power
        self.glide_seconds = theme.QUICK
        self.moving = False

    def judge(self) -> None:
        """Call this whenever the draft has changed."""
        self.fault = self.editor.fault()
        self.glowing = set() if self.fault else {spot for run in self.editor.runs() for spot in run}
        self.moving = True

    def die_under(self, at: Vector2) -> int | None:
        if self.board.frame.collidepoint(at):
            return self.editor.die_on(self.board.square_at(at))
        reach = self.home_edge * 1.2
        return next(
            (die for die in self.editor.in_hand if square(self.homes[die], reach).collidepoint(at)), None
        )

    def _goal(self, die: int, held: Held | None) -> tuple[Vector2, float, float]:
        """The die's place, size and height."""
        if held and held.die == die:
            over_grid = self.board.frame.collidepoint(held.at)
            return held.at, self.board.die_edge if over_grid else self.home_edge, _LIFT
        if spot := self.editor.spots.get(die):
            return self.board.centre(spot), self.board.die_edge, 0
        return self.homes[die], self.home_edge, _LIFT * (die in self.picked)

    def update(self, dt: float, held: Held | None, *, calm: bool, skip: Collection[Piece] = ()) -> None:
        """Ease each die towards its place. Those in `skip` are being moved by something else."""
        self.moving = False
        for die, piece in enumerate(self.pieces):
            if piece in skip:
                continue
            at, edge, height = self._goal(die, held)
            arrived = (
                piece.at.distance_to(at) + abs(piece.edge - edge) + abs(piece.height - height) * 20 < 0.5
            )
            share = 1 if arrived or calm else closing(dt, self.glide_seconds)
            piece.at, piece.rests_at = piece.at.lerp(at, share), edge
            piece.edge += (edge - piece.edge) * share
            piece.height += (height - piece.height) * share
            self.moving |= not arrived or bool(held and self.board.zoomed)

    def board_part(self, held: Held | None, latest: tuple[Square, ...] = ()) -> Part:
        """The confirmed dice, on the glow of any finished runs."""
        board, glowing = self.board, set() if held else self.glowing

        def draw(canvas: Canvas) -> None:
            with canvas.clipped_to(board.window):
                board.draw_dice(canvas, latest, glowing)

        return Part((board.grid, board.centre(Square(0, 0)), latest, glowing), board.window, draw)

    def draw(self, canvas: Canvas, held: Held | None, skip: Collection[Piece] = ()) -> None:
        """The hand, the draft and everything that marks squares."""
        board = self.board
        with canvas.clipped_to(board.window):
            for spot, pips in self.ghosts.items():
                if pips:
                    draw_die(canvas, coloured("white"), pips - 1, board.centre(spot), board.die_edge, 0.72)
                canvas.outline(square(board.centre(spot), board.step), theme.SKY, board.step * 0.2, 3.5)
            if held:
                board.draw_marks(
                    canvas, {spot: fits for spot, fits in held.marks.items() if spot not in self.ghosts}
                )
            if held and held.landing:
                canvas.outline(board.box([held.landing]).inflate(4, 4), theme.WHITE, board.step * 0.2, 4)
            settled = self._settled()
            draw_pieces(canvas, settled)
            for piece in settled:  # so that this turn's dice are told from the confirmed ones
                canvas.outline(square(piece.at, board.step), theme.CREAM, board.step * 0.2, 2.5)
            if self.fault and not held and not self.moving:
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
            if die in spots and p.at.distance_to(self.board.centre(spots[die])) < 4 and not p.height
        ]

    def _draw_fault(self, canvas: Canvas, fault: Fault) -> None:
        boxes = (
            [self.board.box(fault.squares)]
            if fault.kind == "run"
            else [self.board.box([s]) for s in fault.squares]
        )
        for box in boxes:
            canvas.outline(box.inflate(8, 8), theme.CREAM, 13, 6.5)
            canvas.outline(box.inflate(5, 5), theme.RED, 12, 3.5)
        badge = square(boxes[0].topright, 26).clamp(self.board.window)
        canvas.disc(badge.center, 26, theme.CREAM)
        canvas.disc(badge.center, 22, theme.RED)
        canvas.icon("cross", square(badge.center, 14), theme.WHITE)
