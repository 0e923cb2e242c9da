"""How the computer rates a position at the end of a turn, on a scale where a fish is 300."""

from collections.abc import Iterator
from random import Random

from rules.ai.attacks import at_stake
from rules.ai.bitboards import Bitboard, each, steps_to, union
from rules.ai.turn_search import FATAL, MATE, seat_weights
from rules.core import Seat
from rules.games.gathering.ai.geometry import Geometry, Unit
from rules.games.gathering.ai.position import Position, Resources
from rules.games.gathering.cards import Card
from rules.games.gathering.options import Settings
from rules.games.gathering.state import MANA_CAP, STARTING_TWINS

CREATURES = {Card.FISH: 300, Card.SNAKE: 400, Card.EAGLE: 750}
BLOCKERS = (Card.SWAMP, Card.WALL)
IN_HAND: dict[Card | None, int] = {
    Card.TWIN: 30,
    Card.FISH: 70,
    Card.SNAKE: 90,
    Card.EAGLE: 130,
    Card.RICOCHET: 20,
    Card.WRAP: 20,
    Card.SWAMP: 80,
    Card.WALL: 60,
    None: 70,
}

_TWIN = 330
_SPELL = 60
_MANA = 45
_BLOCKER_READY = 90
_ALIVE = 3_000
_STEP_AWAY = 6  # for each step between a creature and the nearest enemy twin
_CRAMPED = (70, 45, 28, 16, 8, 3, 0, 0, 0)  # indexed by a twin's safe steps
_THREAT = (30, 150, 300)  # indexed by the blockers that it takes to answer
_HOPELESS = len(_THREAT)


