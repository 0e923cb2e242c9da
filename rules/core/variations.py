"""Adding, promoting and deleting variations.

A game's main line is never changed here, so it replays and resumes as it was played. A study has
no game in it, and its main line is as free as the rest.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from rules.core import chance, limits
from rules.core.bus import EventBus
from rules.core.errors import IllegalAction
from rules.core.events import LineChanged
from rules.core.explorer import Explorer
from rules.core.game import Action
from rules.core.match import Match
from rules.core.outline import Outline
from rules.core.tree import Node, child_of

_THE_GAME_STAYS = "the game stays as it was played"


class _Deletion(NamedTuple):
    parent: Node
    place: int  # among its children
    node: Node
    step: int


class Variations(Explorer):
    """Each change ends with a `LineChanged`. None takes the tree past a record's limits."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._deleted: list[_Deletion] = []

    def play(self, actions: Iterable[Action]) -> None:
        """Play each action, as a variation if it is new. Raises `IllegalAction` at a bad one."""
        match, size, added = self.match, self.outline.size, 0
        try:
            for action in actions:
                self._enter_sequel()
                is_new, needs_sequel = action not in match.continuations(), self._is_at_games_end
                if size + added + is_new + needs_sequel > limits.ACTIONS:
                    raise IllegalAction(limits.TOO_MANY_ACTIONS)
                if needs_sequel:
                    self._begin_sequel(action)
                if is_new:
                    self._outline = None
                match.branch(action)
                added += is_new + needs_sequel
        finally:
            if added:
                match.bus.publish(LineChanged())

    def usual_chance(self) -> Action:
        """The roll or deal that the tree has here, or else a random one.

        That is not the one which the seed holds in store for the game, since it may go on.
        """
        match, sequel = self.match, self._sequel()
        if known := [
            *match._line[match.step : match.step + 1],
            *(sequel.children if sequel else ()),
        ]:
            return known[0].action
        seed = chance.stable_hash("variation", match._setup.seed)
        odds: Mapping[Action, int] = match._game.odds(match._state)
        return chance.draw(odds, seed, self.position.chance_count)

    @property
    def can_promote(self) -> bool:
        """Whether this variation may take the place of the line that it leaves."""
        parent = self.row.line.parent
        return parent is not None and (self.is_study or parent.parent is not None)

    def promote(self) -> None:
        if not self.can_promote:
            raise IllegalAction(_THE_GAME_STAYS)
        line = self.row.line
        fork = self.match._node_at(line.first_step - 1)
        self._set_children(fork, sorted(fork.children, key=lambda it: it is not line.nodes[0]))
        self._settle_on(self.position, self.match.step, line.first_step)

    def make_main_line(self) -> None:
        """In a study, promote this line all the way. A sequel's repeat replaces its original."""
        line = self.row.line
        while line.parent and line.parent.parent:
            line = line.parent
        while self.can_promote:
            self.promote()
        if line.parent and line.is_sequel:
            repeat, original = line.nodes[0], line.parent.node_at(line.first_step)
            repeat.annotation = original.annotation
            repeat.children += original.children
            fork = self.match._node_at(line.first_step - 1)
            self._set_children(fork, [it for it in fork.children if it is not original])

    @property
    def can_delete(self) -> bool:
        return self.is_in_variation or (self.is_study and self.match.step > 0)

    def delete(self) -> None:
        """Delete this row, with all that follows it."""
        if not self.can_delete:
            raise IllegalAction(_THE_GAME_STAYS)
        line, step = self.row.line, self.row.steps[0]
        stand_at, stand_on = step - 1, self.match._node_at(step - 1)
        if line.parent and line.is_sequel and self.row.begins_line and not stand_on.children[1:]:
            step, stand_on = step - 1, line.parent.node_at(step - 1)  # the repeat goes with it
        parent, node = self.match._node_at(step - 1), line.node_at(step)
        self._deleted.append(_Deletion(parent, parent.children.index(node), node, step))
        self._set_children(parent, [it for it in parent.children if it is not node])
        self._settle_on(stand_on, stand_at, step)

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def restore(self) -> None:
        """Bring back what was deleted last."""
        parent, place, node, step = self._deleted[-1]
        self._set_children(parent, [*parent.children[:place], node, *parent.children[place:]])
        self._deleted.pop()
        self._settle_on(node, step, step)

    def write_on_game(self, write: Callable[[Match], object], most_actions: int) -> None:
        """Let `write` roam the main line unheard, and then announce all its changes as one."""
        if self.outline.size + most_actions > limits.ACTIONS:
            raise IllegalAction(limits.TOO_MANY_ACTIONS)
        match, here, step, bus = self.match, self.position, self.match.step, self.match.bus
        match.bus = EventBus()
        try:
            self.go_to_game(0)
            write(match)
        finally:
            match.bus, self._outline = bus, None
            self._settle_on(here, step, 1)

    def _begin_sequel(self, action: Action) -> None:
        match = self.match
        child_of(self.position, match._game, match._state, action, match.step + 1)  # is it legal?
        if not match.step:
            raise IllegalAction(_THE_GAME_STAYS)
        self._swap_position(partial(match._grow, self.position.action))

    def _set_children(self, parent: Node, children: list[Node]) -> None:
        before, parent.children = parent.children, children
        outline = Outline(self.match._root, self.by_step)
        if outline.depth > limits.VARIATION_DEPTH or outline.size > limits.ACTIONS:
            parent.children = before
            is_deep = outline.depth > limits.VARIATION_DEPTH
            raise IllegalAction(limits.TOO_DEEP if is_deep else limits.TOO_MANY_ACTIONS)
        self._outline = outline

    def _settle_on(self, node: Node, step: int, changed_at: int) -> None:
        """Lay the current line afresh from the step at which it may have lost a node or a fork."""
        self.match._step = min(changed_at - 1, self.match.length)
        self.match._select(None)
        self.go(self.outline.row_of(node).line, step)
        self.match.bus.publish(LineChanged())
