"""Which squares to highlight, and how. The wheel and the flat view both draw from this."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.core import Pick
from rules.games.wheel import queries
from rules.games.wheel.events import Added, Moved, Placed, Turned
from rules.games.wheel.movement import attacks
from rules.games.wheel.picks import BearingPick, CardPick, SparePick, SquarePick
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind, Piece
from rules.games.wheel.squares import Line, Square
from rules.games.wheel.state import PickDue, State
from viewer.games.wheel.dial import Dial
from viewer.table.context import SceneContext
from viewer.ui.marks import Mark

RINGS = Mark.THREAT, Mark.EXPOSED, Mark.TARGET  # the marks that go round a piece


@dataclass
class Highlights:
    marks: list[tuple[Mark, Square]] = field(default_factory=list)
    previews: list[tuple[Mark, Square]] = field(default_factory=list)  # drawn fainter
    targets: list[Square] = field(default_factory=list)  # of the pick that is under way
    is_building: bool = False  # whether the targets are places with no square yet
    ghost: Piece | None = None
    dial: Dial | None = None
    is_rivals: bool = False  # whether the previews are the reach of a rival's piece
    last: list[Line] = field(default_factory=list)  # the moves since the player's turn
    planned: Line = ()
    threats: list[tuple[Square, Square]] = field(default_factory=list)  # attacker, then own king
    checks: list[tuple[Square, Square]] = field(default_factory=list)  # and then a rival's king
    attackers: list[Square] = field(default_factory=list)  # of the piece that is pointed at
    resting: list[Square] = field(default_factory=list)

    @property
    def plots(self) -> list[Square]:
        """The places with no square that are on offer."""
        return self.targets if self.is_building else []


def find_highlights(context: SceneContext[State]) -> Highlights:
    state, highlights = context.state, Highlights()
    if context.is_bare:
        return highlights
    _add_attacked_kings(highlights, context)
    _add_danger(highlights, context)
    _add_last_turn(highlights, context)
    highlights.resting = [piece.square for piece in queries.resting_pieces(state)]
    if context.chosen or isinstance(state.due, PickDue):
        highlights.targets = [
            pick.square for pick in context.offered if isinstance(pick, SquarePick)
        ]
    _add_choices(highlights, context)
    highlights.marks += [
        (Mark.CHOSEN, p.square) for p in context.chosen if isinstance(p, SquarePick)
    ]
    if isinstance(context.hover, SquarePick):
        highlights.marks.append((Mark.HOVER, context.hover.square))
    return highlights


def piece_of(state: State, pick: Pick | None) -> Piece | None:
    return state.wheel.at(pick.square) if isinstance(pick, SquarePick) else None


def squares_in(picks: Iterable[Pick]) -> tuple[Square, ...]:
    return tuple(pick.square for pick in picks if isinstance(pick, SquarePick))


def placing_on(context: SceneContext[State]) -> Square | None:
    """The square of a pawn that lacks only its bearing."""
    match context.chosen:
        case SparePick(), SquarePick(square):
            return square
    return None


def pieces_at_risk(context: SceneContext[State]) -> dict[Square, bool]:
    """Each, and whether it is attacked already. If not, it would take a Record or a placement."""
    risks: dict[Square, bool] = {}
    for threat in context.threats:
        *_, prey = squares_in(threat.route[0])
        risks.setdefault(prey, False)
        if it := piece_of(context.state, threat.route[0][0]):
            risks[prey] |= prey in attacks(context.state.wheel, it.kind, it.square, it.bearing)
    return risks


def risk_mark(is_attacked: bool) -> Mark:
    return Mark.THREAT if is_attacked else Mark.EXPOSED


def _add_attacked_kings(highlights: Highlights, context: SceneContext[State]) -> None:
    for king, attackers in queries.attacked_kings(context.state).items():
        is_own = king.owner == (context.focus_seat or context.state.turn)
        highlights.marks.append((Mark.THREAT if is_own else Mark.TARGET, king.square))
        arrows = highlights.threats if is_own else highlights.checks
        arrows += [(piece.square, king.square) for piece in attackers]


def _add_danger(highlights: Highlights, context: SceneContext[State]) -> None:
    for square, is_attacked in pieces_at_risk(context).items():
        if (mark := (risk_mark(is_attacked), square)) not in highlights.marks:
            highlights.marks.append(mark)
    for threat in (it for it in context.threats if it.place == context.hover):
        if piece_of(context.state, threat.route[0][0]):
            highlights.attackers += squares_in(line[0] for line in threat.route)
        else:
            highlights.marks += [(Mark.TRAP, it) for it in squares_in(threat.route[0][:-1])]


def _add_choices(highlights: Highlights, context: SceneContext[State]) -> None:
    state, hover = context.state, context.hover
    aim = hover.square if isinstance(hover, SquarePick) and hover in context.offered else None
    match context.chosen:
        case SparePick(seat, kind), SquarePick(square):
            bearing = hover.bearing if isinstance(hover, BearingPick) else None
            stuck = frozenset(it for it in BEARINGS if queries.is_stuck(state, square, it))
            highlights.dial = Dial(square, bearing, stuck)
            if bearing:
                _add_attacks(highlights, state, Piece(-1, seat, kind, square, bearing))
        case (SparePick(seat, kind),):
            highlights.marks += [(Mark.QUIET, it) for it in highlights.targets]
            if aim:
                highlights.ghost = Piece(-1, seat, kind, aim, Bearing.IN)
                if kind is not Kind.PAWN:
                    _add_attacks(highlights, state, highlights.ghost)
        case (SquarePick(origin),) if piece := state.wheel.at(origin):
            highlights.marks += [(_move_mark(state, origin, it), it) for it in highlights.targets]
            if aim:
                highlights.planned = origin, aim
                highlights.ghost = None if state.wheel.at(aim) else piece._replace(square=aim)
        case (CardPick(),):
            highlights.is_building = True
            highlights.marks += [(Mark.SPECIAL, it) for it in highlights.targets]
        case _ if isinstance(state.due, PickDue):
            highlights.previews += [(Mark.CHOSEN, it) for it in highlights.targets]
            if (piece := piece_of(state, hover)) and piece.kind is Kind.PAWN:
                bearing = queries.bearing_if_picked(state, piece)
                highlights.ghost = piece._replace(bearing=bearing)
                struck = queries.would_attack(state, piece.owner, piece.kind, piece.square, bearing)
                highlights.previews += [(Mark.CAPTURE, it) for it in struck]
        case _ if piece := piece_of(state, hover):
            reach = queries.reach(state, piece)
            highlights.is_rivals = piece.owner != (context.focus_seat or state.turn)
            highlights.previews += [(_move_mark(state, piece.square, it), it) for it in reach]


def _add_attacks(highlights: Highlights, state: State, piece: Piece) -> None:
    for it in queries.would_attack(state, piece.owner, piece.kind, piece.square, piece.bearing):
        (highlights.marks if state.wheel.at(it) else highlights.previews).append((Mark.CAPTURE, it))


def _move_mark(state: State, origin: Square, target: Square) -> Mark:
    """A move onto the axle, or off it, is the special one."""
    if state.wheel.at(target):
        return Mark.CAPTURE
    return Mark.QUIET if origin.board == target.board else Mark.SPECIAL


def _add_last_turn(highlights: Highlights, context: SceneContext[State]) -> None:
    touched: list[Square] = []
    for event in context.last:
        match event:
            case Moved(before, after):
                highlights.last.append((before.square, after.square))
                touched += highlights.last[-1]
            case Placed(piece) | Turned(after=piece):
                touched.append(piece.square)
            case Added(square):
                touched.append(square)
    # A wash would seem to fill a hole in, and would dim a ring.
    bare = {*queries.vanished_squares(context.state), *(square for _, square in highlights.marks)}
    highlights.marks += [(Mark.LAST, it) for it in dict.fromkeys(touched) if it not in bare]
