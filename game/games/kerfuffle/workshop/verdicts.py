"""What the workshop says of a design. Judging is slow, so keep it out of a frame."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ....engine import Match, Setup, seats_for
from ....i18n import _
from .. import GAME
from ..playable import dice_that_fit, solving_fault
from ..puzzles import grade
from ..rules.cards import Deck
from ..rules.events import Drew
from ..rules.grid import Grid, Square
from ..rules.levels import Board, Puzzle
from ..rules.referee import groups
from ..rules.state import Options, State
from ..shelf import find_level

TRIAL_GAMES, SEATS = 12, 3
_MOST_TURNS = 600  # in all; no further game is begun after these
_OFTEN = 0.3  # of the times that a card comes up


@dataclass(frozen=True)
class DeckVerdict:
    rounds: int  # in a game, on average
    unfinished: bool  # most games ended without anyone placing their last die
    impossible: str | None  # the card that most often could not be met, if that was often


def judge_deck(deck: Deck, checkpoint: Callable[[], None]) -> DeckVerdict:
    """Medium players on the classic board. They do no stunts, so those are judged by their stand-ins."""
    options, ends = Options(find_level(Board, "classic"), deck), list[State]()
    dealt, passed = Counter[str](), Counter[str]()
    while len(ends) < TRIAL_GAMES and sum(end.turns for end in ends) < _MOST_TURNS:
        match = Match(GAME, Setup(seats_for(["medium"] * SEATS), options, seed=len(ends)))
        while not match.state.outcome:
            checkpoint()
            before, after = match.state.turn, match.apply(event := match.next_event()).turn
            if isinstance(event, Drew):
                passed.update(after.passed[len(before.passed) :] if event.card else set(deck.pack(False)))
                dealt.update([event.card] if event.card and event.card not in after.passed else [])
        ends.append(match.state)
    shares = {name: times / (times + dealt[name]) for name, times in sorted(passed.items()) if times > 1}
    worst = max(shares, key=shares.__getitem__, default=None)
    return DeckVerdict(
        max(1, round(sum(end.turns for end in ends) / len(ends) / SEATS)),
        sum(not end.finished for end in ends) > len(ends) / 2,
        worst if worst and shares[worst] >= _OFTEN else None,
    )


@dataclass(frozen=True)
class PuzzleVerdict:
    grade: int = 0  # from 1 to 5, or 0 without a solution
    fault: str = ""
    fitting: tuple[int, ...] = ()  # without a solution, the largest hand that has one

    def words(self) -> str:
        if self.fault:
            return as_sentence(self.fault)
        hardness = (_("very easy"), _("easy"), _("tricky"), _("hard"), _("very hard"))[self.grade - 1]
        return _("It can be solved, and it is {hardness}: {n} of 5.").format(hardness=hardness, n=self.grade)


def judge_puzzle(puzzle: Puzzle) -> PuzzleVerdict:
    fault = solving_fault(puzzle)
    return PuzzleVerdict(0, str(fault), dice_that_fit(puzzle)) if fault else PuzzleVerdict(grade(puzzle))


def stranded(grid: Grid) -> set[Square]:
    """The squares that a star of their own would bring into play."""
    origins = {*grid.starts, *grid.dice}
    areas = (area for area in groups(set(grid.squares())) if len(area) > 1 and origins.isdisjoint(area))
    return {square for area in areas for square in area}


def as_sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:] + "."
