"""The race's clock. The rules see only the throws, in the order in which they land."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ...engine import Match
from ...games.go_nuts.rules import Chased, Raced, State, on_the_beat, race_throw
from ...ui.motion import Tween

TOSS = 0.35
COUNT_FROM = 3
COUNT = 0.8  # seconds for each number
IDLE_DOG = 1.5
HUMAN_PACE = (0.12, 0.36)  # between a toss landing and the next, for seats that roll by themselves
_BEAT = 0.14
_HANDS_OFF = 0.7  # after a race, tapping must stop for this long before a tap can roll

RaceThrow = Raced | Chased
Tossing = Callable[[RaceThrow, float], Tween]  # shows a throw, in so many seconds


def replayed(toss: Tossing, throw: RaceThrow) -> Tween:
    return toss(throw, TOSS)


@dataclass
class _Lane:
    left: float | None  # until the toss lands or the next one starts; None waits for a press
    toss: Tween | None = None
    throw: RaceThrow | None = None


class MashGuard:
    """Keeps presses that are left over from a race away from the next turn."""

    def __init__(self) -> None:
        self._until = 0.0

    def hold(self) -> None:
        self._until = math.inf

    def release(self, now: float) -> None:
        self._until = now + _HANDS_OFF

    def swallows(self, now: float) -> bool:
        if swallowed := now < self._until:
            self._until = max(self._until, now + _HANDS_OFF)
        return swallowed


class RaceClock:
    def __init__(
        self,
        match: Match[State],
        rng: Random,
        toss: Tossing,
        land: Callable[[RaceThrow], None],
    ) -> None:
        self._match, self._rng, self._toss, self._land = match, rng, toss, land
        self._lanes: dict[int, _Lane] = {}
        self.countdown = COUNT_FROM * COUNT

    def count_down_again(self) -> None:
        """After a pause. Seats may have changed hands, so those that wait start their wait afresh."""
        self.countdown = COUNT_FROM * COUNT
        self._lanes = {seat: lane for seat, lane in self._lanes.items() if lane.toss}

    @property
    def count(self) -> tuple[int, float]:
        """The number that the countdown shows, or 0; and the share of its time that is left."""
        return math.ceil(self.countdown / COUNT), (self.countdown - 1e-9) % COUNT / COUNT

    def by_hand(self, seat: int) -> bool:
        """Whether this seat is still racing and throws its own dice."""
        state, player = self._match.state, self._match.seats[seat]
        racing = state.race is not None and (seat == state.seat or seat in state.race.chasers)
        return (
            racing and state.options.race == "scramble" and player.human and "auto_race" not in player.helpers
        )

    def press(self, seat: int) -> None:
        lane = self._lanes.get(seat)
        if self.countdown <= 0 and self.by_hand(seat) and not (lane and lane.toss):
            self._start(seat)

    def update(self, dt: float) -> None:
        counted = min(dt, self.countdown)
        self.countdown -= counted
        dt -= counted
        # Time moves from one landing or start to the next, so their order is the same at any frame rate.
        while self.countdown <= 0 and self._match.state.race:
            self._fill_lanes()
            due = [
                (lane.left, self._order(seat), seat)
                for seat, lane in self._lanes.items()
                if lane.left is not None
            ]
            if not due or min(due)[0] > dt:
                self._pass(dt)
                return
            wait, _order, seat = min(due)
            self._pass(wait)
            dt -= wait
            if throw := self._lanes[seat].throw:
                del self._lanes[seat]
                self._land(throw)
            else:
                self._start(seat)

    def run_out(self) -> Tween:
        """Bring down the tosses that were in the air when the race ended. They do not count."""
        flying = [
            (lane.toss, lane.left / lane.toss.seconds)
            for lane in self._lanes.values()
            if lane.toss and lane.left
        ]

        def show(t: float) -> None:
            for toss, left in flying:
                toss.show(1 - left * (1 - t))

        return Tween(max((toss.seconds * left for toss, left in flying), default=0), show)

    def _order(self, seat: int) -> int:
        """In a dead heat the racer lands first, so that the roll counts."""
        return (seat - self._match.state.seat) % len(self._match.seats)

    def _fill_lanes(self) -> None:
        state = self._match.state
        assert state.race
        if state.options.race == "scramble":
            for seat in (state.seat, *state.race.chasers):
                if seat not in self._lanes:
                    patience = None if seat == state.seat else IDLE_DOG
                    self._lanes[seat] = _Lane(
                        patience if self.by_hand(seat) else self._rng.uniform(*HUMAN_PACE)
                    )
        elif not self._lanes:
            first = on_the_beat(state)
            together = (
                [first] if first == state.seat else state.race.chasers[state.race.chasers.index(first) :]
            )
            self._lanes = {seat: _Lane(_BEAT) for seat in together}

    def _start(self, seat: int) -> None:
        throw = race_throw(self._match.state, self._match.chance, seat)
        toss = self._toss(throw, TOSS)
        self._lanes[seat] = _Lane(toss.seconds, toss, throw)

    def _pass(self, seconds: float) -> None:
        for lane in self._lanes.values():
            if lane.left is not None:
                lane.left -= seconds
                if lane.toss:
                    lane.toss.show(1 - lane.left / lane.toss.seconds)
