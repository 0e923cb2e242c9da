"""Attacks along rays, shared by the bots of games that are lost with one piece."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.ai.bitboards import Bitboard, Rays
from rules.core import Seat

Kind = TypeVar("Kind")


@dataclass(frozen=True, slots=True, eq=False)
class Attacker(Generic[Kind]):
    """A piece on a place. A game caches these, so they compare by identity."""

    seat: Seat
    kind: Kind
    at: Bitboard
    rays: Rays


def attacks_on(
    targets: Bitboard, seat: Seat, units: Iterable[Attacker[Kind]], blocked: Bitboard
) -> list[Bitboard]:
    """For each enemy line that attacks `targets`, the places where it could be blocked."""
    return [
        gap
        for unit in units
        if unit.seat != seat and unit.rays.reach(blocked) & targets
        for gap in unit.rays.gaps(targets, blocked)
    ]


def at_stake(
    prey: Attacker[Kind],
    units: Iterable[Attacker[Kind]],
    values: Mapping[Kind, int],
    blocked: Bitboard,
    guarded: Bitboard,
) -> int:
    """What the best capture of an attacked piece gains.

    A kind missing from `values`, such as a king, is assumed never to take a guarded piece.
    """
    value = values[prey.kind]
    if not prey.at & guarded:
        return value
    hunters = (unit for unit in units if unit.seat != prey.seat and unit.kind in values)
    costs = [values[unit.kind] for unit in hunters if unit.rays.reach(blocked) & prey.at]
    return max(0, value - min(costs, default=value))
