"""The pictures in the rulebook of Martian Coaster Chaturanga."""

from functools import partial

from rules.core import Match, Pick
from rules.games.coasters.board import SQUARE_NAMES, Coaster, Corner
from rules.games.coasters.picks import FacePick, PiecePick, SquarePick
from rules.games.coasters.pieces import Colour, Face, Pyramid, Size
from rules.games.coasters.state import State
from viewer.games.coasters import layout
from viewer.games.coasters.diagram import furniture
from viewer.games.coasters.diagram.plan import Plan
from viewer.games.coasters.diagram.printout import table, uncontrolled
from viewer.games.coasters.highlights import Highlights, find_highlights
from viewer.table.context import SceneContext
from viewer.table.figures import Figures, before_and_after, example, shown, titled
from viewer.ui import Rect, Ui
from viewer.ui.blocks import Block, row

_ALONE, _PAIRED, _CLOSE = 48, 41, 78  # the width of a square
_FEW = "board red queen b1, blue pawn c3, green drone e4, yellow pawn a6"

_example = partial(example, "coasters")


def _piece(match: Match, name: str) -> PiecePick:
    return PiecePick(shown(match).state.board[SQUARE_NAMES.index(name)])


def _square(name: str) -> Pick:
    return SquarePick(SQUARE_NAMES.index(name))


def _paired(context: SceneContext[State]) -> Block:
    return table(context, uncontrolled(context), _PAIRED)


def _with_trays(context: SceneContext[State]) -> Block:
    return table(context, uncontrolled(context), _ALONE, has_trays=True)


def _opening() -> Block:
    return table(shown(_example("")), Highlights(), _ALONE)


def _arrows() -> Block:
    coaster, side = Coaster(Colour.BLUE, Corner.NW, 0), round(3.3 * _CLOSE)
    offset = layout.coaster(coaster.corner) * _CLOSE
    plan = Plan((side / 2 - offset.real, side / 2 + offset.imag), _CLOSE, 1, None)

    def draw(ui: Ui) -> None:
        furniture.draw_coaster(ui.layer(Rect(0, 0, side, side)), plan, coaster)
        furniture.draw_arrows(ui, plan, (coaster,))

    return Block.of(side, side, draw)


def _control() -> Block:
    context = shown(
        _example("board red queen e4, red pawn c6, blue drone a3, green pawn d1, yellow queen a6")
    )
    return table(context, find_highlights(context), _ALONE)


def _steps() -> Block:
    def reach(size: Size) -> Block:
        match = _example(f"board red {size} c4, green pawn d4 / roll tip")
        return titled(f"A {size}", _paired(shown(match, _piece(match, "c4"))))

    return row([reach(Size.PAWN), reach(Size.DRONE)], 24)


def _jump() -> Block:
    match = _example("board red queen b1, green drone f5 / roll tip")
    context = shown(match, _piece(match, "b1"), hover=_square("f5"))
    return table(context, uncontrolled(context), _ALONE)


def _enter() -> Block:
    match = _example("board red drone d5 / hand 1 blue queen / roll tip")
    return _with_trays(
        shown(match, PiecePick(Pyramid(Colour.BLUE, Size.QUEEN)), hover=_square("b2"))
    )


def _dig() -> Block:
    match = _example("board red drone d5 / hand 2 red queen, blue pawn / roll dig")
    return _with_trays(shown(match, hover=PiecePick(Pyramid(Colour.RED, Size.QUEEN))))


def _hop() -> Block:
    match = _example("board red pawn d3, yellow drone b5 / roll hop")
    return _with_trays(shown(match, FacePick(Face.HOP), _piece(match, "d3"), hover=_square("e5")))


def _rolled(face: Face, *actions: str) -> Block:
    return before_and_after(_example(f"{_FEW} / roll {face}", *actions), _paired)


FIGURES: Figures = {
    "opening": _opening,
    "arrows": _arrows,
    "control": _control,
    "steps": _steps,
    "jump": _jump,
    "enter": _enter,
    "aim": partial(_rolled, Face.AIM, "aim ccw"),
    "dig": _dig,
    "hop": _hop,
    "swap": partial(_rolled, Face.SWAP, "swap sw ne"),
    "tip": partial(_rolled, Face.TIP, "tip 90"),
    "wild": partial(_rolled, Face.WILD, "move c3 c4", "move b1 e4"),
}
