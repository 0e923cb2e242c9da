"""The forks and skewers that an action would open, and that no blocker in hand could answer."""

from collections.abc import Iterable, Iterator

from rules.core import Names, Seat
from rules.core.text import series
from rules.games.gathering.actions import Cast, GatheringAction, Move
from rules.games.gathering.ai.defences import has_no_defence
from rules.games.gathering.ai.hands import BLOCKERS
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.board import Board
from rules.games.gathering.legal import moves
from rules.games.gathering.state import Stage, State
from rules.games.gathering.teaching.danger import may_cast, tactic
from rules.games.gathering.teaching.traps import find_traps, traps_by_moving
from rules.games.gathering.turns import begin_turn

_CROWD = 40  # with more pieces than this, the verdict would take seconds
_MOST_TRAPS, _OTHER_MOVES = 8, 16


def caution(state: State, action: GatheringAction, names: Names) -> str | None:
    if not isinstance(action, Move | Cast) or len(state.board.pieces) > _CROWD:
        return None

    def trap_in(after: State) -> str | None:
        return next(_fatal_traps(after, state.turn, names), None)

    # If no other move, or keeping the card, would help, then thinking again would not.
    instead: Iterable[State] = [state]
    if isinstance(action, Move):
        others = sorted(moves(state), key=lambda it: it.origin != action.origin)
        instead = (apply_unchecked(state, it)[0] for it in others[:_OTHER_MOVES])
    words = trap_in(apply_unchecked(state, action)[0])
    return words if words and not all(map(trap_in, instead)) else None


def _fatal_traps(state: State, seat: Seat, names: Names) -> Iterator[str]:
    # A creature could block too, but only with sight of the line, and mana that is easily spent.
    player = state.player(seat)
    blockers = tuple(card for card in player.hand if card in BLOCKERS)
    bare = state.with_player(seat, player._replace(hand=blockers))

    def is_fatal(board: Board) -> bool:
        return has_no_defence(begin_turn(bare._replace(board=board), seat)[0], seat)

    for rival in (it for it in state.survivors if it != seat):
        turn = begin_turn(state._replace(stage=Stage.DRAW), rival)[0]
        traps = [*traps_by_moving(turn, seat), *find_traps(turn, seat, may_cast(state, turn))]
        for creature, twins, move, board in traps[:_MOST_TRAPS]:
            is_cast = not move or move.target != creature.tile
            if is_fatal(board.with_pieces(creature) if is_cast else board):
                deed = (
                    f"cast {creature.kind.phrase} on" if is_cast else f"move the {creature.kind} to"
                )
                yield (
                    f"{names(rival)} could then {deed} {creature.tile}, and "
                    f"{tactic(creature, twins)} your twins on {series(it.tile for it in twins)}. "
                    "No move, swamp or wall of yours would answer that."
                )
