"""Phasic Chess behind the game protocol."""

from collections.abc import Sequence

from rules._core.game import Events, Game, Picks
from rules._core.notation import Words
from rules._core.seats import Outcome, Seat
from rules._core.setup import Setup
from rules.phasic import _actions, _apply, _ending, _legal, _objections, _picks, _position
from rules.phasic._actions import PhasicAction
from rules.phasic._state import SIDES, State


class Phasic(Game[State, PhasicAction]):
    key = "phasic"
    title = "Phasic Chess"
    pitch = "Chess in a glass cube, where colour decides who can capture whom."

    def start(self, setup: Setup) -> State:
        return _position.read_position(setup.position) if setup.position else State()

    def write_position(self, state: State) -> str:
        return _position.write_position(state)

    def seat_count(self, state: State) -> int:
        return len(SIDES)

    def seat_name(self, seat: Seat) -> str:
        return SIDES[seat]

    def outcome(self, state: State) -> Outcome | None:
        return _ending.outcome(state)

    def turn(self, state: State) -> Seat:
        return state.turn

    def actions(self, state: State) -> Sequence[PhasicAction]:
        return () if _ending.drawn_by_rule(state) else _legal.legal_actions(state)

    def count_actions(self, state: State) -> int:
        return 0 if _ending.drawn_by_rule(state) else _legal.count_legal(state)

    def read_action(self, words: Words) -> PhasicAction:
        return _actions.read_action(words)

    def objection(self, state: State, action: PhasicAction) -> str | None:
        return _objections.objection(state, action)

    def apply_unchecked(self, state: State, action: PhasicAction) -> tuple[State, Events]:
        return _apply.apply_unchecked(state, action)

    def picks(self, state: State, action: PhasicAction) -> Picks:
        return _picks.picks(state, action)

    def why_not(self, state: State, seat: Seat, picks: Picks) -> str:
        return _picks.why_not(state, picks)
