"""A position that is being edited. Only `Draft.match` turns one into something to play."""

import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple

from rules.core import BadSetup, Game, MalformedAction, Match, Outcome, Pick, Picks, S, Setup, View
from rules.core.seats import Seat
from rules.registry import MANIFESTS
from rules.setup.drafting import Drafting
from rules.setup.faults import BadPosition


class Verdict(NamedTuple):
    fault: str = ""  # why no game can start here
    places: Picks = ()  # where that fault is
    outcome: Outcome | None = None  # of a valid position in which the game is over


@dataclass(frozen=True)
class Draft(Generic[S]):
    game: Game[S, Any]
    setup: Setup  # the options and the seats; its `position` is empty
    state: S  # of the game's own shape, but unchecked

    @classmethod
    def of(cls, view: View) -> "Draft[Any]":
        """The position that a view shows. It knows no more than the view, and has a new seed."""
        seed = secrets.randbelow(10**9)
        setup = replace(
            view.match._setup, players=len(view.seats), seed=seed, position="", title="", date=""
        )
        state = MANIFESTS[view.game.key].drafting().dealt_afresh(view.state, Random(seed))
        return cls(view.game, setup, state)

    @property
    def drafting(self) -> Drafting[S, Any]:
        return MANIFESTS[self.game.key].drafting()

    @property
    def seats(self) -> range:
        return range(1, self.setup.players + 1)

    def name(self, seat: Seat) -> str:
        return self.setup.player(seat).name or self.game.seat_name(seat)

    @cached_property
    def floor(self) -> Collection[Pick]:
        return dict.fromkeys(self.drafting.floor(self.state))

    def opening(self) -> "Draft[S]":
        return replace(self, state=self.game.start(self.setup))

    def emptied(self) -> "Draft[S]":
        return replace(self, state=self.drafting.emptied(self.opening().state))

    def edited(self, state: S) -> "Draft[S]":
        if state == self.state:
            return self
        return replace(self, state=self.drafting.settled(self.state, state))

    def has_same_table(self, other: "Draft[Any]") -> bool:
        """Whether two drafts differ in nothing but their positions and who sits at them."""
        one, two = ((it.game.key, it.setup.players, it.setup.options) for it in (self, other))
        return one == two

    @cached_property
    def written(self) -> Setup:
        """The set-up with this position in it, valid or not."""
        return replace(self.setup, position=self.game.write_position(self.state))

    @cached_property
    def verdict(self) -> Verdict:
        """What reading the position back finds, so that no rule is stated twice."""
        try:
            return Verdict(outcome=self.game.outcome(self.game.start(self.written)))
        except (BadSetup, MalformedAction) as error:
            fault = re.sub(r"\bseat (\d)\b", lambda it: self.name(int(it[1])), str(error))
            return Verdict(fault, error.places if isinstance(error, BadPosition) else ())

    def match(self) -> Match:
        """A new game that starts here. Raises `BadSetup` if the draft has a fault."""
        if fault := self.verdict.fault:
            raise BadSetup(fault)
        position = self.game.write_position(self.game.start(self.written))
        return Match(self.game, replace(self.setup, position=position))
