"""A step's hints, in order: its author's words, then the first pick, then the whole action."""

from typing import NamedTuple

from rules.core import Picks
from rules.core.text import as_sentence
from rules.lessons.attempt import Attempt


class LessonHint(NamedTuple):
    number: int = 0  # from 1; 0 while none has been given
    text: str | None = None  # None once the author's words have run out, and a search takes over
    is_whole: bool = False  # whether that search gives away more than the first pick

    def following(self, attempt: Attempt) -> "LessonHint":
        task, given = attempt.exercise.task, self.number
        if attempt.turns_left < task.turns:  # the words were written for the first turn
            given = max(given, len(task.hints))
        text = task.hints[given] if given < len(task.hints) else None
        return LessonHint(given + 1, text, given > len(task.hints))

    def pointing_at(self, route: Picks, first: str) -> tuple[Picks, str]:
        """As much of a route as this hint shows, and its words. `first` names the first pick."""
        if len(route) == 1:
            return route, f"Pick what is circled: {route[0]}."
        if self.is_whole:
            return route, as_sentence(" → ".join([first, *map(str, route[1:])]))
        return route[:1], f"Begin with what is circled: {first}."
