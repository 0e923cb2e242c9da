"""How one turn gives way to the next."""

from rules.core import Event, Seat, Transition
from rules.games.gathering.cards import Card
from rules.games.gathering.ending import outcome
from rules.games.gathering.events import MoveSkipped, TurnBegan
from rules.games.gathering.legal import can_move
from rules.games.gathering.state import MANA_CAP, Stage, State


def income(state: State, seat: Seat) -> int:
    """The mana that a seat's pieces give at the start of its turn, before the cap."""
    kinds = [piece.kind for piece in state.board.pieces if piece.seat == seat]
    return len(kinds) if state.settings.old_edition else kinds.count(Card.TWIN)


def first_stage(state: State) -> Stage:
    """Where the player on turn starts, once they have their mana."""
    return Stage.MOVE if not state.settings.cast_first and can_move(state) else Stage.CAST


def begin_turn(state: State, seat: Seat, *earlier: Event) -> Transition[State]:
    player = state.player(seat)
    mana = min(player.mana + income(state, seat), MANA_CAP)
    state = state.with_player(seat, player._replace(mana=mana))._replace(turn=seat)
    state = state._replace(stage=first_stage(state))
    events = (*earlier, TurnBegan(seat, mana - player.mana, mana))
    skipped = state.stage is Stage.CAST and not state.settings.cast_first
    return state, (*events, MoveSkipped(seat)) if skipped else events


def end_turn(state: State, *earlier: Event) -> Transition[State]:
    quiet_turns = 0 if state.eventful else state.quiet_turns + 1
    state = state._replace(quiet_turns=quiet_turns, eventful=False, resting=frozenset())
    if outcome(state):
        return state, earlier
    survivors = state.survivors
    following = next((seat for seat in survivors if seat > state.turn), survivors[0])
    return begin_turn(state, following, *earlier)
