"""Sets of small numbers, such as squares, kept as the bits of an integer."""

from collections.abc import Iterator


def each(mask: int) -> Iterator[int]:
    """The members, from the lowest."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
