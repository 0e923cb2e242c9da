"""Exhaustive search: can the learner force the goal, whatever is played and rolled against them?"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from rules.core.game import Action
from rules.lessons.attempt import Trial, Verdict
from rules.lessons.syllabus import syllabus_of

_DEEPEST = 120  # actions in one line, well short of Python's recursion limit
_FAVOURITES = 6
_GLANCE = 3000  # positions: few, since this search runs while the learner plays on


class TooLarge(Exception):
    """The search has looked at as many positions as it may, or is no longer wanted."""


class Response(NamedTuple):
    """What came of the learner's action, once everyone else has answered it."""

    trial: Trial
    verdict: Verdict
    is_proved: bool = True  # False if a search gave up, and the learner got the benefit


class Search:
    """Serves one question, and gives the same answer every time."""

    def __init__(
        self, trial: Trial, is_wanted: Callable[[], bool] = lambda: True, work: int | None = None
    ) -> None:
        task = trial.terms.task
        self._worth_trying = syllabus_of(trial.terms.game).worth_trying
        self._is_wanted = is_wanted
        self._work_left = work or task.work
        self._known: dict[Hashable, bool] = {}
        self._solution = [written.action for written in task.solution]
        # What has just worked in one line is likely to work in the next.
        self._favourites: dict[bool, list[Action]] = {True: [], False: []}

    def is_forced(self, trial: Trial) -> bool:
        """Raises `TooLarge`."""
        verdict = trial.verdict
        return self._is_forced_on(trial) if verdict is Verdict.OPEN else verdict is Verdict.MET

    def way_on(self, trial: Trial) -> Action | None:
        """An action of the learner's that forces the goal, if there is one. Raises `TooLarge`."""
        still_open = []
        for action in self._options(trial):
            after = self._after(trial, action)
            verdict = after.verdict
            is_next = action in self._solution[len(trial.own) : len(after.own)]
            if verdict is Verdict.OPEN and not is_next:
                still_open.append((action, after))  # first see whether anything ends it at once
            elif self.is_forced(after):
                return self._favour(trial, action)
        found = next((action for action, after in still_open if self._is_forced_on(after)), None)
        return found and self._favour(trial, found)

    def refutation(self, trial: Trial) -> Action | None:
        """A defence or a roll after which the goal cannot be forced. Raises `TooLarge`."""
        for action in self._options(trial):
            if not self.is_forced(self._after(trial, action)):
                return self._favour(trial, action)
        return None

    def most_stubborn(self, trial: Trial) -> Action:
        """Of defences that all fail, the first that lasts longest. Raises `TooLarge`."""
        for turns in range(int(trial.turns_left) - 1, 0, -1):
            if lasts := self.refutation(trial._replace(turns_left=turns)):
                return lasts
        return self._options(trial)[0]

    def _is_forced_on(self, trial: Trial) -> bool:
        progress = trial.terms.task.goal.progress(trial)
        left = trial.turns_left, trial.actions_left, trial.replied, trial.waited
        key = trial.state, progress, left
        if key not in self._known:
            if trial.is_learners:
                self._known[key] = self.way_on(trial) is not None
            else:
                self._known[key] = self.refutation(trial) is None
        return self._known[key]

    def _options(self, trial: Trial) -> list[Action]:
        is_learners = trial.is_learners
        if not is_learners and (scripted := trial.scripted()):
            return [scripted]
        actions = list(self._worth_trying(trial, trial.choices()))
        likely = self._favourites[is_learners]
        if is_learners:
            likely = self._solution[len(trial.own) : len(trial.own) + 1] + likely
        legal = set(actions)
        return list(dict.fromkeys([*(action for action in likely if action in legal), *actions]))

    def _after(self, trial: Trial, action: Action) -> Trial:
        self._work_left -= 1
        if self._work_left < 0 or len(trial.line) > _DEEPEST or not self._is_wanted():
            raise TooLarge
        return trial.after(action)

    def _favour(self, trial: Trial, action: Action) -> Action:
        others = [it for it in self._favourites[trial.is_learners] if it != action]
        self._favourites[trial.is_learners] = [action, *others][:_FAVOURITES]
        return action


def respond(trial: Trial, is_wanted: Callable[[], bool] = lambda: True) -> Response:
    """Play for chance and the other seats: by the script, or else as stubbornly as can be."""
    search, is_refuted, is_proved = Search(trial, is_wanted), False, True
    while trial.verdict is Verdict.OPEN and not trial.is_learners:
        action = trial.scripted()
        if action is None:
            try:
                action = search.refutation(trial)
                is_refuted |= action is not None
            except TooLarge:
                is_proved = False
            action = action or _stubborn(search, trial)
        if len(trial.line) > _DEEPEST:
            return Response(trial, Verdict.MISSED, is_proved=False)
        trial = trial.after(action)
    verdict = Verdict.MISSED if is_refuted else trial.verdict
    while verdict is Verdict.MET and (action := trial.scripted()):
        trial = trial.after_reply(action)
    return Response(trial, verdict, is_proved)


def _stubborn(search: Search, trial: Trial) -> Action:
    try:
        return search.most_stubborn(trial)
    except TooLarge:
        return trial.choices()[0]


def advise(trial: Trial, is_wanted: Callable[[], bool] = lambda: True) -> Action | None:
    """The learner's next action: the solution's, while that still serves, or else one found."""
    try:
        return _next_of_solution(trial) or Search(trial, is_wanted).way_on(trial)
    except TooLarge:
        return None


def is_dead_end(trial: Trial, is_wanted: Callable[[], bool] = lambda: True) -> bool:
    """Whether a short search proves that the learner, who is to act, cannot force the goal."""
    try:
        return not (_next_of_solution(trial) or Search(trial, is_wanted, _GLANCE).way_on(trial))
    except TooLarge:
        return False


def _next_of_solution(trial: Trial) -> Action | None:
    solution = tuple(written.action for written in trial.terms.task.solution)
    done = len(trial.own)
    is_unopposed = len(trial.line) == done + trial.replied
    is_followed = is_unopposed and done < len(solution) and trial.own == solution[:done]
    return solution[done] if is_followed else None
