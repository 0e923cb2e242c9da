"""A match's tree as rows to read: one for each turn, and under it the variations that leave it."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rules.core.annotations import Annotation
from rules.core.tree import Node, Turn, main_line


@dataclass(frozen=True, eq=False)
class Line:
    """The main line, which begins with the opening position, or a variation."""

    parent: "Line | None"
    first_step: int
    nodes: list[Node]
    depth: int = 0

    @property
    def last_step(self) -> int:
        return self.first_step + len(self.nodes) - 1

    def node_at(self, step: int) -> Node:
        return self.nodes[step - self.first_step]

    @property
    def is_sequel(self) -> bool:
        """Whether it repeats the action that it stands in for, only to go on from there."""
        first = self.nodes[0]
        if self.parent is None or not first.children or first.annotation != Annotation():
            return False
        return first.action == self.parent.node_at(self.first_step).action


class Row(NamedTuple):
    line: Line
    steps: range

    @property
    def nodes(self) -> list[Node]:
        return [self.line.node_at(step) for step in self.steps]

    @property
    def turn(self) -> Turn:
        return self.line.node_at(self.steps[0]).turn

    @property
    def begins_line(self) -> bool:
        return self.steps[0] == self.line.first_step + self.line.is_sequel


class Outline:
    """It describes the tree as it was when this was made."""

    def __init__(self, root: Node, by_step: bool = False) -> None:
        self.main = Line(None, 0, [root, *main_line(root)])
        self.rows: list[Row] = []
        self.size = -1  # in actions, so the opening position does not count
        self.depth = 0
        self._by_step = by_step
        self._indexes: dict[Node, int] = {}
        self._add(self.main)

    def index(self, node: Node) -> int:
        """Which row holds a position. The repeated action of a sequel is in its original's."""
        return self._indexes[node]

    def row_of(self, node: Node) -> Row:
        return self.rows[self.index(node)]

    def _add(self, line: Line) -> None:
        def group(step: int) -> int:
            return step if self._by_step else line.node_at(step).turn.number

        self.size += len(line.nodes)
        self.depth = max(self.depth, line.depth)
        if line.parent and line.is_sequel:
            self._indexes[line.nodes[0]] = self.index(line.parent.node_at(line.first_step))
        for _, run in groupby(range(line.first_step + line.is_sequel, line.last_step + 1), group):
            steps = list(run)
            self._indexes.update((line.node_at(step), len(self.rows)) for step in steps)
            self.rows.append(Row(line, range(steps[0], steps[-1] + 1)))
            for step in steps:
                # The alternatives to a variation's first action belong to the line above it.
                for other in line.node_at(step - 1).children[1:] if step > line.first_step else ():
                    self._add(Line(line, step, [other, *main_line(other)], line.depth + 1))
