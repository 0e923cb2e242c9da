"""The player's settings, kept as JSON."""

import json
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rules.ai.levels import SECONDS
from rules.core import BadFile
from rules.core.text import quote, series
from rules.formats import files
from viewer.storage import paths

FORMAT = 1
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": math.inf}
GRAPHICS = ("auto", "draft", "lit")
THEMES = ("dark", "light")
SCALES = (0.75, 0.9, 1, 1.25, 1.5, 1.75, 2)  # those offered. A file may hold any in between.
_LONGEST_THINKING = 600
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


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


# For each setting: how to read its value in lower case (None if it is bad), and what it may be.
_SETTINGS: dict[str, tuple[Callable[[str], object], str]] = {
    "animation": (lambda word: word if word in SPEEDS else None, series(SPEEDS, "or")),
    "sound": (_SWITCH.get, "true or false"),
    "coach": (_SWITCH.get, "true or false"),
    **dict.fromkeys(("danger", "flat", "log", "map", "legend"), (_SWITCH.get, "true or false")),
    "thinking": (_seconds, f"a number of seconds, above 0 and up to {_LONGEST_THINKING}"),
    "theme": (lambda word: word if word in THEMES else None, series(THEMES, "or")),
    "graphics": (lambda word: word if word in GRAPHICS else None, series(GRAPHICS, "or")),
    "scale": (_scale, f"a number from {SCALES[0]} to {SCALES[-1]}"),
    "full_screen": (_SWITCH.get, "true or false"),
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
    text = json.dumps({"format": FORMAT, **preferences.unknown, **known}, indent=2)
    files.make_folder(paths.preferences_file().parent)
    files.write_atomically(paths.preferences_file(), f"{text}\n".encode())
