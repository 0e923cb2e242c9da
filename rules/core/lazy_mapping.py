"""A table of classes that are imported on first use, so that one game starts without the others."""

import pkgutil
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


class LazyMapping(Mapping[str, T]):
    def __init__(self, places: Mapping[str, str], make: Callable[[Any], T] = lambda it: it) -> None:
        """`places` are written 'module:Class', and `make` turns that class into the value."""
        self._places = places
        self._fetch = cache(lambda place: make(pkgutil.resolve_name(place)))

    def __getitem__(self, key: str) -> T:
        return self._fetch(self._places[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
