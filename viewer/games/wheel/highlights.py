"""What a moment has to say about each square. The wheel and the flat view both draw from this."""

from dataclasses import dataclass, field

from rules.core.game import Pick
from rules.games.wheel import queries
from rules.games.wheel.events import Added, Moved, Placed, Turned
from rules.games.wheel.picks import BearingPick, CardPick, SparePick, SquarePick
from rules.games.wheel.pieces import Bearing, Piece
from rules.games.wheel.squares import Line, Square
from rules.games.wheel.state import PickDue, State
from viewer.render.marks import Mark
from viewer.table.scene import Moment


@dataclass
class Signs:
    marks: list[tuple[Mark, Square]] = field(default_factory=list)
    previews: list[tuple[Mark, Square]] = field(default_factory=list)  # drawn fainter
    targets: list[Square] = field(default_factory=list)  # of the pick that is under way
    is_building: bool = False  # whether the targets are places with no square yet
    ghost: Piece | None = None
    last: Line = ()
    planned: Line = ()
    threats: list[tuple[Square, Square]] = field(default_factory=list)  # attacker, then king
    resting: list[Square] = field(default_factory=list)


def read_signs(moment: Moment[State]) -> Signs:
    state, signs = moment.state, Signs()
    _add_last_turn(signs, moment)
    for king, attackers in queries.attacked_kings(state).items():
        signs.marks.append((Mark.THREAT, king.square))
        signs.threats += [(piece.square, king.square) for piece in attackers]
    signs.resting = [piece.square for piece in queries.resting_pieces(state)]
    if moment.chosen or isinstance(state.due, PickDue):
        signs.targets = [pick.square for pick in moment.offered if isinstance(pick, SquarePick)]
    _add_choices(signs, moment)
    signs.marks += [(Mark.CHOSEN, p.square) for p in moment.chosen if isinstance(p, SquarePick)]
    if isinstance(moment.hover, SquarePick):
        signs.marks.append((Mark.HOVER, moment.hover.square))
    return signs


def piece_of(state: State, pick: Pick | None) -> Piece | None:
    return state.wheel.at(pick.square) if isinstance(pick, SquarePick) else None


def placing_on(moment: Moment[State]) -> Square | None:
    """The square of a piece that lacks only its bearing."""
    match moment.chosen:
        case SparePick(), SquarePick(square):
            return square
    return None


def _add_choices(signs: Signs, moment: Moment[State]) -> None:
    state, hover = moment.state, moment.hover
    aim = hover.square if isinstance(hover, SquarePick) and hover in moment.offered else None
    match moment.chosen:
        case SparePick(seat, kind), *_:
            bearing = hover.bearing if isinstance(hover, BearingPick) else Bearing.IN
            struck = []
            if square := placing_on(moment) or aim:
                signs.ghost = Piece(-1, seat, kind, square, bearing)
                struck = queries.would_attack(state, seat, kind, square, bearing)
            signs.marks += [(Mark.CAPTURE, it) for it in struck if state.wheel.at(it)]
            signs.previews += [(Mark.CAPTURE, it) for it in struck if not state.wheel.at(it)]
            signs.marks += [(Mark.QUIET, it) for it in signs.targets]
        case (SquarePick(origin),) if piece := state.wheel.at(origin):
            signs.marks += [(_move_mark(state, origin, it), it) for it in signs.targets]
            if aim:
                signs.planned = origin, aim
                signs.ghost = None if state.wheel.at(aim) else piece._replace(square=aim)
        case (CardPick(),):
            signs.is_building = True
            signs.marks += [(Mark.SPECIAL, it) for it in signs.targets]
        case _ if isinstance(state.due, PickDue):
            signs.previews += [(Mark.CHOSEN, it) for it in signs.targets]
            if piece := piece_of(state, hover):
                bearing = queries.bearing_if_picked(state, piece)
                signs.ghost = piece._replace(bearing=bearing)
                struck = queries.would_attack(state, piece.owner, piece.kind, piece.square, bearing)
                signs.previews += [(Mark.CAPTURE, it) for it in struck]
        case _ if piece := piece_of(state, hover):
            reach = queries.reach(state, piece)
            signs.previews += [(_move_mark(state, piece.square, it), it) for it in reach]


def _move_mark(state: State, origin: Square, target: Square) -> Mark:
    """A move onto the axle, or off it, is the special one."""
    if state.wheel.at(target):
        return Mark.CAPTURE
    return Mark.QUIET if origin.board == target.board else Mark.SPECIAL


def _add_last_turn(signs: Signs, moment: Moment[State]) -> None:
    touched: list[Square] = []
    for event in moment.last:
        match event:
            case Moved(before, after):
                signs.last = before.square, after.square
                touched += signs.last
            case Placed(piece) | Turned(after=piece):
                touched.append(piece.square)
            case Added(square):
                touched.append(square)
    holes = queries.vanished_squares(moment.state)  # a mark would seem to fill one in
    signs.marks += [(Mark.LAST, it) for it in dict.fromkeys(touched) if it not in holes]
