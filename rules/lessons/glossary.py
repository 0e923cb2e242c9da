"""Every test and event that a game's lessons can name, for `teach GAME --conditions`."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from rules.core import AnyGame
from rules.lessons.conditions import event_kinds
from rules.registry import MANIFESTS

_COMMON = {
    "did WORDS": "one of the learner’s actions begins with these words",
    "event KIND FIELD...": "an action of anyone’s caused such an event",
    "won": "the game is over, and the learner has won or shares the win",
    "lost": "the game is over, and another seat has won",
    "drawn": "the game is over, and nobody has won",
    "over": "the game is over",
}
_PLAIN = {bool: "true|false", int: "NUMBER"}
_DEEPEST = 2  # dots in a field's name


def glossary(game: AnyGame) -> Iterator[str]:
    meanings = {**_COMMON, **MANIFESTS[game.key].syllabus().meanings}
    width = max(map(len, meanings))
    yield f"The tests of {game.title}, and when each holds:"
    yield from (f"  {usage:{width}}  {meaning}" for usage, meaning in meanings.items())
    yield ""
    yield "Its events, and their fields. A field with no value holds if it is there and not empty:"
    for name, kind in sorted(event_kinds(game).items()):
        yield f"  event {name}"
        yield from (f"      {term}" for term in _terms(kind, ""))


def _terms(kind: Any, prefix: str) -> Iterator[str]:
    hints = get_type_hints(kind)
    for name in (it.name for it in fields(kind)) if is_dataclass(kind) else kind._fields:
        yield from _term(prefix + name, hints[name])


def _term(path: str, hint: Any) -> Iterator[str]:
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    kind, *others = (it for it in kinds if it is not NoneType)
    if isinstance(kind, type) and issubclass(kind, Enum):
        words = (str(it).lower().replace(" ", "?") for each in (kind, *others) for it in each)
        yield f"{path}={'|'.join(word.replace(',', '?') for word in words)}"
    elif kind in _PLAIN:
        yield f"{path}={_PLAIN[kind]}"
    elif is_dataclass(kind) or hasattr(kind, "_fields"):
        has_name = "__str__" in vars(kind)
        yield f"{path}=NAME" if has_name else path
        if path.count(".") < _DEEPEST - has_name:
            yield from _terms(kind, f"{path}.")
    else:
        yield path
