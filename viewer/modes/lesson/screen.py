"""A lesson at the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rules.core.text import as_sentence
from rules.lessons.attempt import Attempt
from rules.lessons.walkthrough import Walkthrough
from viewer.modes.lesson.card import (
    STRIP_HEIGHT,
    Card,
    Controls,
    card_height,
    draw_card,
    draw_words,
    is_long,
    request_in,
)
from viewer.modes.lesson.controller import LessonController
from viewer.modes.lesson.session import LessonSession
from viewer.modes.lesson.status import Status
from viewer.table.common_commands import saving_tools
from viewer.table.drawers import Drawers
from viewer.table.host import Host
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import Colour, Command, Key, Pointer, Ui, icons, theme
from viewer.ui.scroll import Scroll
from viewer.ui.widgets import button, button_width

_TALLEST_CARD = 0.7  # of its column
_SCROLLING = {"shift+page_up": -3, "shift+page_down": 3}


@dataclass
class LessonRun:
    """One run through a lesson. It outlives the screen, which is rebuilt for each set-up."""

    walkthrough: Walkthrough
    label: str
    show_course: Command
    on_finish: Command
    sequel: tuple[str, Command]  # what comes after the last step
    passed: set[int] = field(default_factory=set)
    on_slip: Command = lambda: None  # a wrong try, or a hint
    praise: Callable[[Attempt], str] = lambda attempt: attempt.exercise.task.praise
    may_skip: bool = False
    untaught: frozenset[str] = frozenset()  # the topics that only later lessons bring
    # For an author's trial: the way back, and what asks about their work before the window closes.
    back: Tool | None = None
    leave: Callable[[Command], object] = lambda go_on: go_on()
    drawers: set[str] = field(default_factory=lambda: {"legend"})  # until the learner closes them


def show_step(host: Host, run: LessonRun, index: int, *, acted_out: bool = True) -> None:
    session = LessonSession(run.walkthrough.new_match(index), run.untaught)
    host.show(session, partial(LessonScreen, run=run, index=index, acted_out=acted_out))


class LessonScreen(TableScreen[LessonController]):
    can_look_back = can_reassign_seats = log_shows_later_steps = False

    def __init__(self, host: Host, table: Table, run: LessonRun, index: int, acted_out: bool):
        tutor = LessonController(host, table, run.walkthrough, self._note_pass, run.on_slip)
        super().__init__(tutor)
        self.run = run
        if table.panels.teaches_with_legend and not run.walkthrough.lesson.is_puzzle:
            self.drawers = Drawers(tutor, self.log, run.drawers)
        self._scrolls: dict[str, Scroll] = {}  # for the words on the card, and no others
        self.controller.open(index, acted_out=acted_out)

    def leave(self, go_on: Command) -> None:
        self.run.leave(go_on)

    def press(self, pointer: Pointer, button: str) -> None:
        if button == "left" and self.controller.status is Status.WAITING:
            self.controller.hurry()
        super().press(pointer, button)

    # Drawing

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        height = card_height(self.run.walkthrough.lesson, layout.right.width)
        rect = layout.top_right(min(height, round(layout.right.height * _TALLEST_CARD)))
        card = self._present_card()
        self._scrolls = {card.words: self._scrolls.get(card.words) or Scroll(step=2)}
        draw_card(ui, rect, card, self._controls(), self._scrolls[card.words])

        rect = room = layout.over_board(STRIP_HEIGHT)
        panel = ui.panel(rect, theme.DANGER if self.controller.complaint else theme.EDGE)
        if context.chosen:
            cell, room = rect.inset(theme.PAD).cut_right(button_width("Back"), 0)
            button(panel, cell, "Back", self.controller.back, tip="Esc, or a right click")
            room = rect._replace(width=room.right - rect.x)
        draw_words(panel, room, *self._strip_words(context))

    def _strip_words(self, context: SceneContext[Any]) -> tuple[str, Colour]:
        tutor, table = self.controller, self.table
        if tutor.complaint:
            return as_sentence(tutor.complaint), theme.DANGER
        if tutor.hint_text and not is_long(tutor.hint_text):
            return f"Hint: {tutor.hint_text}", theme.GUIDE
        if tutor.replacement and not context.chosen:
            return (
                f"Your way was right too, but the lesson goes on from this: {tutor.replacement}",
                theme.ACCENT,
            )
        if tutor.status is Status.READING:
            return "Look round by dragging the board, and then go on with Next.", theme.MUTED
        if tutor.status is not Status.TRYING:
            return tutor.story, theme.TEXT
        if tutor.is_stuck and not context.chosen:
            return "That will not reach the goal. Try again, or play on to see why.", theme.DANGER
        if tutor.answer and not context.chosen:
            return f"Taken back. {tutor.answer * (not is_long(tutor.answer))}", theme.TEXT
        request = request_in(tutor.step.text)
        if not context.chosen and not tutor.has_begun and not is_long(request):
            return request, theme.GUIDE
        return table.panels.prompt(context), theme.TEXT

    def _present_card(self) -> Card:
        tutor, run, lesson = self.controller, self.run, self.run.walkthrough.lesson
        passed = tuple(at in run.passed for at in range(len(lesson.steps)))
        card = partial(Card, run.label, passed=passed, index=tutor.index)
        if tutor.status is Status.MISSED:
            return card("Not quite", tutor.answer, theme.DANGER, icons.CLOSE)
        if tutor.status is Status.PASSED and tutor.attempt:
            title = "Solved" if lesson.is_puzzle else "Lesson done" if self._is_last else "Right"
            return card(title, run.praise(tutor.attempt), theme.ACCENT, icons.TICK)
        if is_long(tutor.hint_text):
            return card("Hint", tutor.hint_text, theme.GUIDE, None)
        return card(lesson.title, tutor.step.text, theme.GUIDE, None)

    # Commands

    def game_tools(self) -> list[Tool]:
        if self.run.back:
            return [self.run.back]
        course = Key(("ctrl+l",), "Lessons and puzzles", self.run.show_course)
        return [
            Tool("Course", icons.CAP, course, group=None),
            Tool("Menu", icons.LEFT, Key(("ctrl+n",), "The menu", self.host.show_menu)),
            *saving_tools(self.host, self.table.match),
        ]

    def keys(self) -> Sequence[Key]:
        controls, is_trying = self._controls(), self.controller.status is Status.TRYING
        own = [
            Key(("h",), "A hint, and then a plainer one", controls.hint),
            Key(("page_down",), "The next step", controls.onward),
            Key(("page_up",), "Back a step", controls.back),
            Key(("home", "ctrl+z"), "Restart this step", controls.restart),
            *Key.family(_SCROLLING, "Scroll a long text", self._scroll_words),
        ]
        if not is_trying:
            onward = controls.onward if controls.is_due else None
            own.append(Key(("enter", "space"), "Go on", onward or self.controller.hurry))
        taken = {"end", *(name for key in own for name in key.names)}
        usual = super().keys()
        return [*own, *(key for key in usual if taken.isdisjoint(key.names))]

    def _scroll_words(self, notches: int) -> None:
        for scroll in self._scrolls.values():
            scroll.by(notches)

    @property
    def _is_last(self) -> bool:
        return self.controller.index == len(self.run.walkthrough.lesson.steps) - 1

    def _controls(self) -> Controls:
        tutor, index = self.controller, self.controller.index
        onward: Command | None
        label, onward = self.run.sequel if self._is_last else ("Next", self._going_to(index + 1))
        if tutor.status is Status.MISSED or tutor.is_stuck:
            label, onward = "Try again", tutor.try_again
        elif index not in self.run.passed:
            label, onward = ("Skip", onward) if self.run.may_skip else (label, None)
        return Controls(
            back=self._going_to(index - 1) if index else None,
            restart=self._going_to(index),
            hint=tutor.ask_for_hint if tutor.status in (Status.TRYING, Status.MISSED) else None,
            onward_label=label,
            onward=onward,
            is_due=label != "Skip",
        )

    def _going_to(self, index: int) -> Callable[[], None]:
        def go() -> None:
            walkthrough, now = self.run.walkthrough, self.controller.index
            if walkthrough.first_on_board(index) == walkthrough.first_on_board(now):
                self.controller.open(index, acted_out=index > now)
            else:
                show_step(self.host, self.run, index, acted_out=index > now)

        return go

    def _note_pass(self) -> None:
        is_new = self.controller.index not in self.run.passed
        self.run.passed.add(self.controller.index)
        if is_new and self._is_last:
            self.run.on_finish()
