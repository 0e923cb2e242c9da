"""The edits that the position editor makes to a state."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.core import BadSetup, Pick, Seat
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import Bearing, Kind, Piece
from rules.games.wheel.queries import resting_pieces, sole_king
from rules.games.wheel.state import DealsDue, Inventory, RollDue, State
from rules.games.wheel.wheel import Wheel
from rules.setup.drafting import Drafting


class Man(NamedTuple):
    owner: Seat
    kind: Kind
    bearing: Bearing = Bearing.IN
    is_resting: bool = False


class Ground(StrEnum):
    SQUARE = "square"  # as a Grin builds it
    GAP = "gap"  # as a Cat leaves it


Thing: TypeAlias = Man | Ground


class WheelDrafting(Drafting[State, Thing]):
    def emptied(self, opening: State) -> State:
        wheel = opening.wheel
        for piece in opening.wheel.pieces():
            wheel = wheel.without_piece(piece)
        inventories = (Inventory(),) * len(opening.seats)
        return opening._replace(wheel=wheel, inventories=inventories, due=None)

    def floor(self, state: State) -> Iterable[Pick]:
        return map(SquarePick, (*state.wheel.present(), *state.wheel.vanished()))

    def thing_at(self, state: State, pick: Pick) -> Thing | None:
        piece = state.wheel.at(pick.square) if isinstance(pick, SquarePick) else None
        return piece and Man(piece.owner, piece.kind, piece.bearing, state.is_resting(piece))

    def put(self, state: State, thing: Thing, place: Pick) -> tuple[State, Pick]:
        assert isinstance(place, SquarePick)
        wheel, square = state.wheel, place.square
        if isinstance(thing, Ground):
            if thing is Ground.SQUARE or not wheel.is_present(square):
                return state._replace(wheel=wheel.with_square(square)), place
            wheel = wheel.without_piece(piece) if (piece := wheel.at(square)) else wheel
            return state._replace(wheel=wheel.without_square(square)), place
        if not wheel.is_present(square):
            raise BadSetup(f"{square} has vanished, so nothing can stand on it")
        owner, kind, bearing, is_resting = thing
        placed_in = state.turn_number if is_resting else 0
        piece = Piece(state.next_id, owner, kind, square, bearing, placed_in)
        return state._replace(wheel=wheel.with_piece(piece), next_id=piece.id + 1), place

    def without(self, state: State, pick: Pick) -> State:
        """Where no piece stands, the place becomes as it was when its board was new."""
        if not isinstance(pick, SquarePick):
            return state
        wheel, square = state.wheel, pick.square
        if piece := wheel.at(square):
            return state._replace(wheel=wheel.without_piece(piece))
        restore = Wheel.with_square if square.is_original else Wheel.unbuilt
        return state._replace(wheel=restore(wheel, square))

    def with_turn(self, state: State, seat: Seat) -> State:
        """The list keeps its order, and what was due to the seat on turn is due to the new one."""
        listed = state.turn_list if seat in state.turn_list else (seat, *state.turn_list)
        at = listed.index(seat)
        return _with_list(state, listed[at:] + listed[:at])

    def settled(self, before: State, after: State) -> State:
        wheel = after.wheel
        for piece in resting_pieces(after):
            if piece.owner != after.turn:
                wheel = wheel.with_piece(piece._replace(placed_in=0))
        has_won = after.winner == sole_king(after) and not after.due
        return after._replace(wheel=wheel, winner=after.winner if has_won else None)


def with_place_on_list(state: State, seat: Seat, place: int | None) -> State:
    """Move a seat to a place on the turn list, counted from 1, or with None take it off."""
    others = [it for it in state.turn_list if it != seat]
    if place is not None:
        others.insert(place - 1, seat)
    if not others:
        raise BadSetup("the turn list needs at least one player")
    return _with_list(state, tuple(others))


def _with_list(state: State, turn_list: tuple[Seat, ...]) -> State:
    due = state.due
    if isinstance(due, DealsDue | RollDue) and due.seat == state.turn:
        due = replace(due, seat=turn_list[0])
    return state._replace(turn_list=turn_list, due=due)


DRAFTING = WheelDrafting()
