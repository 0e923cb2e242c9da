"""The `time` header: a clock for each of two seats, such as `10m+5s`."""

import re
from typing import NamedTuple

from rules.core.errors import BadSetup
from rules.core.text import quote

_SECONDS = {"h": 3600, "m": 60, "s": 1}
_PART = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?)([hms]?)")
_AMOUNT = r"(?:[0-9.]+[hms]){0,2}[0-9.]+[hms]?"
_TIME = re.compile(rf"({_AMOUNT})(?:\+({_AMOUNT}))?")


class TimeControl(NamedTuple):
    seconds: float
    increment: float  # added after each turn

    def __str__(self) -> str:
        return f"{_write(self.seconds)}+{_write(self.increment)}"


def read_time(text: str) -> TimeControl | None:
    """With no units, `10+5` is minutes and then seconds, as chess players write it."""
    if text.lower() in ("", "none", "off"):
        return None
    found = _TIME.fullmatch(text.lower().replace(" ", "")) if len(text) < 40 else None
    if found and not _PART.sub("", found[0]).strip("+"):
        time = TimeControl(_read(found[1], "m"), _read(found[2] or "0", "s"))
        if 0 < time.seconds < 10**6 > time.increment:
            return time
    raise BadSetup(f"{quote(text)} is not a clock: give a time and an increment, as in 10m+5s")


def _read(amount: str, usual_unit: str) -> float:
    parts = _PART.findall(amount)
    return round(sum(float(number) * _SECONDS[unit or usual_unit] for number, unit in parts), 3)


def _write(seconds: float) -> str:
    unit = next((unit for unit, each in _SECONDS.items() if seconds and not seconds % each), "s")
    return f"{seconds / _SECONDS[unit]:.3f}".rstrip("0").rstrip(".") + unit
