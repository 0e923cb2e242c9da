"""The controls of the position editor, as plain values. Each makes a `V`: a state, or a piece."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from viewer.table.panels import DrawSign

V = TypeVar("V", covariant=True)


@dataclass(frozen=True)
class Chip(Generic[V]):
    name: str
    is_on: bool
    make: Callable[[], V] | None  # None greys it out
    sign: DrawSign | None = None  # shown in place of its name
    tip: str = ""


@dataclass(frozen=True)
class Chips(Generic[V]):
    label: str
    chips: Sequence[Chip[V]]
    rows: int = 1


@dataclass(frozen=True)
class Flag(Generic[V]):
    label: str
    is_on: bool
    make: Callable[[bool], V]


@dataclass(frozen=True)
class Number(Generic[V]):
    label: str
    value: int
    allowed: range
    make: Callable[[int], V]
    sign: DrawSign | None = None  # for one of some `Piles`


@dataclass(frozen=True)
class Piles(Generic[V]):
    """How many there are of each kind of card or piece."""

    label: str
    piles: Sequence[Number[V]]


Field: TypeAlias = Chips[V] | Flag[V] | Number[V] | Piles[V]


@dataclass(frozen=True)
class Page(Generic[V]):
    title: str
    fields: Sequence[Field[V]]
    is_for_seat: bool = False  # whether it shows one seat at a time
