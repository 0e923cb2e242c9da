"""The edits that the position editor makes to a state."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from rules.core import BadSetup, Pick, Seat
from rules.core.bits import each
from rules.games.phasic.field import ALL_CELLS, Kind
from rules.games.phasic.phases import TOKENS, Phase
from rules.games.phasic.picks import CellPick, PiecePick, SparePick, piece_of
from rules.games.phasic.state import ARMY, IDS, SIDES, Piece, PieceId, State, imprint
from rules.setup.drafting import Drafting, HandPick


class Man(NamedTuple):
    side: Seat
    kind: Kind
    phase: Phase = Phase.RED


@dataclass(frozen=True, slots=True)
class FallenPick(Pick):
    """A kind of piece that stands behind its tray, out of the game."""

    side: Seat
    kind: Kind


class PhasicDrafting(Drafting[State, Man]):
    def emptied(self, opening: State) -> State:
        return opening._replace(reserve=0)

    def floor(self, state: State) -> Iterable[Pick]:
        return map(CellPick, each(ALL_CELLS))

    def thing_at(self, state: State, pick: Pick) -> Man | None:
        if piece := piece_of(state, pick):
            return Man(piece.side, piece.kind, piece.phase)
        return Man(pick.side, pick.kind) if isinstance(pick, SparePick | FallenPick) else None

    def put(self, state: State, thing: Man, place: Pick) -> tuple[State, Pick]:
        side, kind, phase = thing
        if isinstance(place, HandPick):
            if place.seat != side:
                raise BadSetup(f"{SIDES[side]}’s {kind} belongs in {SIDES[side]}’s tray")
            state, taken = _unboxed(state, side, kind)
            return state._replace(reserve=state.reserve | 1 << taken), SparePick(side, kind)
        assert isinstance(place, CellPick)
        sharers = [it for it in state.at(place.cell) if _may_share(thing, it)][: len(TOKENS) - 1]
        others = (it for it in state.field if it.cell != place.cell or it in sharers)
        state, taken = _unboxed(_with_field(state, others), side, kind)
        piece = Piece(taken, side, kind, place.cell, phase)
        return _with_field(state, (*state.field, piece)), PiecePick(place.cell, phase)

    def changed(self, state: State, pick: Pick, thing: Man) -> tuple[State, Pick]:
        """If another piece in the cell has the new phase, the two exchange phases."""
        if not (piece := piece_of(state, pick)):
            return state, pick
        swap = {piece.phase: thing.phase, thing.phase: piece.phase}
        field = (
            it._replace(phase=swap.get(it.phase, it.phase)) if it.cell == piece.cell else it
            for it in state.field
        )
        return _with_field(state, field), PiecePick(piece.cell, thing.phase)

    def without(self, state: State, pick: Pick) -> State:
        if isinstance(pick, SparePick) and (spare := state.spare(pick.side, pick.kind)) is not None:
            return state._replace(reserve=state.reserve ^ 1 << spare)
        gone = piece_of(state, pick)
        return _with_field(state, (it for it in state.field if it != gone))

    def with_turn(self, state: State, seat: Seat) -> State:
        return state._replace(turn=seat)

    def settled(self, before: State, after: State) -> State:
        return after._replace(earlier=())


def off_field(state: State, side: Seat, kind: Kind) -> list[PieceId]:
    """The pieces of a kind that are in reserve or out of the game."""
    standing = {piece.id for piece in state.field}
    return [it for it in each(IDS[side][kind]) if it not in standing]


def with_spares(state: State, side: Seat, kind: Kind, count: int) -> State:
    spares = sum(1 << it for it in off_field(state, side, kind)[:count])
    return state._replace(reserve=state.reserve & ~IDS[side][kind] | spares)


def with_captures(state: State, side: Seat, count: int) -> State:
    assert state.race
    return state._replace(race=state.race.plus(side, count - state.race.captures(side)))


def _may_share(man: Man, other: Piece) -> bool:
    is_friend = other.side == man.side and not other.phase & man.phase
    return is_friend and Kind.KING not in (man.kind, other.kind)


def _with_field(state: State, pieces: Iterable[Piece]) -> State:
    field = tuple(pieces)  # their imprints overlap where they clash, so they cannot be summed
    return state._replace(field=field, layout=reduce(or_, map(imprint, field), 0))


def _unboxed(state: State, side: Seat, kind: Kind) -> tuple[State, PieceId]:
    """Find a piece to put down: one that is out, or else a spare, or else the only one."""
    if free := off_field(state, side, kind):
        taken = min(free, key=lambda it: (state.reserve >> it & 1, -it))
        return state._replace(reserve=state.reserve & ~(1 << taken)), taken
    if ARMY[kind] > 1:
        raise BadSetup(
            f"the box holds {ARMY[kind]} {kind}s for {SIDES[side]}, and all are on the field"
        )
    (only,) = each(IDS[side][kind])
    return _with_field(state, (it for it in state.field if it.id != only)), only


DRAFTING = PhasicDrafting()
