"""Where a map comes from: a built-in name, rows, or a file."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rules.core import BadFile, BadSetup
from rules.core.text import printable, quote, series, tidy
from rules.formats import files
from rules.games.gathering.maps import dungeon
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.comments import NO_COMMENTS, Comments, read_comments, write_drawing
from rules.games.gathering.maps.pasted import unwrapped
from rules.games.gathering.maps.random_dungeon import asked_seed
from rules.games.gathering.maps.spreadsheets import plain_lines

SUFFIX = ".map"

_MOST_CHARACTERS = 200_000  # ten times what the largest map takes in quoted cells
_NAMES = series(BUILT_IN, "or")


class LoadedMap(NamedTuple):
    """A drawing, playable or not, and where it came from."""

    title: str
    drawing: dungeon.Dungeon
    path: Path | None = None  # a built-in map has none
    comments: Comments = NO_COMMENTS


@lru_cache(maxsize=2)  # a record asks several times, and a large map is slow to check
def read_map(text: str) -> dungeon.Dungeon:
    """The playable map that a record's header names or spells out. Raises `BadSetup`."""
    if built_in := BUILT_IN.get(text.lower()):
        return built_in.dungeon
    if asked_seed(text, 0) is not None:
        raise BadSetup("a record holds a random dungeon’s rows: start one with --set map=random")
    if not _is_like_rows(text):
        raise BadSetup(f"{quote(text)} is neither a built-in map ({_NAMES}) nor rows joined by /")
    return dungeon.playable(dungeon.read_drawing(text))


def fetch_map(given: str) -> str:
    """The header for what a player gave, which may also be a file's name."""
    if tidy(given).lower() in BUILT_IN or set(given) <= {dungeon.FLOOR, dungeon.ROCK, "/"}:
        return given
    if os.path.exists(given):  # noqa: PTH110 (`Path.exists` raises if the name is too long)
        return str(load_drawing(Path(given)))
    if _is_like_rows(given):
        return given
    raise BadSetup(f"map: {_unknown(given)}", "map")


def find_map(given: str) -> LoadedMap:
    """The built-in map with this name, or else the file. Raises `BadFile` or `BadSetup`."""
    if built_in := BUILT_IN.get(tidy(given).lower()):
        return LoadedMap(built_in.title, built_in.dungeon)
    if not os.path.lexists(given):
        raise BadSetup(_unknown(given), "map")
    return load_map(Path(given))


def load_map(path: Path) -> LoadedMap:
    """A map file, playable or not. Raises `BadFile` or `BadSetup`."""
    try:
        text = files.read_text(path)
        if len(text) > _MOST_CHARACTERS:
            raise BadSetup(f"the file is too long for a map, whose limit is {dungeon.LARGEST}")
        lines = plain_lines(unwrapped(text))
        drawing = dungeon.read_drawing("\n".join(line.drawn for line in lines))
    except BadSetup as error:
        raise BadSetup(f"{printable(str(path))}: {error}", "map") from None
    return LoadedMap(path.stem, drawing, path, read_comments(lines, drawing.height))


def load_drawing(path: Path) -> dungeon.Dungeon:
    return load_map(path).drawing


def save_drawing(drawing: dungeon.Dungeon, path: Path, comments: Comments = NO_COMMENTS) -> None:
    text = write_drawing(drawing, comments)
    if len(text) > _MOST_CHARACTERS:
        raise BadFile(
            f"cannot write {printable(str(path))}: with its comments, "
            f"the map is past the limit of {_MOST_CHARACTERS:,} characters"
        )
    files.write_atomically(path, text.encode())


def _unknown(given: str) -> str:
    return f"{quote(given)} is neither a built-in map ({_NAMES}) nor a file"


def _is_like_rows(text: str) -> bool:
    """Whether `text` looks more like a map's rows than a name, to choose the error."""
    tiles = sum(map(text.count, dungeon.MARKS))
    return 2 * tiles >= len(text.replace("/", "").strip())
