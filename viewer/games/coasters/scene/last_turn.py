"""What the last turns left on the board. A trace rides on its coasters, as a piece does."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from rules.core import Events
from rules.games.coasters.board import DOT_SPOT, PORTALS, Square, coordinates
from rules.games.coasters.events import Entered, Hopped, Moved, Rearranged


class Trace(NamedTuple):
    squares: tuple[Square, ...]  # from where a piece began to where it ended
    is_walk: bool = False

    @property
    def is_joined(self) -> bool:
        """Whether it is a walk that no TIP or SWAP has since torn apart."""
        return self.is_walk and all(_is_step(*pair) for pair in pairwise(self.squares))

    def carried(self, goes_to: Mapping[Square, Square]) -> "Trace":
        return self._replace(squares=tuple(goes_to.get(at, at) for at in self.squares))


def traces(events: Events) -> list[Trace]:
    """The traces of these events, on the squares where their coasters finally lie."""
    found: list[Trace] = []
    dots: list[Trace] = []  # those of the coasters that moved last
    for event in events:
        match event:
            case Moved(path=path):
                found.append(Trace((path[0].origin, *(step.target for step in path)), True))
            case Entered(portal=portal) | Hopped(origin=None, portal=portal):
                found.append(Trace((portal,)))
            case Hopped(origin=int(origin), portal=portal):
                found.append(Trace((origin, portal)))
            case Rearranged(journeys=journeys):
                goes_to = {
                    before: after
                    for journey in journeys
                    for before, after in zip(
                        journey.before.squares, journey.after.squares, strict=True
                    )
                }
                found = [trace.carried(goes_to) for trace in found]
                dots = [Trace((journey.after.squares[DOT_SPOT],)) for journey in journeys]
    return found + dots


def _is_step(origin: Square, target: Square) -> bool:
    (file, rank), (next_file, next_rank) = coordinates(origin), coordinates(target)
    is_jump = origin in PORTALS and target in PORTALS
    return is_jump or abs(file - next_file) + abs(rank - next_rank) == 1
