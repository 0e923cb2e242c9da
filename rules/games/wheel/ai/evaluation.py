"""How the computer rates a position at the end of a turn. A Piece Counter is worth 100."""

from rules.ai.attacks import at_stake
from rules.ai.bitboards import Bitboard, each, steps_to, union
from rules.ai.bot import EASY, SearchLimits
from rules.ai.turn_search import FATAL, MATE, seat_weights
from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.wheel.ai.geometry import Geometry, Unit, own_ground
from rules.games.wheel.ai.position import Position, Resources
from rules.games.wheel.ai.strikes import FIGHTERS, strikes
from rules.games.wheel.pieces import Kind
from rules.games.wheel.shop import USUAL_PRICES
from rules.games.wheel.state import State

# Each is a little under its price: counters can still become anything, anywhere.
VALUES = {Kind.PAWN: 88, Kind.KNIGHT: 280, Kind.BISHOP: 270, Kind.ROOK: 480}

_WAR_CHEST = 8  # the counters that are worth saving for one attack
_KING_TERMS = ("open_post", "open_side", "cramped", "foothold", "counter_at_hand", "intruder")
_CRAMPED = (1, 0.5, 0.22, 0.09, 0)  # indexed by a king's safe steps
_FAR = 9  # steps from the king, beyond which one more makes no difference to a piece's worth
_STEP = 2  # for any step, so that a piece sets out at all
_GRIN = 5  # so that none is played for nothing
_CHECK = (0, 1, 0.55, 0.32, 0.18)  # indexed by the ways out of it


