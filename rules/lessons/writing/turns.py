"""An annotated game's main line cut into turns, and the tries that its variations hold."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from rules.core import Seat
from rules.core.endings import Ending
from rules.core.marking import last_that_matters
from rules.core.tree import Node, main_line

GOOD_MARKS, BAD_MARKS = ("!", "!!", "!?"), ("?", "??", "?!")
_LONGEST_TRY = 40  # actions


class PlayedTurn(NamedTuple):
    """The steps of one turn. A roll or a deal before its first decision is no part of it."""

    seat: Seat
    first: int
    solved: int  # its last action that does more than end it
    last: int  # the seat's last action


class Worth(StrEnum):
    WRONG = "Wrong"
    RIGHT = "Right"
    UNUSED = "Unused"


class Try(NamedTuple):
    """A variation that leaves a turn at one of its decisions."""

    step: int  # of its first action
    nodes: tuple[Node, ...]

    @property
    def own(self) -> list[Node]:
        """The seat's actions in the rest of that turn."""
        first = self.nodes[0]
        return [it for it in self.nodes if it.actor == first.actor and it.turn == first.turn]

    @property
    def marked(self) -> Node:
        return next((it for it in self.own if it.annotation.mark), self.nodes[0])

    @property
    def worth(self) -> Worth:
        mark = self.marked.annotation.mark
        return Worth.UNUSED if not mark else Worth.WRONG if mark in BAD_MARKS else Worth.RIGHT


def turns_of(nodes: Sequence[Node]) -> list[PlayedTurn]:
    """`nodes` has the position of each step, from 0."""
    decisions = (
        step
        for step, node in enumerate(nodes)
        if node.actor == node.turn.seat and not isinstance(node.action, Ending)
    )
    turns = []
    for turn, run in groupby(decisions, key=lambda step: nodes[step].turn):
        steps = list(run)
        solved = steps[last_that_matters([nodes[step] for step in steps])]
        turns.append(PlayedTurn(turn.seat, steps[0], solved, steps[-1]))
    return turns


def tries_of(nodes: Sequence[Node], turn: PlayedTurn) -> Iterator[Try]:
    for step in range(turn.first, turn.solved + 1):
        for other in nodes[step - 1].children[1:]:
            is_own = other.actor == turn.seat and not isinstance(other.action, Ending)
            if is_own and other.action != nodes[step].action:
                later = takewhile(lambda it: not isinstance(it.action, Ending), main_line(other))
                yield Try(step, (other, *islice(later, _LONGEST_TRY)))
