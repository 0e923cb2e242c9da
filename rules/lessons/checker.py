"""Playing and proving everything that a lesson claims."""

from rules.core.seats import CHANCE
from rules.lessons.attempt import Trial, Verdict
from rules.lessons.lesson import Lesson
from rules.lessons.reader import naming
from rules.lessons.sections import fault
from rules.lessons.walkthrough import Book, play, play_to_pass


def check(lesson: Lesson) -> Book:
    """Raises `BadLesson` at the first fault."""
    book = Book(lesson)
    with naming(lesson.source):
        for index in range(len(lesson.steps)):
            book.routes(index)
            if (trial := book.trial(index)) and (solved := book.solved(index)):
                _check_replies(lesson, trial, solved.trial)
                _check_tries(trial)
    return book


def _check_replies(lesson: Lesson, trial: Trial, solved: Trial) -> None:
    game, replies = lesson.game, trial.terms.task.replies
    for action, number in replies[solved.replied :][:1]:
        cause = game.objection(solved.state, action) if solved.to_act else "the game is over"
        raise fault(number, f"'{action}' is never played: {cause or 'it is the learner’s action'}")
    state, scripted = trial.state, dict(replies)
    for action in solved.line if lesson.is_puzzle else ():
        if action in scripted and game.actor(state, action) is not CHANCE:
            raise fault(scripted[action], "a puzzle scripts no defence: it must beat every one")
        state, _ = game.apply_unchecked(state, action)


def _check_tries(trial: Trial) -> None:
    for script in trial.terms.task.others:
        play_to_pass(trial, script)
    for script in trial.terms.task.wrongs:
        if play(trial, script).verdict is not Verdict.MISSED:
            raise fault(script[0].line, "this try is marked wrong, but it has not missed the goal")
