"""Turning what the pointer is on into picks."""

from collections.abc import Mapping, Sequence

from rules.core import Action, Pick, Picks
from rules.core.narrowing import Narrowing


class Picker:
    """The picks so far, as a stack of narrowings, so that any pick can be taken back."""

    def __init__(self, start: Narrowing) -> None:
        self._trail = [start]

    @property
    def chosen(self) -> Picks:
        return self._trail[-1].chosen

    @property
    def offered(self) -> Mapping[Pick, Sequence[Action]]:
        return self._trail[-1].offered

    @property
    def every_action(self) -> list[Action]:
        return list(self._trail[0].routes.values())

    def prefer(self, hits: Sequence[Pick]) -> Pick | None:
        """Choose what a click means among the hits, which come nearest first.

        A pick that continues the action beats one that changes an earlier pick, which beats a
        nearer one that does neither.
        """
        for narrowing in reversed(self._trail):
            for hit in hits:
                if hit in narrowing.offered:
                    return hit
        return hits[0] if hits else None

    def accepts(self, pick: Pick) -> bool:
        return any(pick in narrowing.offered for narrowing in self._trail)

    def begins(self, pick: Pick) -> bool:
        """Whether `pick` would start an action, and leave more to pick: something to drag."""
        first = self._trail[0]
        goes_on = bool(self.chosen) and pick in self.offered
        return pick in first.offered and not goes_on and (pick,) not in first.routes

    def choose(self, pick: Pick) -> Action | None:
        """Add an accepted pick, or deselect a chosen one. Returns the action if it is complete."""
        was_chosen = pick in self.chosen and pick not in self.offered
        while pick not in self.offered:
            self._trail.pop()
        if was_chosen:
            return None
        narrowed = self._trail[-1].choose(pick)
        if narrowed.action is None:
            self._trail.append(narrowed)
        return narrowed.action

    def clear(self) -> None:
        del self._trail[1:]

    def back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
