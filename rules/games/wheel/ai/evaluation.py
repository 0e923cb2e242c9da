"""What a position is worth at the end of a turn. A Piece Counter is 100."""

from rules.ai.attacks import at_stake
from rules.ai.bitboards import Places, each, steps_to, union
from rules.ai.bot import EASY, HARD, Thought
from rules.ai.turn_search import FATAL, MATE, shares
from rules.core.seats import Seat
from rules.games.wheel.ai.geometry import Atlas, Unit, own_ground, places_of
from rules.games.wheel.ai.position import Purse, Sketch, supply
from rules.games.wheel.ai.strikes import FIGHTERS, strikes
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import Kind
from rules.games.wheel.shop import CC_A_TURN, PC_A_TURN, USUAL_PRICES
from rules.games.wheel.state import State

# Each is a little under its price: counters can still become anything, anywhere.
WORTH = {Kind.PAWN: 88, Kind.KNIGHT: 280, Kind.BISHOP: 270, Kind.ROOK: 480}

_WAR_CHEST = 8  # the counters that are worth saving for one attack
_SURPLUS = 0.7  # what any more are worth
_STEP_AWAY = {Kind.PAWN: 1, Kind.KNIGHT: 7, Kind.BISHOP: 3, Kind.ROOK: 3, Kind.KING: 0}
_OPEN_CORNER = 22  # an empty square from which a pawn would attack the king
_OPEN_POST = 30  # without `rest`: the same, or one from which a knight would
_MENACE = 16  # for each counter of a side that has, or can get, a foothold by the king
_CRAMPED = (45, 22, 10, 4, 0)  # by a king's safe steps
_CHECK = (220, 110, 60, 35, 20)


