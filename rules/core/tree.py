"""The nodes of a game's tree, and what one action makes of a state."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rules.core.annotations import Annotation
from rules.core.endings import Conceded, Ending
from rules.core.errors import IllegalAction
from rules.core.events import Ended
from rules.core.game import Action, AnyGame, Events
from rules.core.seats import CHANCE, Actor, Outcome, Seat

_BLANK = Annotation()


class Turn(NamedTuple):
    """The steps that follow one another while a seat is on turn. An `Ending` is a turn too."""

    number: int  # from 1. The opening position alone is turn 0.
    seat: Seat
    first_step: int


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A position, and the action that led to it. States are not kept here: see `StateCache`."""

    action: Action
    actor: Actor | None
    events: Events
    to_act: Actor | None
    outcome: Outcome | None
    chance_count: int  # chance outcomes so far, this one included
    turn: Turn
    annotation: Annotation = _BLANK
    children: list["Node"] = field(default_factory=list)  # the main line first


def root_of(game: AnyGame, state: Any) -> Node:
    opening = Turn(0, game.turn(state), 0)
    return Node(Action(), None, (), game.to_act(state), game.outcome(state), 0, opening)


def child_of(
    parent: Node, game: AnyGame, state: Any, action: Action, step: int
) -> tuple[Node, Any]:
    """A node that is not yet in the tree, and its state. Raises `IllegalAction`."""
    if parent.outcome:
        raise IllegalAction(f"the game is over: {parent.outcome.reason}")
    turn, seat = parent.turn, game.turn(state)
    if isinstance(action, Ending):
        turn = Turn(turn.number + 1, action.seat or seat, step)
        return _ending(parent, game.seat_count(state), action, turn), state
    if seat != turn.seat or not turn.number or any(it.begins_turn for it in parent.events):
        turn = Turn(turn.number + 1, seat, step)
    after, events = game.apply(state, action)
    if outcome := game.outcome(after):
        events = (*events, Ended(outcome))
    actor = game.actor(state, action)
    chance_count = parent.chance_count + (actor is CHANCE)
    return Node(action, actor, events, game.to_act(after), outcome, chance_count, turn), after


def main_line(node: Node) -> Iterator[Node]:
    """What follows a position, by the first action at each fork."""
    while node.children:
        node = node.children[0]
        yield node


def every_node(root: Node) -> list[Node]:
    """Parents come before their children. A line is too long for recursion."""
    nodes = [root]
    for node in nodes:
        nodes.extend(node.children)
    return nodes


def copy_tree(root: Node) -> dict[Node, Node]:
    """Each node's copy."""
    copies: dict[Node, Node] = {}
    for node in reversed(every_node(root)):
        copies[node] = replace(node, children=[copies[child] for child in node.children])
    return copies


def state_after(game: AnyGame, state: Any, node: Node) -> Any:
    is_ending = isinstance(node.action, Ending)
    return state if is_ending else game.apply_unchecked(state, node.action)[0]


def _ending(parent: Node, seats: int, ending: Ending, turn: Turn) -> Node:
    if seats != 2:
        raise IllegalAction(f"'{ending}' needs a game of two seats, and this one has {seats}")
    if ending.seat not in (1, 2, None):
        raise IllegalAction(f"there is no seat {ending.seat}")
    conceded = (Conceded(ending.seat, ending.story),) if ending.seat else ()
    events = (*conceded, Ended(ending.outcome))
    return Node(ending, ending.seat, events, None, ending.outcome, parent.chance_count, turn)
