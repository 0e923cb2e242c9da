"""The step in a position's `turn` clause, and what each step needs of the rest of the position."""

from rules.core import BadSetup, Seat, by_name
from rules.core.text import counted
from rules.games.gathering.board import Terrain
from rules.games.gathering.cards import OPENING_HAND, in_order
from rules.games.gathering.ending import outcome
from rules.games.gathering.objections import away_from_home
from rules.games.gathering.state import HAND_LIMIT, STARTING_TWINS, Player, Stage, State
from rules.games.gathering.turns import first_stage

_DEAL = "deal"  # the draw stage, once the deck has been chosen
_WHEN = {Stage.PLACE: "while twins are placed", Stage.OPENING: "while first hands are dealt"}
STEPS: dict[str, str] = by_name([*Stage, _DEAL])


def step_of(state: State) -> str:
    return _DEAL if state.owed and state.stage is Stage.DRAW else state.stage


def at_step(state: State, step: str | None) -> State:
    """`state` at a step of its turn, by default the first. Raises `BadSetup` if it cannot be."""
    _check_seats(state, step)
    if ended := outcome(state):
        if step:
            raise BadSetup(f"the game is over ({ended.reason}), so its turn has no step")
        return state._replace(stage=Stage.DRAW)
    if step == _DEAL:
        if not state.mover.deck:
            raise BadSetup(f"seat {state.turn} has no card in its deck to be dealt")
        return state._replace(stage=Stage.DRAW, owed=1)
    if step is Stage.PLACE:
        return _placing(state._replace(stage=Stage.PLACE))
    if step is Stage.OPENING:
        return _opening(state._replace(stage=Stage.OPENING))
    if step is Stage.MOVE and state.settings.cast_first:
        raise BadSetup("a cast-first turn is at 'cast' until its move, and at 'draw' after it")
    if step is Stage.DRAW and not state.settings.cast_first:
        raise BadSetup("a move-first turn is at 'move' until its move, and at 'cast' after it")
    if step is Stage.DISCARD and len(state.mover.hand) <= HAND_LIMIT:
        raise BadSetup(f"seat {state.turn} discards only from a hand of {HAND_LIMIT + 1} cards")
    return state._replace(stage=Stage(step) if step and step != Stage.MOVE else first_stage(state))


def _check_seats(state: State, step: str | None) -> None:
    if state.mover.out:
        raise BadSetup(f"seat {state.turn} is out, so it cannot be on turn")
    if state.mover.redraws and step is not Stage.OPENING:
        raise BadSetup("'redraws' belongs to the step 'opening'")
    for seat in state.survivors:
        if step is not Stage.PLACE and not any(state.board.twins_of(seat)):
            raise BadSetup(f"seat {seat} needs a twin")
    for piece in state.board.pieces:
        if piece.id in state.resting and not (
            state.settings.cast_first and piece.seat == state.turn
        ):
            raise BadSetup(
                f"the {piece} cannot be resting: "
                "that needs order = cast-first, and its owner on turn"
            )


def _placing(state: State) -> State:
    # The seats before the one on turn are one twin ahead of it.
    placed = min(len([*state.board.pieces_of(state.turn)]), STARTING_TWINS - 1)
    for seat in state.seats:
        _check_unplayed(state, seat, twins=placed + (seat < state.turn), hand=range(1))
    return state


def _opening(state: State) -> State:
    size = min(OPENING_HAND, OPENING_HAND + 1 - state.mover.redraws)
    for seat in state.seats:
        if seat < state.turn:
            hand = range(1, OPENING_HAND + 1)
        else:
            hand = range(size + 1 if seat == state.turn else 1)
        _check_unplayed(state, seat, STARTING_TWINS, hand)
    return state._replace(owed=size - len(state.mover.hand))


def _check_unplayed(state: State, seat: Seat, twins: int, hand: range) -> None:
    """Refuse what only a turn could have brought. `hand` is the sizes that the hand may have."""
    at, player = _WHEN[state.stage], state.player(seat)
    dungeon = state.board.dungeon
    has_terrain = state.board.terrain != Terrain(dungeon, dungeon.swamps)
    if has_terrain or state.quiet_turns or state.eventful or state.resting:
        raise BadSetup(f"{at}, no turn has been played, so nothing is cast, quiet or eventful")
    if [piece.is_twin for piece in state.board.pieces_of(seat)] != [True] * twins:
        raise BadSetup(f"{at}, seat {seat} must have {counted(twins, 'twin')} and nothing else")
    for twin in state.board.pieces_of(seat):
        if reason := away_from_home(state.board, seat, twin.tile):
            raise BadSetup(f"{at}, {reason}")
    if len(player.hand) not in hand:
        raise BadSetup(f"{at}, seat {seat} cannot hold {counted(len(player.hand), 'card')}")
    undealt = player._replace(deck=in_order(player.deck + player.hand), hand=(), redraws=0)
    if undealt != Player.opening(state.settings, seat):
        raise BadSetup(
            f"{at}, seat {seat} must have just the cards that the options give, and no mana"
        )
