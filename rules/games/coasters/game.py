"""Martian Coaster Chaturanga behind the game protocol."""

from collections.abc import Iterable, Mapping

from rules.core import (
    CHANCE,
    Actor,
    Game,
    Outcome,
    Pick,
    Picks,
    Seat,
    Setup,
    Transition,
    Words,
)
from rules.games.coasters import (
    actions,
    apply,
    ending,
    legal,
    objections,
    picks,
    prompts,
    setup_position,
)
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.board import SQUARE_NAMES
from rules.games.coasters.options import OPTIONS, PRESETS
from rules.games.coasters.state import SEATING, State


class Coasters(Game[State, CoastersAction]):
    key = "coasters"
    title = "Martian Coaster Chaturanga"
    pitch = "Pyramids follow the arrows while the board turns, tips and swaps beneath them."
    player_counts = tuple(SEATING)
    default_players = 4
    options = OPTIONS
    presets = PRESETS

    def start(self, setup: Setup) -> State:
        return setup_position.start(setup)

    def write_position(self, state: State) -> str:
        return setup_position.write_position(state)

    def seat_count(self, state: State) -> int:
        return len(state.seats)

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state)

    def turn(self, state: State) -> Seat:
        return state.turn

    def to_act(self, state: State) -> Actor | None:
        seat = super().to_act(state)
        return CHANCE if seat and state.face is None else seat

    def actions(self, state: State) -> Iterable[CoastersAction]:
        return legal.legal_actions(state)

    def read_action(self, words: Words) -> CoastersAction:
        return actions.read_action(words)

    def objection(self, state: State, action: CoastersAction) -> str | None:
        return objections.objection(state, action)

    def apply_unchecked(self, state: State, action: CoastersAction) -> Transition[State]:
        return apply.apply_unchecked(state, action)

    def read_place(self, state: State, words: Words) -> str:
        return SQUARE_NAMES[actions.read_square(words)]

    def places(self, state: State) -> Mapping[str, Pick]:
        return {name: picks.SquarePick(square) for square, name in enumerate(SQUARE_NAMES)}

    def pieces(self, state: State) -> Iterable[Mapping[str, object]]:
        for at, (colour, size) in state.standing().items():
            yield {"kind": str(size), "at": SQUARE_NAMES[at], "seat": None, "colour": str(colour)}

    def details(self, state: State) -> Mapping[str, object]:
        def about(seat: Seat) -> dict[str, object]:
            hand = [{"kind": str(size), "colour": str(colour)} for colour, size in state.hand(seat)]
            return {"colour": str(state.colour(seat)), "points": state.points(seat), "hand": hand}

        die = None if state.face is None else str(state.face)
        return {"seats": [*map(about, state.seats)], "round": state.round, "die": die}

    def picks(self, state: State, action: CoastersAction) -> Picks:
        return picks.picks(state, action)

    def why_not(self, state: State, seat: Seat, chosen: Picks) -> str:
        return prompts.why_not(state, chosen) if seat == state.turn else "it is not your turn"
