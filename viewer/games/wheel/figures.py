"""The pictures in the rulebook of Chess Wheel With Cards."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules.games.wheel.cards import Card
from rules.games.wheel.picks import CardPick, SparePick, SquarePick
from rules.games.wheel.pieces import BEARINGS, Kind
from rules.games.wheel.squares import BY_NAME, FILES, RANK_NAMES, Square
from rules.games.wheel.state import State
from viewer.games.wheel.diagram.printout import spread
from viewer.games.wheel.highlights import find_highlights
from viewer.table.context import SceneContext
from viewer.table.figures import Figures, before_and_after, example, shown, titled
from viewer.ui import theme
from viewer.ui.blocks import Block, column, row

_example = partial(example, "wheel")


class _Part(NamedTuple):
    """How much of the wheel a figure shows."""

    ranks: str = "".join(RANK_NAMES.values())
    files: range = FILES
    boards: Sequence[int] = (1, 2)
    side: int = 36

    def draw(self, context: SceneContext[State]) -> Block:
        wheel, highlights = context.state.wheel, find_highlights(context)
        squares = filter(self._holds, (*wheel.present(), *wheel.vanished(), *highlights.plots))
        return spread(wheel, highlights, list(squares), self.boards, self.side, self.boards != (1,))

    def reach(self, position: str, origin: str, target: str = "", players: int = 2) -> Block:
        match = _example(position, players=players)
        return self.draw(shown(match, _pick(origin), hover=_pick(target) if target else None))

    def _holds(self, square: Square) -> bool:
        return RANK_NAMES[square.rank] in self.ranks and square.file in self.files


_FIVE = _Part("CDEFG", range(3, 8), (1,), 34)


def _pick(name: str) -> SquarePick:
    return SquarePick(BY_NAME[name.lower()])


def _wheel() -> Block:
    return _Part().draw(shown(_example("seat 1 rook H3 in / seat 2 knight 2C5 in")))


def _crossing() -> Block:
    return _Part("DEFGH", range(2, 7)).reach("seat 1 rook 1E4 in", "1E4")


def _axle() -> Block:
    part, position = _Part("EFGH", range(1, 8)), "seat 1 bishop H4 in"
    boards = [part._replace(boards=it).reach(position, "H4", players=3) for it in ((1, 2), (3,))]
    return row(boards, 32)


def _moves() -> Block:
    def moves(kind: Kind) -> Block:
        rivals = "knight 1F4 in" if kind is not Kind.ROOK else "knight 1F5 in"
        return titled(f"The {kind}", _FIVE.reach(f"seat 1 {kind} 1E5 in / seat 2 {rivals}", "1E5"))

    rows = (Kind.KING, Kind.ROOK, Kind.BISHOP), (Kind.KNIGHT, Kind.PAWN)
    return column((row(map(moves, it), 24) for it in rows), theme.MARGIN, 0.5)


def _bearings() -> Block:
    def pawns(bearing: str) -> Block:
        position = f"seat 1 pawn 1F4 {bearing}"
        return titled(bearing, _Part("EFGH", range(3, 6), (1,), 33).reach(position, "1F4"))

    return row(map(pawns, BEARINGS), theme.GAP)


def _axle_pawns() -> Block:
    def pawn(bearing: str, rivals: str) -> Block:
        position = f"seat 1 pawn H4 {bearing} / seat 2 {rivals}"
        return titled(
            f"Bearing {bearing}", _Part("FGH", range(3, 6), side=42).reach(position, "H4")
        )

    return row([pawn("out", "knight 2G3 in"), pawn("right", "knight 1G5 in, rook 2G5 in")], 32)


def _placing() -> Block:
    match = _example("seat 1 rook 2D6 in, knight H2 in, 1 bishop")
    return _Part().draw(shown(match, SparePick(1, Kind.BISHOP)))


def _record() -> Block:
    position = "seat 1 pawn 1E5 in, record / seat 2 knight 1D6 in"
    return before_and_after(_example(position, "play record", "roll 1", "turn 1E5"), _FIVE.draw)


def _cat() -> Block:
    match = _example("seat 1 knight 1E5 in, rook 1C5 in / vanishing", "move 1E5 1F3")
    later = "seat 1 knight 1F3 in, rook 1C5 in / vanished 1E5"
    return row(
        [
            titled("move 1E5 1F3", _FIVE.draw(shown(match))),
            titled("A turn later", _FIVE.reach(later, "1C5")),
        ],
        32,
    )


def _grin() -> Block:
    match = _example("seat 1 grin / added 1Z4 / vanished 2D4")
    return _Part(side=31).draw(shown(match, CardPick(1, Card.GRIN)))


def _added() -> Block:
    position = "seat 1 rook 1C9 in / added 1B9 1C9 1D9 1F9 / vanished 1C7"
    return _Part("ABCDEFG", range(6, 10), (1,)).reach(position, "1C9")


FIGURES: Figures = {
    "wheel": _wheel,
    "crossing": _crossing,
    "axle": _axle,
    "bearings": _bearings,
    "moves": _moves,
    "axle-pawns": _axle_pawns,
    "placing": _placing,
    "record": _record,
    "cat": _cat,
    "grin": _grin,
    "added": _added,
}
