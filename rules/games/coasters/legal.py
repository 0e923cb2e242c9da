"""The legal actions, drawn from tables.

This is the fast path. `objections` judges one action the plain way, and the tests hold the two
to the same answers.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from rules.core.bits import each
from rules.games.coasters import actions
from rules.games.coasters.actions import CoastersAction, DieAction
from rules.games.coasters.board import CORNERS, PORTALS, SQUARES, Square, Squares
from rules.games.coasters.paths import reach
from rules.games.coasters.pieces import PYRAMIDS, Colour, Face, Pyramid
from rules.games.coasters.state import State

ROLLS = tuple(actions.Roll(face) for face in Face)
AIMS = (actions.Aim(actions.CLOCKWISE), actions.Aim(actions.COUNTERCLOCKWISE))
SWAPS = tuple(actions.Swap(*pair) for pair in combinations(CORNERS, 2))
TIPS = tuple(actions.Tip(quarters) for quarters in actions.TIP_ANGLES.values())

_ALWAYS_POSSIBLE: dict[Face, tuple[DieAction, ...]] = {
    Face.AIM: AIMS,
    Face.SWAP: SWAPS,
    Face.TIP: TIPS,
}
_MOVES = [[actions.Move(origin, target) for target in SQUARES] for origin in SQUARES]
_SOURCES: tuple[Square | Pyramid, ...] = (*SQUARES, *PYRAMIDS)
_HOPS = {source: {portal: actions.Hop(source, portal) for portal in PORTALS} for source in _SOURCES}


def legal_actions(state: State) -> Iterator[CoastersAction]:
    if state.face is None:
        yield from () if state.out_of_rounds else ROLLS
        return
    yield from die_actions(state)
    yield from moves(state)
    if state.half_done:
        yield actions.End()


def moves(state: State) -> Iterator[actions.Move | actions.Enter]:
    if not state.may_move:
        return
    occupied, by_colour = _occupancy(state)
    for origin, pyramid in state.controlled(state.turn).items():
        if pyramid != state.moved:
            targets = reach(state.tipped, origin, pyramid.size, occupied)
            yield from _moves_to(origin, targets & ~by_colour[pyramid.colour])
    if not state.board[state.portal(state.turn)]:
        yield from map(actions.Enter, state.hand(state.turn))


def die_actions(state: State) -> Iterator[DieAction]:
    for face, always in _ALWAYS_POSSIBLE.items():
        if state.may_use(face):
            yield from always
    if state.may_use(Face.DIG):
        yield from _digs(state)
    if state.may_use(Face.HOP):
        yield from _hops(state)


def _digs(state: State) -> Iterator[actions.Dig]:
    colour = state.colour(state.turn)
    for seat, hand in enumerate(state.hands, start=1):
        if seat != state.turn:
            yield from (actions.Dig(pyramid) for pyramid in hand if pyramid.colour is colour)
    yield from map(actions.Dig, state.box)


def _hops(state: State) -> Iterator[actions.Hop]:
    empty = [portal for portal in PORTALS if not state.board[portal]]
    sources: list[Square | Pyramid] = [*state.controlled(state.turn), *state.hand(state.turn)]
    for source in sources:
        yield from map(_HOPS[source].__getitem__, empty)


def _occupancy(state: State) -> tuple[Squares, dict[Colour, Squares]]:
    """The occupied squares, and those that each colour stands on."""
    by_colour: dict[Colour, Squares] = {}
    for square, pyramid in enumerate(state.board):
        if pyramid:
            by_colour[pyramid.colour] = by_colour.get(pyramid.colour, 0) | 1 << square
    return sum(by_colour.values()), by_colour


@lru_cache(maxsize=1 << 14)
def _moves_to(origin: Square, targets: Squares) -> tuple[actions.Move, ...]:
    return tuple(_MOVES[origin][target] for target in each(targets))
