"""What the last turns left on the board. A trace rides on its coasters, as a piece does."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from rules.core import Events
from rules.games.coasters.board import PORTALS, Square, coordinates
from rules.games.coasters.events import Dug, Entered, Hopped, Moved, Rearranged
from rules.games.coasters.pieces import Colour, Pyramid
from rules.games.coasters.state import State


class Trace(NamedTuple):
    pyramid: Pyramid
    squares: tuple[Square, ...]  # from where a piece began to where it ended
    is_walk: bool = False

    @property
    def is_joined(self) -> bool:
        """Whether it is a hop, or a walk that no TIP or SWAP has since torn apart."""
        steps = list(pairwise(self.squares))
        return bool(steps) and (not self.is_walk or all(_is_step(*pair) for pair in steps))

    def carried(self, goes_to: Mapping[Square, Square]) -> "Trace":
        return self._replace(squares=tuple(goes_to.get(at, at) for at in self.squares))


def traces(events: Events) -> list[Trace]:
    """The traces of these events, on the squares where their coasters finally lie."""
    found: list[Trace] = []
    for event in events:
        match event:
            case Moved(path=path):
                squares = path[0].origin, *(step.target for step in path)
                found.append(Trace(event.pyramid, squares, is_walk=True))
            case Entered(portal=portal) | Hopped(origin=None, portal=portal):
                found.append(Trace(event.pyramid, (portal,)))
            case Hopped(origin=int(origin), portal=portal):
                found.append(Trace(event.pyramid, (origin, portal)))
            case Rearranged(journeys=journeys):
                goes_to = {
                    before: after
                    for journey in journeys
                    for before, after in zip(
                        journey.before.squares, journey.after.squares, strict=True
                    )
                }
                found = [trace.carried(goes_to) for trace in found]
    return found


def moved_coasters(events: Events) -> set[Colour]:
    moves = (event for event in events if isinstance(event, Rearranged))
    return {journey.before.colour for event in moves for journey in event.journeys}


def taken(events: Events, state: State) -> list[Pyramid]:
    """The pieces that these events captured or dug, and that are still in a hand."""
    pieces = [event.pyramid for event in events if isinstance(event, Dug)]
    pieces += [event.captive for event in events if isinstance(event, Moved) and event.captive]
    return [piece for piece in dict.fromkeys(pieces) if state.holder(piece)]


def are_neighbours(origin: Square, target: Square) -> bool:
    (file, rank), (next_file, next_rank) = coordinates(origin), coordinates(target)
    return abs(file - next_file) + abs(rank - next_rank) == 1


def _is_step(origin: Square, target: Square) -> bool:
    return are_neighbours(origin, target) or (origin in PORTALS and target in PORTALS)
