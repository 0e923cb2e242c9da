"""A teacher's course: a folder of lessons, or a zip of them, which is read in place."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from rules.core import BadFile, OddboardError, limits
from rules.core.text import printable
from rules.formats import files
from rules.lessons.course import SUFFIX, key_of
from rules.lessons.lesson import Lesson
from rules.lessons.reader import read_lesson

ZIP = ".zip"
MOST_LESSONS = 200
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked bit by bit
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)

# Each lesson's name within its course, and a way to get its text.
Texts: TypeAlias = Mapping[str, Callable[[], str]]


@dataclass(frozen=True)
class OwnCourse:
    path: Path
    title: str
    lessons: tuple[Lesson, ...]
    faults: tuple[str, ...] = ()  # a line for each file that could not be read

    @property
    def key(self) -> str:
        """Its name in a learner's progress. A zip and its unpacked folder share it."""
        return f"course {self.title.casefold()}"


def is_course(path: Path) -> bool:
    return path.suffix.lower() == ZIP or os.path.isdir(path)


def load_course(path: Path, loose: bool = False) -> OwnCourse:
    """With `loose`, only the files directly in a folder. Raises `BadFile`."""
    texts, lessons, faults = _texts(path, loose), list[Lesson](), []
    for name, key in zip(texts, _keys(list(texts)), strict=True):
        try:
            lessons.append(read_lesson(texts[name](), key, str(path / name)))
        except OddboardError as error:
            faults.append(str(error))
    return OwnCourse(path, title_of(path), tuple(lessons), tuple(faults))


def title_of(path: Path) -> str:
    name = path.name if path.name not in ("", "..") else path.resolve().name
    return printable(name[: -len(ZIP)] if name.lower().endswith(ZIP) else name)


def courses_in(folder: Path) -> list[OwnCourse]:
    """A folder's own lessons as one course, and then each folder and zip in it."""
    found = []
    for path in folder, *(it for it in _entries(folder) if is_course(it)):
        try:
            found.append(load_course(path, loose=path is folder))
        except NoLessons:
            continue
        except BadFile as error:
            found.append(OwnCourse(path, title_of(path), (), (str(error),)))
    return found


def zip_course(course: OwnCourse, target: Path, loose: bool = False) -> None:
    texts = {name: read() for name, read in _texts(course.path, loose).items()}
    with files.replacing(target) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as out:
        for name, text in texts.items():
            out.writestr(name, text)


class NoLessons(BadFile):
    """A folder or a zip that is no course."""


def _texts(path: Path, loose: bool) -> Texts:
    texts = dict(_in_folder(path, loose) if os.path.isdir(path) else _in_zip(path))
    if not texts:
        raise NoLessons(f"{printable(str(path))} holds no {SUFFIX} files")
    if len(texts) > MOST_LESSONS:
        raise files.file_error("read", path, f"it is past the limit of {MOST_LESSONS} lessons")
    return {name: texts[name] for name in sorted(texts, key=_by_number)}


def _in_folder(folder: Path, loose: bool) -> Iterator[tuple[str, Callable[[], str]]]:
    """Unpacking a zip often makes a folder within a folder, so look one level down."""
    for inner in folder, *(() if loose else _entries(folder)):
        for path in files.files_in(inner):
            if _is_lesson(name := path.relative_to(folder).as_posix()):
                yield name, partial(files.read_text, path)


def _in_zip(path: Path) -> Iterator[tuple[str, Callable[[], str]]]:
    try:
        with zipfile.ZipFile(io.BytesIO(files.read_bytes(path))) as archive:
            members = [it for it in archive.infolist() if _is_lesson(it.filename)]
            if sum(it.file_size for it in members) > limits.FILE_BYTES:
                raise files.file_error(
                    "read", path, f"its lessons unpack past the limit of {limits.FILE_SIZE}"
                )
            for member in members:
                if member.flag_bits & 1 or member.compress_type not in _METHODS:
                    raise files.file_error(
                        "read", path, "it has a password, or is not an ordinary zip"
                    )
                with archive.open(member) as file:
                    data = file.read(member.file_size + 1)  # no further, whatever is packed there
                name = member.filename.lstrip("/")
                yield name, partial(files.text_of, data, path / name)
    except _DAMAGE:
        raise files.file_error("read", path, "it is not a zip, or it is damaged") from None


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted((it for it in folder.iterdir() if it.name[0] != "."), key=_by_number)
    except OSError:
        return []


def _is_lesson(name: str) -> bool:
    """A zip from a Mac has a hidden twin of each file, and an editor may have added `.txt`."""
    base = PurePosixPath(name.replace("\\", "/")).name.lower()
    return base.removesuffix(".txt").endswith(SUFFIX) and not base.startswith(".")


def _by_number(name: object) -> list[tuple[int, str]]:
    """So that 2 comes before 10."""
    runs = re.findall(r"([0-9]{1,9})|([^0-9]+)", str(name).casefold())
    return [(int(digits), "") if digits else (10**9, letters) for digits, letters in runs]


def _keys(names: list[str]) -> list[str]:
    """Two lessons that differ only in their numbers or folders keep their whole names."""
    keys = [key_of(Path(re.sub(r"(?i)\.txt$", "", name))) for name in names]
    return [
        key if keys.count(key) == 1 else name.lower() for key, name in zip(keys, names, strict=True)
    ]
