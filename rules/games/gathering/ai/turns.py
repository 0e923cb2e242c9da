"""The candidate moves and casts for the search. Their number hardly grows with the map."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, TypeAlias

from rules.ai.beam_search import Plan
from rules.ai.bitboards import Bitboard, each, nearest, union
from rules.games.gathering.actions import (
    CastSwamp,
    CastWall,
    Enchant,
    GatheringAction,
    Move,
    Summon,
)
from rules.games.gathering.ai.evaluation import Evaluator
from rules.games.gathering.ai.geometry import Geometry, Unit
from rules.games.gathering.ai.position import Position, Resources
from rules.games.gathering.cards import BEARERS, PIECES, Card, kinds, without
from rules.games.gathering.options import Settings
from rules.games.gathering.state import MANA_CAP
from rules.games.gathering.tiles import Wall

Successor: TypeAlias = tuple[GatheringAction, Position]

_QUIET_MOVES = 4  # for each creature
_QUIET_CASTS = 3  # for each card
_BLOCKS, _DOORWAYS = 4, 2


class _Survey(NamedTuple):
    """The sets of tiles that the seat on turn chooses its candidates from."""

    blocked: Bitboard
    own: Bitboard
    prey: Bitboard
    hostile: Bitboard  # attacked by the others
    gaps: Bitboard  # where an attack on its twins can be blocked
    enemy_twins: list[Unit]


class Turns:
    """The `Tactics` of Chess the Gathering."""

    def __init__(
        self,
        settings: Settings,
        geometry: Geometry,
        evaluator: Evaluator,
        beam: int,
        pay: Callable[[], None] = lambda: None,
    ) -> None:
        """`pay` is called for each position that is rated, and may raise `BudgetSpent`."""
        self._pay = pay
        self._settings, self._geometry, self._evaluator = settings, geometry, evaluator
        self.beam = beam

    def key(self, position: Position) -> Hashable:
        return position.seat, frozenset(position.units), *position[2:]

    def is_threatened(self, position: Position) -> bool:
        return bool(position.threats_to(position.seat))

    def next_turn(self, position: Position) -> Position:
        seat = self._evaluator.me + self._evaluator.foe - position.seat
        old = self._settings.old_edition
        income = sum(old or unit.is_twin for unit in position.units if unit.seat == seat)
        hand, mana = position.holdings[seat - 1]
        position = position.with_resources(seat, Resources(hand, min(mana + income, MANA_CAP)))
        return position._replace(seat=seat, moved=False, resting=0)

    def steps(self, position: Position) -> Iterator[Plan[Position, GatheringAction]]:
        survey, evaluate = _survey(position), self._evaluate
        cast_first = self._settings.cast_first
        if position.moved:
            yield Plan((), position, evaluate(position))
        else:
            stuck = True
            for move, after in self._moves(position, survey):
                stuck, value = False, evaluate(after)
                yield Plan((move,), after, value)
                if not cast_first and any(unit.seat != position.seat for unit in after.units):
                    yield Plan((move,), after, value, finished=False)
            if stuck:
                yield Plan(
                    (), position._replace(moved=True), evaluate(position), finished=cast_first
                )
        if position.moved or cast_first:
            for cast, after in self._casts(position, survey):
                value = evaluate(after)
                if not cast_first:
                    yield Plan((cast,), after, value)
                yield Plan((cast,), after, value, finished=False)

    def _evaluate(self, position: Position) -> float:
        self._pay()
        return self._evaluator.evaluate(position)

    def _moves(self, position: Position, survey: _Survey) -> Iterator[Successor]:
        geometry, walls = self._geometry, sum(position.walls)
        for unit in position.units:
            if unit.seat != position.seat or unit.at & position.resting:
                continue
            targets = unit.rays.reach(survey.blocked) & ~survey.own
            if unit.is_twin:
                targets &= ~walls
                if not unit.at & survey.hostile:
                    targets = targets & ~survey.hostile or targets
            else:
                sharp = survey.prey | survey.gaps | self._aiming(unit.kind, unit.spells, survey)
                quiet = targets & ~sharp & ~survey.hostile & ~walls or targets
                sharp |= self._evaluator.in_the_way
                rings = self._evaluator.rings[position.seat]
                targets = targets & sharp | nearest(quiet, rings, _QUIET_MOVES)
            origin = geometry.tile(unit.at)
            for at in each(targets):
                moved = geometry.unit(unit.seat, unit.kind, at, unit.spells)
                yield Move(origin, geometry.tile(at)), position.after_move(unit, moved)

    def _aiming(self, kind: Card, spells: frozenset[Card], survey: _Survey) -> Bitboard:
        """The tiles from which a creature would attack a twin, found by looking out from it."""
        twins = survey.enemy_twins
        lookouts = (self._geometry.unit(twin.seat, kind, twin.at, spells) for twin in twins)
        return union(unit.rays.reach(survey.blocked) for unit in lookouts)

    def _casts(self, position: Position, survey: _Survey) -> Iterator[Successor]:
        hand, mana = position.resources
        for card in kinds(hand):
            if (cost := self._settings.cost(card)) <= mana:
                left = Resources(without(hand, card), mana - cost)
                paid = position.with_resources(position.seat, left)
                if card in PIECES:
                    yield from self._summons(paid, survey, card)
                elif card in BEARERS:
                    yield from self._enchantments(paid, card)
                elif card is Card.SWAMP:
                    yield from self._swamps(paid, survey)
                else:
                    yield from self._walls(paid, survey)

    def _summons(self, position: Position, survey: _Survey, card: Card) -> Iterator[Successor]:
        geometry, seat, rings = self._geometry, position.seat, self._evaluator.rings[position.seat]
        eyes = (geometry.unit(seat, Card.EAGLE, at).rays for at in each(position.twins_of(seat)))
        seen = union(rays.reach(survey.blocked) & ~rays.first for rays in eyes) & ~survey.blocked
        if card is Card.TWIN:
            targets = nearest(seen & ~survey.hostile, rings[::-1], 2 * _QUIET_CASTS)
        else:
            sharp = survey.gaps | self._aiming(card, frozenset(), survey)
            targets = seen & sharp | nearest(seen & ~sharp & ~survey.hostile, rings, _QUIET_CASTS)
        for at in each(targets):
            after = self._with(position, geometry.unit(seat, card, at))
            yield Summon(card, geometry.tile(at)), after

    def _enchantments(self, position: Position, spell: Card) -> Iterator[Successor]:
        """Give the spell to one's own creature, or take it from another's."""
        for unit in position.units:
            is_own = unit.seat == position.seat
            if unit.kind in BEARERS[spell] and is_own != (spell in unit.spells):
                changed = self._geometry.unit(unit.seat, unit.kind, unit.at, unit.spells ^ {spell})
                yield Enchant(spell, self._geometry.tile(unit.at)), self._with(position, changed)

    def _swamps(self, position: Position, survey: _Survey) -> Iterator[Successor]:
        for at in each(self._blocks(position, survey)):
            yield CastSwamp(self._geometry.tile(at)), position._replace(swamps=position.swamps | at)

    def _walls(self, position: Position, survey: _Survey) -> Iterator[Successor]:
        """Block an attack, or shut in a twin that is under one."""
        geometry, bare = self._geometry, self._geometry.floor & ~survey.blocked
        cover = union(
            u.rays.reach(survey.blocked) for u in position.units if u.seat == position.seat
        )
        exits = union(twin.rays.first for twin in survey.enemy_twins if twin.at & cover) & ~cover
        if exits.bit_count() > 2:
            exits = 0
        for at in each(self._blocks(position, survey) | exits & bare):
            beside = at << 1 | at >> 1 | at << geometry.stride | at >> geometry.stride
            for other in each(beside & bare):
                cast = CastWall(Wall.on(geometry.tile(at), geometry.tile(other)))
                yield cast, position._replace(walls=(*position.walls, at | other))

    def _blocks(self, position: Position, survey: _Survey) -> Bitboard:
        """A few tiles of each attack on a twin, and where two cross; or else a doorway to hold."""
        geometry, rings = self._geometry, self._evaluator.rings[self._evaluator.foe]
        if not survey.gaps:
            doorways = geometry.doorways & geometry.spread(self._evaluator.homes[position.seat])
            return nearest(doorways & survey.hostile & ~survey.blocked, rings, _DOORWAYS)
        chosen = passed = 0
        for gap in position.threats_to(position.seat):
            chosen |= gap & passed | nearest(gap, rings, _BLOCKS)
            passed |= gap
        return chosen

    def _with(self, position: Position, unit: Unit) -> Position:
        units = (*(other for other in position.units if other.at != unit.at), unit)
        resting = position.resting | unit.at if self._settings.cast_first else 0
        return position._replace(units=units, resting=resting)


def _survey(position: Position) -> _Survey:
    blocked = position.blocked
    others = [unit for unit in position.units if unit.seat != position.seat]
    return _Survey(
        blocked=blocked,
        own=union(unit.at for unit in position.units if unit.seat == position.seat),
        prey=union(unit.at for unit in others),
        hostile=union(unit.rays.reach(blocked) for unit in others),
        gaps=union(position.threats_to(position.seat)),
        enemy_twins=[unit for unit in others if unit.is_twin],
    )