class Judge:
    """Judges for `me`, and for the `foe` who wants the opposite.

    For `easy` it sees attacks on kings, and little else that is coming. Only for `hard` does it
    know that a Grin can build a king's way out.
    """

    def __init__(self, state: State, atlas: Atlas, start: Sketch, thought: Thought) -> None:
        self._terms, self._atlas, self._rng = state.terms, atlas, thought.rng
        self._wary = thought.level != EASY
        self.me = start.seat
        self.homes = {seat: _home(start, seat) for seat in state.seats}
        mine = atlas.rings(start.kings_of(self.me) or self.homes[self.me])
        self.foe = _nearest_rival(state, start, mine)
        rivals = sum(u.at for u in start.units if u.is_king and u.seat != self.me)
        self.rings = dict.fromkeys(state.seats, mine)  # around what each seat is after
        self.rings[self.me] = atlas.rings(
            start.kings_of(self.foe) or rivals or self.homes[self.foe]
        )
        fringe = places_of(state.wheel.fringe()) if thought.level == HARD else 0
        self.buildable = {
            seat: fringe if supply(state, seat, Card.GRIN, CC_A_TURN) else 0 for seat in state.seats
        }
        self._shares = shares(state.seats, self.me, self.foe)
        self._crowned = {unit.seat for unit in start.units if unit.is_king}
        prices = state.terms.prices
        self._pc = 100 * min(1, max(USUAL_PRICES[kind] / prices[kind] for kind in FIGHTERS))
        self._king = 2_000 + self._pc * prices[Kind.KING]
        self._standings: dict[Unit, float] = {}
        self._savings: dict[tuple[Seat, Purse], float] = {}

    def rival(self, seat: Seat) -> Seat:
        """The other side of the duel."""
        return self.foe if seat == self.me else self.me

    def quarry(self, sketch: Sketch) -> Places:
        """The king that the seat on turn is after, if there is one."""
        kings = sketch.kings_of(self.rival(sketch.seat))
        return kings & -kings

    def worth(self, sketch: Sketch) -> float:
        """For the seat on turn, if it did no more."""
        seat = sketch.seat
        if sketch.winner:
            return 2 * FATAL if sketch.winner == seat else -100 * FATAL
        rival, occupied, standings = self.rival(seat), sketch.occupied, self._standings
        score, own, cover, hostile, kings, quarry = 0.0, 0, 0, 0, 0, 0
        for unit in sketch.units:
            score += standings.get(unit) or self._standing(unit)
            if unit.seat == seat:
                own |= unit.at
                cover |= unit.rays.reach(occupied)
                if unit.is_king:
                    kings |= unit.at
            else:
                hostile |= unit.rays.reach(occupied)
                if unit.is_king and unit.seat == rival:
                    quarry = unit.at
        for side in (seat, rival):
            key = side, sketch.purses[side - 1]
            score += self._savings.get(key) or self._saving(*key)
        if seat != self.me:
            score = -score
        score += self._exchanges(sketch, occupied, own, cover, hostile)
        score -= self._peril(sketch, seat, kings & -kings, occupied, own, hostile)
        score += self._peril(sketch, rival, quarry, occupied, occupied ^ own, cover)
        exposed = kings & hostile or not self._terms.rest
        if exposed and (dangers := self.dangers(sketch, seat, occupied)):
            return score - FATAL * dangers
        if quarry & cover:
            return score + self._check(sketch, rival, quarry, occupied)
        knocked_out = not quarry and kings and {seat, rival} <= self._crowned
        return score + FATAL if knocked_out else score

    def dangers(self, sketch: Sketch, seat: Seat, occupied: Places) -> float:
        """How many ways the others have to take a seat's king, counting double what is sure."""
        kings, count = sketch.kings_of(seat), 0.0
        for unit in sketch.units:
            if unit.seat != seat and unit.rays.reach(occupied) & kings:
                count += 3 if unit.facing.first & kings else 2 if unit.rays.first & kings else 1
        if kings and not self._terms.rest:
            rivals = self._shares if seat == self.me else (self.me,)
            for other in rivals:
                if other != seat:
                    pc, held = sketch.purses[other - 1]
                    purse, prices = Purse(pc + PC_A_TURN, held), self._terms.prices
                    ways = strikes(sketch, other, purse, kings & -kings, self._atlas, prices)
                    count += sum(0.7 + strike.posts.bit_count() / 10 for strike in ways)
        return count

    def _exchanges(
        self, sketch: Sketch, occupied: Places, own: Places, cover: Places, hostile: Places
    ) -> float:
        loss = gain = 0
        if attacked := own & hostile | occupied & ~own & cover:
            for unit in sketch.units:
                if unit.at & attacked and not unit.is_king:
                    if unit.at & own:
                        loss = max(loss, at_stake(unit, sketch.units, WORTH, occupied, cover))
                    else:
                        gain = max(gain, at_stake(unit, sketch.units, WORTH, occupied, hostile))
        if not self._terms.rest:  # a new pawn takes at once
            posts = sketch.footholds(self.rival(sketch.seat), self._atlas)
            for unit in sketch.units:
                officer = unit.at & own and not unit.is_king and unit.kind is not Kind.PAWN
                if officer and self._atlas.rays(Kind.PAWN, unit.at).first & posts:
                    loss = max(loss, WORTH[unit.kind] - WORTH[Kind.PAWN])
        return gain / 6 - loss * (0.85 if self._wary else 0.3)

    def _peril(
        self, sketch: Sketch, seat: Seat, king: Places, occupied: Places, own: Places, fire: Places
    ) -> float:
        """How open a seat's king is, or the home that it is saving to put a king in."""
        atlas, at = self._atlas, king or self.homes[seat]
        empty = sketch.present & ~occupied
        posts = atlas.rays(Kind.PAWN, at).first
        if self._terms.rest:
            peril = _OPEN_CORNER * (posts & empty).bit_count()
        else:
            posts |= atlas.rays(Kind.KNIGHT, at).first
            peril = _OPEN_POST * (posts & empty).bit_count()
        around = atlas.rays(Kind.KING, at).first
        if not king:
            return peril + _OPEN_CORNER * (around & empty).bit_count()
        peril += _CRAMPED[min(4, (around & empty & ~fire).bit_count())]
        if atlas.spread(around) & (fire & empty | occupied ^ own):
            attacker = sketch.purses[self.rival(seat) - 1]
            peril += _MENACE * (2 + min(attacker.pc, _WAR_CHEST))
        return peril

    def _check(self, sketch: Sketch, victim: Seat, king: Places, occupied: Places) -> int:
        """A new pawn can block any slide, so only what attacks from next door holds a king."""
        grip = own = defence = 0
        checkers = []
        for unit in sketch.units:
            if unit.seat != victim:
                grip |= unit.rays.first
                if unit.rays.first & king:
                    checkers.append(unit.at)
            else:
                own |= unit.at
                defence |= 0 if unit.is_king else unit.rays.reach(occupied)
        if not checkers or not self._wary:
            return _CHECK[-1] if self._wary else _CHECK[1]
        ground = sketch.present | self.buildable[victim]
        exits = (self._atlas.rays(Kind.KING, king).first & ground & ~own & ~grip).bit_count()
        exits += len(checkers) == 1 and bool(checkers[0] & defence)
        return _CHECK[min(exits, 4)] if exits else MATE

    def _standing(self, unit: Unit) -> float:
        steps = steps_to(unit.at, self.rings[unit.seat])
        worth = WORTH.get(unit.kind, self._king) - _STEP_AWAY[unit.kind] * (max(steps, 2) - 7)
        if unit.kind is Kind.PAWN and unit.at & own_ground(unit.seat):
            worth = WORTH[Kind.PAWN]  # at home it is a guard, and has no cause to march
        # A little whim keeps games apart, and two careful players out of a rut.
        whim = self._rng.random() * (4 if self._wary else 40)
        standing = self._standings[unit] = self._shares[unit.seat] * (worth + whim)
        return standing

    def _saving(self, seat: Seat, purse: Purse) -> float:
        """A seat with no king has a use for every counter."""
        surplus = max(0, purse.pc - _WAR_CHEST) if seat in self._crowned else 0
        worth = 1 + self._pc * (purse.pc - surplus * (1 - _SURPLUS))
        worth += sum(WORTH.get(kind, self._king / 2) for kind in purse.held)
        saving = self._savings[seat, purse] = self._shares[seat] * worth
        return saving


def _home(sketch: Sketch, seat: Seat) -> Places:
    """The free square at the back corner of a seat's board, which takes the fewest guards."""
    free = sketch.present & ~sketch.occupied
    ground = free & own_ground(seat) or free or sketch.present or 1
    return max(each(ground))


def _nearest_rival(state: State, sketch: Sketch, rings: list[Places]) -> Seat:
    """Whoever has come nearest to our king; failing that, the next seat that has a king."""
    me = sketch.seat
    near = union(rings[:5])

    def remoteness(seat: Seat) -> tuple[int, bool, int]:
        steps = steps_to(sketch.pieces_of(seat) & near, rings)
        return steps, not sketch.kings_of(seat), (seat - me) % len(state.seats)

    return min((seat for seat in state.seats if seat != me), key=remoteness)
