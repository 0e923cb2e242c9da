"""An annotated game as one long column: its turns, diagrams, notes and variations."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from rules.core import Names
from rules.core.marking import weight_of
from rules.formats.book_order import PrintedStep
from viewer.printing.diagram import Diagram, note_lines
from viewer.ui import RIGHT, Panel, Rect, theme
from viewer.ui.blocks import Block, column, flow, lines, row, words

_MOVES, _OTHER_MOVES = theme.Style(15, "Semibold"), theme.Style(15)
_ASIDE = theme.Style(14, "It", theme.MUTED)
_INDENT, _DEEPEST_INDENT = 14, 4
_NUMBER = 30  # the width of a turn's number
_SCALE, _OTHER_SCALE = 0.78, 0.66  # of a board in the game, and in a variation
_TALLEST = 720
_MOST_TOLD = 2  # actions, in a diagram's caption
_LINES_KEPT = 3  # of a note, with its diagram


@dataclass
class Commentary:
    """Makes the blocks of a column. A page may end between any two."""

    opening: Diagram
    width: float
    every: int  # the most turns between two diagrams; 0 for no limit
    marks: set[str] = field(default_factory=set)  # those that have been printed
    _diagrams: int = 0

    def game(self, steps: Iterator[PrintedStep]) -> Iterator[Block]:
        start = next(steps)
        has_pieces = any(self.opening.game.pieces(start.state))
        first = next(steps, None)
        if has_pieces or start.annotation.drawings or not first:
            yield from self._illustrated([], [start], 0)
        else:
            yield from _note(start, self.width)
        yield from self._line(chain([first], steps) if first else (), 0)

    def _line(self, steps: Iterable[PrintedStep], depth: int) -> Iterator[Block]:
        last_shown, turn = 0, list[PrintedStep]()
        for run, following in _runs(steps):
            step = run[-1]
            is_continued = bool(turn) and turn[0].turn == step.turn
            turn = [*turn, *run] if is_continued else run
            moves = self._moves(run, is_continued, depth)
            ends_turn = not following or following.turn != step.turn
            is_due = ends_turn and 0 < self.every <= step.turn.number - last_shown
            if step.annotation.drawings or (
                not depth and (step.annotation.note or is_due or not following)
            ):
                last_shown = step.turn.number
                yield from self._illustrated(moves, turn, depth)
            else:
                yield from moves
                yield from _note(step, self._width(depth))
            for replaced in run:
                for variation in replaced.variations:
                    yield from self._variation(replaced, variation, depth + 1)

    def _variation(
        self, replaced: PrintedStep, steps: Iterator[PrintedStep], depth: int
    ) -> Iterator[Block]:
        blocks = self._line(steps, depth)
        if first := next(blocks, None):
            lead = f"Instead of ‘{replaced.action}’:" if replaced.action else "Or else:"
            head = column([*lines(lead, _ASIDE, self._width(depth)), first])
            yield Block(0, 4)
            for block in chain([head], blocks):
                yield _barred(block) if depth <= _DEEPEST_INDENT else block
            yield Block(0, 6)

    def _moves(self, run: list[PrintedStep], is_continued: bool, depth: int) -> list[Block]:
        """A turn's number, the emblem of its seat, and its actions as a record spells them."""
        self.marks |= {it.annotation.mark for it in run if it.action}
        told = [f"{it.action} {it.annotation.mark}".strip() for it in run if it.action]
        told = [f"{it}," for it in told[:-1]] + told[-1:]
        turn, style = run[0].turn, _OTHER_MOVES if depth else _MOVES
        number = f"{turn.number}{'…' if is_continued else '.'}"

        def draw_number(panel: Panel, rect: Rect) -> None:
            panel.text(rect, number, theme.SMALL, RIGHT)

        width = max(_NUMBER, 7 * len(number) + 6)
        emblem = self.opening.printout.emblem(turn.seat, 16)
        head = row([Block.panel(width, style.leading, draw_number), emblem], 5)
        text = flow((words(it, style) for it in told), self._width(depth) - head.width - 6, 4)
        heads = chain([head], [Block(head.width, 0)] * len(text))
        return [row(pair, 6) for pair in zip(heads, text, strict=False)]

    def _illustrated(
        self, moves: list[Block], turn: list[PrintedStep], depth: int
    ) -> Iterator[Block]:
        """A diagram stays with the move before it, and with the start of its note."""
        self._diagrams += 1
        step, events = turn[-1], tuple(event for it in turn for event in it.events)
        context = replace(self.opening.context, state=step.state, last=events)
        diagram = Diagram(self.opening.game, context, step.outcome)
        diagram, width = diagram.drawn_on(step.annotation.drawings), self._width(depth)
        board = diagram.board().scaled(_OTHER_SCALE if depth else _SCALE).within(width, _TALLEST)
        told = _news(turn, context.names)
        caption = column(lines(f"Diagram {self._diagrams}. {told}", _ASIDE, width))
        figure = [*moves[-1:], caption, board.centred(width, board.height), diagram.seats(width)]
        note = _note(step, width)
        yield from moves[:-1]
        yield column([column(figure, 4), *islice(note, 1 + _LINES_KEPT)])
        yield from note
        yield Block(0, theme.PAD)

    def _width(self, depth: int) -> float:
        return self.width - _INDENT * min(depth, _DEEPEST_INDENT)


def _runs(steps: Iterable[PrintedStep]) -> Iterator[tuple[list[PrintedStep], PrintedStep | None]]:
    """The steps of each turn, cut after any note or drawing, and the step that follows them."""
    run: list[PrintedStep] = []
    for step in steps:
        if run and (
            step.turn != run[-1].turn or run[-1].annotation.note or run[-1].annotation.drawings
        ):
            yield run, step
            run = []
        run.append(step)
    if run:
        yield run, None


def _news(turn: list[PrintedStep], names: Names) -> str:
    """The actions of a turn so far that matter most, or else its last, in the log's words."""
    events = [it.events[0] for it in turn if it.events]
    weights = {at: weight for at, it in enumerate(events) if (weight := weight_of((it,)))}
    chief = sorted(sorted(weights, key=weights.__getitem__)[-_MOST_TOLD:])
    told = [events[at] for at in chief] or events[-1:]
    return " ".join(it.tell(names) for it in told) or "The start."


def _note(step: PrintedStep, width: float) -> Iterator[Block]:
    if step.annotation.note:
        yield Block(0, 4)
        yield from note_lines(step.annotation.note, width)
        yield Block(0, 4)


def _barred(block: Block) -> Block:
    """Indented behind a bar, which joins those of the blocks above and below."""
    bar = Block.panel(2, block.height, lambda panel, rect: panel.box(rect, theme.DISABLED, 0))
    return row([bar, block], _INDENT - 2)
