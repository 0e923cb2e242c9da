"""Chess the Gathering behind the game protocol."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.core import (
    CHANCE,
    Actor,
    Eyes,
    Game,
    Outcome,
    Pick,
    Picks,
    Seat,
    Setup,
    Transition,
    Words,
)
from rules.core.errors import BadSetup, MalformedAction
from rules.games.gathering import actions, apply, ending, legal, objections, picks, setup_position
from rules.games.gathering.actions import Deal, GatheringAction
from rules.games.gathering.maps.dungeon import home_faults
from rules.games.gathering.options import MAP, OPTIONS, PRESETS, read_settings
from rules.games.gathering.position_writer import write_position
from rules.games.gathering.state import Player, State


class Gathering(Game[State, GatheringAction]):
    key = "gathering"
    title = "Chess the Gathering"
    pitch = "Cast chess pieces from a secret hand, and guard your twins in a dungeon."
    player_counts = (2, 3, 4)
    options = OPTIONS
    presets = PRESETS
    has_secrets = True

    def start(self, setup: Setup) -> State:
        settings, dungeon = read_settings(setup), setup[MAP]
        if found := home_faults(dungeon, setup.players):
            raise BadSetup(f"{MAP.key}: {found[0].reason}", MAP.key)
        opening = State.opening(settings, dungeon)
        return setup_position.read_position(setup.position, opening) if setup.position else opening

    def write_position(self, state: State) -> str:
        is_opening = state == State.opening(state.settings, state.board.dungeon)
        return "" if is_opening else write_position(state)

    def seat_count(self, state: State) -> int:
        return len(state.players)

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state)

    def turn(self, state: State) -> Seat:
        return state.turn

    def is_out(self, state: State, seat: Seat) -> bool:
        return state.player(seat).out

    def to_act(self, state: State) -> Actor | None:
        return CHANCE if state.owed else super().to_act(state)

    def actions(self, state: State) -> Iterable[GatheringAction]:
        return () if ending.outcome(state) else legal.legal_actions(state)

    def odds(self, state: State) -> Mapping[GatheringAction, int]:
        return {Deal(card): count for card, count in Counter(state.mover.deck).items() if card}

    def read_action(self, words: Words) -> GatheringAction:
        return actions.read_action(words)

    def objection(self, state: State, action: GatheringAction) -> str | None:
        return objections.objection(state, action)

    def apply_unchecked(self, state: State, action: GatheringAction) -> Transition[State]:
        return apply.apply_unchecked(state, action)

    def seen_by(self, state: State, eyes: Eyes) -> State:
        return state.seen_by(eyes)

    def read_place(self, state: State, words: Words) -> str:
        tile = actions.read_tile(words)
        if not state.board.dungeon.is_floor(tile):
            raise MalformedAction(f"the map has no floor at {tile}")
        return str(tile)

    def places(self, state: State) -> Mapping[str, Pick]:
        return {str(tile): picks.TilePick(tile) for tile in state.board.dungeon.floor}

    def pieces(self, state: State) -> Iterable[Mapping[str, object]]:
        for _, seat, kind, tile, spells in state.board.pieces:
            names = sorted(map(str, spells))
            yield {"kind": str(kind), "at": str(tile), "seat": seat, "spells": names}

    def details(self, state: State) -> Mapping[str, object]:
        def about(player: Player) -> dict[str, object]:
            hand = [card and str(card) for card in player.hand]
            return {"hand": hand, "mana": player.mana, "deck": len(player.deck), "out": player.out}

        terrain = state.board.terrain
        return {
            "seats": [*map(about, state.players)],
            "swamps": [*map(str, sorted(terrain.swamps))],
            "walls": [[*map(str, wall)] for wall in sorted(terrain.walls)],
        }

    def picks(self, state: State, action: GatheringAction) -> Picks:
        return picks.picks(action)

    def why_not(self, state: State, seat: Seat, chosen: Picks) -> str:
        return picks.why_not(state, seat, chosen)
