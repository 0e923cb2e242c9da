"""A game's tree in the order that a book prints it, with only what some seats may see."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.core import CHANCE, AnyGame, Events, Eyes, Match, Outcome
from rules.core.annotations import Annotation
from rules.core.endings import Ending
from rules.core.tree import Node, Turn, state_after


class Step(NamedTuple):
    """A position, and the action that led to it."""

    action: str  # its notation; empty for the opening, and for a secret
    turn: Turn
    events: Events
    state: Any
    outcome: Outcome | None
    annotation: Annotation
    variations: tuple[Iterator["Step"], ...]  # the lines that are played in its place


def main_line(match: Match, eyes: Eyes) -> Iterator[Step]:
    """The opening and every step after it. Each line can be read once."""
    return _Teller(match._game, eyes).line(match._root, match._state_at(0), None)


def result(match: Match) -> Outcome | None:
    """How the main line ends, wherever play stands."""
    node = match._root
    while node.children:
        node = node.children[0]
    return node.outcome


class _Teller(NamedTuple):
    game: AnyGame
    eyes: Eyes

    def line(self, node: Node, state: Any, before: Any) -> Iterator[Step]:
        """From a node and its state onward. Only a variation is given the state `before` it."""
        is_variation, others = before is not None, list[Node]()
        while not (is_variation and self._betrays(before, node)):
            variations = tuple(self._from(it, before) for it in others)
            events = tuple(it.seen_by(self.eyes) for it in node.events)
            action = str(node.action) if node.turn.number and events == node.events else ""
            seen = self.game.seen_by(state, self.eyes)
            yield Step(action, node.turn, events, seen, node.outcome, node.annotation, variations)
            if not node.children:
                return
            node, *others = node.children
            before, state = state, state_after(self.game, state, node)

    def _from(self, node: Node, before: Any) -> Iterator[Step]:
        yield from self.line(node, state_after(self.game, before, node), before)

    def _betrays(self, before: Any, node: Node) -> bool:
        """Whether an action that was never really taken would show what is in a hidden hand."""
        if node.actor is CHANCE or isinstance(node.action, Ending):
            return False
        return bool(self.game.objection(self.game.seen_by(before, self.eyes), node.action))
