"""Which lessons are done, kept as JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rules.core import BadFile
from rules.formats import files
from viewer.storage import paths

FORMAT = 1


@dataclass(frozen=True)
class Progress:
    was_offered: bool = False  # the first lesson, which is offered once
    # Each game's finished lessons, those that this release lacks included.
    done: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Whatever a later release stored, kept so that saving here loses none of it.
    unknown: Mapping[str, Any] = field(default_factory=dict)

    def has_done(self, game: str, lesson: str) -> bool:
        return lesson in self.done.get(game, ())

    def with_done(self, game: str, lesson: str) -> "Progress":
        lessons = tuple(dict.fromkeys([*self.done.get(game, ()), lesson]))
        return replace(self, done={**self.done, game: lessons})


def progress_file() -> Path:
    return paths.data_folder() / "progress.json"


def read_progress() -> Progress:
    """Read the progress. A damaged file is set aside, and then raises `BadFile`."""
    path = progress_file()
    if not paths.is_file(path):
        return Progress()
    try:
        stored = {**json.loads(files.read_text(path))}
        offered, done = stored.pop("offered", False), {**stored.pop("done", {})}
        if isinstance(offered, bool) and all(map(_is_list_of_names, done.values())):
            return Progress(offered, {game: tuple(keys) for game, keys in done.items()}, stored)
    except (BadFile, ValueError, TypeError, RecursionError):
        pass
    raise BadFile(paths.set_aside(path, "your progress in the lessons"))


def write_progress(progress: Progress) -> None:
    known = {"offered": progress.was_offered, "done": progress.done}
    text = json.dumps({"format": FORMAT, **progress.unknown, **known}, indent=2)
    files.make_folder(progress_file().parent)
    files.write_atomically(progress_file(), f"{text}\n".encode())


def _is_list_of_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)
