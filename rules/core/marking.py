"""Which action a person means by a mark."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core.annotations import read_mark
from rules.core.briefs import Weight
from rules.core.events import Annotated
from rules.core.explorer import Explorer
from rules.core.game import Events
from rules.core.match import Match
from rules.core.seats import CHANCE
from rules.core.tree import Node


def weight_of(events: Events) -> Weight:
    briefs = filter(None, (event.brief(str) for event in events))
    return max((it.weight for it in briefs), default=Weight.ROUTINE)


def last_that_matters(nodes: Sequence[Node]) -> int:
    return max((at for at, it in enumerate(nodes) if weight_of(it.events)), default=0)


def step_to_mark(match: Match) -> int:
    """Rolls and deals fall by themselves, so a mark given after one is for the play before it."""
    tree = Explorer(match)
    if tree.position.actor is not CHANCE or match.annotation.mark:
        return match.step
    line = tree.row.line
    steps = range(max(1, line.first_step + line.is_sequel), match.step)
    played = {it: node for it in steps if (node := line.node_at(it)).actor is not CHANCE}
    if not played:
        return match.step
    last = played[max(played)]
    own = [it for it, node in played.items() if (node.turn, node.actor) == (last.turn, last.actor)]
    marked = (it for it in own if played[it].annotation.mark)
    return next(marked, own[last_that_matters([played[it] for it in own])])


def set_mark(match: Match, step: int, mark: str) -> None:
    node = match._node_at(step)
    node.annotation = replace(node.annotation, mark=read_mark(mark))
    match.bus.publish(Annotated(step))
