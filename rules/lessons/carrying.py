"""Carrying a lesson on from the learner's own position, after a step was passed another way."""

from dataclasses import replace
from typing import Any

from rules.core import Action
from rules.lessons.attempt import Attempt
from rules.lessons.lesson import Script, Written
from rules.lessons.search import advise
from rules.lessons.sections import BadLesson
from rules.lessons.walkthrough import Opening, Walkthrough, play_to_pass


def carry_on(
    walkthrough: Walkthrough, index: int, line: tuple[Action, ...], state: Any
) -> Opening | None:
    """A step's opening after the learner's `line`. None if it cannot be passed from there."""
    usual = walkthrough.attempt(index)
    try:
        opening = walkthrough.resumed(index, line, state).opening(index)
    except BadLesson:
        return None
    if opening.attempt is None or usual is None:
        return opening
    if opening.attempt.exercise.out_of_turn != usual.exercise.out_of_turn:
        return None
    attempt = _with_a_solution(opening.attempt)
    return attempt and opening._replace(attempt=attempt)


def _with_a_solution(attempt: Attempt) -> Attempt | None:
    """Hints follow a task's solution, so it must be one that works in this position."""
    written, unsolved = attempt.exercise.task.solution, _solved_by(attempt, ())
    found = _finished(unsolved, written)
    if not found and (first := advise(unsolved)):
        found = _finished(unsolved, (Written(first, written[0].line),))
    return _solved_by(attempt, found) if found else None


def _finished(attempt: Attempt, script: Script) -> Script:
    try:
        own = play_to_pass(attempt, script).attempt.own
    except BadLesson:
        return ()
    return tuple(Written(action, script[0].line) for action in own)


def _solved_by(attempt: Attempt, solution: Script) -> Attempt:
    task = replace(attempt.exercise.task, solution=solution)
    return attempt._replace(exercise=replace(attempt.exercise, task=task))
