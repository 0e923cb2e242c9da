"""The summaries, kept between runs. The index is a cache: any part of it may be missing."""

import contextlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rules.core import BadFile
from rules.registry import GAMES
from viewer.storage import paths
from viewer.storage.json_files import write_json
from viewer.storage.library.summary import Summary

_FORMAT = 2


class Stamp(NamedTuple):
    """A file as it stood at one time."""

    file: str
    size: int
    changed: int  # nanoseconds

    @classmethod
    def of(cls, file: "Path | os.DirEntry[str]") -> "Stamp":
        status = file.stat()
        return cls(os.fspath(file), status.st_size, status.st_mtime_ns)


_TYPES = [str, int, int, *Summary.__annotations__.values()]


def read_index() -> dict[Stamp, Summary]:
    games = set(GAMES)
    try:
        stored = json.loads(paths.index_file().read_bytes())
        return {
            Stamp(*row[:3]): Summary(*row[3:])
            for row in (stored["games"] if stored["format"] == _FORMAT else ())
            if list(map(type, row)) == _TYPES and row[3] in games
        }
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return {}


def write_index(summaries: Mapping[Stamp, Summary]) -> None:
    rows = [stamp + summary for stamp, summary in summaries.items()]
    with contextlib.suppress(BadFile):  # the next start will replay the files again
        write_json(paths.index_file(), {"format": _FORMAT, "games": rows}, indent=None)
