"""What to mark, for the scene and the flat view alike."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from rules.core import Event, Pick
from rules.games.coasters.actions import CoastersAction, Dig, Move
from rules.games.coasters.board import DOT_SPOT, PORTALS, Corner, Direction, Square
from rules.games.coasters.events import Moved, Rearranged
from rules.games.coasters.picks import FacePick, PiecePick, SquarePick, picks
from rules.games.coasters.pieces import Pyramid
from rules.games.coasters.queries import destinations, exits, is_over, preview
from rules.games.coasters.state import State
from viewer.games.coasters.last_turn import Trace, moved_coasters, taken, traces
from viewer.table.context import SceneContext
from viewer.ui.marks import Mark


@dataclass
class Highlights:
    marks: dict[Mark, list[Pick]] = field(default_factory=lambda: defaultdict(list))
    rival_reach: dict[Mark, list[Pick]] = field(default_factory=lambda: defaultdict(list))
    own_corner: Corner | None = None
    own_pieces: list[Pyramid] = field(default_factory=list)  # controlled, or ready in the hand
    lit_arrows: list[tuple[Square, Direction]] = field(default_factory=list)
    trails: list[Trace] = field(default_factory=list)  # of the last turns
    moved_dots: list[Square] = field(default_factory=list)  # of the coasters that those moved
    rival_jumps: list[tuple[Square, Square]] = field(default_factory=list)  # in a hovered threat
    ghost: Event | None = None  # what a click would now bring about


def find_highlights(context: SceneContext[State]) -> Highlights:
    found, action = Highlights(), intended(context)
    found.ghost = preview(context.state, action) if action else None
    if isinstance(found.ghost, Rearranged):  # every other mark would be on the wrong square
        return found
    if not (context.chosen or context.is_bare):
        _add_recap(found, context)
    if not (context.is_bare or is_over(context.state)):
        _add_control(found, context)
    _add_choices(found, context)
    _add_arrows(found, context)
    _add_danger(found, context)
    return found


def intended(context: SceneContext[State]) -> CoastersAction | None:
    """The action that a click would now complete."""
    actions = context.offered.get(context.hover, ()) if context.hover else ()
    if len(actions) != 1 or not isinstance(action := actions[0], CoastersAction):
        return None
    return action if picks(context.state, action) == (*context.chosen, context.hover) else None


def square_of(pick: Pick, state: State) -> Pick:
    """The square on which a piece stands. Any other pick, and a piece in a hand, is its own."""
    square = state.square_of(pick.pyramid) if isinstance(pick, PiecePick) else None
    return pick if square is None else SquarePick(square)


def _add_recap(found: Highlights, context: SceneContext[State]) -> None:
    state, left = context.state, traces(context.last)
    found.trails = [trace for trace in left if trace.is_joined]
    # A trail shows its own start.
    starts = (trace.squares[0] for trace in left if not trace.is_joined)
    ends = sorted({*starts, *(trace.squares[-1] for trace in left)})
    found.marks[Mark.LAST] += [*map(SquarePick, ends), *map(PiecePick, taken(context.last, state))]
    moved = moved_coasters(context.last)
    found.moved_dots = [it.squares[DOT_SPOT] for it in state.coasters() if it.colour in moved]


def _add_control(found: Highlights, context: SceneContext[State]) -> None:
    state = context.state
    seat = context.focus_seat or state.turn
    ready = [piece for piece in state.hand(seat) if PiecePick(piece) in context.offered]
    found.own_corner = state.corner(seat)
    found.own_pieces = [*state.controlled(seat).values(), *ready]


def _add_choices(found: Highlights, context: SceneContext[State]) -> None:
    state, hover = context.state, context.hover
    for pick, (action, *_) in context.offered.items():
        if isinstance(pick, SquarePick):
            kind = _target(state, pick.square) if isinstance(action, Move) else Mark.SPECIAL
            found.marks[kind].append(pick)
        elif isinstance(pick, FacePick) and pick.face is state.face:
            found.marks[Mark.HOVER if pick == hover else Mark.CHOSEN].append(pick)
        elif isinstance(pick, PiecePick) and isinstance(action, Dig):
            found.marks[Mark.SPECIAL].append(pick)
    if not context.chosen and isinstance(hover, PiecePick):
        is_own = hover.pyramid in state.controlled(context.focus_seat or state.turn).values()
        reach = found.marks if is_own else found.rival_reach
        for square in destinations(state, hover.pyramid):
            reach[_target(state, square)].append(SquarePick(square))
    found.marks[Mark.CHOSEN] += context.chosen
    if isinstance(hover, PiecePick | SquarePick):
        found.marks[Mark.HOVER].append(hover)


def _add_arrows(found: Highlights, context: SceneContext[State]) -> None:
    """Light the path of the hovered move, or else the arrows that a piece may leave by."""
    pick = context.chosen[-1] if context.chosen else context.hover
    if isinstance(found.ghost, Moved):
        found.lit_arrows = [(at, way) for at, _, way in found.ghost.path if way is not None]
    elif isinstance(pick, PiecePick) and (at := context.state.square_of(pick.pyramid)) is not None:
        ways = exits(context.state, at)
        found.lit_arrows = [(at, way) for way, beyond in ways.items() if beyond is not None]


def _add_danger(found: Highlights, context: SceneContext[State]) -> None:
    """The pieces at risk, and the jumps in a threat's route, which the table leaves out."""
    state, at_risk = context.state, dict.fromkeys(it.place for it in context.threats if it.place)
    found.marks[Mark.THREAT] += at_risk
    # Only one's own pieces can be at risk, so one ring says both.
    found.own_pieces = [it for it in found.own_pieces if PiecePick(it) not in at_risk]
    here = context.hover and square_of(context.hover, state)
    for threat in context.threats:
        if threat.place and square_of(threat.place, state) == here:
            for (*_, start), (end, *_) in pairwise(threat.route):
                match start, end:
                    case SquarePick(a), SquarePick(b) if a != b and {a, b} <= set(PORTALS):
                        found.rival_jumps.append((a, b))


def _target(state: State, square: Square) -> Mark:
    return Mark.CAPTURE if state.board[square] else Mark.QUIET
