"""What a game gives to print a position, and the context of a position that nobody is playing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic

from rules.core import Seat, View
from viewer.table.context import LONGEST_TURN, S, SceneContext
from viewer.table.seat_style import draw_emblem
from viewer.ui import Panel, Rect, theme
from viewer.ui.blocks import Block, row, words

FIGURES = theme.Style(14)
SIGN = 22


@dataclass(frozen=True)
class Printout(Generic[S]):
    """A game's flat view, laid out for paper. None of it may load the engine."""

    board: Callable[[SceneContext[S]], Block]  # the whole of it, with its coordinates
    holdings: Callable[[SceneContext[S], Seat], Iterable[Block]]  # what a seat has off the board
    remarks: Callable[[S], Iterable[str]] = lambda _: ()  # the rest of the position, such as a roll
    draw_emblem: Callable[[Panel, Rect, Seat], None] = draw_emblem

    def emblem(self, seat: Seat, side: float = 18) -> Block:
        return Block.panel(side, side, lambda panel, rect: self.draw_emblem(panel, rect, seat))


def holding(draw_sign: Callable[[Panel, Rect], object], text: str = "", side: int = SIGN) -> Block:
    """A small picture of something that a seat holds, and perhaps its count or its name."""
    return row([Block.panel(side, side, draw_sign), words(text, FIGURES)], 2)


def still_context(view: View) -> SceneContext[Any]:
    """The view's position with its last turn marked, and seen from the first seat."""
    return SceneContext(
        state=view.state,
        names=view.name,
        eyes=view.eyes,
        last=view.events_in(view.last_turn(LONGEST_TURN)),
        seat=None,
        focus_seat=None,
        chosen=(),
        offered={},
        hover=None,
        seconds_left=None,
        is_bare=False,
        guides=(),
        threats=(),
    )
