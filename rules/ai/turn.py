"""What a user's bot is given, and the built-in computers in the shape of such a bot."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias

from rules.ai.levels import LEVELS, SECONDS, plan
from rules.ai.simulation import bot_seed
from rules.core import Action, IllegalAction, Match, Seat, View
from rules.core.options import one_of
from rules.core.snapshot import snapshot


class Turn:
    """One decision of the seat to act. It holds only what that seat may see, and not the match."""

    def __init__(self, match: Match) -> None:
        if not isinstance(seat := match.to_act, int):
            cause = "the game is over" if match.outcome else "a roll or a deal is due"
            raise IllegalAction(f"no seat has a turn: {cause}")
        view = View(match, frozenset({seat}))
        self.game: str = match.game
        self.seat: Seat = seat
        self._rules, self._state = view.game, view.state
        self._options, self._luck = match._setup.options, bot_seed(match)

    @cached_property
    def actions(self) -> list[Action]:
        return list(self._rules.actions(self._state))

    @cached_property
    def view(self) -> dict[str, Any]:
        """The position as plain data, as `Match.view` gives it for this seat."""
        return self._snapshot(self._state)

    @property
    def pieces(self) -> list[dict[str, Any]]:
        return list(self.view["pieces"])

    def after(self, action: Action | str) -> dict[str, Any]:
        """The `view` that one of `actions` would lead to. Nothing is played."""
        return self._snapshot(self._rules.apply_unchecked(self._state, self._read(action))[0])

    def _read(self, answer: Action | str) -> Action:
        """The one of `actions` that is meant. Raises `MalformedAction` or `IllegalAction`."""
        rules, state = self._rules, self._state
        action: Action = rules.parse(str(answer))
        if objection := rules.objection(state, action):
            raise IllegalAction(objection)
        if any(action == other for other in rules.interrupts(state)):
            raise IllegalAction("it is not one of this seat’s own actions")
        return action

    def _snapshot(self, state: Any) -> dict[str, Any]:
        rules = self._rules
        return snapshot(rules, state, self._options, rules.to_act(state), rules.outcome(state))


Choose: TypeAlias = Callable[[Turn], Action | str]


def computer(level: str, seconds: float = SECONDS) -> Choose:
    """A built-in level as a `choose` function. `seconds` is the time for a turn of `hard`."""
    level = one_of(level, LEVELS)
    planned: list[tuple[Any, Action]] = []  # the rest of a turn, with the state before each action

    def choose(turn: Turn) -> Action:
        rules, state = turn._rules, turn._state
        if not planned or planned[0][0] != state:
            planned.clear()
            for action in plan(rules, state, level, turn._luck, seconds):
                planned.append((state, action))
                state, _ = rules.apply_unchecked(state, action)
        return planned.pop(0)[1]

    return choose
