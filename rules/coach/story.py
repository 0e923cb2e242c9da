"""A record in the order that it is told: each action, then its variations, then on again."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from rules.coach.captions import Caption, note_captions, played
from rules.coach.remarks import remark_on
from rules.core import View
from rules.core.annotations import Annotation
from rules.core.briefs import Weight
from rules.core.explorer import Explorer
from rules.core.outline import Line, Row
from rules.core.secrecy import has_hidden_cards, public_length
from rules.core.tree import Node
from rules.registry import MANIFESTS

_ELLIPSES = ("…", "...")


class Kind(Enum):
    ACTION = auto()  # or the opening position
    FORK = auto()  # back to where a variation begins
    RETURN = auto()  # back to the line that the variations left


class Beat(NamedTuple):
    """One position that is shown, and the line that goes on from it."""

    line: Line
    step: int
    kind: Kind = Kind.ACTION


class Story:
    """It describes the tree as it was when this was made."""

    def __init__(self, view: View) -> None:
        self._view, self._match = view, view.match
        self._coach = MANIFESTS[view.game.key].coach()
        self._tree = Explorer(view.match, by_step=True)
        self.beats = list(self._beats())
        actions = (it for it in enumerate(self.beats) if it[1].kind is Kind.ACTION)
        self._indexes = {_node(beat): index for index, beat in actions}
        self.is_annotated = any(node.annotation.note for node in self._indexes)
        self._summed_up = set(self._summed_up_nodes())

    def find(self) -> int | None:
        """The beat of the match's present position; None if it is not told."""
        return self._indexes.get(self._tree.position)

    def show(self, beat: Beat) -> None:
        """Bring the match to a beat. An action that comes next is played, and so is seen."""
        match = self._match
        is_next = beat.kind is Kind.ACTION and match.step + 1 == beat.step <= match.length
        if is_next and match._node_at(beat.step) is _node(beat):
            match.redo()
        else:
            self._tree.go(beat.line, beat.step)

    def is_routine(self, beat: Beat) -> bool:
        """Whether it is a roll, a deal or a part of the set-up, with nothing written on it."""
        if beat.kind is not Kind.ACTION or not beat.step:
            return False
        node, coach = _node(beat), self._coach
        if node.outcome or node.annotation != Annotation():
            return False
        briefs = (it.brief(self._view.name) for it in node.events if not coach.is_set_up(it))
        return all(brief.weight is Weight.ROUTINE for brief in briefs if brief)

    def is_summed_up(self, beat: Beat) -> bool:
        """Whether an earlier note speaks for it, by ending in a line of only an ellipsis."""
        return beat.kind is Kind.ACTION and _node(beat) in self._summed_up

    def captions(self, beat: Beat) -> list[Caption]:
        """The pages of the beat that the match stands at."""
        view, line = self._view, beat.line
        if beat.kind is Kind.FORK:
            return [Caption("How might it go on?" if line.is_sequel else "What if, instead…")]
        if beat.kind is Kind.RETURN:
            return [Caption(f"Back to the {'variation' if line.parent else 'game'}.")]
        if notes := note_captions(view, beat.step):
            return notes
        if beat.step:
            return [Caption(played(view, beat.step), reason=remark_on(view, beat.step).reason)]
        staged = " This game starts from a set-up position." * view.has_custom_position
        return [Caption(played(view, beat.step), reason=view.game.pitch + staged)]

    def _beats(self) -> Iterator[Beat]:
        line = main = self._tree.outline.main
        for row in self._told_rows():
            step = row.steps[0]
            if row.line is not line:
                yield Beat(row.line, step - 1, Kind.FORK if row.begins_line else Kind.RETURN)
            yield Beat(line := row.line, step)
        if line is not main:
            yield Beat(main, main.last_step, Kind.RETURN)

    def _summed_up_nodes(self) -> Iterator[Node]:
        is_running = False
        for beat in self.beats:
            node = _node(beat)
            if beat.kind is not Kind.ACTION or node.outcome:
                is_running = False
            elif node.annotation != Annotation():
                is_running = node.annotation.note.rpartition("\n")[2].strip() in _ELLIPSES
            elif is_running:
                yield node

    def _told_rows(self) -> Iterator[Row]:
        """A variation ends before any action that would show a hidden card."""
        outline = self._tree.outline
        if not has_hidden_cards(self._view):
            yield from outline.rows
            return
        walker = Explorer(self._match.copy(), by_step=True)
        last_steps = {outline.main: outline.main.last_step}
        for row, copied in zip(outline.rows, walker.outline.rows, strict=True):
            line = row.line
            if (
                line.parent
                and row.begins_line
                and line.first_step <= last_steps.get(line.parent, 0)
            ):
                walker.go(copied.line, line.first_step - 1)
                told = public_length(self._view, walker.match._state, line.nodes)
                last_steps[line] = line.first_step + told - 1
            if row.steps[0] <= last_steps.get(line, -1):
                yield row


def _node(beat: Beat) -> Node:
    return beat.line.node_at(beat.step)
