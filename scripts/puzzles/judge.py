"""Whether a first turn solves a puzzle, and how hard the solution is to find."""

from collections.abc import Iterator
from random import Random

from rules.ai.levels import plan
from rules.core import Action, Weight
from rules.core.marking import weight_of
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.search import Search
from rules.puzzles.puzzle import TRIES, Measures
from scripts.puzzles.sites import Turn

_SAMPLE = 40  # other actions to try at a decision,
_ENOUGH = 2  # or fewer, once this many of them have worked


class Judge:
    """Any method may raise `TooLarge`, once `work` positions have been searched in all."""

    def __init__(self, start: Attempt, work: int) -> None:
        self.start = start
        self._search = Search(start, work)

    def follow(self, turn: Turn) -> Attempt | None:
        """Play a turn until it ends or meets the goal. None if it is not legal."""
        attempt = self.start
        for action in turn:
            if not self._goes_on(attempt):
                break
            if attempt.exercise.game.objection(attempt.state, action):
                return None
            attempt = self._after(attempt, action)
        return attempt

    def works(self, turn: Turn) -> bool:
        end = self.follow(turn)
        return end is not None and not self._goes_on(end) and self._search.is_forced(end)

    def search(self) -> Turn:
        attempt = self.start
        while self._goes_on(attempt) and (action := self._search.winning_action(attempt)):
            attempt = self._after(attempt, action)
        return attempt.own

    def shortened(self, turn: Turn) -> Turn:
        """A working turn, less each action that it can do without."""
        end = self.follow(turn)
        assert end
        for at in range(len(end.own) - 1):
            if self.works(shorter := end.own[:at] + end.own[at + 1 :]):
                return self.shortened(shorter)
        return end.own

    def narrowest(self, turn: Turn) -> tuple[int, int]:
        """The answers and the choices, at the decision where the answers are the least share."""
        counts = (self._count(turn, at) for at, _ in self._decisions(turn))
        return min(counts, key=lambda count: count[0] / count[1])

    def measure(self, turn: Turn, answers: int, choices: int) -> Measures:
        task, weights = self.start.exercise.task, [it for _, it in self._decisions(turn)]
        easy, medium = (
            sum(self.works(self._turn_of(level, seed)) for seed in range(TRIES))
            for level in ("easy", "medium")
        )
        end = self.follow(turn)
        replies = int(task.turns) - 1 + bool(task.lasting and end and end.to_act)
        quiet = int(weights[0] < Weight.CAPTURE)
        pieces = len(list(self.start.exercise.game.pieces(self.start.state)))
        return Measures(easy, medium, len(weights), replies, quiet, answers, choices, pieces)

    def _count(self, turn: Turn, at: int) -> tuple[int, int]:
        before = self.follow(turn[:at])
        assert before
        others = [it for it in self._pickable(before) if it != turn[at]]
        tried = found = 0
        for other in Random(0).sample(others, min(len(others), _SAMPLE)):
            tried, found = tried + 1, found + self.works([*turn[:at], other, *turn[at + 1 :]])
            if found == _ENOUGH:
                break
        return 1 + round(found * len(others) / max(tried, 1)), len(others) + 1

    def _pickable(self, attempt: Attempt) -> list[Action]:
        game = attempt.exercise.game
        return [it for it in game.actions(attempt.state) if not game.is_typed_only(it)]

    def _decisions(self, turn: Turn) -> Iterator[tuple[int, Weight]]:
        """The actions that do more than end the turn, and how much each does."""
        attempt = self.start
        for at, action in enumerate(turn):
            _, events = attempt.exercise.game.apply_unchecked(attempt.state, action)
            if weight := weight_of(events):
                yield at, weight
            attempt = self._after(attempt, action)

    def _turn_of(self, level: str, seed: int) -> Turn:
        attempt, game = self.start, self.start.exercise.game
        eyes = frozenset({attempt.exercise.seat})
        while self._goes_on(attempt):
            for action in plan(game, game.seen_by(attempt.state, eyes), level, seed):
                attempt = self._after(attempt, action) if self._goes_on(attempt) else attempt
        return attempt.own

    def _goes_on(self, attempt: Attempt) -> bool:
        is_first_turn = attempt.turns_left == self.start.turns_left
        return is_first_turn and attempt.is_learners_turn and attempt.verdict is Verdict.OPEN

    def _after(self, attempt: Attempt, action: Action) -> Attempt:
        attempt = attempt.after(action)
        while not attempt.is_learners_turn and (fixed := attempt.scripted()):
            attempt = attempt.after(fixed)
        return attempt
