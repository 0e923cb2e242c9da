"""What a table needs in order to go on with a game, beyond its actions."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Bookmark:
    step: int | None = None  # where play stands, if the actions after it are undone
    time_left: tuple[float, ...] = ()  # each seat's seconds, once a game's clock has run
    turn_clock: tuple[int, float] | None = None  # a turn with a `Deadline`, and its seconds so far
    is_study: bool = False  # whether it was made on the analysis board, and never played
