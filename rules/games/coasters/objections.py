"""Why an action is illegal, in the game's words."""

from rules.core.text import counted, series
from rules.games.coasters.actions import CoastersAction, Dig, End, Enter, Hop, Move, Roll, Swap
from rules.games.coasters.board import (
    CORNER_OF,
    PORTALS,
    SQUARE_NAMES,
    Direction,
    Square,
    neighbour,
)
from rules.games.coasters.paths import best_path
from rules.games.coasters.pieces import Colour, Face, Pyramid
from rules.games.coasters.state import State

ROLL_FIRST = "a turn begins with a roll of the die"


def objection(state: State, action: CoastersAction) -> str | None:
    if isinstance(action, Roll):
        return state.face and f"the die is already rolled: it shows {state.face.word}"
    if state.face is None:
        return ROLL_FIRST
    match action:
        case End():
            return None if state.half_done else "you may not pass: move a piece or use the die"
        case Move():
            return against_moving(state, action.origin) or _path(state, action)
        case Enter(pyramid):
            return _no_move_left(state) or _entry(state, pyramid)
        case Dig(pyramid):
            return against_using(state, Face.DIG) or _dig(state, pyramid)
        case Hop():
            return against_using(state, Face.HOP) or _hop(state, action)
        case Swap(first, second) if first is second:
            return "a swap needs two different coasters"
    return against_using(state, action.face)


def against_using(state: State, face: Face) -> str | None:
    """Why the die that has been rolled does not allow the action of `face`."""
    assert state.face is not None
    if state.acted:
        return "you have already used the die this turn"
    return None if state.may_use(face) else f"the die shows {state.face.word}, not {face.word}"


def against_moving(state: State, origin: Square) -> str | None:
    """Why no move may start from `origin`, wherever it would go."""
    if fault := _no_move_left(state) or against_control(state, origin):
        return fault
    if state.board[origin] == state.moved:
        return f"WILD’s second move needs another piece: the {state.moved} made the first"
    return None


def against_control(state: State, square: Square) -> str | None:
    pyramid, name = state.board[square], SQUARE_NAMES[square]
    if pyramid is None:
        return f"there is no piece on {name}"
    if square in state.controlled(state.turn):
        return None
    yours, coaster = state.colour(state.turn), state.colours[CORNER_OF[square]]
    return (
        f"you are {yours} now, and the {pyramid} on {name} is not yours to control: "
        f"it is not {yours}, and it stands on the {coaster} coaster"
    )


def _no_move_left(state: State) -> str | None:
    return None if state.may_move else "you have already moved, and only WILD gives a second move"


def _path(state: State, move: Move) -> str | None:
    pyramid, captive = state.board[move.origin], state.board[move.target]
    assert pyramid is not None
    origin, target = SQUARE_NAMES[move.origin], SQUARE_NAMES[move.target]
    if move.origin == move.target:
        return "a move must end on another square"
    unhindered = best_path(state.tipped, move.origin, move.target, pyramid.size, occupied=0)
    if unhindered is None:
        steps = counted(pyramid.size, "step")
        fault = (
            f"a {pyramid.size} has {steps}, too few to follow the arrows from {origin} to {target}"
        )
        if move.origin in PORTALS and move.target in PORTALS:
            return f"{fault}: a piece jumps only from a portal that it has just stepped onto"
        if any(neighbour(move.origin, way) == move.target for way in Direction):
            return f"no arrow on {origin} points at {target}, and the way round is too long"
        return fault
    if state.path(move.origin, move.target) is None:
        square = next(step.target for step in unhindered if state.board[step.target])
        return f"the {state.board[square]} on {SQUARE_NAMES[square]} is in the way"
    if captive and captive.colour is pyramid.colour:
        return f"the {pyramid} cannot capture the {captive}: they are the same colour"
    return None


def _entry(state: State, pyramid: Pyramid) -> str | None:
    return against_holding(state, pyramid) or _taken(state, state.portal(state.turn))


def _hop(state: State, hop: Hop) -> str | None:
    if isinstance(hop.source, Pyramid):
        fault = against_holding(state, hop.source)
    else:
        fault = against_control(state, hop.source)
    if not fault and hop.portal not in PORTALS:
        return f"a hop ends on a portal: {series((SQUARE_NAMES[p] for p in PORTALS), 'or')}"
    return fault or _taken(state, hop.portal)


def _dig(state: State, pyramid: Pyramid) -> str | None:
    if pyramid in state.box:
        return None
    holder, yours = state.holder(pyramid), state.colour(state.turn)
    if holder == state.turn:
        return f"the {pyramid} is already in your hand"
    if pyramid.colour is Colour.BLACK:
        return f"black is dug only from the box, and the {pyramid} is not there"
    if pyramid.colour is not yours:
        return f"you are {yours} now, so you cannot dig the {pyramid}"
    return None if holder else f"the {pyramid} is not in another player’s hand"


def against_holding(state: State, pyramid: Pyramid) -> str | None:
    return None if pyramid in state.hand(state.turn) else f"the {pyramid} is not in your hand"


def _taken(state: State, portal: Square) -> str | None:
    if pyramid := state.board[portal]:
        return f"the portal must be empty, and the {pyramid} stands on {SQUARE_NAMES[portal]}"
    return None
