"""One game in progress: its list of actions, and the current step in that list."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from rules.core import chance, limits
from rules.core.bus import EventBus
from rules.core.errors import IllegalAction, OddboardError
from rules.core.events import Acted, Ended, Jumped
from rules.core.game import Action, AnyGame, Events
from rules.core.seats import CHANCE, Actor, Outcome, Seat
from rules.core.setup import Setup
from rules.core.state_cache import StateCache


@dataclass(frozen=True, slots=True)
class PlayedAction:
    """One action of the line, with what came of it."""

    action: Action
    actor: Actor | None
    events: Events
    to_act: Actor | None
    outcome: Outcome | None
    chance_count: int  # chance outcomes so far, this one included


class Match:
    """Plays actions, and tells its `bus` what happened once the new state stands.

    Undone actions stay in the line until a different one is played in their place.
    """

    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.bus = EventBus()
        self._game = game
        self._setup = setup
        self._line: list[PlayedAction] = []
        self._states = StateCache(game.start(setup), partial(_play_again, game, self._line))
        self._step = 0

    @property
    def game(self) -> str:
        """The game's key, as in a record."""
        return self._game.key

    @property
    def step(self) -> int:
        """How many actions have been applied."""
        return self._step

    @property
    def length(self) -> int:
        """How many actions the line holds, the undone ones included."""
        return len(self._line)

    @property
    def to_act(self) -> Actor | None:
        """The seat that decides next, `CHANCE`, or None once the game is over."""
        return self._line[self._step - 1].to_act if self._step else self._game.to_act(self._state)

    @property
    def outcome(self) -> Outcome | None:
        return self._line[self._step - 1].outcome if self._step else self._game.outcome(self._state)

    def actions(self) -> list[Action]:
        """Every legal action of `to_act`."""
        return list(self._game.actions(self._state))

    def interrupts(self) -> list[Action]:
        """Every action that is open to someone else."""
        return list(self._game.interrupts(self._state))

    def name(self, seat: Seat) -> str:
        return self._setup.player(seat).name or self._game.seat_name(seat)

    def play(self, action: Action | str) -> None:
        """Raises `MalformedAction` or `IllegalAction`, and then changes nothing."""
        if isinstance(action, str):
            action = self._game.parse(action)
        if self._step == self.length or self._line[self._step].action != action:
            self._end_line_with(action)
        self.redo()

    def play_chance(self) -> None:
        """Roll the die or deal the card that is due: as it fell before, or else from the seed."""
        if self.to_act is not CHANCE:
            raise IllegalAction("there is nothing to roll or deal now")
        if not self.redo():
            odds = self._game.odds(self._state)
            self.play(chance.draw(odds, self._setup.seed, self._chance_count))

    def undo(self) -> bool:
        """Take one action back, if there is one."""
        if self._step == 0:
            return False
        self.go_to(self._step - 1)
        return True

    def redo(self) -> bool:
        """Play the next undone action again, if there is one."""
        if self._step == self.length:
            return False
        step = self._line[self._step]
        self._step += 1
        self.bus.publish(*step.events, Acted(self._step, step.actor))
        return True

    def go_to(self, step: int) -> None:
        self._check_step(step)
        self._step = step
        self.bus.publish(Jumped(step))

    # The rest holds secrets, and is for the core alone. Everyone else looks through a `View`.

    @property
    def _state(self) -> Any:
        return self._state_at(self._step)

    def _state_at(self, step: int) -> Any:
        self._check_step(step)
        return self._states.at(step)

    def _check_step(self, step: int) -> None:
        if not 0 <= step <= self.length:
            raise OddboardError(f"there is no step {step}: the game has steps 0 to {self.length}")

    @property
    def _chance_count(self) -> int:
        return self._line[self._step - 1].chance_count if self._step else 0

    def _end_line_with(self, action: Action) -> None:
        if self._step >= limits.ACTIONS:
            raise IllegalAction(f"the game has reached the limit of {limits.ACTIONS:,} actions")
        game, before = self._game, self._state
        state, events = game.apply(before, action)
        if outcome := game.outcome(state):
            events = (*events, Ended(outcome))
        actor = game.actor(before, action)
        chance_count = self._chance_count + (actor is CHANCE)
        step = PlayedAction(action, actor, events, game.to_act(state), outcome, chance_count)
        if self._step < self.length:
            del self._line[self._step :]
            self._states.forget_after(self._step)
        self._line.append(step)
        self._states.add(self.length, state)


def _play_again(game: AnyGame, line: list[PlayedAction], state: Any, step: int) -> Any:
    return game.apply_unchecked(state, line[step].action)[0]
