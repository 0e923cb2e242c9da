"""One game in progress: its tree of actions, a line through that tree, and a step in that line."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core import annotations, chance, limits
from rules.core.annotations import Annotation, Camera, Drawing
from rules.core.bookmark import Bookmark
from rules.core.bus import EventBus
from rules.core.endings import read_ending
from rules.core.errors import IllegalAction, MalformedAction, OddboardError
from rules.core.events import Acted, Annotated, Jumped, LineChanged
from rules.core.game import Action, AnyGame
from rules.core.seats import CHANCE, Actor, Outcome, Seat
from rules.core.setup import Setup
from rules.core.snapshot import snapshot
from rules.core.state_cache import StateCache
from rules.core.tree import Node, child_of, copy_tree, root_of, state_after


class Match:
    """Plays actions, and tells its `bus` what happened once the new state stands.

    Steps count along the current line. Undone actions stay in it until `play` replaces them, or
    `branch` leaves them for another line.
    """

    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.bus = EventBus()
        self._bookmark = Bookmark()
        self._game = game
        self._setup = setup
        first = game.start(setup)
        self._root = root_of(game, first)
        self._line: list[Node] = []  # from the root's child to a leaf
        self._forks: list[int] = []  # the steps at which it may leave a main line, in order
        self._states = StateCache(first, partial(_play_again, game, self._line))
        self._step = 0

    @property
    def game(self) -> str:
        """The game's key, as in a record."""
        return self._game.key

    @property
    def step(self) -> int:
        """How many actions have been applied."""
        return self._step

    @property
    def length(self) -> int:
        """How many actions the line holds, the undone ones included."""
        return len(self._line)

    @property
    def to_act(self) -> Actor | None:
        """The seat that decides next, `CHANCE`, or None once the game is over."""
        return self._node.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._node.outcome

    def actions(self) -> list[Action]:
        """Every legal action of `to_act`."""
        return [] if self.outcome else list(self._game.actions(self._state))

    def interrupts(self) -> list[Action]:
        """Every action that is open to someone else."""
        return [] if self.outcome else list(self._game.interrupts(self._state))

    def name(self, seat: Seat) -> str:
        return self._setup.player(seat).name or self._game.seat_name(seat)

    def view(self, seat: Seat | None = None) -> dict[str, Any]:
        """The position as plain data, with the secrets of `seat` and of nobody else."""
        game, state = self._game, self._state
        if seat is not None and seat not in range(1, game.seat_count(state) + 1):
            raise OddboardError(f"there is no seat {seat!r}")
        seen = game.seen_by(state, frozenset({seat} if seat else ()))
        return snapshot(game, seen, self._setup.options, self.to_act, self.outcome)

    def copy(self) -> "Match":
        """A match with the same tree, step and seed, and a bus that nobody listens to."""
        copy, nodes = Match(self._game, self._setup), copy_tree(self._root)
        copy._root, copy._line = nodes[self._root], [nodes[node] for node in self._line]
        copy._forks, copy._step = [*self._forks], self._step
        copy._states = self._states.copy(partial(_play_again, self._game, copy._line))
        return copy

    @property
    def bookmark(self) -> Bookmark:
        """The clocks and the place that are saved with the game. A `copy` starts without them."""
        return self._bookmark

    def set_bookmark(self, bookmark: Bookmark) -> None:
        self._bookmark = bookmark

    # Playing

    def play(self, action: Action | str) -> None:
        """Play an action in place of the undone ones, unless the tree already has it here.

        Raises `MalformedAction` or `IllegalAction`, and then changes nothing.
        """
        action, children = self._read(action), self._node.children
        if not self._follow(action):
            undone = self._line[self._step : self._step + 1]
            self._grow(action)
            for node in undone:
                children[children.index(node)] = children[-1]
                children.pop()
        self.redo()

    def play_chance(self) -> None:
        """Roll the die or deal the card that is due: as it fell before, or else from the seed."""
        if self.to_act is not CHANCE:
            raise IllegalAction("there is nothing to roll or deal now")
        if self._step < self.length and self._line[self._step].actor is CHANCE:
            self.redo()
        else:
            odds = self._game.odds(self._state)
            outcome = chance.draw(odds, self._setup.seed, self._node.chance_count)
            self.branch(outcome, promote=self._step < self.length)

    def undo(self) -> bool:
        """Take one action back, if there is one."""
        if self._step == 0:
            return False
        self.go_to(self._step - 1)
        return True

    def redo(self) -> bool:
        """Play the next undone action again, if there is one."""
        if self._step == self.length:
            return False
        self._step += 1
        self.bus.publish(*self._node.events, Acted(self._step, self._node.actor))
        return True

    def go_to(self, step: int) -> None:
        self._check_step(step)
        self._step = step
        self.bus.publish(Jumped(step))

    # The tree

    def continuations(self) -> list[Action]:
        """The actions that the tree holds from this position, the main one first."""
        return [child.action for child in self._node.children]

    def branch(self, action: Action | str, promote: bool = False) -> None:
        """Like `play`, but nothing is replaced: a new action starts a variation."""
        action = self._read(action)
        if not self._follow(action):
            if self._node.children and not promote and self._depth() >= limits.VARIATION_DEPTH:
                raise IllegalAction(limits.TOO_DEEP)
            self._grow(action)
        if promote:
            self._promote_to(self._step + 1)
        self.redo()

    def promote(self) -> None:
        """Make the line that leads to this position the main line."""
        self._promote_to(self._step)
        self.bus.publish(LineChanged())

    def delete(self, action: Action | str) -> None:
        """Delete one of the `continuations`, and all that follows it."""
        action, children = self._read(action), self._node.children
        if (node := self._child(action)) is None:
            raise IllegalAction(f"the game has no '{action}' from this position")
        children.remove(node)
        if self._line[self._step] is node:
            self._select(children[0] if children else None)
        self.bus.publish(LineChanged())

    @property
    def annotation(self) -> Annotation:
        return self._node.annotation

    def annotate(
        self,
        *,
        note: str | None = None,
        mark: str | None = None,
        drawings: Iterable[Drawing | str] | None = None,
        camera: Camera | str | None = None,
    ) -> None:
        """Set the parts of `annotation` that are given. An empty one removes that part."""
        game, state, new = self._game, self._state, self.annotation
        if note is not None:
            new = replace(new, note=annotations.read_note(note))
        if mark is not None:
            if mark and not self._step:
                raise MalformedAction("a mark needs an action, and none has been played")
            new = replace(new, mark=annotations.read_mark(mark))
        if drawings is not None:
            drawn = tuple(annotations.read_drawing(str(it), game, state) for it in drawings)
            if len(drawn) > limits.DRAWINGS:
                raise MalformedAction(limits.TOO_MANY_DRAWINGS)
            new = replace(new, drawings=drawn)
        if camera is not None:
            view = annotations.read_camera(str(camera), game, state) if camera else None
            new = replace(new, camera=view)
        self._node.annotation = new
        self.bus.publish(Annotated(self._step))

    # The rest holds secrets, and is for the core alone. Everyone else looks through a `View`.

    @property
    def _node(self) -> Node:
        return self._node_at(self._step)

    def _node_at(self, step: int) -> Node:
        return self._line[step - 1] if step else self._root

    @property
    def _state(self) -> Any:
        return self._states.at(self._step)

    def _state_at(self, step: int) -> Any:
        self._check_step(step)
        return self._states.at(step)

    def _check_step(self, step: int) -> None:
        if not 0 <= step <= self.length:
            raise OddboardError(f"there is no step {step}: the game has steps 0 to {self.length}")

    def _read(self, action: Action | str) -> Action:
        if isinstance(action, str):
            return read_ending(action) or self._game.parse(action)
        return action

    def _child(self, action: Action) -> Node | None:
        """A record may hold one action twice here. Then the one on the current line is meant."""
        candidates = [*self._line[self._step : self._step + 1], *self._node.children]
        return next((node for node in candidates if node.action == action), None)

    def _follow(self, action: Action) -> bool:
        """Turn the line toward `action`, if the tree has it here."""
        node = self._child(action)
        if node and node is not self._line[self._step]:
            self._select(node)
        return node is not None

    def _grow(self, action: Action) -> None:
        """Add a last child to this position, and end the line with it."""
        if self._step >= limits.ACTIONS:
            raise IllegalAction(f"the game has reached the limit of {limits.ACTIONS:,} actions")
        node, state = child_of(self._node, self._game, self._state, action, self._step + 1)
        self._node.children.append(node)
        self._select(node)
        self._states.add(self.length, state)

    def _select(self, node: Node | None) -> None:
        """From this position, make the line go through `node` and then along its main line."""
        if self._step < self.length:
            del self._line[self._step :]
            del self._forks[bisect(self._forks, self._step) :]
            self._states.forget_after(self._step)
        if node and node is not self._node.children[0]:
            self._forks.append(self._step + 1)
        while node:
            self._line.append(node)
            node = node.children[0] if node.children else None

    def _promote_to(self, step: int) -> None:
        while self._forks and self._forks[0] <= step:
            fork = self._forks.pop(0)
            siblings, node = self._node_at(fork - 1).children, self._node_at(fork)
            siblings.remove(node)
            siblings.insert(0, node)

    def _depth(self) -> int:
        """How many variations this position lies within."""
        forks = self._forks[: bisect(self._forks, self._step)]
        return sum(self._node_at(at - 1).children[0] is not self._node_at(at) for at in forks)


def _play_again(game: AnyGame, line: list[Node], state: Any, step: int) -> Any:
    return state_after(game, state, line[step])
