"""The text of a draft's lesson."""

import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rules.core import View
from rules.core.explorer import Explorer
from rules.core.headers import write_setup
from rules.core.text import capital
from rules.lessons.reader import FORMAT
from rules.lessons.sections import SETUP, STEP, BadLesson, write_section
from rules.lessons.writing.draft import LessonDraft, Role, Use
from rules.lessons.writing.goals import notes_of, task_entries, written
from rules.lessons.writing.turns import PlayedTurn

_NOT_KEPT = re.compile(r"title|date|time|seed|seat[0-9]+")


class Composed(NamedTuple):
    text: str
    sections: tuple[tuple[int, int], ...]  # the line of each, and the game's step that it is about

    def place(self, fault: str) -> tuple[int | None, str]:
        """The game's step that a check's fault is about, and the fault without its line."""
        if not (found := re.match(r"line ([0-9]+): ", fault)):
            return None, fault
        at = bisect(self.sections, int(found[1]), key=lambda section: section[0])
        cause = re.sub(r" of line [0-9]+", "", fault[found.end() :])
        return self.sections[at - 1][1] if at else None, cause


def compose(draft: LessonDraft) -> Composed:
    """Raises `BadLesson` if there is nothing to make a lesson of."""
    kept = [turn for turn in draft.turns if draft.role(turn) is not Role.SKIP]
    if not kept:
        raise BadLesson("the lesson has no turns: play one on the board, or choose one to ask")
    return _Composer(draft, kept).compose()


class _Composer:
    def __init__(self, draft: LessonDraft, kept: list[PlayedTurn]) -> None:
        copy = draft.tree.match.copy()
        Explorer(copy).go_to_game(0)
        self._draft, self._nodes, self._view = draft, draft.nodes, View(copy)
        self._seat = next((it for it in kept if draft.role(it) is Role.ASK), kept[0]).seat
        head = {"format": FORMAT, "game": copy.game, "title": draft.title}
        self._parts = [write_section("", head.items())]
        self._sections: list[tuple[int, int]] = []
        self._lines = self._parts[0].count("\n") + 1
        self._reached: int | None = None  # the game's step that the lesson's board stands at
        self._shown: PlayedTurn | None = None  # a turn that no step has played yet

    def compose(self) -> Composed:
        since = 0
        for turn in self._draft.turns:
            role, before = self._draft.role(turn), range(since, turn.first)
            if role is Role.SKIP:
                self._finish(before)
            else:
                self._set_up(turn.first - 1)
                self._read(before)
            if role is Role.ASK:
                self._ask(turn, before)
            self._shown, since = turn if role is Role.SHOW else None, turn.first
        last = max(at for at in range(since, len(self._nodes)) if not self._view.is_ending_at(at))
        self._finish(range(since, last + 1))
        return Composed("\n".join(self._parts), tuple(self._sections))

    def _set_up(self, step: int) -> None:
        if self._reached is not None:
            return
        match, game = self._view.match, self._view.game
        state = match._state_at(step)
        seats = game.seat_count(state)
        position = game.write_position(state) if step else match._setup.position
        headers = write_setup(game, replace(match._setup, players=seats, position=position), seats)
        kept = (it for it in headers.items() if not _NOT_KEPT.fullmatch(it[0]))
        self._add(SETUP, step, ((key, value.replace(";", ",")) for key, value in kept))
        self._reached = step
        if len(self._sections) == 1 and self._draft.use_at(0) is Use.OPENING and self._notes([0]):
            self._add(STEP, step, [*self._opening(step), ("say", self._notes([0]))])

    def _read(self, steps: range, uses: tuple[Use, ...] = (Use.STORY,), told: str = "") -> None:
        """A step with no goal, if there is anything to read or to see."""
        own = [step for step in steps if self._draft.use_at(step) in uses]
        pictures = self._pictures("draw", own)
        if words := self._notes(own) or told or "Look at the board." * bool(pictures):
            entries = [*self._opening(steps[-1]), ("say", words), *pictures]
            self._add(STEP, steps[-1], entries)

    def _finish(self, steps: range) -> None:
        """Show what is left before a gap or the end, and tell it if the author has not."""
        if self._reached is not None:
            shown = range(self._shown.first, self._shown.solved + 1) if self._shown else ()
            told = " ".join(map(self._view.log_line_at, shown))
            self._read(steps, (Use.STORY, Use.QUESTION), told)
        self._reached = None

    def _ask(self, turn: PlayedTurn, before: range) -> None:
        draft, match, own = self._draft, self._view.match, range(turn.first, turn.last + 1)
        question = [step for step in before if draft.use_at(step) is Use.QUESTION]
        praise = [step for step in own if draft.use_at(step) is Use.PRAISE]
        states = [match._state_at(step - 1) for step in own]
        self._seat = turn.seat
        ask = f"{capital(match.name(turn.seat))} to play. Find the best way to go on."
        entries = [
            *self._opening(turn.first - 1),
            ("carry", "yes" * draft.plan(turn).carries_on),
            ("say", self._notes(question) or ask),
            *self._pictures("draw", question),
            *task_entries(draft, turn, states),
            ("done", self._notes(praise)),
            *self._pictures("reveal", praise),
        ]
        self._add(STEP, turn.first - 1, entries)
        self._reached = turn.solved

    def _opening(self, step: int) -> list[tuple[str, object]]:
        assert self._reached is not None
        played, self._reached = self._nodes[self._reached + 1 : step + 1], step
        return [("seat", self._seat), ("before", written(played))]

    def _notes(self, steps: list[int]) -> str:
        return notes_of([self._nodes[step] for step in steps])

    def _pictures(self, key: str, steps: list[int]) -> list[tuple[str, object]]:
        annotations = [self._nodes[step].annotation for step in steps]
        drawings = dict.fromkeys(it for each in annotations for it in each.drawings)
        cameras = [it.camera for it in annotations if it.camera]
        return [(key, it) for it in (*drawings, *cameras[-1:])]

    def _add(self, name: str, step: int, entries: Iterable[tuple[str, object]]) -> None:
        self._parts.append(write_section(name, entries))
        self._sections.append((self._lines + 1, step))
        self._lines += self._parts[-1].count("\n") + 1
