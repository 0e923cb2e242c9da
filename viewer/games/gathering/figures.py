"""The pictures in the rulebook of Chess the Gathering."""

from rules.core import Match, Words
from rules.games.gathering.actions import read_tile
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import CardPick, PiecePick, TilePick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.diagram.printout import dungeon
from viewer.games.gathering.highlights import Highlights, find_highlights
from viewer.table.context import SceneContext
from viewer.table.figures import Figures, before_and_after, example, shown, titled
from viewer.ui import theme
from viewer.ui.blocks import Block, column, row
from viewer.ui.marks import Mark

_SIDE = 38
_SMALL = "/".join(["......."] * 5)


def _example(rows: str, first_seat: str, *actions: str) -> Match:
    return example("gathering", f"seat 1 {first_seat}", *actions, map=rows)


def _tile(name: str) -> Tile:
    return read_tile(Words(name))


def _drawn(context: SceneContext[State]) -> Block:
    highlights = find_highlights(context, has_attacks=False)
    marks = [it for it in highlights.marks if it.kind is not Mark.HOVER]
    return dungeon(context.state, highlights._replace(marks=marks), _SIDE)


def _reach(rows: str, position: str, origin: str, target: str = "") -> Block:
    """Where the piece on a tile may go, and the way that it would take to a target."""
    hover = TilePick(_tile(target)) if target else None
    return _drawn(shown(_example(rows, position), PiecePick(_tile(origin)), hover=hover))


def _dungeon() -> Block:
    state = shown(example("gathering", "", map="gatehouse")).state
    return dungeon(state, Highlights([], [], frozenset(), None, None), 22)


def _placing() -> Block:
    match = example("gathering", "", "place c3", map=_SMALL)
    return _drawn(shown(match, hover=TilePick(_tile("f4"))))


def _moves() -> Block:
    def moves(kind: Card) -> Block:
        own = "twin d3" if kind is Card.TWIN else f"{kind} d3, twin g1"
        position = f"{own} / seat 2 twin a4, fish f3, snake e4"
        return titled(f"The {kind}", _reach(_SMALL, position, "d3"))

    pairs = (Card.TWIN, Card.FISH), (Card.SNAKE, Card.EAGLE)
    return column((row(map(moves, pair), 24) for pair in pairs), theme.MARGIN)


def _corner() -> Block:
    rows = "......./......./..#..../......./......."
    return _reach(rows, "fish c2, twin g1 / seat 2 twin a5 / wall d2 e2", "c2", "f5")


def _sight() -> Block:
    rows = "........./.......#./........./........./........./........./........."
    position = "twin e3, fish c1, mana 4, hand snake / seat 2 twin a7"
    position += " / swamp b3 / wall e6 f6 / turn 1 cast"
    return _drawn(shown(_example(rows, position), CardPick(Card.SNAKE)))


def _ricochet() -> Block:
    rows = "/".join(["........."] * 5)
    return _reach(rows, "fish c3 ricochet, twin i5 / seat 2 twin h2", "c3", "h2")


def _no_bounce() -> Block:
    doorway = _reach(
        "###.###/###.###/......./......./.......",
        "fish b1 ricochet, twin g1 / seat 2 twin a3",
        "b1",
        "d3",
    )
    corner = _reach(_SMALL, "fish d2 ricochet, twin g1 / seat 2 twin a4", "d2", "g5")
    return row([titled("At a doorway", doorway), titled("In a corner", corner)], 24)


def _wrap() -> Block:
    rows = "....###..../....###..../.........../....###..../....###...."
    return _reach(rows, "snake c4 wrap, twin a1 / seat 2 twin i4", "c4", "i4")


def _swamp() -> Block:
    return _reach(_SMALL, "snake b3, twin g1 / seat 2 twin g3 / swamp e3", "b3", "e3")


def _wall() -> Block:
    match = _example(_SMALL, "snake b3, twin g1 / seat 2 twin g3 / wall e3 e4", "move b3 e3")
    return before_and_after(match, _drawn)


def _fork() -> Block:
    context = shown(_example(_SMALL, "fish f1, twin a1 / seat 2 twin b5, twin f5", "move f1 d3"))
    return dungeon(context.state, find_highlights(context), _SIDE)


FIGURES: Figures = {
    "dungeon": _dungeon,
    "placing": _placing,
    "moves": _moves,
    "corner": _corner,
    "sight": _sight,
    "ricochet": _ricochet,
    "no-bounce": _no_bounce,
    "wrap": _wrap,
    "swamp": _swamp,
    "wall": _wall,
    "fork": _fork,
}
