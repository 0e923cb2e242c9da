"""The two clocks: a game's deadline for one turn, and the `time` header's clock for each seat.

Both live in the match's bookmark, so that they are saved with the game.
"""

import math
from dataclasses import replace

from rules.core import Deadline, Match, Seat, View
from rules.core.tuples import replaced

_AFTER_A_FLAG = 30.0  # the seconds that a seat gets when its fallen flag is taken back


class Clocks:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._view = View(match)

    # The turn's deadline

    @property
    def turn_seconds_left(self) -> float | None:
        deadline = self._deadline()
        return max(0, deadline.seconds - self._spent(deadline)) if deadline else None

    def count_turn(self, seconds: float) -> None:
        if deadline := self._deadline():
            clock = deadline.turn, self._spent(deadline) + seconds
            self._match.set_bookmark(replace(self._match.bookmark, turn_clock=clock))

    def _deadline(self) -> Deadline | None:
        return None if self._match.outcome else self._view.game.deadline(self._view.state)

    def _spent(self, deadline: Deadline) -> float:
        clock = self._match.bookmark.turn_clock
        return clock[1] if clock and clock[0] == deadline.turn else 0

    # Each seat's clock

    @property
    def time_left(self) -> tuple[float, ...]:
        """Each seat's seconds. Empty unless the game is timed and has two seats."""
        time = self._view.time
        if time is None or len(self._view.seats) != 2:
            return ()
        return self._match.bookmark.time_left or (time.seconds, time.seconds)

    @property
    def running(self) -> Seat | None:
        """The seat whose time is passing. The clock starts with the game's first action."""
        to_act = self._match.to_act
        return to_act if isinstance(to_act, int) and self._match.step and self.time_left else None

    @property
    def faces(self) -> tuple[str, ...]:
        """Each seat's time as it is shown, such as '4:07'."""
        return tuple(map(_face, self.time_left))

    def charge(self, seat: Seat, seconds: float) -> None:
        self._set(replaced(self.time_left, seat - 1, max(0, self.time_left[seat - 1] - seconds)))

    def add_increment(self) -> None:
        """Call this after each new action. It pays the seat whose turn that action ended."""
        view = self._view
        if view.time and self.time_left:
            seat = view.game.turn(view.state_at(self._match.step - 1))
            if view.game.turn(view.state) != seat:
                self.charge(seat, -view.time.increment)

    def forgive(self) -> None:
        """Taking an action back refunds no time, unless a seat has none to play on with."""
        if not all(self.time_left):
            self._set(tuple(seconds or _AFTER_A_FLAG for seconds in self.time_left))

    def _set(self, time_left: tuple[float, ...]) -> None:
        self._match.set_bookmark(replace(self._match.bookmark, time_left=time_left))


def _face(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )
