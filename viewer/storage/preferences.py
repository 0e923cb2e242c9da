"""The player's settings, kept as JSON."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.ai.levels import SECONDS
from rules.core import BadFile
from rules.formats import files
from viewer.storage import paths

FORMAT = 1
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": math.inf}
_IS_VALID: dict[str, Callable[[Any], bool]] = {
    "animation": lambda value: value in SPEEDS,
    "sound": lambda value: isinstance(value, bool),
    "coach": lambda value: isinstance(value, bool),
    "thinking": lambda value: 0 < value <= 600,
}


@dataclass(frozen=True)
class Preferences:
    animation: str = "normal"
    sound: bool = True
    coach: bool = False
    thinking: float = SECONDS  # how long `hard` takes for a turn
    # Whatever a later release stored, kept so that saving here loses none of it.
    unknown: Mapping[str, Any] = field(default_factory=dict)


def read_preferences() -> Preferences:
    """Read the preferences. A damaged file is set aside, and then raises `BadFile`."""
    path = paths.preferences_file()
    if not paths.is_file(path):
        return Preferences()
    try:
        stored = {**json.loads(files.read_text(path))}
        known = {key: stored.pop(key) for key in _IS_VALID if key in stored}
        if all(_IS_VALID[key](value) for key, value in known.items()):
            return Preferences(**known, unknown=stored)
    except (BadFile, ValueError, TypeError, RecursionError):
        pass
    raise BadFile(paths.set_aside(path, "the preferences file"))


def write_preferences(preferences: Preferences) -> None:
    known = {key: getattr(preferences, key) for key in _IS_VALID}
    text = json.dumps({"format": FORMAT, **preferences.unknown, **known}, indent=2)
    files.make_folder(paths.preferences_file().parent)
    files.write_atomically(paths.preferences_file(), f"{text}\n".encode())
