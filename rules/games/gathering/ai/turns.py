"""The moves and casts that deserve a thought. Their number hardly grows with the map."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple, TypeAlias

from rules.ai.beam_search import Plan
from rules.ai.bitboards import Places, each, nearest, union
from rules.games.gathering.actions import (
    CastSwamp,
    CastWall,
    Enchant,
    GatheringAction,
    Move,
    Summon,
)
from rules.games.gathering.ai.evaluation import Judge
from rules.games.gathering.ai.geometry import Atlas, Unit
from rules.games.gathering.ai.position import Purse, Sketch
from rules.games.gathering.cards import BEARERS, PIECES, Card, kinds, without
from rules.games.gathering.options import Terms
from rules.games.gathering.state import MANA_CAP
from rules.games.gathering.tiles import Wall

Step: TypeAlias = tuple[GatheringAction, Sketch]

_QUIET_MOVES = 4  # for each creature
_QUIET_CASTS = 3  # for each card
_BLOCKS = 4


class _Scene(NamedTuple):
    """What the seat on turn sees at a glance."""

    blocked: Places
    own: Places
    prey: Places
    hostile: Places  # attacked by the others
    gaps: Places  # where an attack on its twins can be blocked
    quarry: list[Unit]  # the others' twins


class Turns:
    """The `Tactics` of Chess the Gathering."""

    def __init__(self, terms: Terms, atlas: Atlas, judge: Judge, beam: int) -> None:
        self._terms, self._atlas, self._judge = terms, atlas, judge
        self.beam = beam

    def key(self, sketch: Sketch) -> Hashable:
        return sketch.seat, frozenset(sketch.units), *sketch[2:]

    def pressed(self, sketch: Sketch) -> bool:
        return bool(sketch.threats_to(sketch.seat))

    def handed_over(self, sketch: Sketch) -> Sketch:
        seat = self._judge.me + self._judge.foe - sketch.seat
        old = self._terms.old_edition
        income = sum(old or unit.is_twin for unit in sketch.units if unit.seat == seat)
        hand, mana = sketch.purses[seat - 1]
        sketch = sketch.with_purse(seat, Purse(hand, min(mana + income, MANA_CAP)))
        return sketch._replace(seat=seat, moved=False, resting=0)

    def steps(self, sketch: Sketch) -> Iterator[Plan[Sketch, GatheringAction]]:
        scene, cast_first, worth = _scene(sketch), self._terms.cast_first, self._judge.worth
        if sketch.moved:
            yield Plan((), sketch, worth(sketch))
        else:
            stuck = True
            for move, after in self._moves(sketch, scene):
                stuck, value = False, worth(after)
                yield Plan((move,), after, value)
                if not cast_first and any(unit.seat != sketch.seat for unit in after.units):
                    yield Plan((move,), after, value, finished=False)
            if stuck:
                yield Plan((), sketch._replace(moved=True), worth(sketch), finished=cast_first)
        if sketch.moved or cast_first:
            for cast, after in self._casts(sketch, scene):
                value = worth(after)
                if not cast_first:
                    yield Plan((cast,), after, value)
                yield Plan((cast,), after, value, finished=False)

    def _moves(self, sketch: Sketch, scene: _Scene) -> Iterator[Step]:
        atlas, walls = self._atlas, sum(sketch.walls)
        for unit in sketch.units:
            if unit.seat != sketch.seat or unit.at & sketch.resting:
                continue
            targets = unit.rays.reach(scene.blocked) & ~scene.own
            if unit.is_twin:
                targets &= ~walls
                if not unit.at & scene.hostile:
                    targets = targets & ~scene.hostile or targets
            else:
                sharp = scene.prey | scene.gaps | self._aiming(unit.kind, unit.spells, scene)
                quiet = targets & ~sharp & ~scene.hostile & ~walls or targets
                rings = self._judge.rings[sketch.seat]
                targets = targets & sharp | nearest(quiet, rings, _QUIET_MOVES)
            origin = atlas.tile(unit.at)
            for at in each(targets):
                moved = atlas.unit(unit.seat, unit.kind, at, unit.spells)
                yield Move(origin, atlas.tile(at)), sketch.after_move(unit, moved)

    def _aiming(self, kind: Card, spells: frozenset[Card], scene: _Scene) -> Places:
        """Where a creature would attack a twin from: every line runs both ways."""
        lookouts = (self._atlas.unit(twin.seat, kind, twin.at, spells) for twin in scene.quarry)
        return union(unit.rays.reach(scene.blocked) for unit in lookouts)

    def _casts(self, sketch: Sketch, scene: _Scene) -> Iterator[Step]:
        hand, mana = sketch.purse
        for card in kinds(hand):
            if (cost := self._terms.cost(card)) <= mana:
                paid = sketch.with_purse(sketch.seat, Purse(without(hand, card), mana - cost))
                if card in PIECES:
                    yield from self._summons(paid, scene, card)
                elif card in BEARERS:
                    yield from self._enchantments(paid, card)
                elif card is Card.SWAMP:
                    yield from self._swamps(paid, scene)
                else:
                    yield from self._walls(paid, scene)

    def _summons(self, sketch: Sketch, scene: _Scene, card: Card) -> Iterator[Step]:
        atlas, seat, rings = self._atlas, sketch.seat, self._judge.rings[sketch.seat]
        eyes = (atlas.unit(seat, Card.EAGLE, at).rays for at in each(sketch.twins_of(seat)))
        seen = union(rays.reach(scene.blocked) & ~rays.first for rays in eyes) & ~scene.blocked
        if card is Card.TWIN:
            targets = nearest(seen & ~scene.hostile, rings[::-1], 2 * _QUIET_CASTS)
        else:
            sharp = scene.gaps | self._aiming(card, frozenset(), scene)
            targets = seen & sharp | nearest(seen & ~sharp & ~scene.hostile, rings, _QUIET_CASTS)
        for at in each(targets):
            yield Summon(card, atlas.tile(at)), self._with(sketch, atlas.unit(seat, card, at))

    def _enchantments(self, sketch: Sketch, spell: Card) -> Iterator[Step]:
        """Give the spell to one's own creature, or take it from another's."""
        for unit in sketch.units:
            if unit.kind in BEARERS[spell] and (unit.seat == sketch.seat) != (spell in unit.spells):
                changed = self._atlas.unit(unit.seat, unit.kind, unit.at, unit.spells ^ {spell})
                yield Enchant(spell, self._atlas.tile(unit.at)), self._with(sketch, changed)

    def _swamps(self, sketch: Sketch, scene: _Scene) -> Iterator[Step]:
        for at in each(self._blocks(sketch, scene)):
            yield CastSwamp(self._atlas.tile(at)), sketch._replace(swamps=sketch.swamps | at)

    def _walls(self, sketch: Sketch, scene: _Scene) -> Iterator[Step]:
        """Block an attack, or shut in a twin that is under one."""
        atlas, bare = self._atlas, self._atlas.floor & ~scene.blocked
        cover = union(u.rays.reach(scene.blocked) for u in sketch.units if u.seat == sketch.seat)
        exits = union(twin.rays.first for twin in scene.quarry if twin.at & cover) & ~cover
        if exits.bit_count() > 2:
            exits = 0
        for at in each(self._blocks(sketch, scene) | exits & bare):
            for other in each((at << 1 | at >> 1 | at << atlas.stride | at >> atlas.stride) & bare):
                cast = CastWall(Wall.on(atlas.tile(at), atlas.tile(other)))
                yield cast, sketch._replace(walls=(*sketch.walls, at | other))

    def _blocks(self, sketch: Sketch, scene: _Scene) -> Places:
        """A few tiles of each attack on a twin, and every tile where two of them cross."""
        chosen = passed = 0
        for gap in sketch.threats_to(sketch.seat) if scene.gaps else ():
            chosen |= gap & passed | nearest(gap, self._judge.rings[self._judge.foe], _BLOCKS)
            passed |= gap
        return chosen

    def _with(self, sketch: Sketch, unit: Unit) -> Sketch:
        units = (*(other for other in sketch.units if other.at != unit.at), unit)
        resting = sketch.resting | unit.at if self._terms.cast_first else 0
        return sketch._replace(units=units, resting=resting)


def _scene(sketch: Sketch) -> _Scene:
    blocked = sketch.blocked
    others = [unit for unit in sketch.units if unit.seat != sketch.seat]
    return _Scene(
        blocked=blocked,
        own=union(unit.at for unit in sketch.units if unit.seat == sketch.seat),
        prey=union(unit.at for unit in others),
        hostile=union(unit.rays.reach(blocked) for unit in others),
        gaps=union(sketch.threats_to(sketch.seat)),
        quarry=[unit for unit in others if unit.is_twin],
    )
