"""Phasic Chess behind the game protocol."""

from collections.abc import Iterable, Mapping, Sequence

from rules.core import Game, Outcome, Pick, Picks, Seat, Setup, Transition, Words
from rules.games.phasic import actions, apply, ending, legal, objections, picks, setup_position
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.field import CELL_NAMES
from rules.games.phasic.options import OPTIONS, PRESETS, TARGET
from rules.games.phasic.state import ARMY, SIDES, Race, State


class Phasic(Game[State, PhasicAction]):
    key = "phasic"
    title = "Phasic Chess"
    pitch = "Chess in a glass cube, where colour decides who can capture whom."
    options = OPTIONS
    presets = PRESETS

    def start(self, setup: Setup) -> State:
        race = Race(setup[TARGET]) if setup[TARGET] else None
        if setup.position:
            return setup_position.read_position(setup.position, race)
        return State(race=race)

    def write_position(self, state: State) -> str:
        return setup_position.write_position(state)

    def seat_count(self, state: State) -> int:
        return len(SIDES)

    def seat_name(self, seat: Seat) -> str:
        return SIDES[seat]

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state)

    def turn(self, state: State) -> Seat:
        return state.turn

    def actions(self, state: State) -> Sequence[PhasicAction]:
        return () if ending.ended_by_rule(state) else legal.legal_actions(state)

    def count_actions(self, state: State) -> int:
        return 0 if ending.ended_by_rule(state) else legal.count_legal(state)

    def read_action(self, words: Words) -> PhasicAction:
        return actions.read_action(words)

    def objection(self, state: State, action: PhasicAction) -> str | None:
        return objections.objection(state, action)

    def apply_unchecked(self, state: State, action: PhasicAction) -> Transition[State]:
        return apply.apply_unchecked(state, action)

    def read_place(self, state: State, words: Words) -> str:
        return CELL_NAMES[actions.read_cell(words)]

    def places(self, state: State) -> Mapping[str, Pick]:
        return {name: picks.CellPick(cell) for cell, name in enumerate(CELL_NAMES)}

    def pieces(self, state: State) -> Iterable[Mapping[str, object]]:
        for _, side, kind, cell, phase in state.field:
            yield {"kind": str(kind), "at": CELL_NAMES[cell], "seat": side, "phase": str(phase)}

    def details(self, state: State) -> Mapping[str, object]:
        def about(side: Seat) -> dict[str, object]:
            reserve = {str(kind): state.spare_count(side, kind) for kind in ARMY}
            return {"reserve": reserve, "captures": state.race and state.race.captures(side)}

        return {"seats": [*map(about, SIDES)]}

    def picks(self, state: State, action: PhasicAction) -> Picks:
        return picks.picks(state, action)

    def why_not(self, state: State, seat: Seat, chosen: Picks) -> str:
        return picks.why_not(state, chosen)
