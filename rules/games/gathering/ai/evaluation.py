"""How the computer rates a position at the end of a turn, on a scale where a fish is 300."""

from collections.abc import Callable, Iterator

from rules.ai.attacks import at_stake
from rules.ai.bitboards import Bitboard, each, steps_to, union
from rules.ai.turn_search import FATAL, MATE, seat_weights
from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.gathering.ai.forks import Army, fork_risk
from rules.games.gathering.ai.geometry import Geometry, Unit
from rules.games.gathering.ai.hands import BLOCKERS, CREATURES, Hand, read_hand
from rules.games.gathering.ai.position import Position, Resources
from rules.games.gathering.options import Settings

_ALIVE = 3_000
# For each step between a creature and the nearest enemy twin. It is not fitted: standing off
# loses no more games than it wins, but nobody would care to play them.
_STEP, _IMPATIENT_STEP, _TWIN_STEP = 6, 30, 20
_FAR, _IN_SIGHT = 16, 5  # steps: beyond the first each matters less, and a twin stops at the second
_FEUD = 6  # steps
_RECKLESS = 0.8  # the share of its caution that an impatient player drops
_SPENDTHRIFT = 0.9  # and the share of its creatures' worth that a desperate one does
_WAY_OPENED = 900  # more than the creature that breaks the wall
_CRAMPED = (1, 0.64, 0.4, 0.23, 0.11, 0.04, 0, 0, 0)  # indexed by a twin's safe steps
_THREATS = ("threat", "threat_for_a_blocker", "threat_for_two_blockers")
_HOPELESS = len(_THREATS)
_CARELESS_THREAT = 150


