"""OpenSpiel's `MCTSBot`, with random rollouts, as a player of these games.

The bot plays by this project's rules, through the two small adapters below. It is handed the
whole state, so unlike our computers it sees every hidden card. It cannot foresee a roll or a deal.
"""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from rules.core.game import Action, AnyGame
from rules.core.match import Match
from rules.core.seats import CHANCE

EXPLORATION = 2.0  # as in OpenSpiel's own example
LONGEST_ROLLOUT = 300  # actions, after which it counts as a draw: some random games never end


class _OutOfTime(Exception):
    pass


class _Game:
    """What the bot asks of a game."""

    reward_model = pyspiel.GameType.RewardModel.TERMINAL
    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL

    def get_type(self) -> "_Game":
        return self

    def max_utility(self) -> float:
        return 1.0


class _State:
    """What the bot asks of a state. An action is its place in the list of legal actions."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self._game = game
        self._enter(state)

    def _enter(self, state: Any) -> None:
        self._state, self._actor = state, self._game.to_act(state)
        vars(self).pop("actions", None)

    @cached_property
    def actions(self) -> Sequence[Action]:
        actions = self._game.actions(self._state)
        return actions if isinstance(actions, Sequence) else list(actions)  # a lazy one is faster

    def clone(self) -> "_State":
        return copy(self)

    def is_terminal(self) -> bool:
        return self._actor is None

    def is_chance_node(self) -> bool:
        return self._actor is CHANCE

    def current_player(self) -> int:
        if self._actor is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self._actor is CHANCE else self._actor - 1

    def legal_actions(self, player: int | None = None) -> range:
        return range(len(self.actions))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = self._game.odds(self._state)
        total = sum(odds.values())
        return [(index, odds[action] / total) for index, action in enumerate(self.actions)]

    def apply_action(self, index: int) -> None:
        self._enter(self._game.apply_unchecked(self._state, self.actions[index])[0])

    def returns(self) -> list[float]:
        seats = range(1, self._game.seat_count(self._state) + 1)
        outcome = self._game.outcome(self._state)
        if outcome is None or len(outcome.winners) in (0, len(seats)):
            return [0.0 for _ in seats]
        return [1.0 if seat in outcome.winners else -1.0 for seat in seats]


class _TimedBot(mcts.MCTSBot):
    """The bot counts simulations. This stops it by the clock instead, between two of them."""

    def choose(self, state: _State, seconds: float) -> int:
        self._deadline = time.monotonic() + seconds
        with suppress(_OutOfTime):
            self.mcts_search(state)
        return int(self._root.best_child().action)

    def _apply_tree_policy(self, root: mcts.SearchNode, state: _State) -> Any:
        self._root = root
        if root.children and time.monotonic() > self._deadline:
            raise _OutOfTime
        return super()._apply_tree_policy(root, state)


class MctsPlanner:
    """Has `seconds` for a turn, shared among as many decisions as its turns have had so far."""

    def __init__(self, match: Match, seconds: float) -> None:
        self._match, self._seconds = match, seconds
        self._decisions = self._turns = self._last_step = 0

    def __call__(self, game: AnyGame, view: Any, luck: int) -> tuple[Action, ...]:
        state = _State(game, self._match._state)
        self._turns += self._turn_is_new(game)
        if len(state.actions) == 1:
            return (state.actions[0],)
        self._decisions += 1
        rng = np.random.RandomState(luck % 2**32)
        rollouts = mcts.RandomRolloutEvaluator(1, rng, LONGEST_ROLLOUT)
        bot = _TimedBot(_Game(), EXPLORATION, sys.maxsize, rollouts, random_state=rng)
        share = min(1.0, self._turns / self._decisions)
        return (state.actions[bot.choose(state, self._seconds * share)],)

    def _turn_is_new(self, game: AnyGame) -> bool:
        match, since = self._match, self._last_step
        self._last_step = match.step
        turns = {game.turn(match._state_at(step)) for step in range(since, match.step + 1)}
        return not self._turns or len(turns) > 1
