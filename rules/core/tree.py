"""The nodes of a game's tree, and what one action makes of a state."""

from dataclasses import dataclass, field
from typing import Any

from rules.core.annotations import Annotation
from rules.core.endings import Conceded, Ending
from rules.core.errors import IllegalAction
from rules.core.events import Ended
from rules.core.game import Action, AnyGame, Events
from rules.core.seats import CHANCE, Actor, Outcome

_BLANK = Annotation()


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A position, and the action that led to it. States are not kept here: see `StateCache`."""

    action: Action
    actor: Actor | None
    events: Events
    to_act: Actor | None
    outcome: Outcome | None
    chance_count: int  # chance outcomes so far, this one included
    annotation: Annotation = _BLANK
    children: list["Node"] = field(default_factory=list)  # the main line first


def root_of(game: AnyGame, state: Any) -> Node:
    return Node(Action(), None, (), game.to_act(state), game.outcome(state), 0)


def child_of(parent: Node, game: AnyGame, state: Any, action: Action) -> tuple[Node, Any]:
    """A node that is not yet in the tree, and its state. Raises `IllegalAction`."""
    if parent.outcome:
        raise IllegalAction(f"the game is over: {parent.outcome.reason}")
    if isinstance(action, Ending):
        return _ending(parent, game.seat_count(state), action), state
    after, events = game.apply(state, action)
    if outcome := game.outcome(after):
        events = (*events, Ended(outcome))
    actor = game.actor(state, action)
    chance_count = parent.chance_count + (actor is CHANCE)
    return Node(action, actor, events, game.to_act(after), outcome, chance_count), after


def state_after(game: AnyGame, state: Any, node: Node) -> Any:
    is_ending = isinstance(node.action, Ending)
    return state if is_ending else game.apply_unchecked(state, node.action)[0]


def _ending(parent: Node, seats: int, ending: Ending) -> Node:
    if seats != 2:
        raise IllegalAction(f"'{ending}' needs a game of two seats, and this one has {seats}")
    if ending.seat not in (1, 2, None):
        raise IllegalAction(f"there is no seat {ending.seat}")
    conceded = (Conceded(ending.seat, ending.story),) if ending.seat else ()
    events = (*conceded, Ended(ending.outcome))
    return Node(ending, ending.seat, events, None, ending.outcome, parent.chance_count)
