"""Chess Wheel With Cards behind the game protocol."""

from collections.abc import Iterable

from rules._core.game import Deadline, Events, Game, Picks
from rules._core.notation import Words
from rules._core.seats import CHANCE, Actor, Outcome, Seat
from rules._core.setup import Setup
from rules.wheel import _actions, _apply, _legal, _objections, _options, _picks, _position, _turns
from rules.wheel._actions import Buy, Join, Play, PlayGrin, Rejoin, Timeout, WheelAction
from rules.wheel._squares import MOST_BOARDS
from rules.wheel._state import DealsDue, RollDue, State, player


class ChessWheel(Game[State, WheelAction]):
    key = "wheel"
    title = "Chess Wheel With Cards"
    pitch = "Buy pieces and cards, and hunt kings across boards that share one axle."
    player_counts = tuple(range(2, MOST_BOARDS + 1))
    options = _options.OPTIONS
    presets = _options.PRESETS

    def start(self, setup: Setup) -> State:
        terms = _options.read_terms(setup)
        if setup.position:
            return _position.read_position(setup.position, terms, setup.players)
        return _turns.opening(terms, setup.players)

    def write_position(self, state: State) -> str:
        return _position.write_position(state)

    def seat_count(self, state: State) -> int:
        return len(state.seats)

    def seat_name(self, seat: Seat) -> str:
        return player(seat)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((state.winner,), "the last king standing") if state.winner else None

    def turn(self, state: State) -> Seat:
        return state.turn

    def to_act(self, state: State) -> Actor | None:
        return CHANCE if isinstance(state.due, DealsDue | RollDue) else super().to_act(state)

    def actions(self, state: State) -> Iterable[WheelAction]:
        return _legal.legal_actions(state)

    def count_actions(self, state: State) -> int:
        return _legal.count_legal(state)

    def interrupts(self, state: State) -> Iterable[WheelAction]:
        return _legal.interrupts(state)

    def actor(self, state: State, action: WheelAction) -> Actor | None:
        if isinstance(action, Join | Timeout):
            return None
        if isinstance(action, Buy | Play | PlayGrin | Rejoin) and action.by:
            return action.by
        return self.to_act(state)

    def deadline(self, state: State) -> Deadline | None:
        if state.winner:
            return None
        return Deadline(Timeout(), state.terms.clock.seconds, state.turn_number)

    def read_action(self, words: Words) -> WheelAction:
        return _actions.read_action(words)

    def objection(self, state: State, action: WheelAction) -> str | None:
        return _objections.objection(state, action)

    def apply_unchecked(self, state: State, action: WheelAction) -> tuple[State, Events]:
        return _apply.apply_unchecked(state, action)

    def picks(self, state: State, action: WheelAction) -> Picks:
        return _picks.picks(state, action)

    def why_not(self, state: State, seat: Seat, picks: Picks) -> str:
        return _picks.why_not(state, seat, picks)
