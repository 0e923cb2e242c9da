"""Checking a lesson for its author (`teach --check`), by playing and proving all that it claims."""

from pathlib import Path

from rules.core import CHANCE
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.course import load_lesson
from rules.lessons.lesson import Lesson, Written
from rules.lessons.reader import errors_in, read_lesson
from rules.lessons.sections import error_at, errors_at
from rules.lessons.walkthrough import Walkthrough, play, play_to_pass, read_pictures


def check(lesson: Lesson) -> Walkthrough:
    """Check a whole lesson. Raises `BadLesson` at the first fault."""
    walkthrough = Walkthrough(lesson)
    with errors_in(lesson.source):
        for index in range(len(lesson.steps)):
            walkthrough.opening(index)
            if (attempt := walkthrough.attempt(index)) and (solved := walkthrough.solved(index)):
                _check_replies(lesson, attempt, solved.attempt)
                _check_tries(attempt)
                _check_mistakes(attempt)
                read_pictures(attempt.exercise.task.revealed, lesson.game, solved.attempt.state)
    return walkthrough


def check_file(path: Path) -> Walkthrough:
    return check(load_lesson(path))


def check_text(text: str) -> Walkthrough:
    return check(read_lesson(text))


def _check_replies(lesson: Lesson, attempt: Attempt, solved: Attempt) -> None:
    game, replies = lesson.game, attempt.exercise.task.replies
    for action, number in replies[solved.replied :][:1]:
        cause = game.objection(solved.state, action) if solved.to_act else "the game is over"
        raise error_at(
            number, f"'{action}' is never played: {cause or 'it is the learner’s action'}"
        )
    state, scripted = attempt.state, dict(replies)
    for action in solved.line if lesson.is_puzzle else ():
        if action in scripted and game.actor(state, action) is not CHANCE:
            raise error_at(scripted[action], "a puzzle scripts no defence: it must beat every one")
        state, _ = game.apply_unchecked(state, action)


def _check_tries(attempt: Attempt) -> None:
    for script in attempt.exercise.task.other_solutions:
        play_to_pass(attempt, script)
    for script in attempt.exercise.task.wrong_tries:
        if play(attempt, script).verdict is not Verdict.MISSED:
            raise error_at(
                script[0].line, "this try is marked wrong, but it has not missed the goal"
            )


def _check_mistakes(attempt: Attempt) -> None:
    for own, sequel, _, number in attempt.exercise.task.mistakes:
        script = tuple(Written(action, number) for action in own)
        if play(attempt, script).attempt.own != own:
            raise error_at(number, "this try misses before its last action")
        state = play(attempt, script[:-1]).attempt.state
        with errors_at(number):
            for action in own[-1], *sequel:
                state, _ = attempt.exercise.game.apply(state, action)
