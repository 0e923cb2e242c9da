"""What to point at next, and why the last pick was wrong."""

from rules.core import Pick, Picks
from rules.core.text import series
from rules.games.coasters import objections, picks
from rules.games.coasters.actions import Dig, End, Enter, Hop, Move
from rules.games.coasters.board import PORTALS, SQUARE_NAMES, Square
from rules.games.coasters.legal import die_actions, moves
from rules.games.coasters.pieces import Face, Pyramid
from rules.games.coasters.state import State

_HOW = {
    Face.AIM: "pick a tile to turn the whole board",
    Face.DIG: "dig a marked piece into your hand",
    Face.HOP: "pick a piece to hop",
    Face.SWAP: "pick a tile to swap two coasters",
    Face.TIP: "pick a tile to spin every coaster",
}
_HOW_TO_BEGIN = {
    Face.HOP: "pick the die to hop a piece to a portal",
    Face.WILD: "pick a tile for the die’s action",
}
_NO_PORTAL = "nothing can hop: all four portals are occupied"


def prompt(state: State, chosen: Picks = ()) -> str:
    """What the player on turn can do next in a running game, after the picks so far."""
    if state.face is None:
        return "roll the die"
    match chosen:
        case (picks.FacePick(face),):
            return _HOW[face]
        case (*_, picks.PiecePick(pyramid)) if _is_hopping(state, chosen):
            return f"pick an empty portal for the {pyramid}"
        case (picks.PiecePick(pyramid),) if pyramid in state.board:
            return f"pick a square for the {pyramid}"
        case (picks.PiecePick(pyramid),):
            portal = SQUARE_NAMES[state.portal(state.turn)]
            return f"pick your own portal, {portal}, to re-enter the {pyramid}"
    choices = []
    if any(moves(state)):
        choices.append("move another piece" if state.moved else "move a piece")
    if any(die_actions(state)):
        choices.append((_HOW_TO_BEGIN if picks.word_comes_first(state) else _HOW)[state.face])
    if state.half_done:
        choices.append("end the turn")
    return series(choices, "or")


def why_not(state: State, chosen: Picks) -> str:
    earlier, last = chosen[:-1], chosen[-1]
    if state.face is None:
        return objections.ROLL_FIRST
    if earlier and isinstance(subject := earlier[-1], picks.PiecePick):
        fault = _against_target(state, subject.pyramid, last, _is_hopping(state, earlier))
    else:
        fault = _against_subject(state, earlier, last)
    return fault or prompt(state, earlier)


def _is_hopping(state: State, chosen: Picks) -> bool:
    return picks.FacePick(Face.HOP) in chosen or (state.face is Face.HOP and not state.may_move)


def _against_subject(state: State, earlier: Picks, pick: Pick) -> str | None:
    match pick:
        case picks.SquarePick(square) if pyramid := state.board[square]:
            return _against_subject(state, earlier, picks.PiecePick(pyramid))
        case picks.PiecePick(pyramid) if _is_hopping(state, earlier):
            return _against_hopper(state, pyramid)
        case picks.PiecePick(pyramid) if earlier == (picks.FacePick(Face.DIG),):
            return objections.objection(state, Dig(pyramid))
        case _ if earlier:
            return None
        case picks.SquarePick():
            return f"there is no piece on {pick}: {prompt(state)}"
        case picks.PiecePick(pyramid):
            return _against_mover(state, pyramid)
        case picks.FacePick(face):
            return _against_face(state, face)
        case picks.HandlePick(action):
            return (
                objections.objection(state, action) or f"pick {action.face.word} from the die first"
            )
        case picks.EndPick():
            return objections.objection(state, End())
    return None


def _against_face(state: State, face: Face) -> str | None:
    if fault := objections.against_using(state, face):
        return fault
    if face is Face.WILD or any(action.face is face for action in die_actions(state)):
        return None
    if face is Face.DIG:
        return f"there is nothing to dig: no other player holds a {state.colour(state.turn)} piece"
    return _no_portal(state) or "nothing can hop: you control no piece, and hold none"


def _against_hopper(state: State, pyramid: Pyramid) -> str | None:
    if (square := state.square_of(pyramid)) is not None:
        return objections.against_control(state, square) or _no_portal(state)
    return objections.against_holding(state, pyramid) or _no_portal(state)


def _no_portal(state: State) -> str | None:
    return _NO_PORTAL if all(state.board[portal] for portal in PORTALS) else None


def _against_mover(state: State, pyramid: Pyramid) -> str | None:
    if (square := state.square_of(pyramid)) is not None:
        if fault := objections.against_moving(state, square):
            return fault
        if any(isinstance(move, Move) and move.origin == square for move in moves(state)):
            return None
        return (
            f"the {pyramid} has nowhere to go: its arrows lead off the board or to its own colour"
        )
    if pyramid in state.hand(state.turn):
        return objections.objection(state, Enter(pyramid))
    if not state.may_use(Face.DIG):
        return objections.against_holding(state, pyramid)
    return objections.objection(state, Dig(pyramid)) or "pick DIG from the die first"


def _against_target(state: State, pyramid: Pyramid, pick: Pick, hopping: bool) -> str | None:
    origin, target = state.square_of(pyramid), _square_meant(state, pick)
    if target is None:
        return None
    hop = Hop(pyramid if origin is None else origin, target)
    if hopping:
        return objections.objection(state, hop)
    if objections.objection(state, hop) is None:
        return f"only a hop takes the {pyramid} there: pick HOP from the die first"
    return None if origin is None else objections.objection(state, Move(origin, target))


def _square_meant(state: State, pick: Pick) -> Square | None:
    """As a target, a piece stands for its square."""
    if isinstance(pick, picks.PiecePick):
        return state.square_of(pick.pyramid)
    return pick.square if isinstance(pick, picks.SquarePick) else None
