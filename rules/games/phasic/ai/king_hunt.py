"""Hunting a lone king: a forced mate if one can be found, and otherwise a tighter net."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest
from itertools import chain, islice
from math import inf
from operator import itemgetter
from random import Random

from rules.ai.budget import Budget, BudgetSpent
from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.ai.forces import AROUND
from rules.games.phasic.ai.mating_net import Hunter, HuntMove, Net
from rules.games.phasic.ai.repetition import Repetitions
from rules.games.phasic.ending import QUIET_LIMIT
from rules.games.phasic.field import Kind
from rules.games.phasic.spots import IN_OPPOSED, IN_SHIFTS, OFFSET, PLACES, Spot, Spots
from rules.games.phasic.state import State, opponent

# Each try for a mate: its length in moves, and how many first and later moves are tried.
_TRIES = ((1, 12, 0), (2, 8, 3), (1, 60, 0), (2, 24, 6), (3, 10, 3), (3, 20, 5), (4, 12, 4))
_FOR_TABLES, _FOR_FORMATION, _FOR_MATES = 0.05, 0.9, 0.5  # of what is left of the budget
_SHORTLIST = 40
_MOVES_PER_WORK = 60  # rating this many moves costs one unit of the budget
_NETS_KEPT = 500
_LAST_CALL = QUIET_LIMIT - 4  # from here on, an entry must start the count again
_FAR = 20  # the larger, the less it matters what is two steps from the king
# A power below 1 favours moves after which some replies are very bad, which sets traps.
_HOPE = 0.3

_STEPS = [AROUND[cell] * IN_SHIFTS[phase] for cell, phase in PLACES]
_CAPTURES = [AROUND[cell] * IN_OPPOSED[phase] for cell, phase in PLACES]


def _two_steps(spot: Spot) -> Spots:
    spots = 0
    for step in each(_STEPS[spot]):
        spots |= _STEPS[step]
    return spots


_TWO_STEPS = [_two_steps(spot) for spot in range(len(PLACES))]


def hunt(state: State, budget: Budget, rng: Random) -> PhasicAction | None:
    """The best action against a lone king. None if it is not alone, or no action is safe."""
    side, enemy = state.turn, opponent(state.turn)
    king = state.king(enemy)
    if king is None or any(state.spare_count(enemy, kind) for kind in Kind):
        return None
    hunters = frozenset((p.kind, p.cell, p.phase) for p in state.field if p.side == side)
    if len(hunters) + 1 < len(state.field):
        return None
    net, spot = Net(hunters, budget), OFFSET[king.phase] + king.cell
    entries = net.entries([kind for kind in Kind if state.spare_count(side, kind)])
    options = _safe_moves(net.moves + entries, spot)
    if options and not options[0].free & _STEPS[spot]:
        return _action(options[0])
    if entries and len(state.earlier) >= _LAST_CALL:
        options = [move for move in options if not move.before]
    repetitions = Repetitions(state)
    options = [it for it in options if not (it.before and repetitions.risked_by(_action(it)))]
    if not options:
        return None
    moves_left = (QUIET_LIMIT - len(state.earlier) - 1) // 2
    planned = net.queen and _with_queen(net, options, spot, moves_left, budget, rng)
    chase = _Chase(budget)
    # The queen makes the waiting moves, which leaves the formation as it is.
    waiting = [move for move in options if net.queen and move.before == net.queen] or options
    return _action(
        planned or chase.mating(net, options, spot) or chase.tightest(net, waiting, spot)
    )


def _with_queen(
    net: Net, options: list[HuntMove], king: Spot, moves_left: int, budget: Budget, rng: Random
) -> HuntMove | None:
    """A move after which the queen alone forces mate, or else one that improves her helpers."""
    from rules.games.phasic.ai import formation  # it needs numpy, which is slow to import

    mating = formation.mating(net, options, king, moves_left, budget.part(_FOR_TABLES))
    return mating or formation.regroup(net, options, king, budget.part(_FOR_FORMATION), rng)


def _action(move: HuntMove) -> PhasicAction:
    return Move(*move.before[1:], *move.after[1:]) if move.before else Enter(*move.after)


def _safe_moves(options: list[HuntMove], king: Spot) -> list[HuntMove]:
    """The legal moves that lose no piece and give no stalemate, or only a mate if there is one."""
    here, steps, captures = 1 << king, _STEPS[king], _CAPTURES[king]
    safe = []
    for move in options:
        if not (move.barred & here or move.loose & captures):
            if move.free & steps:
                safe.append(move)
            elif not move.free & here:
                return [move]
    return safe


def _by_escapes(options: list[HuntMove], king: Spot, count: int) -> list[HuntMove]:
    steps = _STEPS[king]
    return nsmallest(
        count, options, key=lambda it: ((it.calm & steps).bit_count() + 1) * it.slack**_HOPE
    )


def _rooms(options: list[HuntMove], king: Spot) -> Iterator[float]:
    """How much room each move leaves the king, nearby and in the long run. A mate leaves 0."""
    steps, beyond = _STEPS[king], _TWO_STEPS[king]
    for free, calm, slack, _, _, _, _ in options:
        near = (calm & steps).bit_count() + bool(free & steps)
        yield near * ((calm & beyond).bit_count() + _FAR) * slack


def _room_with_queen(rooms: list[float], move: HuntMove) -> float:
    """The king's average room over its replies, weighted to favour traps."""
    # The king is assumed to avoid a mate in one. Counting slack now stops endless waiting moves.
    living = [(room * move.slack) ** _HOPE for room in rooms if room]
    return sum(living) / max(len(living), 1)


