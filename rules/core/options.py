"""A game's options: one declaration serves the record, `--set` and the menu."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rules.core.errors import BadSetup
from rules.core.text import quote, series, whole_number, words

T = TypeVar("T")

TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option(Generic[T]):
    key: str
    label: str
    help: str
    default: str
    read: Callable[[str], T]  # raises BadSetup
    write: Callable[[T], str] = str  # the canonical spelling, with nothing left to a default
    choices: tuple[str, ...] = ()  # what the menu offers; with none, the value is typed
    # Turns what a player gave, such as a file's name, into the value's text. Records never get
    # this: they hold the value itself, and opening one must not read other files.
    fetch: Callable[[str], str] = str
    # Like `fetch`, for a value that is made up on request: from the text, the players and the seed.
    generate: Callable[[str, int, int], str] | None = None
    follows: str = ""  # the key of another option, whose value this one takes when left blank


@dataclass(frozen=True)
class Preset:
    """A named way to play, for the menu. A game's first preset is the one offered first."""

    title: str
    help: str
    headers: Mapping[str, str] = field(default_factory=dict)


def flag(key: str, label: str, help: str) -> Option[bool]:
    """An option that is off unless it is turned on."""
    choices = "false", "true"
    return Option(key, label, help, "false", read_flag, lambda on: str(on).lower(), choices)


def choice(key: str, label: str, help: str, *choices: str) -> Option[str]:
    """An option that is one of a few words, the first by default."""
    return Option(key, label, help, choices[0], lambda text: one_of(text, choices), str, choices)


def number(key: str, label: str, help: str, default: int, most: int | None = None) -> Option[int]:
    """An option that is a whole number, 0 or more."""
    return Option(key, label, help, str(default), lambda text: read_number(text, 0, most))


def one_of(text: str, choices: Collection[str]) -> str:
    if text.lower() not in choices:
        raise BadSetup(f"{quote(text)} is not {series(choices, 'or')}")
    return text.lower()


def read_flag(text: str) -> bool:
    if text.lower() not in TRUTH:
        raise BadSetup(f"{quote(text)} is neither true nor false")
    return TRUTH[text.lower()]


def read_number(text: str, least: int | None = None, most: int | None = None) -> int:
    value = whole_number(text)
    if value is None:
        raise BadSetup(f"{quote(text)} is not a whole number")
    if least is not None and value < least:
        raise BadSetup(f"{value} is too low: the least is {least}")
    if most is not None and value > most:
        raise BadSetup(f"{value} is past the limit of {most:,}")
    return value


def read_counts(text: str, names: Collection[str], least: int = 0) -> dict[str, int]:
    """A list such as `fish:3 snake:4`, in which each of `names` may stand once."""
    counts: dict[str, int] = {}
    for item in words(re.sub(r" ?: ?", ":", text)):
        name, colon, count = item.partition(":")
        if not colon:
            raise BadSetup(f"{quote(item)} should be NAME:NUMBER")
        if one_of(name, names) in counts:
            raise BadSetup(f"{name} is named twice")
        try:
            counts[name] = read_number(count, least)
        except BadSetup as error:
            raise BadSetup(f"for {name}, {error}") from None
    return counts


def write_counts(counts: Mapping[str, int]) -> str:
    return " ".join(f"{name}:{count}" for name, count in counts.items())
