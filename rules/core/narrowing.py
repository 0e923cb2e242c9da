"""Input as narrowing: each pick leaves fewer legal actions, until one is left."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from rules.core.game import Action, AnyGame, Pick, Picks
from rules.core.seats import Seat


@dataclass(frozen=True)
class Narrowing:
    routes: Mapping[Picks, Action]  # the legal actions that begin with `chosen`
    chosen: Picks = ()

    @classmethod
    def begin(
        cls, game: AnyGame, state: Any, seat: Seat, withheld: Collection[Action] = ()
    ) -> "Narrowing":
        """Everything that `seat` may do now, on turn or out of it."""
        own = game.actions(state) if game.to_act(state) == seat else ()
        others = (a for a in game.interrupts(state) if game.actor(state, a) in (seat, None))
        clicked = (a for a in chain(own, others) if not game.is_typed_only(a))
        return cls({game.picks(state, a): a for a in clicked if a not in withheld})

    @cached_property
    def offered(self) -> Mapping[Pick, list[Action]]:
        """Each pick that some legal action continues with, and those actions."""
        offered: dict[Pick, list[Action]] = {}
        depth = len(self.chosen)
        for picks, action in self.routes.items():
            if len(picks) > depth:
                offered.setdefault(picks[depth], []).append(action)
        return offered

    @property
    def action(self) -> Action | None:
        """The action that the chosen picks complete, if they do."""
        return self.routes.get(self.chosen)

    def choose(self, *picks: Pick) -> "Narrowing":
        chosen = (*self.chosen, *picks)
        depth = len(chosen)
        return Narrowing({p: a for p, a in self.routes.items() if p[:depth] == chosen}, chosen)
