"""The player's settings, kept as JSON."""

import json
import math
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from rules.ai.levels import SECONDS
from rules.core import BadFile
from rules.core.options import TRUTH
from rules.core.text import quote, series
from rules.formats import files
from viewer.storage import paths
from viewer.storage.json_files import write_json

FORMAT = 1
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": math.inf}
GRAPHICS = ("auto", "draft", "lit")
THEMES = ("dark", "light")
SCALES = (0.75, 0.9, 1, 1.25, 1.5, 1.75, 2)  # those offered. A file may hold any in between.
_LONGEST_THINKING = 600


def _seconds(word: str) -> float | None:
    try:
        return float(word) if 0 < float(word) <= _LONGEST_THINKING else None
    except ValueError:
        return None


def _scale(word: str) -> float | None:
    try:
        return float(word) if SCALES[0] <= float(word) <= SCALES[-1] else None
    except ValueError:
        return None


def _size(word: str) -> tuple[int, int] | None:
    """Any two counts will do, since the window keeps to what its display can show."""
    found = re.fullmatch(r"\[?([0-9]{1,20}) *[,x] *([0-9]{1,20})\]?", word)
    return (int(found[1]), int(found[2])) if found else None


# How to read a setting's value in lower case (None if it is bad), and what it may be.
_Reader: TypeAlias = tuple[Callable[[str], object], str]
_SWITCH: _Reader = TRUTH.get, "true or false"


def _one_of(choices: Collection[str]) -> _Reader:
    return lambda word: word if word in choices else None, series(choices, "or")


_SETTINGS: dict[str, _Reader] = {
    "animation": _one_of(SPEEDS),
    **dict.fromkeys(("sound", "coach", "danger", "flat", "log", "map", "legend"), _SWITCH),
    "thinking": (_seconds, f"a number of seconds, above 0 and up to {_LONGEST_THINKING}"),
    "theme": _one_of(THEMES),
    "graphics": _one_of(GRAPHICS),
    "scale": (_scale, f"a number from {SCALES[0]} to {SCALES[-1]}"),
    "full_screen": _SWITCH,
    "window": (_size, "a width and a height, such as [1280, 720]"),
}


@dataclass(frozen=True)
class Preferences:
    animation: str = "normal"
    sound: bool = True
    coach: bool = False
    thinking: float = SECONDS  # how long `hard` takes for a turn
    theme: str = "dark"
    graphics: str = "auto"
    scale: float = 1  # of the interface
    full_screen: bool = False
    window: tuple[int, int] = (1280, 720)  # its size on a display at 100%, unless it fills it
    # What the table shows, as it was left.
    danger: bool = False
    flat: bool = False
    log: bool = False
    map: bool = False
    legend: bool = False
    # Whatever a later release stored, kept so that saving here loses none of it.
    unknown: Mapping[str, Any] = field(default_factory=dict)


def read_preferences(warn: Callable[[str], object] = lambda text: None) -> Preferences:
    """Read the preferences. A bad value gets its default, and `warn` is told of it.

    A file that cannot be read at all is set aside, and then raises `BadFile`.
    """
    path = paths.preferences_file()
    stored = _read_object(path) if paths.is_file(path) else {}
    spellings = {key.strip().lower(): key for key in stored}
    known: dict[str, Any] = {}
    faults = []
    for name, (read, allowed) in _SETTINGS.items():
        if name not in spellings:
            continue
        given = stored.pop(name if name in stored else spellings[name])
        word = given if isinstance(given, str) else json.dumps(given)
        if (value := read(word.strip().lower())) is None:
            faults.append(f"{name} must be {allowed}, not {quote(word)}")
        else:
            known[name] = value
    if faults:
        defaults = "The default is used" if len(faults) == 1 else "The defaults are used"
        warn(f"in {path.name}, {'; '.join(faults)}. {defaults}.")
    return Preferences(**known, unknown=stored)


def _read_object(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(files.read_text(path))
        if isinstance(stored, dict):
            return stored
        cause = "it is not a JSON object"
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno} is not valid JSON"
    except (ValueError, RecursionError):
        cause = "it holds a value that is too large"
    except BadFile as error:
        cause = str(error)
    raise BadFile(f"{paths.set_aside(path, 'the preferences file')}: {cause}")


def write_preferences(preferences: Preferences) -> None:
    known = {key: getattr(preferences, key) for key in _SETTINGS}
    write_json(paths.preferences_file(), {"format": FORMAT, **preferences.unknown, **known})
