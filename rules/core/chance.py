"""Randomness as a pure function of a seed and a count, so that nothing can be re-rolled."""

import hashlib
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def stable_hash(*parts: object) -> int:
    """A large number that depends on `parts` alone, on every system and in every release."""
    digest = hashlib.blake2b(" ".join(map(str, parts)).encode(), digest_size=16).digest()
    return int.from_bytes(digest)


def draw(odds: Mapping[T, int], seed: int, earlier_outcomes: int) -> T:
    ticket = stable_hash("chance", seed, earlier_outcomes) % sum(odds.values())
    for outcome in sorted(odds, key=str):
        ticket -= odds[outcome]
        if ticket < 0:
            return outcome
    raise AssertionError("the ticket is below the sum of the odds")