class Evaluator:
    """Scores positions for `me` against one rival, the `foe`.

    Unless it is `careful`, it sees attacks on twins but misses forks and hanging creatures.
    """

    def __init__(
        self, settings: Settings, geometry: Geometry, start: Position, rng: Random, *, careful: bool
    ) -> None:
        self._settings, self._geometry, self._rng, self._careful = settings, geometry, rng, careful
        self.me = start.seat
        seats = sorted({unit.seat for unit in start.units})
        self.foe = _nearest_rival(geometry, start)
        rivals = union(start.twins_of(seat) for seat in seats if seat != self.me)
        self.rings = dict.fromkeys(seats, geometry.rings(start.twins_of(self.me)))
        self.rings[self.me] = geometry.rings(rivals)
        self._weights = seat_weights(seats, self.me, self.foe)
        # Cap the value of mana, so that casting a creature always gains, whatever it costs.
        self._mana = min(_MANA, *(w / 2 / max(settings.cost(c), 1) for c, w in CREATURES.items()))
        self._unit_scores: dict[Unit, float] = {}
        self._hand_scores: dict[Resources, float] = {}

    def evaluate(self, position: Position) -> float:
        """The score for the seat on turn, if its turn ended now."""
        seat, blocked, scores = position.seat, position.blocked, self._unit_scores
        score, own, cover, hostile = 0.0, 0, 0, 0
        for unit in position.units:
            score += scores.get(unit) or self._unit_score(unit)
            if unit.seat == seat:
                own |= unit.at
                cover |= unit.rays.reach(blocked)
            else:
                hostile |= unit.rays.reach(blocked)
        seats = {unit.seat for unit in position.units}
        for other, share in self._weights.items():
            if other in seats:
                resources = position.holdings[other - 1]
                score += share * (self._hand_scores.get(resources) or self._hand_score(resources))
        if seat != self.me:
            score = -score
        score += self._attack_score(position, blocked, own, cover, hostile)
        won = self.me not in seats or self.foe not in seats
        return score + FATAL if won and score > -FATAL / 2 else score

    def _attack_score(
        self,
        position: Position,
        blocked: Bitboard,
        own: Bitboard,
        cover: Bitboard,
        hostile: Bitboard,
    ) -> float:
        """The score for attacks: twins' room to move, hanging creatures and threats."""
        score, loss, gain, exposed, victim = 0.0, 0, 0, False, 0
        room = ~blocked | position.swamps
        for unit in position.units:
            mine = unit.at & own
            if unit.is_twin and mine:
                score -= _CRAMPED[(unit.rays.first & room & ~hostile).bit_count()]
                exposed = exposed or bool(unit.at & hostile)
            elif unit.is_twin:
                score += _CRAMPED[(unit.rays.first & room & ~cover).bit_count()]
                victim = unit.seat if unit.at & cover else victim
            elif CREATURES[unit.kind] <= (loss if mine else gain):
                continue  # no more than its own value can be at stake
            elif mine and unit.at & hostile:
                loss = max(loss, at_stake(unit, position.units, CREATURES, blocked, cover))
            elif not mine and unit.at & cover:
                gain = max(gain, at_stake(unit, position.units, CREATURES, blocked, hostile))
        if exposed:
            # Of two losing positions, prefer the one that a blocker could still save.
            gaps = position.threats_to(position.seat)
            return score - sum(FATAL if gap else 2 * FATAL for gap in gaps)
        if not self._careful:
            return score + _THREAT[1] * bool(victim) - loss / 3
        if victim:
            score += self._threat(position, victim) + gain / 3
        return score - 0.85 * loss + gain / 8

    def _threat(self, position: Position, victim: Seat) -> int:
        needed = _HOPELESS
        for answer in self._answers(position, victim):
            gaps = answer.threats_to(victim)
            if not gaps:
                return _THREAT[0]
            if all(gaps):
                needed = min(needed, len(gaps))
        hand = position.holdings[victim - 1].hand
        held = sum(card is None or card in BLOCKERS for card in hand)
        if needed < _HOPELESS and needed <= held:
            return _THREAT[needed]
        return MATE if victim in (self.me, self.foe) else _ALIVE // 2

    def _answers(self, position: Position, victim: Seat) -> Iterator[Position]:
        """The positions after each move that might answer a threat."""
        blocked, twins = position.blocked, position.twins_of(victim)
        lines = cover = own = 0
        for unit in position.units:
            if unit.seat == victim:
                own |= unit.at
            elif (reach := unit.rays.reach(blocked)) & twins:
                cover |= reach
                lines |= unit.at | union(unit.rays.gaps(twins, blocked))
        for unit in position.units:
            if unit.seat == victim:
                if unit.is_twin:
                    wanted = ~sum(position.walls) & ~cover if unit.at & cover else lines & ~cover
                else:
                    wanted = lines
                for at in each(unit.rays.reach(blocked) & ~own & wanted):
                    moved = self._geometry.unit(victim, unit.kind, at, unit.spells)
                    yield position.after_move(unit, moved)
        yield position

    def _unit_score(self, unit: Unit) -> float:
        if unit.is_twin:
            value = float(_TWIN)
        else:
            steps = steps_to(unit.at, self.rings[unit.seat])
            value = CREATURES[unit.kind] + _SPELL * len(unit.spells)
            value -= _STEP_AWAY * steps if steps < 12 else _STEP_AWAY * 12 * (2 - 12 / steps)
        # A little noise varies the games, and stops two bots from repeating moves.
        noise = self._rng.random() * (4 if self._careful else 50)
        score = self._unit_scores[unit] = self._weights[unit.seat] * (value + noise)
        return score

    def _hand_score(self, resources: Resources) -> float:
        """The value of still being in the game, with these cards and this mana."""
        value = _ALIVE + self._mana * min(resources.mana, MANA_CAP - STARTING_TWINS)
        value += sum(IN_HAND[card] for card in resources.hand)
        soon = resources.mana + STARTING_TWINS
        if self._careful and any(
            c in resources.hand and self._settings.cost(c) <= soon for c in BLOCKERS
        ):
            value += _BLOCKER_READY
        self._hand_scores[resources] = value
        return value


def _nearest_rival(geometry: Geometry, position: Position) -> Seat:
    """The seat with the piece nearest to our twins. A twin counts as three steps further off."""
    rings = geometry.rings(position.twins_of(position.seat))

    def remoteness(unit: Unit) -> int:
        return steps_to(unit.at, rings) + 3 * unit.is_twin

    return min((unit for unit in position.units if unit.seat != position.seat), key=remoteness).seat
