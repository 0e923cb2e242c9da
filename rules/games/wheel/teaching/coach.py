"""The coach of Chess Wheel With Cards."""

from collections.abc import Iterator

from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks
from rules.core.text import a
from rules.games.wheel import events as happened
from rules.games.wheel.actions import End, Leave, Move, WheelAction
from rules.games.wheel.apply import apply_unchecked
from rules.games.wheel.cards import Card
from rules.games.wheel.legal import can_get, placing_squares
from rules.games.wheel.movement import attacks, path
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import BEARINGS, KINDS, Bearing, Kind, Piece
from rules.games.wheel.queries import attacked_kings
from rules.games.wheel.state import State
from rules.games.wheel.teaching.danger import record_threat
from rules.games.wheel.teaching.explanations import explain


class WheelCoach(Coach[State, WheelAction]):
    def explain(self, before: State, events: Events) -> str:
        return explain(before, events)

    def places(self, event: Event) -> Picks:
        match event:
            case happened.Placed(piece) | happened.Moved(after=piece):
                return (SquarePick(piece.square),)
            case happened.Turned(after=piece):
                return (SquarePick(piece.square),)
            case happened.Added(square):
                return (SquarePick(square),)
        return ()

    def warning(self, state: State, action: WheelAction, names: Names) -> str | None:
        seat, after = state.turn, apply_unchecked(state, action)[0]
        if after.winner:
            gift = f"That leaves {names(after.winner)} with the only king, and so with the win."
            return None if after.winner == seat else gift
        kings = list(after.wheel.kings())
        own = [king for king in kings if king.owner == seat]
        if len(own) != 1 or len(kings) == 1 or not isinstance(action, Move | End | Leave):
            return None
        king = own[0]
        for piece in attacked_kings(after).get(king, ()):
            if piece.owner in after.turn_list and not (
                isinstance(action, Move) and _may_be_foiled(after, piece, king)
            ):
                attacker = f"{names(piece.owner)}’s {piece.kind} on {piece.square}"
                return f"{attacker} could then take your king."
        for rival in after.turn_list:
            if rival != seat and (words := record_threat(after, rival, king)):
                return names(rival) + words
        if after.turn != seat and (piece_to_come := next(_ambushes(after, king), None)):
            return f"{names(after.turn)} could then place {piece_to_come}, and take your king."
        return None


def _may_be_foiled(state: State, attacker: Piece, king: Piece) -> bool:
    """Whether a Record could still turn the attacker, or a placed piece block it."""
    if attacker.kind is Kind.PAWN:
        return can_get(state, Card.RECORD)
    between = set(path(state.wheel, attacker, king.square)[1:-1])
    can_place = any(can_get(state, kind) for kind in KINDS)
    return can_place and not between.isdisjoint(placing_squares(state))


def _ambushes(state: State, king: Piece) -> Iterator[str]:
    """Each piece that the player on turn could place, and take the king with in the same turn."""
    kinds = [] if state.settings.rest else [kind for kind in KINDS[::-1] if can_get(state, kind)]
    squares = placing_squares(state) if kinds else []
    for kind in kinds:
        for bearing in BEARINGS if kind is Kind.PAWN else (Bearing.IN,):
            for square in squares:
                if king.square in attacks(state.wheel, kind, square, bearing):
                    yield f"{a(kind)} on {square}"


COACH = WheelCoach()
