"""Bounded reads and atomic writes, with errors in plain words."""

import contextlib
import math
import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO

from rules.core import BadFile, limits
from rules.core.text import printable

DRAFTS = ".oddboard-*.tmp"  # files being written

_LOCKED = (5, 32, 33)  # how Windows refuses to move or replace a file that is open elsewhere
_PAUSES = (0.01, 0.03, 0.06, 0.1, 0.2)  # seconds


def read_text(path: Path, unwrap: Callable[[BufferedReader], str | None] = lambda _: None) -> str:
    """Read a text file. `unwrap` may extract the text from another format, such as a PNG."""
    with _reading(path) as file:
        if (text := unwrap(file)) is not None:
            return text
        return text_of(_read_within_limit(file, path), path)


def read_bytes(path: Path) -> bytes:
    with _reading(path) as file:
        return _read_within_limit(file, path)


def text_of(data: bytes, path: Path) -> str:
    if (text := decode(data)) is None:
        raise file_error("read", path, "it is not text")
    return text


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except (OSError, ValueError) as error:
        raise file_error("read", path, cause_of(error)) from error


def _read_within_limit(file: BufferedReader, path: Path) -> bytes:
    data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        raise file_error("read", path, f"it is past the limit of {limits.FILE_SIZE}")
    return data


def decode(data: bytes) -> str | None:
    """UTF-8, UTF-16 with its byte-order mark, or else Windows-1252. None if it is none of them."""
    if data.isascii():
        return data.decode()
    from charset_normalizer import from_bytes  # slow to import, and most files never need it

    # These turn off the guessing, which can take an odd name in valid UTF-8 for Windows-1252.
    encodings = ["utf_8", "utf_16", "cp1252"]
    best = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=encodings,
        preemptive_behaviour=False,
    ).best()
    return None if best is None else str(best)


def check_writable(path: Path) -> None:
    """Refuse a hopeless path before any long work is done for it."""
    try:
        if "\0" in str(path):  # Windows would object only at the last moment
            raise file_error("write", path, "its name has a null character")
        if not path.resolve().parent.is_dir():
            raise file_error("write", path, "its folder does not exist")
        if path.exists() and not path.is_file():
            raise file_error("write", path, "it is a folder or a device, not a file")
        if not os.access(path.parent, os.W_OK):
            raise file_error("write", path, "its folder is read-only")
        if path.exists() and not os.access(path, os.W_OK):
            raise file_error("write", path, "it is read-only")
    except (OSError, ValueError, RuntimeError) as error:
        raise file_error("write", path, cause_of(error)) from error


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file atomically: `path` ends up with either all the new data or its old data."""
    check_writable(path)
    target = path.resolve()  # write through a link, not over it
    draft = target.with_name(DRAFTS.replace("*", secrets.token_hex(6)))
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        retry_if_locked(lambda: draft.replace(target))
    except OSError as error:
        raise file_error("write", path, cause_of(error)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def retry_if_locked(change: Callable[[], object]) -> None:
    """Move or replace a file. On Windows, a virus scanner or an indexer may hold it a moment."""
    for pause in (*_PAUSES, None):
        try:
            change()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _LOCKED:
                raise
            if pause is None:
                raise PermissionError(error.errno, "another program has it open") from error
            time.sleep(pause)


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("make the folder", path, cause_of(error)) from error
    return path


def make_folder_if_possible(path: Path) -> Path:
    """For a folder in which a file picker starts. If it is missing, that starts at home."""
    with contextlib.suppress(BadFile):
        make_folder(path)
    return path


def files_in(folder: Path) -> list[Path]:
    """The files in a folder, by name, less the hidden ones. One that cannot be read has none."""
    try:
        found = [path for path in folder.iterdir() if path.name[0] != "." and path.is_file()]
    except OSError:
        return []
    return sorted(found, key=lambda path: path.name.casefold())


def cause_of(error: Exception) -> str:
    """The system's own words for a failure, to follow a colon."""
    return str(getattr(error, "strerror", None) or error).lower()


def file_error(verb: str, path: Path, cause: str) -> BadFile:
    return BadFile(f"cannot {verb} {printable(str(path))}: {cause}")
