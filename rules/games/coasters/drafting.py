"""The edits that the position editor makes to a state."""

from collections.abc import Iterable

from rules.core import Pick, Seat
from rules.core.tuples import replaced
from rules.games.coasters.board import SQUARES, Corner
from rules.games.coasters.hands import add_to_hand, remove_from, remove_from_hands
from rules.games.coasters.picks import PiecePick, SquarePick
from rules.games.coasters.pieces import PYRAMIDS, Colour, Pyramid
from rules.games.coasters.state import State
from rules.setup.drafting import Drafting, HandPick


class CoastersDrafting(Drafting[State, Pyramid]):
    def emptied(self, opening: State) -> State:
        return opening._replace(board=(None,) * len(SQUARES))

    def floor(self, state: State) -> Iterable[Pick]:
        return map(SquarePick, SQUARES)

    def thing_at(self, state: State, pick: Pick) -> Pyramid | None:
        if isinstance(pick, PiecePick) and pick.pyramid in _on_table(state):
            return pick.pyramid
        return None

    def put(self, state: State, thing: Pyramid, place: Pick) -> tuple[State, Pick]:
        state = _lifted(state, thing)
        if isinstance(place, HandPick):
            state = state._replace(hands=add_to_hand(state.hands, thing, place.seat))
        else:
            assert isinstance(place, SquarePick)
            if occupant := state.board[place.square]:
                state = self.without(state, PiecePick(occupant))
            state = state._replace(board=replaced(state.board, place.square, thing))
        return state, PiecePick(thing)

    def without(self, state: State, pick: Pick) -> State:
        """A black piece goes back to the box, and any other out of the game."""
        if not (pyramid := self.thing_at(state, pick)):
            return state
        state = _lifted(state, pyramid)
        if pyramid.colour is Colour.BLACK:
            return state._replace(box=tuple(sorted((*state.box, pyramid))))
        return state

    def with_turn(self, state: State, seat: Seat) -> State:
        return state._replace(turn=seat)

    def settled(self, before: State, after: State) -> State:
        if after.face is None:
            return after._replace(moved=None, acted=False)
        return after if after.moved in after.board else after._replace(moved=None)


def pyramids(state: State) -> list[Pyramid]:
    """Those that this game is played with."""
    shown = _on_table(state)
    return [it for it in PYRAMIDS if it.colour is not Colour.BLACK or it in shown]


def with_coaster(state: State, corner: Corner, colour: Colour) -> State:
    """Exchange two coasters, and leave the pieces on their squares."""
    swap = {colour: state.colours[corner], state.colours[corner]: colour}
    return state._replace(colours=tuple(swap.get(it, it) for it in state.colours))


def _on_table(state: State) -> set[Pyramid]:
    return {*filter(None, state.board), *state.box}.union(*state.hands)


def _lifted(state: State, pyramid: Pyramid) -> State:
    board = tuple(None if it == pyramid else it for it in state.board)
    hands = remove_from_hands(state.hands, pyramid)
    return state._replace(board=board, hands=hands, box=remove_from(state.box, pyramid))


DRAFTING = CoastersDrafting()
