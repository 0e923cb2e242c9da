"""Chess Wheel With Cards behind the game protocol."""

from collections.abc import Iterable, Mapping

from rules.core import (
    CHANCE,
    Actor,
    Deadline,
    Game,
    Outcome,
    Pick,
    Picks,
    Seat,
    Setup,
    Transition,
    Words,
)
from rules.core.errors import MalformedAction
from rules.games.wheel import (
    actions,
    apply,
    legal,
    objections,
    options,
    picks,
    setup_position,
    turns,
)
from rules.games.wheel.actions import Buy, Join, Play, PlayGrin, Rejoin, Timeout, WheelAction
from rules.games.wheel.options import OPTIONS, PRESETS
from rules.games.wheel.shop import GOODS
from rules.games.wheel.squares import BY_NAME, MOST_BOARDS
from rules.games.wheel.state import DealsDue, RollDue, State


class ChessWheel(Game[State, WheelAction]):
    key = "wheel"
    title = "Chess Wheel With Cards"
    pitch = "Buy pieces and cards, and hunt kings across boards that share one axle."
    player_counts = tuple(range(2, MOST_BOARDS + 1))
    options = OPTIONS
    presets = PRESETS

    def start(self, setup: Setup) -> State:
        settings = options.read_settings(setup)
        if setup.position:
            return setup_position.read_position(setup.position, settings, setup.players)
        return turns.opening(settings, setup.players)

    def write_position(self, state: State) -> str:
        return setup_position.write_position(state)

    def seat_count(self, state: State) -> int:
        return len(state.seats)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((state.winner,), "the last king standing") if state.winner else None

    def turn(self, state: State) -> Seat:
        return state.turn

    def to_act(self, state: State) -> Actor | None:
        return CHANCE if isinstance(state.due, DealsDue | RollDue) else super().to_act(state)

    def actions(self, state: State) -> Iterable[WheelAction]:
        return legal.legal_actions(state)

    def count_actions(self, state: State) -> int:
        return legal.count_legal(state)

    def interrupts(self, state: State) -> Iterable[WheelAction]:
        return legal.interrupts(state)

    def actor(self, state: State, action: WheelAction) -> Actor | None:
        if isinstance(action, Join | Timeout):
            return None
        if isinstance(action, Buy | Play | PlayGrin | Rejoin) and action.by:
            return action.by
        return self.to_act(state)

    def deadline(self, state: State) -> Deadline | None:
        if state.winner:
            return None
        return Deadline(Timeout(), state.settings.clock.seconds, state.turn_number)

    def read_action(self, words: Words) -> WheelAction:
        return actions.read_action(words)

    def objection(self, state: State, action: WheelAction) -> str | None:
        return objections.objection(state, action)

    def apply_unchecked(self, state: State, action: WheelAction) -> Transition[State]:
        return apply.apply_unchecked(state, action)

    def read_place(self, state: State, words: Words) -> str:
        square = actions.read_square(words)
        if square.board > state.wheel.boards:
            raise MalformedAction(f"there is no board {square.board}")
        return str(square)

    def places(self, state: State) -> Mapping[str, Pick]:
        squares = (it for it in BY_NAME.values() if it.board <= state.wheel.boards)
        return {str(square): picks.SquarePick(square) for square in squares}

    def pieces(self, state: State) -> Iterable[Mapping[str, object]]:
        for piece in state.wheel.pieces():
            common = {"kind": str(piece.kind), "at": str(piece.square), "seat": piece.owner}
            yield {**common, "bearing": str(piece.bearing), "resting": state.is_resting(piece)}

    def details(self, state: State) -> Mapping[str, object]:
        seats = [
            {"pc": it.pc, "cc": it.cc, "held": {str(goods): it.held[goods] for goods in GOODS}}
            for it in state.inventories
        ]
        return {"seats": seats, "squares": [*map(str, state.wheel.present())]}

    def picks(self, state: State, action: WheelAction) -> Picks:
        return picks.picks(state, action)

    def is_typed_only(self, action: WheelAction) -> bool:
        return picks.is_typed_only(action)

    def why_not(self, state: State, seat: Seat, chosen: Picks) -> str:
        return picks.why_not(state, seat, chosen)
