"""A lesson played by its own solutions, which is where each step usually starts."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from rules.core import CHANCE, Action, AnyGame, Match, Pick, Picks, limits
from rules.core.annotations import Annotation, read_camera, read_drawing
from rules.core.narrowing import Narrowing
from rules.core.text import quote, series
from rules.formats.record_reader import read_record
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.lesson import Lesson, LessonStep, Picture, Script
from rules.lessons.search import Response, advise, respond
from rules.lessons.sections import error_at, errors_at
from rules.registry import GAMES, MANIFESTS


class Opening(NamedTuple):
    """A step as the learner meets it."""

    line: tuple[Action, ...]  # from `Walkthrough.new_match`
    attempt: Attempt | None
    routes: tuple[Picks, ...]
    annotation: Annotation


class Walkthrough:
    """Computes each step on first use. Any method may raise `BadLesson`."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._starts: list[tuple[tuple[Action, ...], Any]] = []
        self._solved: dict[int, Response] = {}

    def first_on_board(self, index: int) -> int:
        """The nearest step, this or an earlier one, that has its own set-up."""
        return max(at for at in range(index + 1) if self.lesson.steps[at].setup is not None)

    def new_match(self, index: int) -> Match:
        """A match at the end of the set-up that a step goes on from."""
        return read_record(self.lesson.steps[self.first_on_board(index)].setup or "", GAMES)

    def line_to(self, index: int) -> tuple[Action, ...]:
        """The actions from `new_match` to where the learner meets a step."""
        return self._start(index)[0]

    def opening(self, index: int) -> Opening:
        line, state = self._start(index)
        annotation = read_pictures(self.lesson.steps[index].pictures, self.lesson.game, state)
        return Opening(line, self.attempt(index), self.routes(index), annotation)

    def resumed(self, index: int, line: tuple[Action, ...], state: Any) -> "Walkthrough":
        """One in which a step follows on another line, and points only at what is there."""
        other, step = Walkthrough(self.lesson), self.lesson.steps[index]
        other._starts = [*self._starts[:index], self._after_opening(step, line, state)]
        names, steps = other.vocabulary(index).keys(), [*self.lesson.steps]
        steps[index] = replace(step, pointers=(*(p for p in step.pointers if names >= {*p.names}),))
        other.lesson = replace(self.lesson, steps=tuple(steps))
        return other

    def attempt(self, index: int) -> Attempt | None:
        """A fresh try at a step, if it has a task."""
        step, game = self.lesson.steps[index], self.lesson.game
        if step.task is None:
            return None
        attempt = Attempt.begin(game, step.task, step.seat, self._start(index)[1])
        if attempt.to_act is CHANCE:
            due = attempt.choices()[0]
            raise error_at(step.line, f"chance acts first here: add a line like 'before = {due}'")
        if attempt.to_act is None or not attempt.choices():
            raise error_at(step.line, f"the step has a goal, but seat {step.seat} cannot act")
        return attempt

    def solved(self, index: int) -> Response | None:
        """The end of a step's solution, which the search finishes if it stops short."""
        if index not in self._solved and (attempt := self.attempt(index)):
            self._solved[index] = play_to_pass(attempt, attempt.exercise.task.solution)
        return self._solved.get(index)

    def routes(self, index: int) -> tuple[Picks, ...]:
        """What a step points at."""
        step = self.lesson.steps[index]
        picks = self.vocabulary(index) if step.pointers else {}
        for pointer in step.pointers:
            for name in pointer.names:
                if name not in picks:
                    near = series(map(quote, get_close_matches(name, picks, 4, 0)), "or")
                    raise error_at(pointer.line, f"there is no {quote(name)} to show; try {near}")
        return tuple(tuple(picks[name] for name in pointer.names) for pointer in step.pointers)

    def vocabulary(self, index: int) -> dict[str, Pick]:
        """Everything that a step can point at, by name."""
        game, seat = self.lesson.game, self.lesson.steps[index].seat
        state = game.seen_by(self._start(index)[1], frozenset({seat}))
        routes = Narrowing.begin(game, state, seat).routes
        pointable = MANIFESTS[game.key].syllabus().pointable(state, seat)
        picks = [*pointable, *(pick for route in routes for pick in route)]
        return {str(pick).lower(): pick for pick in picks}

    def _start(self, index: int) -> tuple[tuple[Action, ...], Any]:
        while len(self._starts) <= index:
            at = len(self._starts)
            step = self.lesson.steps[at]
            line, state = ((), self.new_match(at)._state) if step.setup else self._starts[-1]
            if not step.setup and (solved := self.solved(at - 1)):
                line, state = line + solved.attempt.line, solved.attempt.state
            self._starts.append(self._after_opening(step, line, state))
        return self._starts[index]

    def _after_opening(
        self, step: LessonStep, line: tuple[Action, ...], state: Any
    ) -> tuple[tuple[Action, ...], Any]:
        game = self.lesson.game
        for action, number in step.before:
            with errors_at(number):
                state, _ = game.apply(state, action)
        if step.seat > game.seat_count(state):
            raise error_at(step.line, f"this game has no seat {step.seat}")
        return line + tuple(action for action, _ in step.before), state


def read_pictures(pictures: tuple[Picture, ...], game: AnyGame, state: Any) -> Annotation:
    drawings, camera = [], None
    for text, number in pictures:
        with errors_at(number):
            if text.lower().startswith("camera"):
                camera = read_camera(text, game, state)
            else:
                drawings.append(read_drawing(text, game, state))
        if len(drawings) > limits.DRAWINGS:
            raise error_at(number, limits.TOO_MANY_DRAWINGS)
    return Annotation(drawings=tuple(drawings), camera=camera)


def play(attempt: Attempt, script: Script) -> Response:
    """Play the learner's written actions, up to a verdict or to their end."""
    response = Response(attempt, Verdict.OPEN)
    for action, number in script:
        attempt, verdict, _ = response
        if verdict is Verdict.MISSED:
            break
        if verdict is Verdict.MET:
            raise error_at(number, f"the goal is met before '{action}'")
        with errors_at(number):
            attempt.exercise.game.apply(attempt.state, action)
        if action not in attempt.choices():
            raise error_at(number, f"'{action}' is not for seat {attempt.exercise.seat} to play")
        response = _proved(attempt, action, number)
    return response


def play_to_pass(attempt: Attempt, script: Script) -> Response:
    response, number = play(attempt, script), script[-1].line
    while response.verdict is Verdict.OPEN and (action := advise(response.attempt)):
        response = _proved(response.attempt, action, number)
    if response.verdict is not Verdict.MET:
        played = " / ".join(map(str, response.attempt.line))
        raise error_at(
            number, f"this misses the goal of line {attempt.exercise.task.line}: {played}"
        )
    return response


def _proved(attempt: Attempt, action: Action, number: int) -> Response:
    response = respond(attempt.after(action))
    if not response.is_proved:
        work = f"{attempt.exercise.task.work:,} positions"
        raise error_at(
            number, f"judging '{action}' is past the limit of {work}: script the replies"
        )
    return response
