"""A game's tree in the order that a book prints it, with only what some seats may see."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.core import AnyGame, Events, Eyes, Match, Outcome, tree
from rules.core.annotations import Annotation
from rules.core.secrecy import needs_hidden_card
from rules.core.tree import Node, Turn, state_after


class PrintedStep(NamedTuple):
    """A position, and the action that led to it."""

    action: str  # its notation; empty for the opening, and for a secret
    turn: Turn
    events: Events
    state: Any
    outcome: Outcome | None
    annotation: Annotation
    variations: tuple[Iterator["PrintedStep"], ...]  # the lines that are played in its place


def main_line(match: Match, eyes: Eyes) -> Iterator[PrintedStep]:
    """The opening and every step after it. Each line can be read once."""
    return _LineWalker(match._game, eyes).line(match._root, match._state_at(0), None)


def result(match: Match) -> Outcome | None:
    """How the main line ends, wherever play stands."""
    *_, last = match._root, *tree.main_line(match._root)
    return last.outcome


class _LineWalker(NamedTuple):
    game: AnyGame
    eyes: Eyes

    def line(self, node: Node, state: Any, before: Any) -> Iterator[PrintedStep]:
        """From a node and its state onward. Only a variation is given the state `before` it."""
        is_variation, others = before is not None, list[Node]()
        while not (is_variation and needs_hidden_card(self.game, before, node, self.eyes)):
            variations = tuple(self._variation(it, before) for it in others)
            events = tuple(it.seen_by(self.eyes) for it in node.events)
            action = str(node.action) if node.turn.number and events == node.events else ""
            seen = self.game.seen_by(state, self.eyes)
            yield PrintedStep(
                action, node.turn, events, seen, node.outcome, node.annotation, variations
            )
            if not node.children:
                return
            node, *others = node.children
            before, state = state, state_after(self.game, state, node)

    def _variation(self, node: Node, before: Any) -> Iterator[PrintedStep]:
        """A generator itself, so that nothing is played unless the variation is read."""
        yield from self.line(node, state_after(self.game, before, node), before)
