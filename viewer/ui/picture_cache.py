"""Caches of pictures that grow with the screen, so that all can be emptied after a large print."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

_Recipe = ParamSpec("_Recipe")
_Made = TypeVar("_Made")

_emptiers: list[Callable[[], None]] = []


def picture_cache(count: int) -> Callable[[Callable[_Recipe, _Made]], Callable[_Recipe, _Made]]:
    """Keep the last `count` results, until `forget_pictures`."""

    def decorate(make: Callable[_Recipe, _Made]) -> Callable[_Recipe, _Made]:
        cached = lru_cache(count)(make)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[_Recipe, _Made], cached)

    return decorate


def forget_pictures() -> None:
    for empty in _emptiers:
        empty()