class Evaluator:
    """Scores positions for `me` against one rival, the `foe`.

    Unless it is `careful`, it sees attacks on twins but misses forks and hanging creatures.
    """

    def __init__(
        self,
        settings: Settings,
        weights: Weights,
        geometry: Geometry,
        start: Position,
        noise: Callable[[], float] = lambda: 0,
        *,
        careful: bool = True,
        impatience: float = 0,
    ) -> None:
        """A little `noise` in each piece's score varies the games, and stops repeated moves.

        `impatience`, up to 1, makes `me` take risks to get at the foe; and up to 2, sacrifices.
        """
        self._settings, self._weights, self._geometry = settings, weights, geometry
        self._noise, self._careful, self._impatience = noise, careful, impatience
        self.me = start.seat
        seats = sorted({unit.seat for unit in start.units})
        self.foe = _nearest_rival(geometry, start)
        twins, walls = start.twins_of(self.me), sum(start.walls)
        rivals = start.twins_of(self.foe)
        self.rings = dict.fromkeys(seats, geometry.rings(twins, walls))
        self.rings[self.me] = geometry.rings(rivals, walls)
        self.in_the_way = geometry.in_the_way(twins, rivals, walls) if impatience else 0
        self._apart = _nearness(steps_to(twins, self.rings[self.me]))
        self.homes = {seat: geometry.home(start.twins_of(seat)) for seat in seats}
        self._signs = seat_weights(seats, self.me, self.foe)
        self._unit_scores: dict[Unit, float] = {}
        self._hands: dict[Resources, Hand] = {}

    def evaluate(self, position: Position) -> float:
        """The score for the seat on turn, if its turn ended now."""
        seat, blocked, scores = position.seat, position.blocked, self._unit_scores
        armies = {it: Army() for it in self._signs}
        score = self._impatience * _WAY_OPENED * bool(self.in_the_way & ~sum(position.walls))
        for unit in position.units:
            score += scores.get(unit) or self._unit_score(unit)
            armies[unit.seat].add(unit, unit.rays.reach(blocked))
        hostile = 0
        for other, army in armies.items():
            if army.twins:
                score += self._signs[other] * (_ALIVE + self._hand(position, other).score)
                hostile |= army.cover if other != seat else 0
        if seat != self.me:
            score = -score
        if armies[seat].twin_tiles & hostile:
            # Of two losing positions, prefer the one that a blocker could still save.
            return score - sum(FATAL if gap else 2 * FATAL for gap in position.threats_to(seat))
        if not (armies[self.me].twins and armies[self.foe].twins):
            return score + FATAL
        score += self._attacks(position, blocked, armies[seat], hostile)
        return score + self._forks(position, blocked, armies) if self._careful else score

    def _attacks(
        self, position: Position, blocked: Bitboard, own: Army, hostile: Bitboard
    ) -> float:
        """The score for twins' room to move, hanging creatures and threats."""
        cramp, their_cramp, loss, gain, victim = 0.0, 0.0, 0, 0, 0
        room, cover, weights = ~blocked | position.swamps, own.cover, self._weights
        for unit in position.units:
            is_own = unit.seat == position.seat
            if unit.is_twin and is_own:
                cramp += _CRAMPED[(unit.rays.first & room & ~hostile).bit_count()]
            elif unit.is_twin:
                their_cramp += _CRAMPED[(unit.rays.first & room & ~cover).bit_count()]
                victim = unit.seat if unit.at & cover else victim
            elif is_own and unit.at & hostile and CREATURES[unit.kind] > loss:
                loss = max(loss, at_stake(unit, position.units, CREATURES, blocked, cover))
            elif not is_own and unit.at & cover and CREATURES[unit.kind] > gain:
                gain = max(gain, at_stake(unit, position.units, CREATURES, blocked, hostile))
        score = weights["cramped"] * cramp + weights["their_cramped"] * their_cramp
        if not self._careful:
            return score + _CARELESS_THREAT * bool(victim) - loss / 3
        if victim:
            score += self._threat(position, victim)
        at_risk = loss * self._thrift(position.seat)
        gain_term, loss_term = ("gain_in_check", "loss_in_check") if victim else ("gain", "loss")
        return score + (weights[gain_term] * gain + weights[loss_term] * at_risk) / 100

    def _forks(self, position: Position, blocked: Bitboard, armies: dict[Seat, Army]) -> float:
        """The score for what each side of the duel could do to the other's twins next."""
        seat, weights = position.seat, self._weights
        rival = self.me + self.foe - seat
        mine, theirs = armies[seat], armies[rival]
        mine.look_out(blocked)
        theirs.look_out(blocked)
        my_hand, their_hand = self._hand(position, seat), self._hand(position, rival)
        risk = fork_risk(mine, my_hand, theirs, their_hand, blocked)
        chance = fork_risk(theirs, their_hand, mine, my_hand, blocked)
        defence = (
            weights["fork_tiles"] * risk.tiles
            + weights["checks"] * risk.checks
            + weights["fork"] * risk.blocked
            + weights["fatal_fork"] * risk.unblocked
            + weights["home_open"] * theirs.lines_into(self.homes[seat])
        )
        attack = (
            weights["their_fork_tiles"] * chance.tiles
            + weights["their_checks"] * chance.checks
            + weights["their_fork"] * chance.blocked
            + weights["their_fatal_fork"] * chance.unblocked
            + weights["their_home_open"] * mine.lines_into(self.homes[rival])
        )
        to_me, to_foe = (defence, attack) if seat == self.me else (attack, defence)
        caution = 1 - _RECKLESS * min(1, self._impatience)
        later_twins = max(len(mine.twins), 3) - max(len(theirs.twins), 3)
        return (
            weights["end_of_turn"] + weights["later_twin"] * later_twins + caution * to_me + to_foe
        )

    def _threat(self, position: Position, victim: Seat) -> float:
        needed = _HOPELESS
        for answer in self._answers(position, victim):
            gaps = answer.threats_to(victim)
            if not gaps:
                return self._weights[_THREATS[0]]
            if all(gaps):
                needed = min(needed, len(gaps))
        hand = position.holdings[victim - 1].hand
        held = sum(card is None or card in BLOCKERS for card in hand)
        if needed < _HOPELESS and needed <= held:
            return self._weights[_THREATS[needed]]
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
        value = self._weights[unit.kind] + self._weights["spell"] * len(unit.spells)
        nearness = _nearness(steps_to(unit.at, self.rings[unit.seat]))
        urge = self._impatience * (unit.seat == self.me)
        if unit.is_twin:
            value += urge * _TWIN_STEP * (min(nearness, -_IN_SIGHT) - self._apart)
        else:
            value *= self._thrift(unit.seat)
            value += _STEP * nearness + urge * _IMPATIENT_STEP * (nearness - self._apart)
        score = self._unit_scores[unit] = self._signs[unit.seat] * (value + self._noise())
        return score

    def _thrift(self, seat: Seat) -> float:
        """How much of their worth a seat's creatures keep."""
        return 1 - _SPENDTHRIFT * max(0, self._impatience - 1) * (seat == self.me)

    def _hand(self, position: Position, seat: Seat) -> Hand:
        resources = position.holdings[seat - 1]
        if (hand := self._hands.get(resources)) is None:
            hand = self._hands[resources] = read_hand(resources, self._settings, self._weights)
        return hand


def _nearness(steps: int) -> float:
    return -steps if steps < _FAR else _FAR * (_FAR / steps - 2)


def _nearest_rival(geometry: Geometry, position: Position) -> Seat:
    """The seat with the piece nearest to our twins. A twin counts as three steps further off.

    The next seat counts as nearer, so that nobody is left in peace while two others fight.
    """
    rings = geometry.rings(position.twins_of(position.seat))

    seats = sorted({unit.seat for unit in position.units})
    following = seats[(seats.index(position.seat) + 1) % len(seats)]

    def remoteness(unit: Unit) -> int:
        return steps_to(unit.at, rings) + 3 * unit.is_twin - _FEUD * (unit.seat == following)

    return min((unit for unit in position.units if unit.seat != position.seat), key=remoteness).seat
