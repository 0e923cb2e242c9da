"""Importing on first use, so that one game starts without the others, or without its own bot."""

import pkgutil
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial
from typing import Any, TypeVar

T = TypeVar("T")


def lazy(name: str) -> Callable[[], Any]:
    """A function that imports and returns 'package.module:NAME'."""
    return cache(partial(pkgutil.resolve_name, name))


class LazyMapping(Mapping[str, T]):
    def __init__(self, keys: Collection[str], load: Callable[[str], T]) -> None:
        self._keys = keys
        self._load = cache(load)

    def __getitem__(self, key: str) -> T:
        if key not in self._keys:
            raise KeyError(key)
        return self._load(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
