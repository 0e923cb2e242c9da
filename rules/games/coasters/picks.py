"""What a player points at.

    move, re-enter   the piece, then its square
    hop              the piece, then its portal
    dig              the piece
    aim, swap, tip   one handle on the table
    end              a button

The die's word comes before those where it is needed: to say which action a WILD is, and to tell a
HOP from a move while both are left.
"""

from dataclasses import dataclass

from rules.core import Pick, Picks
from rules.games.coasters import actions
from rules.games.coasters.actions import CoastersAction, DieAction
from rules.games.coasters.board import SQUARE_NAMES, Square
from rules.games.coasters.pieces import Face, Pyramid
from rules.games.coasters.state import State

_COMPASS = ("south-west", "south-east", "north-east", "north-west")  # by corner


@dataclass(frozen=True, slots=True)
class PiecePick(Pick):
    """A piece on the board, in a hand or in the box."""

    pyramid: Pyramid

    def __str__(self) -> str:
        return str(self.pyramid)


@dataclass(frozen=True, slots=True)
class SquarePick(Pick):
    square: Square

    def __str__(self) -> str:
        return SQUARE_NAMES[self.square]


@dataclass(frozen=True, slots=True)
class FacePick(Pick):
    """One of the die's words. Never WILD."""

    face: Face

    def __str__(self) -> str:
        return self.face.word


@dataclass(frozen=True, slots=True)
class HandlePick(Pick):
    """A tile on the table that stands for one complete AIM, SWAP or TIP."""

    action: actions.Aim | actions.Swap | actions.Tip

    def __str__(self) -> str:
        match self.action:
            case actions.Aim(quarters):
                return f"turn the board {'clockwise' if quarters > 0 else 'counterclockwise'}"
            case actions.Swap(first, second):
                return f"swap the {_COMPASS[first]} and {_COMPASS[second]} coasters"
            case actions.Tip(quarters):
                return f"tip {90 * quarters}° clockwise"


@dataclass(frozen=True, slots=True)
class EndPick(Pick):
    def __str__(self) -> str:
        return "end the turn"


def picks(state: State, action: CoastersAction) -> Picks:
    match action:
        case actions.Roll():
            return ()  # chance points at nothing
        case actions.End():
            return (EndPick(),)
        case actions.Move(origin, target):
            return _piece(state, origin), SquarePick(target)
        case actions.Enter(pyramid):
            return PiecePick(pyramid), SquarePick(state.portal(state.turn))
    route = _die_picks(state, action)
    return (FacePick(action.face), *route) if word_comes_first(state) else route


def word_comes_first(state: State) -> bool:
    return state.face is Face.WILD or (state.face is Face.HOP and state.may_move)


def _die_picks(state: State, action: DieAction) -> Picks:
    match action:
        case actions.Dig(pyramid):
            return (PiecePick(pyramid),)
        case actions.Hop(source, portal):
            return _piece(state, source), SquarePick(portal)
    return (HandlePick(action),)


def _piece(state: State, source: Square | Pyramid) -> PiecePick:
    pyramid = source if isinstance(source, Pyramid) else state.board[source]
    assert pyramid is not None
    return PiecePick(pyramid)
