"""Exhaustive search: can the learner force the goal, whatever is played and rolled against them?"""

from collections.abc import Hashable
from typing import NamedTuple

from rules.core import Action
from rules.lessons.attempt import Attempt, Verdict
from rules.registry import MANIFESTS

_DEEPEST = 120  # actions in one line, well short of Python's recursion limit
_FAVOURITES = 6
_GLANCE = 3000  # positions: few, since this search runs while the learner plays on


class TooLarge(Exception):
    """The search has looked at as many positions as it may."""


class Response(NamedTuple):
    """What came of the learner's action, once everyone else has answered it."""

    attempt: Attempt
    verdict: Verdict
    is_proved: bool = True  # False if a search gave up, and the learner got the benefit


class Search:
    """One deterministic search, with a cache of the positions that it has solved."""

    def __init__(self, attempt: Attempt, work: int | None = None) -> None:
        task = attempt.exercise.task
        self._worth_trying = MANIFESTS[attempt.exercise.game.key].syllabus().worth_trying
        self._work_left = work or task.work
        self._known: dict[Hashable, bool] = {}
        self._solution = [written.action for written in task.solution]
        self._defence = [written.action for written in task.defence]
        # What has just worked in one line is likely to work in the next.
        self._favourites: dict[bool, list[Action]] = {True: [], False: []}

    def is_forced(self, attempt: Attempt) -> bool:
        """Whether the learner can force the goal from here. Raises `TooLarge`."""
        verdict = attempt.verdict
        return self._is_forced_on(attempt) if verdict is Verdict.OPEN else verdict is Verdict.MET

    def winning_action(self, attempt: Attempt) -> Action | None:
        """An action of the learner's that forces the goal, if there is one. Raises `TooLarge`."""
        still_open = []
        for action in self._options(attempt):
            after = self._after(attempt, action)
            verdict = after.verdict
            is_next = action in self._solution[len(attempt.own) : len(after.own)]
            if verdict is Verdict.OPEN and not is_next:
                still_open.append((action, after))  # first see whether anything ends it at once
            elif self.is_forced(after):
                return self._favour(attempt, action)
        found = next((action for action, after in still_open if self._is_forced_on(after)), None)
        return found and self._favour(attempt, found)

    def refutation(self, attempt: Attempt) -> Action | None:
        """A defence or a roll after which the goal cannot be forced. Raises `TooLarge`."""
        for action in self._options(attempt):
            if not self.is_forced(self._after(attempt, action)):
                return self._favour(attempt, action)
        return None

    def most_stubborn(self, attempt: Attempt) -> Action:
        """When every defence fails, the one that lasts longest. Raises `TooLarge`."""
        for turns in range(int(attempt.turns_left) - 1, 0, -1):
            if lasts := self.refutation(attempt._replace(turns_left=turns)):
                return lasts
        return self._options(attempt)[0]

    def _is_forced_on(self, attempt: Attempt) -> bool:
        progress = attempt.exercise.task.goal.progress(attempt)
        left = attempt.turns_left, attempt.actions_left, attempt.replied, attempt.turns_waited
        key = attempt.state, progress, left, attempt.own if attempt.exercise.task.mistakes else ()
        if key not in self._known:
            if attempt.is_learners_turn:
                self._known[key] = self.winning_action(attempt) is not None
            else:
                self._known[key] = self.refutation(attempt) is None
        return self._known[key]

    def _options(self, attempt: Attempt) -> list[Action]:
        is_learners_turn = attempt.is_learners_turn
        if not is_learners_turn and (scripted := attempt.scripted()):
            return [scripted]
        actions = list(self._worth_trying(attempt, attempt.choices()))
        likely = self._favourites[is_learners_turn]
        if is_learners_turn:
            likely = self._solution[len(attempt.own) : len(attempt.own) + 1] + likely
        else:
            likely = self._defence + likely
        legal = set(actions)
        return list(dict.fromkeys([*(action for action in likely if action in legal), *actions]))

    def _after(self, attempt: Attempt, action: Action) -> Attempt:
        self._work_left -= 1
        if self._work_left < 0 or len(attempt.line) > _DEEPEST:
            raise TooLarge
        return attempt.after(action)

    def _favour(self, attempt: Attempt, action: Action) -> Action:
        others = [it for it in self._favourites[attempt.is_learners_turn] if it != action]
        self._favourites[attempt.is_learners_turn] = [action, *others][:_FAVOURITES]
        return action


def respond(attempt: Attempt) -> Response:
    """Play for chance and the other seats: the scripted replies, or else the best defence."""
    search, is_refuted, is_proved = Search(attempt), False, True
    while attempt.verdict is Verdict.OPEN and not attempt.is_learners_turn:
        action = attempt.scripted()
        if action is None:
            try:
                action = search.refutation(attempt)
                is_refuted |= action is not None
            except TooLarge:
                is_proved = False
            action = action or _stubborn(search, attempt)
        if len(attempt.line) > _DEEPEST:
            return Response(attempt, Verdict.MISSED, is_proved=False)
        attempt = attempt.after(action)
    verdict = Verdict.MISSED if is_refuted else attempt.verdict
    while verdict is Verdict.MET and (action := attempt.scripted()):
        attempt = attempt.after_reply(action)
    for action in attempt.mistake.sequel if attempt.mistake else ():
        if attempt.to_act is None or attempt.exercise.game.objection(attempt.state, action):
            break  # the step was carried on from another position
        attempt = attempt.after_reply(action)
    return Response(attempt, verdict, is_proved)


def _stubborn(search: Search, attempt: Attempt) -> Action:
    try:
        return search.most_stubborn(attempt)
    except TooLarge:
        return attempt.choices()[0]


def advise(attempt: Attempt) -> Action | None:
    """The learner's next action: from the solution if that still works, or else by search."""
    try:
        return _next_of_solution(attempt) or Search(attempt).winning_action(attempt)
    except TooLarge:
        return None


def is_dead_end(attempt: Attempt) -> bool:
    """Whether a short search proves that the learner, who is to act, cannot force the goal."""
    try:
        return not (_next_of_solution(attempt) or Search(attempt, _GLANCE).winning_action(attempt))
    except TooLarge:
        return False


def _next_of_solution(attempt: Attempt) -> Action | None:
    solution = tuple(written.action for written in attempt.exercise.task.solution)
    done = len(attempt.own)
    is_unopposed = len(attempt.line) == done + attempt.replied
    is_followed = is_unopposed and done < len(solution) and attempt.own == solution[:done]
    return solution[done] if is_followed else None
