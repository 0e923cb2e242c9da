"""One position on paper: its board and drawings, what each seat holds, and whose turn it is."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

from rules.core import AnyGame, Outcome, Seat, View
from rules.core.annotations import Drawing
from rules.core.text import capital
from viewer.registry import MANIFESTS
from viewer.table.context import SceneContext
from viewer.table.diagram import lift_pieces, places_in
from viewer.table.drawings import Drawn, draw_drawings, locate
from viewer.table.printout import FIGURES, Printout, still_context
from viewer.ui import CENTRE, Colour, Icon, Panel, Rect, Ui, theme
from viewer.ui.blocks import Block, column, flow, lines, row, words
from viewer.ui.text import measure, shorten

PAPER: Colour = theme.Themed(theme.GROUND.on(False), theme.WHITE)
NOTE = theme.Style(16)

_LEAST_WIDTH, _MOST_WIDTH = 400, 800
_MOST_NOTE_LINES = 40
# A record's lines are short, so one that stops in mid-sentence runs on, unless into a list's item.
_SOFT_BREAK = re.compile(r"(?<![.!?:\n])\n(?![\n•*-]|\d+[.)] )")
_POINTER: Icon = (((4, 3), (21, 12), (4, 21)),)


@dataclass(frozen=True)
class Diagram:
    game: AnyGame
    context: SceneContext[Any]
    outcome: Outcome | None

    @classmethod
    def of(cls, view: View, drawings: Sequence[Drawing]) -> "Diagram":
        return cls(view.game, still_context(view), view.match.outcome).drawn_on(drawings)

    def drawn_on(self, drawings: Sequence[Drawing]) -> "Diagram":
        """With an author's arrows and rings, which take the place of the last turn's marks."""
        drawn = locate(drawings, self.game, self.context.state)
        context = replace(self.context, drawings=drawn, last=() if drawn else self.context.last)
        return replace(self, context=context)

    @property
    def printout(self) -> Printout[Any]:
        return MANIFESTS[self.game.key].printout()

    @property
    def status(self) -> str:
        names, state = self.context.names, self.context.state
        if self.outcome:
            return self.outcome.describe(names)
        remarks = map(capital, self.printout.remarks(state))
        return " · ".join([f"{names(self.game.turn(state))} to play", *remarks])

    def board(self) -> Block:
        board, drawings = self.printout.board(self.context), self.context.drawings
        parts = (it._replace(draw=partial(_draw_board, it.draw, drawings)) for it in board.parts)
        return board._replace(parts=tuple(parts))

    def seats(self, width: float) -> Block:
        """A row for each seat, and under them how the game stands."""
        seats = range(1, self.game.seat_count(self.context.state) + 1)
        names = {it: shorten(self.context.names(it), theme.LABEL, width / 3) for it in seats}
        widest = max(measure(it, theme.LABEL) for it in names.values())
        rows = [self._seat(seat, name, widest, width) for seat, name in names.items()]
        status = column(lines(self.status, theme.LABEL, width))
        return column([rule(width), *rows, rule(width), status], 3)

    def _seat(self, seat: Seat, name: str, name_width: float, width: float) -> Block:
        is_on_turn = not self.outcome and seat == self.game.turn(self.context.state)
        pointer = Block.panel(10, 10, _draw_pointer) if is_on_turn else Block(10, 10)
        label = words(name, theme.LABEL if is_on_turn else FIGURES)._replace(width=name_width)
        head = row([pointer, self.printout.emblem(seat), label], 5)
        held = flow(self.printout.holdings(self.context, seat), width - head.width - theme.PAD, 7)
        head, first, *rest = (it.centred(it.width, max(24, it.height)) for it in (head, *held))
        head = head.centred(head.width, first.height)
        return row([head, column([first, *rest])], theme.PAD, align=0)


def page_of(diagram: Diagram, title: str, note: str) -> Block:
    """A diagram by itself, between the record's title and the position's note."""
    board = diagram.board()
    width = min(max(board.width, _LEAST_WIDTH), _MOST_WIDTH)
    heading = column(islice(lines(title, theme.HEADING, width), 3), align=CENTRE)
    under = column([diagram.seats(width), column(_shortened(note_lines(note, width)))], theme.GAP)
    page = column([heading, board.within(width), under], theme.GAP, CENTRE)
    return page.scaled(max(1, board.width / width))  # the words grow with a very large board


def note_lines(note: str, width: float) -> Iterator[Block]:
    return lines(_SOFT_BREAK.sub(" ", note), NOTE, width)


def rule(width: float, colour: Colour = theme.EDGE, line: float = 1) -> Block:
    return Block.panel(width, line, lambda panel, rect: panel.box(rect, colour, 0.1))


def _shortened(text: Iterator[Block]) -> Iterator[Block]:
    yield from islice(text, _MOST_NOTE_LINES)
    if next(text, None):
        yield words("…", NOTE)


def _draw_pointer(panel: Panel, rect: Rect) -> None:
    panel.icon(rect, _POINTER, theme.TEXT, 0)


def _draw_board(draw: Callable[[Ui], object], drawings: Sequence[Drawn], ui: Ui) -> None:
    """An arrow to a part of the board that is drawn elsewhere leaves a ring on its end here."""
    draw(ui)
    places = places_in(ui.spots)
    here = [it._replace(squares=tuple(filter(places.__contains__, it.squares))) for it in drawings]
    draw_drawings(ui, places, here, lift_pieces(ui))
