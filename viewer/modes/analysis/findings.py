"""A review beside the tree that it is of, which may have changed since."""

from functools import cached_property

from rules.analysis.review import SECONDS, Luck, Mistake
from rules.analysis.turning_point import TurningPoint, turning_point
from rules.analysis.write_up import add_review
from rules.core import Eyes, Seat, View
from rules.core.variations import Variations
from viewer.modes.analysis.review import review_of

_SPARE_ACTIONS = 12  # that the write-up may add to a better turn


class Findings:
    def __init__(self, tree: Variations, eyes: Eyes, you: Seat | None = None) -> None:
        self.view = View(tree.game(), eyes, you)
        self.review = review_of(self.view, SECONDS)
        self.length = tree.game_length
        self._last = tree.outline.main.node_at(self.length)

    def holds_for(self, tree: Variations) -> bool:
        """Whether the main line still begins with all that was reviewed."""
        main = tree.outline.main
        return self.length <= main.last_step and main.node_at(self.length) is self._last

    def mistake_in(self, steps: range) -> Mistake | None:
        return next((it for it in self.review.mistakes if it.step in steps), None)

    def luck_in(self, steps: range) -> Luck | None:
        return next((it for it in self.review.luck if it.step in steps), None)

    @property
    def turning_point(self) -> TurningPoint | None:
        return None if self.review.is_busy else self._turning_point

    @cached_property
    def _turning_point(self) -> TurningPoint | None:
        outcome = self.view.outcome_at(self.length)
        if not outcome or len(outcome.winners) != 1 or self.view.is_ending_at(self.length):
            return None
        return turning_point(self.review.chances, outcome.winners[0], self.view.name)

    @property
    def to_retry(self) -> list[Mistake]:
        """The humans' mistakes or, in a game between computers, everyone's."""
        humans = self.view.humans
        return [it for it in self.review.mistakes if it.seat in humans or not humans]

    def write_into(self, tree: Variations) -> None:
        mistakes, luck = self.review.mistakes, self.review.luck
        most = sum(len(it.better) + len(it.punishment) + _SPARE_ACTIONS for it in mistakes)
        tree.write_on_game(lambda match: add_review(match, mistakes, luck), most)
