"""Going about a match's tree: to any row of its outline, and past the end of its game.

What is tried after a game's last action must not become its main line. So it goes in a *sequel*:
a variation that repeats that action and goes on from there. Nobody ever stands on the repeat.
"""

from collections.abc import Callable
from functools import partial

from rules.core.events import Jumped
from rules.core.match import Match
from rules.core.outline import Line, Outline, Row
from rules.core.tree import Node


class Explorer:
    def __init__(self, match: Match, by_step: bool = False) -> None:
        self.match = match
        self.is_study = match.bookmark.is_study
        self.by_step = by_step  # whether the outline has a row for each step, or for each turn
        self._outline: Outline | None = None

    @property
    def outline(self) -> Outline:
        self._outline = self._outline or Outline(self.match._root, self.by_step)
        return self._outline

    def flip_detail(self) -> None:
        self.by_step, self._outline = not self.by_step, None

    @property
    def position(self) -> Node:
        return self.match._node

    @property
    def row(self) -> Row:
        return self.outline.row_of(self.position)

    @property
    def is_in_variation(self) -> bool:
        return self.row.line.parent is not None

    @property
    def game_length(self) -> int:
        """How far the main line was played. Any actions beyond that are undone."""
        last, step = self.outline.main.last_step, self.match.bookmark.step
        return last if step is None else min(step, last)

    @property
    def departure(self) -> int:
        """The last step that this position shares with the main line."""
        line, step = self.row.line, self.match.step
        while line.parent:
            line, step = line.parent, line.first_step - 1 + line.is_sequel
        return step

    def game(self) -> Match:
        """A copy that ends where the game does."""
        copy = self.match.copy()
        Explorer(copy).go_to_game(self.game_length)
        for action in copy.continuations():
            copy.delete(action)
        return copy

    def go(self, line: Line, step: int) -> None:
        self._turn_to(line)
        self.match._step = step
        self.match.bus.publish(Jumped(step))

    def go_to_game(self, step: int) -> None:
        self.go(self.outline.main, min(max(step, 0), self.outline.main.last_step))

    def select_main_line(self) -> None:
        """From a position of the main line, make what follows on the current line the game's."""
        step = self.match.step
        self._turn_to(self.outline.main)
        self.match._step = step

    def go_along(self, step: int) -> None:
        """Go to a step of the current line."""
        step = min(max(step, 0), self.match.length)
        node = self.match._node_at(step)
        if (line := self.outline.row_of(node).line).node_at(step) is node:
            self.match.go_to(step)
        else:
            self.go(line, step)

    @property
    def can_step_on(self) -> bool:
        return bool(self.position.children or self._sequel())

    def step_on(self) -> None:
        self._enter_sequel()
        self.match.redo()

    def go_to_next_line(self, way: int) -> None:
        """Go down the outline, or up it, into the next variation or out of this one."""
        line, rows = self.row.line, self.outline.rows[self.outline.index(self.position) :: way]
        found = (it for it in rows if it.line is not line and (it.begins_line or line.parent))
        if row := next(found, None):
            self.go(row.line, row.steps[-1])

    def _turn_to(self, line: Line) -> None:
        """Make `line` current, changing as little as possible so that known states are kept."""
        match, parts = self.match, [(line, line.last_step)]
        if not (line.parent or match._forks) and match.length == line.last_step:
            return
        while line.parent:
            parts.append((line.parent, line.first_step - 1))
            line = line.parent
        for line, last in reversed(parts):
            for step in range(max(line.first_step, 1), last + 1):
                if step > match.length or match._node_at(step) is not line.node_at(step):
                    match._step = step - 1
                    match._select(line.node_at(step))
                    break

    @property
    def _is_at_games_end(self) -> bool:
        return not (self.is_study or self.position.children or self.match._depth())

    def _sequel(self) -> Node | None:
        if not (self.match.step and self._is_at_games_end):
            return None
        others, last = self.match._node_at(self.match.step - 1).children[1:], self.position.action
        return next((it for it in others if it.action == last and it.children), None)

    def _enter_sequel(self) -> None:
        if sequel := self._sequel():
            self._swap_position(partial(self.match._select, sequel))

    def _swap_position(self, select: Callable[[], None]) -> None:
        """Stand on another node with the same state, which nobody need hear of."""
        self.match._step -= 1
        select()
        self.match._step += 1


def copy_with_bookmark(match: Match) -> Match:
    """A copy with the clocks too, which knows whether it is a study."""
    copy = match.copy()
    copy.set_bookmark(match.bookmark)
    return copy


def go_to_bookmark(match: Match) -> None:
    """Go to where play stands, if the actions after that were undone."""
    if match.bookmark.step is not None:
        match.go_to(min(match.bookmark.step, match.length))
