"""Which lessons are done, and the level reached in puzzles, kept as JSON."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from rules.core import BadFile
from rules.formats import files
from rules.puzzles.training import HIGHEST, LOWEST, Standing
from viewer.storage import paths
from viewer.storage.json_files import write_json

FORMAT = 1


@dataclass(frozen=True)
class Progress:
    was_offered: bool = False  # the first lesson, which is offered once
    # Each course's finished lessons, those that this release lacks included.
    done: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Whatever a later release stored, kept so that saving here loses none of it.
    unknown: Mapping[str, Any] = field(default_factory=dict)
    puzzles: Mapping[str, Standing] = field(default_factory=dict)  # by game

    def has_done(self, course: str, lesson: str) -> bool:
        return lesson in self.done.get(course, ())

    def with_done(self, course: str, lesson: str) -> "Progress":
        lessons = tuple(dict.fromkeys([*self.done.get(course, ()), lesson]))
        return replace(self, done={**self.done, course: lessons})

    def standing(self, game: str) -> Standing:
        return self.puzzles.get(game, Standing())

    def with_standing(self, game: str, standing: Standing) -> "Progress":
        return replace(self, puzzles={**self.puzzles, game: standing})


def progress_file() -> Path:
    return paths.data_folder() / "progress.json"


def read_progress() -> Progress:
    """Read the progress. A damaged file is set aside, and then raises `BadFile`."""
    path = progress_file()
    if not paths.is_file(path):
        return Progress()
    cause = ""
    try:
        stored = {**json.loads(files.read_text(path))}
        offered, done = stored.pop("offered", False), {**stored.pop("done", {})}
        puzzles = {game: _standing(**it) for game, it in {**stored.pop("puzzles", {})}.items()}
        if isinstance(offered, bool):
            return Progress(offered, {key: _names(it) for key, it in done.items()}, stored, puzzles)
    except BadFile as error:
        cause = f": {error}"
    except (ValueError, TypeError, RecursionError):
        pass
    raise BadFile(paths.set_aside(path, "your progress in the lessons") + cause)


def write_progress(progress: Progress) -> None:
    known: dict[str, object] = {"offered": progress.was_offered, "done": progress.done}
    if progress.puzzles:
        known["puzzles"] = {game: asdict(it) for game, it in progress.puzzles.items()}
    write_json(progress_file(), {"format": FORMAT, **progress.unknown, **known})


def _standing(level: float, seen: object, missed: object, **later: object) -> Standing:
    if not LOWEST <= level <= HIGHEST:
        raise ValueError(level)
    return Standing(level, _names(seen), _names(missed))


def _names(value: object) -> tuple[str, ...]:
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return tuple(value)
    raise TypeError(value)
