"""Whole turns: one move, or none, and then placements, nearly all of them near a king."""

from collections.abc import Hashable, Iterator

from rules.ai.beam_search import Plan
from rules.ai.bitboards import each
from rules.ai.turn_search import FATAL
from rules.games.wheel.actions import WheelAction
from rules.games.wheel.ai.evaluation import Evaluator
from rules.games.wheel.ai.geometry import Geometry
from rules.games.wheel.ai.moves import Moving
from rules.games.wheel.ai.placements import Placing
from rules.games.wheel.ai.position import Position
from rules.games.wheel.state import State

_MOST_PLACED = 7  # in a turn that does not take a king, so that it stays short enough to watch
_HOPE = 70  # for each pawn that could follow a piece to a king's side
_CARD_PENALTY = 12  # what a move loses by needing a card


class Turns:
    """The `Tactics` of Chess Wheel With Cards."""

    def __init__(
        self, state: State, geometry: Geometry, evaluator: Evaluator, beam: int, *, may_roll: bool
    ) -> None:
        """`may_roll` says whether the real turn may use a Record. Foreseen ones always may."""
        self._settings, self._geometry, self._evaluator = state.settings, geometry, evaluator
        self.beam = beam
        self._placing = Placing(state.settings, geometry, evaluator)
        self._moving = Moving(state, geometry, evaluator, self._placing, may_roll=may_roll)

    def key(self, position: Position) -> Hashable:
        return position.seat, frozenset(position.units), *position[2:]

    def is_threatened(self, position: Position) -> bool:
        return self._evaluator.dangers(position, position.seat, position.occupied) > 0

    def can_win(self, position: Position) -> bool:
        return not position.moved and any(it.winner for _, it in self._moving.steps(position))

    def next_turn(self, position: Position) -> Position:
        seat = self._evaluator.rival(position.seat)
        start = Position(seat, position.units, position.present, position.holdings)
        return start.with_resources(seat, start.resources.with_income())

    def steps(self, position: Position) -> Iterator[Plan[Position, WheelAction]]:
        return self._placements(position) if position.moved else self._moves(position)

    def _moves(self, position: Position) -> Iterator[Plan[Position, WheelAction]]:
        geometry, seat = self._geometry, position.seat
        zone = geometry.spread(geometry.spread(self._evaluator.enemy_king(position)))
        hope = _HOPE * min(position.resources.pawns(self._settings.prices), _MOST_PLACED)
        for actions, after in self._moving.steps(position):
            value = self._evaluator.evaluate(after) - _CARD_PENALTY * max(0, len(actions) - 1)
            yield Plan(actions, after, value)
            if not after.winner:
                landed = after.units[-1].at if actions else after.pieces_of(seat)
                yield Plan(actions, after, value + hope * bool(landed & zone), finished=False)

    def _placements(self, position: Position) -> Iterator[Plan[Position, WheelAction]]:
        """The next placements. A plan goes on only after one that helps or attacks the king."""
        before = self._evaluator.evaluate(position)
        enemy_king = self._evaluator.enemy_king(position)
        yield Plan((), position, before)
        if position.placed >= _MOST_PLACED or before > FATAL / 2:
            return
        around = self._geometry.spread(enemy_king)
        for kind, targets in self._placing.posts(position, enemy_king):
            for at in each(targets):
                bearing = self._placing.bearing(position, kind, at)
                actions, after = self._placing.place(position, kind, at, bearing)
                value = self._evaluator.evaluate(after)
                yield Plan(actions, after, value)
                if value > before or after.units[-1].rays.first & around:
                    yield Plan(actions, after, value, finished=False)