class _Chase:
    """The look-ahead of a hunt. Only its first move may be an entry."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._nets: dict[frozenset[Hunter], Net] = {}

    def mating(self, net: Net, options: list[HuntMove], king: Spot) -> HuntMove | None:
        """A move that forces mate, whatever the king does."""
        part = self._budget.part(_FOR_MATES)
        with suppress(BudgetSpent):
            for moves, first, later in _TRIES:
                for move in _by_escapes(options, king, first):
                    if self._forces(self._after(net, move), move, king, moves, later, part):
                        return move
        return None

    def tightest(self, net: Net, options: list[HuntMove], king: Spot) -> HuntMove:
        """The move that leaves the king least room after its reply and the hunters' next move."""
        rated = sorted(zip(_rooms(options, king), options, strict=True), key=itemgetter(0))
        least, choice = inf, rated[0][1]
        with suppress(BudgetSpent):
            for _, move in islice(rated, _SHORTLIST):
                after = self._after(net, move)
                rooms = [
                    min(_rooms(self._follow(after, reply, self._budget), reply), default=inf)
                    for reply in each(move.free & _STEPS[king])
                ]
                room = _room_with_queen(rooms, move) if net.queen else sum(rooms)
                if room < least:
                    least, choice = room, move
        return choice

    def _forces(
        self, net: Net, move: HuntMove, king: Spot, moves: int, width: int, budget: Budget
    ) -> bool:
        """Whether `move`, which led to `net`, forces mate within `moves` more moves."""
        replies = move.free & _STEPS[king]
        for reply in chain(each(replies & move.calm), each(replies & ~move.calm)):
            options = self._follow(net, reply, budget)
            if options and not options[0].free & _STEPS[reply]:
                continue
            if moves == 1 or not any(
                self._forces(self._after(net, it), it, reply, moves - 1, width, budget)
                for it in _by_escapes(options, reply, width)
            ):
                return False
        return True

    def _follow(self, net: Net, king: Spot, budget: Budget) -> list[HuntMove]:
        budget.spend(1 + len(net.moves) / _MOVES_PER_WORK)
        return _safe_moves(net.moves, king)

    def _after(self, net: Net, move: HuntMove) -> Net:
        hunters = net.hunters - {move.before} | {move.after}
        if len(self._nets) >= _NETS_KEPT:
            self._nets.clear()
        return self._nets.setdefault(hunters, Net(hunters, self._budget))
