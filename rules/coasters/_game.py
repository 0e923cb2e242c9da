"""Martian Coaster Chaturanga behind the game protocol."""

from collections.abc import Iterable

from rules._core.game import Events, Game, Picks
from rules._core.notation import Words
from rules._core.seats import CHANCE, Actor, Outcome, Seat
from rules._core.setup import Setup
from rules.coasters import (
    _actions,
    _apply,
    _ending,
    _legal,
    _objections,
    _options,
    _picks,
    _position,
    _prompts,
)
from rules.coasters._actions import CoastersAction
from rules.coasters._state import SEATING, State


class Coasters(Game[State, CoastersAction]):
    key = "coasters"
    title = "Martian Coaster Chaturanga"
    pitch = "Pyramids follow the arrows while the board turns, tips and swaps beneath them."
    player_counts = tuple(SEATING)
    default_players = 4
    options = _options.OPTIONS
    presets = _options.PRESETS

    def start(self, setup: Setup) -> State:
        return _position.start(setup)

    def write_position(self, state: State) -> str:
        return _position.write_position(state)

    def seat_count(self, state: State) -> int:
        return len(state.seats)

    def outcome(self, state: State) -> Outcome | None:
        return _ending.outcome(state)

    def turn(self, state: State) -> Seat:
        return state.turn

    def to_act(self, state: State) -> Actor | None:
        seat = super().to_act(state)
        return CHANCE if seat and state.face is None else seat

    def actions(self, state: State) -> Iterable[CoastersAction]:
        return _legal.legal_actions(state)

    def read_action(self, words: Words) -> CoastersAction:
        return _actions.read_action(words)

    def objection(self, state: State, action: CoastersAction) -> str | None:
        return _objections.objection(state, action)

    def apply_unchecked(self, state: State, action: CoastersAction) -> tuple[State, Events]:
        return _apply.apply_unchecked(state, action)

    def picks(self, state: State, action: CoastersAction) -> Picks:
        return _picks.picks(state, action)

    def why_not(self, state: State, seat: Seat, picks: Picks) -> str:
        return _prompts.why_not(state, picks) if seat == state.turn else "it is not your turn"
