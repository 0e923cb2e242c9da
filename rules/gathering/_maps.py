"""Where a map comes from: a built-in name, rows, or a file."""

import os
from pathlib import Path

from rules._core import files
from rules._core.errors import BadSetup
from rules._core.text import printable, quote, series, tidy
from rules.gathering._built_in import BUILT_IN
from rules.gathering._dungeon import FLOOR, ROCK, Dungeon, playable, read_drawing, write_drawing

_NAMES = series(BUILT_IN, "or")


def read_map(text: str) -> Dungeon:
    """The playable map that a record's header names or spells out. Raises `BadSetup`."""
    if built_in := BUILT_IN.get(text.lower()):
        return built_in.dungeon
    if not _is_like_rows(text):
        raise BadSetup(f"{quote(text)} is neither a built-in map ({_NAMES}) nor rows joined by /")
    return playable(read_drawing(text))


def fetch_map(given: str) -> str:
    """The header for what a player gave, which may also be a file's name."""
    if tidy(given).lower() in BUILT_IN or set(given) <= {FLOOR, ROCK, "/"}:
        return given
    if os.path.exists(given):  # noqa: PTH110 (`Path.exists` raises if the name is too long)
        return str(load_drawing(Path(given)))
    if _is_like_rows(given):
        return given
    raise BadSetup(f"map: {quote(given)} is neither a built-in map ({_NAMES}) nor a file", "map")


def load_drawing(path: Path) -> Dungeon:
    """A map file, playable or not. Raises `BadFile` or `BadSetup`."""
    try:
        return read_drawing(files.read_text(path))
    except BadSetup as error:
        raise BadSetup(f"{printable(str(path))}: {error}", "map") from None


def save_drawing(drawing: Dungeon, path: Path) -> None:
    files.write_atomically(path, write_drawing(drawing).encode())


def built_in_name(dungeon: Dungeon) -> str | None:
    return next((name for name, each in BUILT_IN.items() if each.dungeon == dungeon), None)


def _is_like_rows(text: str) -> bool:
    """Whether a slip in `text` is better reported as one in rows than as one in a name."""
    return 2 * (text.count(FLOOR) + text.count(ROCK)) >= len(text.replace("/", "").strip())
