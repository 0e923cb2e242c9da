"""Whether what is left of a turn can save the twins. The coach and the hint both ask this."""

from collections.abc import Iterator

from rules.ai.budget import Budget, BudgetSpent
from rules.core import Seat
from rules.games.gathering.actions import CastWall, GatheringAction, cast_on
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.cards import BEARERS, Card
from rules.games.gathering.legal import affordable_cards, can_move, is_time_to_move, moves
from rules.games.gathering.objections import objection
from rules.games.gathering.queries import Threat, threats
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import STRAIGHTS, Wall

_WORK = 10_000  # pieces looked at, before giving the player the benefit of the doubt


def dangers(state: State, seat: Seat) -> list[Threat]:
    return [threat for threat in threats(state) if threat.twin.seat == seat]


def has_no_defence(state: State, seat: Seat) -> bool:
    """Whether a twin is attacked, and no move, block or cancelled spell can end that this turn."""
    try:
        return _is_attacked(state, seat) and not _can_escape(state, seat, Budget(_WORK))
    except BudgetSpent:
        return False


def is_lost(state: State) -> bool:
    """Whether a twin of the seat on turn can be taken whatever it plays."""
    may_cast = state.stage in (Stage.MOVE, Stage.CAST)
    cards = [*affordable_cards(state, state.turn)] if may_cast else []
    # A cast can also prepare a defence, by making a tile safe or by giving sight of one.
    may_prepare = cards if state.settings.cast_first else Card.TWIN in cards and len(cards) > 1
    return not may_prepare and has_no_defence(state, state.turn)


def _is_attacked(state: State, seat: Seat) -> bool:
    """Far quicker than `dangers` on a large map."""
    return bool(position_of(state, geometry_of(state)).threats_to(seat))


def _can_escape(state: State, seat: Seat, budget: Budget) -> bool:
    budget.spend(len(state.board.pieces))
    is_attacked = _is_attacked(state, seat)
    if state.turn != seat or state.stage not in (Stage.MOVE, Stage.CAST):
        return not is_attacked
    must_move = is_time_to_move(state) and can_move(state)
    if not is_attacked and not must_move:
        return True
    options = [*(moves(state) if must_move else ()), *(_shields(state) if is_attacked else ())]
    return any(_can_escape(apply_unchecked(state, it)[0], seat, budget) for it in options)


def _shields(state: State) -> Iterator[GatheringAction]:
    """The casts that put something in the first attacker's way, or take a spell off it."""
    cards = [*affordable_cards(state, state.turn)]
    for attacker, _, path in dangers(state, state.turn)[:1] if cards else ():
        between, casts = path.tiles[1:-1], list[GatheringAction]()
        for card in cards:
            if card is Card.WALL:
                walls = (Wall.on(at, at.towards(way)) for at in between for way in STRAIGHTS)
                casts += map(CastWall, walls)
            elif card not in BEARERS:
                casts += (cast_on(card, tile) for tile in between)
            elif card in attacker.spells:
                casts.append(cast_on(card, attacker.tile))
        yield from (cast for cast in casts if objection(state, cast) is None)
