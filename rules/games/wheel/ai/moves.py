"""The candidate moves for the search, with the cards and the new pieces that they need.

A Record in a plan stands for as many as it takes to turn the pawn that moves next.
"""

from collections.abc import Iterator
from typing import TypeAlias

from rules.ai.bitboards import each, nearest, union
from rules.games.wheel.actions import Move, Play, PlayGrin, WheelAction
from rules.games.wheel.ai.evaluation import Evaluator
from rules.games.wheel.ai.geometry import Geometry, own_ground, square_of
from rules.games.wheel.ai.placements import Placing
from rules.games.wheel.ai.position import Position
from rules.games.wheel.ai.strikes import strikes
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import Bearing, Kind
from rules.games.wheel.state import State

Successor: TypeAlias = tuple[tuple[WheelAction, ...], Position]

_QUIET_MOVES = 3  # for each piece


class Moving:
    def __init__(
        self,
        state: State,
        geometry: Geometry,
        evaluator: Evaluator,
        placing: Placing,
        *,
        may_roll: bool,
    ) -> None:
        self._settings, self._geometry = state.settings, geometry
        self._evaluator, self._placing = evaluator, placing
        self._vanishing = state.vanishing
        self._may_roll = may_roll

    def steps(self, position: Position) -> Iterator[Successor]:
        """Each candidate move and the position after it, starting with not moving at all."""
        yield (), position._replace(moved=True, first=False)
        yield from self._place_king_and_win(position)
        yield from self._captures_and_moves(position)

    def _place_king_and_win(self, position: Position) -> Iterator[Successor]:
        """For a seat with no king: place one, and then capture the only other king."""
        seat = position.seat
        home = position.footholds(seat, self._geometry) & own_ground(seat)
        if self._placing.wants_king(position) and home and self._evaluator.enemy_king(position):
            corner = max(each(home))
            crowning, crowned = self._placing.place(position, Kind.KING, corner, Bearing.IN)
            for actions, after in self._captures_and_moves(crowned):
                if after.winner:
                    yield (*crowning, *actions), after

    def _captures_and_moves(self, position: Position) -> Iterator[Successor]:
        yield from self._moves(position)
        if not self._settings.rest:
            yield from self._strikes(position)

    def _moves(self, position: Position) -> Iterator[Successor]:
        geometry, seat, occupied = self._geometry, position.seat, position.occupied
        own, empty = position.pieces_of(seat), position.present & ~occupied
        others = [unit for unit in position.units if unit.seat != seat]
        hostile = union(unit.rays.reach(occupied) for unit in others)
        enemy_king = self._evaluator.enemy_king(position)
        sharp = occupied ^ own | geometry.spread(geometry.spread(enemy_king))
        sharp |= position.gaps()
        may_turn = self._may_roll or not position.first
        buildable = position.buildable(seat, geometry)
        for unit in position.units:
            if unit.seat != seat or unit.at & position.resting:
                continue
            reach = (unit.rays if may_turn else unit.facing).reach(occupied) & ~own
            if unit.kind is Kind.PAWN:
                targets = reach & occupied | unit.ahead & empty
            elif unit.is_king:
                hunted = unit.at & hostile or not self._settings.rest
                targets = reach & (position.present | buildable if hunted else position.present)
            else:
                quiet = reach & empty & ~sharp & ~hostile
                targets = reach & position.present & sharp
                if enemy_king:  # a check from beyond the edge
                    targets |= reach & buildable & geometry.rays(unit.kind, enemy_king).first
                targets |= nearest(quiet, self._evaluator.rings[seat], _QUIET_MOVES)
            left = position.present & ~(unit.at if self._vanishing and position.first else 0)
            for at in each(targets):
                actions: tuple[WheelAction, ...] = (Move(square_of(unit.at), square_of(at)),)
                before = position
                if not at & position.present:
                    actions, before = (PlayGrin(square_of(at)), *actions), position.with_square(at)
                elif unit.kind is Kind.PAWN and not at & (unit.facing.first | unit.ahead):
                    actions = (Play(Card.RECORD), *actions)
                moved = geometry.unit(seat, unit.kind, at, unit.bearing)
                yield actions, before.after_move(unit, moved, left | at)

    def _strikes(self, position: Position) -> Iterator[Successor]:
        """Take a king with new pieces, or anything else that needs no chain.

        Pawns far from the kings are left alone, or two bots would trade them for ever.
        """
        geometry, seat = self._geometry, position.seat
        near = geometry.spread(position.footholds(seat, geometry))
        courts = geometry.spread(geometry.spread(sum(u.at for u in position.units if u.is_king)))
        for prey in position.units:
            wanted = near & courts if prey.kind is Kind.PAWN else near
            if prey.seat == seat or not (prey.is_king or prey.at & wanted):
                continue
            for strike in strikes(
                position, seat, position.resources, prey.at, geometry, self._settings.prices
            ):
                *links, post = strike.route(geometry)
                if links and not prey.is_king:
                    break
                actions, after = list[WheelAction](), position
                for kind, at in [*((Kind.PAWN, at) for at in links), (strike.kind, post)]:
                    bearing = self._placing.facing(kind, at, prey.at)
                    placing, after = self._placing.place(after, kind, at, bearing)
                    actions += placing
                striker = after.units[-1]
                moved = geometry.unit(seat, striker.kind, prey.at, striker.bearing)
                left = after.present & ~(post if self._vanishing and position.first else 0)
                capture = Move(square_of(post), square_of(prey.at))
                yield (*actions, capture), after.after_move(striker, moved, left)
                break