class Evaluator:
    """Scores positions for `me` against one rival, the `foe`.

    For `easy` it sees attacks on kings, and little else that is coming.
    """

    def __init__(
        self,
        state: State,
        weights: Weights,
        geometry: Geometry,
        start: Position,
        limits: SearchLimits,
        whim: int = 0,
    ) -> None:
        """`whim` is the noise in a piece's score while the foe is far from our king."""
        self._settings, self._geometry, self._rng = state.settings, geometry, limits.rng
        self._weights, self._careful = weights, limits.level != EASY
        self.me = start.seat
        self.homes = {seat: _home(start, seat) for seat in state.seats}
        mine = geometry.rings(start.kings_of(self.me) or self.homes[self.me])
        self.foe = _nearest_rival(state, start, mine)
        rivals = sum(u.at for u in start.units if u.is_king and u.seat != self.me)
        self.rings = dict.fromkeys(state.seats, mine)  # around what each seat is after
        self.rings[self.me] = geometry.rings(
            start.kings_of(self.foe) or rivals or self.homes[self.foe]
        )
        is_calm = start.kings_of(self.me) and not start.pieces_of(self.foe) & union(mine[:6])
        self._noise = max(4 if self._careful else 40, whim if is_calm else 0)
        self._signs = seat_weights(state.seats, self.me, self.foe)
        self._crowned = {unit.seat for unit in start.units if unit.is_king}
        prices = state.settings.prices
        self._pc = 100 * min(1, max(USUAL_PRICES[kind] / prices[kind] for kind in FIGHTERS))
        self._king = 2_000 + self._pc * prices[Kind.KING]
        # The weights were fitted at the usual prices, and a piece is worth what it took to buy.
        self._values: dict[str, float] = {
            kind: weights[kind] * self._pc / 100 * prices[kind] / USUAL_PRICES[kind]
            for kind in FIGHTERS
        }
        self._king_weights = [[weights[it + term] for term in _KING_TERMS] for it in ("", "their_")]
        self._unit_scores: dict[Unit, float] = {}
        self._hand_scores: dict[tuple[Seat, Resources], float] = {}

    def rival(self, seat: Seat) -> Seat:
        """The other side of the duel."""
        return self.foe if seat == self.me else self.me

    def enemy_king(self, position: Position) -> Bitboard:
        """The king that the seat on turn is after, if there is one."""
        kings = position.kings_of(self.rival(position.seat))
        return kings & -kings

    def evaluate(self, position: Position) -> float:
        """The score for the seat on turn, if its turn ended now."""
        seat = position.seat
        if position.winner:
            return 2 * FATAL if position.winner == seat else -100 * FATAL
        rival, occupied, scores = self.rival(seat), position.occupied, self._unit_scores
        score, own, cover, hostile, kings, enemy_king = 0.0, 0, 0, 0, 0, 0
        for unit in position.units:
            score += scores.get(unit) or self._unit_score(unit)
            if unit.seat == seat:
                own |= unit.at
                cover |= unit.rays.reach(occupied)
                if unit.is_king:
                    kings |= unit.at
            else:
                hostile |= unit.rays.reach(occupied)
                if unit.is_king and unit.seat == rival:
                    enemy_king = unit.at
        for side in (seat, rival):
            key = side, position.holdings[side - 1]
            score += self._hand_scores.get(key) or self._hand_score(*key)
        if seat != self.me:
            score = -score
        score += self._exchanges(position, occupied, own, cover, hostile)
        score += self._weights["end_of_turn"]
        score += self._king_safety(position, seat, kings & -kings, occupied, own, hostile)
        score += self._king_safety(position, rival, enemy_king, occupied, occupied ^ own, cover)
        exposed = kings & hostile or not self._settings.rest
        if exposed and (dangers := self.dangers(position, seat, occupied)):
            return score - FATAL * dangers
        if enemy_king & cover:
            return score + self._check(position, rival, enemy_king, occupied)
        knocked_out = not enemy_king and kings and {seat, rival} <= self._crowned
        return score + FATAL if knocked_out else score

    def dangers(self, position: Position, seat: Seat, occupied: Bitboard) -> float:
        """How many ways the others have to take a seat's king. Surer ways count for more."""
        kings, count = position.kings_of(seat), 0.0
        for unit in position.units:
            if unit.seat != seat and unit.rays.reach(occupied) & kings:
                count += 3 if unit.facing.first & kings else 2 if unit.rays.first & kings else 1
        if kings and not self._settings.rest:
            rivals = self._signs if seat == self.me else (self.me,)
            for other in rivals:
                if other != seat:
                    resources = position.holdings[other - 1].with_income()
                    prices = self._settings.prices
                    ways = strikes(
                        position, other, resources, kings & -kings, self._geometry, prices
                    )
                    count += sum(0.7 + strike.posts.bit_count() / 10 for strike in ways)
        return count

    def _exchanges(
        self,
        position: Position,
        occupied: Bitboard,
        own: Bitboard,
        cover: Bitboard,
        hostile: Bitboard,
    ) -> float:
        loss = gain = 0
        if attacked := own & hostile | occupied & ~own & cover:
            for unit in position.units:
                if unit.at & attacked and not unit.is_king:
                    is_own = unit.at & own
                    guarded = cover if is_own else hostile
                    if unit.kind is Kind.PAWN and unit.at & guarded:
                        continue  # nothing is cheaper, so nothing gains by taking it
                    stake = at_stake(unit, position.units, VALUES, occupied, guarded)
                    loss, gain = (max(loss, stake), gain) if is_own else (loss, max(gain, stake))
        if not self._settings.rest:  # a new pawn takes at once
            posts = position.footholds(self.rival(position.seat), self._geometry)
            for unit in position.units:
                officer = unit.at & own and not unit.is_king and unit.kind is not Kind.PAWN
                if officer and self._geometry.rays(Kind.PAWN, unit.at).first & posts:
                    loss = max(loss, VALUES[unit.kind] - VALUES[Kind.PAWN])
        weights = self._weights
        return (weights["gain"] * gain + weights["loss"] * loss / (1 if self._careful else 3)) / 100

    def _king_safety(
        self,
        position: Position,
        seat: Seat,
        king: Bitboard,
        occupied: Bitboard,
        own: Bitboard,
        fire: Bitboard,
    ) -> float:
        """The score for how open a king is, or the home that its seat is saving to put one in."""
        geometry, at = self._geometry, king or self.homes[seat]
        weights = self._king_weights[seat != position.seat]
        open_post, open_side, cramped, foothold, counter, intruder = weights
        empty = position.present & ~occupied
        posts = geometry.rays(Kind.PAWN, at).first  # from which a new piece would attack
        if not self._settings.rest:
            posts |= geometry.rays(Kind.KNIGHT, at).first
        score = open_post * (posts & empty).bit_count()
        around = geometry.rays(Kind.KING, at).first
        if not king:
            return score + open_post * (around & empty).bit_count()
        score += open_side * (around & empty & ~posts).bit_count()
        score += cramped * _CRAMPED[min(4, (around & empty & ~fire).bit_count())]
        court = geometry.spread(around)
        if court & (fire & empty | occupied ^ own):
            attacker = position.holdings[self.rival(seat) - 1]
            score += foothold + counter * min(attacker.pc, _WAR_CHEST)
            score += intruder * min(4, (court & (occupied ^ own)).bit_count())
        return score

    def _check(self, position: Position, victim: Seat, king: Bitboard, occupied: Bitboard) -> float:
        """The value of a check. A new pawn can block a slide, so only adjacent attackers count."""
        grip = own = defence = 0
        checkers = []
        for unit in position.units:
            if unit.seat != victim:
                grip |= unit.rays.first
                if unit.rays.first & king:
                    checkers.append(unit.at)
            else:
                own |= unit.at
                defence |= 0 if unit.is_king else unit.rays.reach(occupied)
        if not checkers or not self._careful:
            return self._weights["check_from_afar" if self._careful else "check"]
        ground = position.present | position.buildable(victim, self._geometry)
        exits = (self._geometry.rays(Kind.KING, king).first & ground & ~own & ~grip).bit_count()
        exits += len(checkers) == 1 and bool(checkers[0] & defence)
        return self._weights["check"] * _CHECK[min(exits, 4)] if exits else MATE

    def _unit_score(self, unit: Unit) -> float:
        steps = steps_to(unit.at, self.rings[unit.seat])
        weights = self._weights
        value = self._values.get(unit.kind, self._king)
        if unit.kind is Kind.PAWN and unit.at & own_ground(unit.seat):
            value += weights["pawn_at_home"]  # there it is a guard, and has no cause to march
        elif not unit.is_king:
            value += -_STEP * steps + weights[f"step_of_{unit.kind}"] * (
                _FAR - min(max(steps, 2), _FAR)
            )
        # A little noise varies the games, and stops two bots from repeating moves.
        noise = self._rng.random() * self._noise
        score = self._unit_scores[unit] = self._signs[unit.seat] * (value + noise)
        return score

    def _hand_score(self, seat: Seat, resources: Resources) -> float:
        """The value of counters and spare pieces. A seat with no king needs every counter."""
        surplus = max(0, resources.pc - _WAR_CHEST) if seat in self._crowned else 0
        counters = self._weights["counter"] * (resources.pc - surplus)
        value = 1 + self._pc / 100 * (counters + self._weights["surplus_counter"] * surplus)
        value += _GRIN * resources.grins
        value += sum(self._values.get(kind, self._king / 2) for kind in resources.held)
        score = self._hand_scores[seat, resources] = self._signs[seat] * value
        return score


def _home(position: Position, seat: Seat) -> Bitboard:
    """The free square at the back corner of a seat's board, which takes the fewest guards."""
    free = position.present & ~position.occupied
    ground = free & own_ground(seat) or free or position.present or 1
    return max(each(ground))


def _nearest_rival(state: State, position: Position, rings: list[Bitboard]) -> Seat:
    """Whoever has come nearest to our king; failing that, the next seat that has a king."""
    me = position.seat
    near = union(rings[:5])

    def remoteness(seat: Seat) -> tuple[int, bool, int]:
        steps = steps_to(position.pieces_of(seat) & near, rings)
        return steps, not position.kings_of(seat), (seat - me) % len(state.seats)

    return min((seat for seat in state.seats if seat != me), key=remoteness)
