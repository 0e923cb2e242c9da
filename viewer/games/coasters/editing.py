"""Martian Coaster Chaturanga in the position editor."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core import Seat
from rules.core.tuples import replaced
from rules.games.coasters.board import OPENING_COLOURS, Corner
from rules.games.coasters.drafting import DRAFTING, pyramids, with_coaster
from rules.games.coasters.picks import PiecePick
from rules.games.coasters.pieces import Face, Pyramid, Size
from rules.games.coasters.state import State
from rules.setup.drafting import HandPick
from viewer.games.coasters.drawings import draw_pyramid, draw_swatch
from viewer.table.editing import Editing, Label
from viewer.table.fields import Chip, Chips, Field, Flag, Number, Page
from viewer.ui import Panel, Rect

_CORNERS = {
    Corner.NW: "North-west",
    Corner.NE: "North-east",
    Corner.SW: "South-west",
    Corner.SE: "South-east",
}
_MOST = 9999  # rounds, or points
_LETTERED = 64


class CoastersEditing(Editing[State, Pyramid]):
    def pieces(self, state: State, like: Pyramid | None) -> Sequence[Sequence[Pyramid]]:
        return _by_size(pyramids(state))

    def label(self, thing: Pyramid) -> Label:
        return Label(str(thing))

    def draw_thing(self, panel: Panel, rect: Rect, thing: Pyramid) -> None:
        _draw(panel, rect, thing)

    def pages(self, state: State, seat: Seat) -> Sequence[Page[State]]:
        return [
            Page("Coasters", [*_coasters(state)]),
            Page("Hands", [*_hand(state, seat)], is_for_seat=True),
            Page("Turn", [*_turn(state)]),
        ]


def _coasters(state: State) -> Iterator[Field[State]]:
    for corner, name in _CORNERS.items():
        chips = [
            Chip(
                str(it),
                it is state.colours[corner],
                partial(with_coaster, state, corner, it),
                partial(draw_swatch, colour=it),
            )
            for it in OPENING_COLOURS
        ]
        yield Chips(name, chips)
    tips = (
        Chip(f"{90 * it}°", it == state.tipped, partial(state._replace, tipped=it))
        for it in range(4)
    )
    yield Chips("Tipped", [*tips])


def _hand(state: State, seat: Seat) -> Iterator[Field[State]]:
    def flip(pyramid: Pyramid) -> State:
        if pyramid in state.hand(seat):
            return DRAFTING.without(state, PiecePick(pyramid))
        return DRAFTING.put(state, pyramid, HandPick(seat))[0]

    def score(points: int) -> State:
        return state._replace(banked=replaced(state.banked, seat - 1, points))

    every = [it for row in _by_size(pyramids(state)) for it in row]
    chips = [
        Chip(str(it), it in state.hand(seat), partial(flip, it), partial(_draw, pyramid=it))
        for it in every
    ]
    yield Chips("In hand", chips, len(Size))
    if state.scores_captures:
        yield Number("Points", state.points(seat), range(_MOST + 1), score)


def _turn(state: State) -> Iterator[Field[State]]:
    rounds = range(1, state.last_round + 2 if state.last_round else _MOST + 1)
    yield Number("Round", state.round, rounds, lambda it: state._replace(round=it))
    faces = [
        Chip(it.word if it else "Not yet", it is state.face, partial(state._replace, face=it))
        for it in (None, *Face)
    ]
    yield Chips("Rolled", faces, 2)
    if state.face is None:
        return
    yield Flag("Has used the die", state.acted, lambda it: state._replace(acted=it, moved=None))
    moved = [
        Chip(
            str(it),
            it == state.moved,
            partial(state._replace, moved=None if it == state.moved else it, acted=False),
            partial(_draw, pyramid=it),
        )
        for it in sorted(state.standing().values())
    ]
    if moved:
        yield Chips("Has moved", moved, 3)


def _by_size(pieces: Sequence[Pyramid]) -> list[list[Pyramid]]:
    return [[it for it in pieces if it.size is size] for size in reversed(Size)]


def _draw(panel: Panel, rect: Rect, pyramid: Pyramid) -> None:
    (x, y), square = rect.centre, 1.3 * min(rect.height, 1.15 * rect.width)
    is_small = square < _LETTERED  # then only the broader, printed shape has room for a letter
    draw_pyramid(panel, (x, y + 0.08 * square), square, pyramid, is_printed=is_small)
