"""Chess the Gathering on paper."""

from collections import Counter
from collections.abc import Iterator

from rules.core import Seat
from rules.games.gathering.cards import Card
from rules.games.gathering.state import Stage, State
from viewer.games.gathering.diagram import floor
from viewer.games.gathering.diagram.chart import MARGIN, Chart
from viewer.games.gathering.diagram.diagram import draw_dungeon
from viewer.games.gathering.highlights import Highlights, find_highlights
from viewer.games.gathering.palette import HUES, draw_gem
from viewer.games.gathering.places import bounds
from viewer.table.context import SceneContext
from viewer.table.printout import FIGURES, Printout, holding
from viewer.ui import Rect, Ui, theme
from viewer.ui.blocks import Block, chip, words

_SIDES = 26, 46  # of a tile, on the largest maps and on the smallest
_WIDTH = 600
_EDGE = 6
_STAGES = {
    Stage.PLACE: "placing twins",
    Stage.OPENING: "taking a hand",
    Stage.MOVE: "moving",
    Stage.CAST: "casting",
    Stage.DRAW: "drawing",
    Stage.DISCARD: "discarding",
}


def dungeon(state: State, highlights: Highlights, side: int) -> Block:
    box = bounds(state.board.dungeon)
    rect = Rect(MARGIN, MARGIN, side * box.size[0], side * box.size[1])
    chart = Chart(state.board.dungeon, box, rect, is_turned=False)

    def draw(ui: Ui) -> None:
        floor.draw_coordinates(ui, chart)
        floor.add_tiles(ui, chart)
        draw_dungeon(ui, chart, state, highlights)

    return Block.of(rect.right + _EDGE, rect.bottom + _EDGE, draw)


def _board(context: SceneContext[State]) -> Block:
    """Attacks are left unmarked, so that a diagram can be a puzzle."""
    side = _WIDTH // bounds(context.state.board.dungeon).size[0]
    highlights = find_highlights(context, has_attacks=False)
    return dungeon(context.state, highlights, min(max(side, _SIDES[0]), _SIDES[1]))


def _holdings(context: SceneContext[State], seat: Seat) -> Iterator[Block]:
    player = context.state.player(seat)
    if player.out:
        yield words("Out", FIGURES)
        return
    yield holding(draw_gem, f"{player.mana} mana", 13)
    for card, count in Counter(player.hand).items():
        yield _cards(card, count)
    if not player.hand:
        yield words("No cards", FIGURES)


def _cards(card: Card | None, count: int) -> Block:
    if card is None:
        return chip(f"{count} hidden", FIGURES, theme.MUTED)
    return chip(card.label + f" ×{count}" * (count > 1), FIGURES, HUES[card])


def _remarks(state: State) -> list[str]:
    return [_STAGES[state.stage]]


PRINTOUT = Printout(_board, _holdings, _remarks)
