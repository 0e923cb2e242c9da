"""A lesson being written: an annotated game, and what is to become of each of its turns."""

from bisect import bisect
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.core import Seat
from rules.core.annotations import Annotation, read_note
from rules.core.explorer import Explorer
from rules.core.outline import Outline
from rules.core.tree import Node, every_node
from rules.lessons.writing.turns import (
    PlayedTurn,
    Try,
    Worth,
    tries_of,
    turns_of,
)


class Role(StrEnum):
    ASK = "Ask"  # the learner must find it
    SHOW = "Show"  # it is played for them
    SKIP = "Skip"

    @property
    def following(self) -> "Role":
        roles = list(Role)
        return roles[(roles.index(self) + 1) % len(roles)]


class Use(StrEnum):
    """What becomes of a position's note and drawings."""

    OPENING = "The lesson’s first words"  # the game's own, though its first turns are skipped
    QUESTION = "The question"
    PRAISE = "Said when they get it right"
    STORY = "Read before going on"
    NONE = "Not in the lesson"


@dataclass(frozen=True)
class Plan:
    """What the game itself cannot say about a turn."""

    role: Role
    hints: str = ""  # one a line
    miss: str = ""  # the answer to any try that has none of its own
    goal: str = ""  # a condition, in place of the turn as it was played
    carries_on: bool = False


class LessonDraft:
    """It follows the tree as that is edited. A plan belongs to the position before its turn."""

    def __init__(self, tree: Explorer, title: str) -> None:
        self.tree = tree
        self.title = title
        self._plans: dict[Node, Plan] = {}
        self._cut: tuple[Outline | None, list[PlayedTurn]] = None, []
        self.learner: Seat = 1  # whose new turns are asked for

    @property
    def nodes(self) -> list[Node]:
        """The position at each step of the main line."""
        return self.tree.outline.main.nodes

    @property
    def turns(self) -> list[PlayedTurn]:
        if self._cut[0] is not self.tree.outline:
            self._cut = self.tree.outline, turns_of(self.nodes)
        return self._cut[1]

    def plan(self, turn: PlayedTurn) -> Plan:
        usual = Plan(Role.ASK if turn.seat == self.learner else Role.SHOW)
        return self._plans.get(self.nodes[turn.first - 1], usual)

    def role(self, turn: PlayedTurn | None) -> Role | None:
        return turn and self.plan(turn).role

    def choose_learner(self, seat: Seat) -> None:
        self.learner = seat

    def follow(self, tree: Explorer) -> None:
        """Go on with another explorer of the same match, such as one that can edit it."""
        self.tree = tree

    def set_plan(self, turn: PlayedTurn, plan: Plan) -> None:
        self._plans[self.nodes[turn.first - 1]] = plan

    def set_role(self, turn: PlayedTurn, role: Role) -> None:
        self.set_plan(turn, replace(self.plan(turn), role=role))

    def tries(self, turn: PlayedTurn) -> list[Try]:
        return list(tries_of(self.nodes, turn))

    def around(self, step: int) -> tuple[PlayedTurn | None, PlayedTurn | None]:
        """The last turn that has begun by a step, and the one after it."""
        turns = self.turns
        at = bisect(turns, step, key=lambda turn: turn.first)
        return turns[at - 1] if at else None, turns[at] if at < len(turns) else None

    def use_at(self, step: int) -> Use:
        last, coming = self.around(step)
        behind, ahead = self.role(last), self.role(coming)
        if not step and ahead is Role.SKIP:
            return Use.OPENING
        if last and behind is Role.SKIP and step < last.solved:
            return Use.NONE
        is_asked_here = ahead is Role.ASK and coming is not None and step == coming.first - 1
        if last and behind is Role.ASK and step <= last.last and not is_asked_here:
            return Use.PRAISE
        if ahead is Role.ASK or self.awaits_solution(step):
            return Use.QUESTION
        return Use.STORY if Role.SHOW in (behind, ahead) or behind is Role.ASK else Use.NONE

    def awaits_solution(self, step: int) -> bool:
        """Whether the line ends at a step, with a turn of the learner's still to be played."""
        return step == len(self.nodes) - 1 and self.nodes[step].to_act == self.learner

    def snapshot(self) -> object:
        """Equal to an earlier one only if nothing has been changed since."""
        nodes = every_node(self.nodes[0])
        return [(it, it.annotation) for it in nodes], [*map(self.plan, self.turns)]

    def set_note(self, node: Node, text: str) -> None:
        node.annotation = replace(node.annotation, note=read_note(text))

    def set_worth(self, tried: Try, worth: Worth) -> None:
        if worth is not tried.worth:
            marked, mark = tried.marked, {Worth.WRONG: "?", Worth.RIGHT: "!"}.get(worth, "")
            for node in tried.own:
                node.annotation = replace(node.annotation, mark=mark * (node is marked))

    # Where the board is

    @property
    def turn_here(self) -> PlayedTurn | None:
        """The turn that is under way or comes next, and at the line's end the last."""
        step = self.tree.departure
        last, coming = self.around(step)
        return last if last and (step < last.last or coming is None) else coming

    @property
    def try_here(self) -> Try | None:
        turn, line = self.turn_here, self.tree.row.line
        tries = self.tries(turn) if turn and line.parent else ()
        return next((it for it in tries if it.nodes[0] is line.nodes[0]), None)

    def next_stop(self, way: int) -> int | None:
        """The nearest step in that direction at which a turn begins or ends, or has a note."""
        match = self.tree.match
        if self.tree.is_in_variation:
            return match.step + way if match.step + way <= match.length else None
        step = match.step + way
        while 0 < step < len(self.nodes) - 1 and not self._is_stop(step):
            step += way
        return step if 0 <= step < len(self.nodes) else None

    def _is_stop(self, step: int) -> bool:
        last, coming = self.around(step)
        is_edge = (last and step == last.last) or (coming and step == coming.first - 1)
        return bool(is_edge) or self.nodes[step].annotation != Annotation()

    def go_to_try(self, tried: Try) -> None:
        """To where its words are, or else to its marked action."""
        node = next((it for it in tried.nodes if it.annotation.note), tried.marked)
        self.tree.go(self.tree.outline.row_of(node).line, tried.step + tried.nodes.index(node))
