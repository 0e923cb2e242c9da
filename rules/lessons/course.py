"""A game's course: the lesson files in its folder. Also loads a teacher's own file."""

import re
from functools import cache
from pathlib import Path

from rules.formats import files
from rules.lessons.lesson import Lesson
from rules.lessons.reader import read_lesson
from rules.registry import MANIFESTS

SUFFIX = ".lesson"


def load_lesson(path: Path) -> Lesson:
    return read_lesson(files.read_text(path), key_of(path), str(path))


def key_of(path: Path) -> str:
    """A lesson's key: its file's name without the number, so that reordering keeps progress."""
    return re.sub(r"^[0-9]+-", "", path.stem).lower()


def lesson_files(game: str) -> list[Path]:
    folder = MANIFESTS[game].lessons
    return sorted(folder.glob(f"*{SUFFIX}")) if folder else []


@cache
def course(game: str) -> tuple[Lesson, ...]:
    """The lessons and then the puzzles, each in the order of their files' names."""
    return tuple(sorted(map(load_lesson, lesson_files(game)), key=lambda it: it.is_puzzle))
