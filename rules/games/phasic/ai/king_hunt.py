"""Hunting a lone king: a forced mate if one can be found, and otherwise a tighter net."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest
from itertools import chain, islice
from math import inf
from operator import itemgetter

from rules.ai.budget import Budget, BudgetSpent
from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.ai.forces import AROUND
from rules.games.phasic.ai.mating_net import Hunter, HuntMove, Net
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import QUIET_LIMIT
from rules.games.phasic.field import Kind
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.spots import IN_OPPOSED, IN_SHIFTS, OFFSET, PLACES, Spot, Spots
from rules.games.phasic.state import State, opponent

# Each try for a mate: in how many more moves, and how many first and later casts it follows.
_TRIES = ((1, 12, 0), (2, 8, 3), (1, 60, 0), (2, 24, 6), (3, 10, 3), (3, 20, 5), (4, 12, 4))
_FOR_MATES = 0.6  # of the budget
_SHORTLIST = 40
_CASTS_A_UNIT = 60  # of work, to rate them
_NETS_KEPT = 500
_LAST_CALL = QUIET_LIMIT - 4  # from here on, an entry must start the count again
_FAR = 20  # the larger, the less it matters what is two steps from the king
# A low power makes one tight corner count for more than one roomy escape, which sets traps.
_HOPE = 0.3

_STEPS = [AROUND[cell] * IN_SHIFTS[phase] for cell, phase in PLACES]
_CAPTURES = [AROUND[cell] * IN_OPPOSED[phase] for cell, phase in PLACES]


def _two_steps(spot: Spot) -> Spots:
    spots = 0
    for step in each(_STEPS[spot]):
        spots |= _STEPS[step]
    return spots


_TWO_STEPS = [_two_steps(spot) for spot in range(len(PLACES))]


def hunt(state: State, budget: Budget) -> PhasicAction | None:
    """None unless the other side has only its king, and some action keeps the hunt going."""
    side, quarry = state.turn, opponent(state.turn)
    king = state.king(quarry)
    if king is None or any(state.spare_count(quarry, kind) for kind in Kind):
        return None
    hunters = frozenset((p.kind, p.cell, p.phase) for p in state.field if p.side == side)
    if len(hunters) + 1 < len(state.field):
        return None
    net, spot = Net(hunters, budget), OFFSET[king.phase] + king.cell
    entries = net.entries([kind for kind in Kind if state.spare_count(side, kind)])
    casts = _sound(net.moves + entries, spot)
    if casts and not casts[0].free & _STEPS[spot]:
        return _action(casts[0])
    if entries and len(state.earlier) >= _LAST_CALL:
        casts = [cast for cast in casts if not cast.before]
    casts = [cast for cast in casts if not (cast.before and _repeats(state, cast))]
    if not casts:
        return None
    chase = _Chase(budget)
    return _action(chase.mating(net, casts, spot) or chase.tightest(net, casts, spot))


def _action(cast: HuntMove) -> PhasicAction:
    return Move(*cast.before[1:], *cast.after[1:]) if cast.before else Enter(*cast.after)


def _repeats(state: State, cast: HuntMove) -> bool:
    """Whether a cast leads where the hunt has been, or lets the king draw by repetition."""
    after = advance(state, _action(cast))
    if after.layout in after.earlier[-2::-2]:
        return True
    twice = {layout for layout, count in Counter(after.earlier[-1::-2]).items() if count > 1}
    return bool(twice) and any(advance(after, it).layout in twice for it in legal_actions(after))


def _sound(casts: list[HuntMove], king: Spot) -> list[HuntMove]:
    """The legal casts that give away no piece and no stalemate, or just one that mates."""
    here, steps, captures = 1 << king, _STEPS[king], _CAPTURES[king]
    sound = []
    for cast in casts:
        if not (cast.barred & here or cast.loose & captures):
            if cast.free & steps:
                sound.append(cast)
            elif not cast.free & here:
                return [cast]
    return sound


def _by_escapes(casts: list[HuntMove], king: Spot, count: int) -> list[HuntMove]:
    steps = _STEPS[king]
    return nsmallest(
        count, casts, key=lambda it: ((it.calm & steps).bit_count() + 1) * it.slack**_HOPE
    )


def _rooms(casts: list[HuntMove], king: Spot) -> Iterator[float]:
    """How much room each cast leaves the king, nearby and in the long run. A mate leaves 0."""
    steps, beyond = _STEPS[king], _TWO_STEPS[king]
    for free, calm, slack, _, _, _, _ in casts:
        near = (calm & steps).bit_count() + bool(free & steps)
        yield near * ((calm & beyond).bit_count() + _FAR) * slack


def _hoped(rooms: list[float], cast: HuntMove) -> float:
    """A queen mates from afar, so she sets traps where lesser pieces must squeeze every escape."""
    # The king is taken to see a mate in one. Slack counts now too, or it is put off for ever.
    living = [(room * cast.slack) ** _HOPE for room in rooms if room]
    return sum(living) / max(len(living), 1)


class _Chase:
    """Looking ahead. Only the first cast may be an entry."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._nets: dict[frozenset[Hunter], Net] = {}

    def mating(self, net: Net, casts: list[HuntMove], king: Spot) -> HuntMove | None:
        """A cast that forces mate, whatever the king does."""
        part = self._budget.part(_FOR_MATES)
        with suppress(BudgetSpent):
            for moves, first, later in _TRIES:
                for cast in _by_escapes(casts, king, first):
                    if self._forces(self._after(net, cast), cast, king, moves, later, part):
                        return cast
        return None

    def tightest(self, net: Net, casts: list[HuntMove], king: Spot) -> HuntMove:
        """The cast that leaves least room, once the king has run and the hunters have followed."""
        rated = sorted(zip(_rooms(casts, king), casts, strict=True), key=itemgetter(0))
        least, choice = inf, rated[0][1]
        with suppress(BudgetSpent):
            for _, cast in islice(rated, _SHORTLIST):
                after = self._after(net, cast)
                rooms = [
                    min(_rooms(self._follow(after, reply, self._budget), reply), default=inf)
                    for reply in each(cast.free & _STEPS[king])
                ]
                room = _hoped(rooms, cast) if net.has_queen else sum(rooms)
                if room < least:
                    least, choice = room, cast
        return choice

    def _forces(
        self, net: Net, cast: HuntMove, king: Spot, moves: int, width: int, budget: Budget
    ) -> bool:
        """Whether `cast`, which made `net`, leads to mate within so many more moves."""
        replies = cast.free & _STEPS[king]
        for reply in chain(each(replies & cast.calm), each(replies & ~cast.calm)):
            casts = self._follow(net, reply, budget)
            if casts and not casts[0].free & _STEPS[reply]:
                continue
            if moves == 1 or not any(
                self._forces(self._after(net, it), it, reply, moves - 1, width, budget)
                for it in _by_escapes(casts, reply, width)
            ):
                return False
        return True

    def _follow(self, net: Net, king: Spot, budget: Budget) -> list[HuntMove]:
        budget.spend(1 + len(net.moves) / _CASTS_A_UNIT)
        return _sound(net.moves, king)

    def _after(self, net: Net, cast: HuntMove) -> Net:
        hunters = net.hunters - {cast.before} | {cast.after}
        if len(self._nets) >= _NETS_KEPT:
            self._nets.clear()
        return self._nets.setdefault(hunters, Net(hunters, self._budget))
