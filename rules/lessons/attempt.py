"""One try at a task, as an immutable value: what has been played, and whose move it is."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.core import CHANCE, Action, Actor, AnyGame, Events, Outcome, Seat
from rules.lessons.conditions import Change
from rules.lessons.lesson import Mistake, Task


class Verdict(Enum):
    OPEN = auto()
    MET = auto()
    MISSED = auto()


@dataclass(frozen=True)
class Exercise:
    """What stays the same throughout a try."""

    game: AnyGame
    task: Task
    seat: Seat
    start: Any
    out_of_turn: bool


class Attempt(NamedTuple):
    exercise: Exercise
    state: Any
    to_act: Actor | None
    turns_left: float
    actions_left: float
    line: tuple[Action, ...] = ()  # everybody's actions
    own: tuple[Action, ...] = ()  # the learner's
    events: Events = ()
    replied: int = 0  # how many of the scripted replies are used
    turns_waited: int = 0  # turns begun since the learner last acted

    @classmethod
    def begin(cls, game: AnyGame, task: Task, seat: Seat, state: Any) -> "Attempt":
        to_act = game.to_act(state)
        exercise = Exercise(game, task, seat, state, out_of_turn=to_act != seat)
        return cls(exercise, state, to_act, task.turns, task.actions)

    @property
    def change(self) -> Change[Any]:
        return Change(self.exercise.start, self.state, self.exercise.seat)

    @property
    def outcome(self) -> Outcome | None:
        return self.exercise.game.outcome(self.state) if self.to_act is None else None

    @property
    def is_spent(self) -> bool:
        return self.turns_left < 1 or self.actions_left < 1

    @property
    def is_learners_turn(self) -> bool:
        """Whether the learner decides next, in an attempt that is still open."""
        if self.exercise.out_of_turn:
            return self.to_act is not CHANCE and not self.is_spent
        return self.to_act == self.exercise.seat

    @property
    def needed_now(self) -> str:
        """The goal's one test, such as 'won', if the learner is to act and has no turn after."""
        task = self.exercise.task
        is_last = self.is_learners_turn and self.turns_left == 1 and not task.lasting
        return task.goal.only_test if is_last else ""

    @property
    def verdict(self) -> Verdict:
        """Whether the learner has met the step's goal, has missed it, or may still meet it."""
        task = self.exercise.task
        if not self.line:
            return Verdict.OPEN
        if task.mistakes and self.mistake:
            return Verdict.MISSED
        is_closed = self._is_closed()
        if (is_closed or not task.lasting) and task.goal.holds(self):
            return Verdict.MET
        return Verdict.MISSED if is_closed else Verdict.OPEN

    @property
    def mistake(self) -> Mistake | None:
        return next((it for it in self.exercise.task.mistakes if it.own == self.own), None)

    @property
    def answer(self) -> str:
        """The lesson's words for a try that missed, if it has any."""
        fitting = (it.text for it in self.exercise.task.answers if it.when.holds(self))
        return self.mistake.text if self.mistake else next(fitting, "")

    def choices(self) -> list[Action]:
        """The legal actions of whoever decides next."""
        game, state = self.exercise.game, self.state
        if not self.is_learners_turn:
            return list(game.actions(state))
        mine = (a for a in game.interrupts(state) if game.actor(state, a) in self._own_actors)
        return [*(game.actions(state) if self.to_act == self.exercise.seat else ()), *mine]

    def scripted(self) -> Action | None:
        """The next scripted reply, if the rules allow it here and it is not the learner's."""
        game, replies = self.exercise.game, self.exercise.task.replies
        if self.replied == len(replies) or self.to_act is None:
            return None
        action = replies[self.replied].action
        if game.objection(self.state, action):
            return None
        return None if game.actor(self.state, action) == self.exercise.seat else action

    def after(self, action: Action) -> "Attempt":
        """The attempt after a legal action by whoever decides next."""
        if self.is_learners_turn:
            own = (*self.own, action)
            spent = self._replace(own=own, actions_left=self.actions_left - 1, turns_waited=0)
            return spent._apply(action)
        return self.after_reply(action)

    def after_reply(self, action: Action) -> "Attempt":
        replies = self.exercise.task.replies
        is_scripted = self.replied < len(replies) and replies[self.replied].action == action
        return self._replace(replied=self.replied + is_scripted)._apply(action)

    def _apply(self, action: Action) -> "Attempt":
        game, turn = self.exercise.game, self.exercise.game.turn(self.state)
        state, events = game.apply_unchecked(self.state, action)
        # A seat may play two turns in a row. The deadline holds the turn's number, so it differs.
        has_passed = game.turn(state) != turn or game.deadline(state) != game.deadline(self.state)
        return self._replace(
            state=state,
            to_act=game.to_act(state),
            turns_left=self.turns_left - (has_passed and self._is_own_turn(turn)),
            line=(*self.line, action),
            events=self.events + events,
            turns_waited=self.turns_waited + has_passed,
        )

    @property
    def _own_actors(self) -> tuple[Seat | None, ...]:
        return self.exercise.seat, None  # some actions are open to anyone

    def _is_own_turn(self, turn: Seat) -> bool:
        return self.exercise.out_of_turn or turn == self.exercise.seat

    def _is_closed(self) -> bool:
        """Whether the attempt is over, so that later actions no longer count."""
        game, seat = self.exercise.game, self.exercise.seat
        if self.to_act is None or self.turns_waited > game.seat_count(self.state):
            return True  # the game is over, or goes round without the learner
        if not self.is_spent:
            return False
        if self.to_act is CHANCE and not self.turns_waited:
            return False  # the last action's own roll or deal
        return not self.exercise.task.lasting or game.turn(self.state) == seat
