"""Pieces that capture along rays, in a game that is lost with a king or the like."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.ai.bitboards import Bitboard, Rays
from rules.core import Seat

Kind = TypeVar("Kind")


@dataclass(frozen=True, slots=True, eq=False)
class Attacker(Generic[Kind]):
    """A piece on a place. A game makes each once, so they compare by identity."""

    seat: Seat
    kind: Kind
    at: Bitboard
    rays: Rays


def attacks_on(
    targets: Bitboard, seat: Seat, units: Iterable[Attacker[Kind]], blocked: Bitboard
) -> list[Bitboard]:
    """For each line on which the others attack a seat's `targets`, where it could be blocked."""
    return [
        gap
        for unit in units
        if unit.seat != seat and unit.rays.reach(blocked) & targets
        for gap in unit.rays.gaps(targets, blocked)
    ]


def at_stake(
    prey: Attacker[Kind],
    units: Iterable[Attacker[Kind]],
    worths: Mapping[Kind, int],
    blocked: Bitboard,
    guarded: Bitboard,
) -> int:
    """What the best capture of an attacked piece gains.

    A kind that has no worth is too dear to lose, so it dares not take a guarded piece.
    """
    worth = worths[prey.kind]
    if not prey.at & guarded:
        return worth
    hunters = (unit for unit in units if unit.seat != prey.seat and unit.kind in worths)
    costs = [worths[unit.kind] for unit in hunters if unit.rays.reach(blocked) & prey.at]
    return max(0, worth - min(costs, default=worth))
