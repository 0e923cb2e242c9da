"""The standard streams, which may be missing, full, or closed at the far end."""

import codecs
import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import Any, TextIO

from rules.core import OddboardError
from rules.formats.files import cause_of


class ReaderLeft(Exception):
    """Nobody reads the output any more, as when `head` has had enough."""


def fill_missing_streams() -> None:
    """A program that was started with no console gets streams that lead nowhere."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            _discard(number)
            mode = "w" if number else "r"
            setattr(sys, name, os.fdopen(number, mode, encoding="utf-8", closefd=False))


@contextlib.contextmanager
def checked_output() -> Iterator[None]:
    """Inside, a print that fails raises `ReaderLeft`, or an `OddboardError` with the cause."""
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
    output: Any = _Output(sys.stdout)
    with contextlib.redirect_stdout(output):
        try:
            yield
        finally:
            output.finish()


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with self._explained():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._explained():
            self._stream.flush()

    def finish(self) -> None:
        with self._explained():
            try:
                self._stream.flush()
            except OSError:
                _discard(self._stream.fileno())  # or Python would complain again as it exits
                raise

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
                raise ReaderLeft from error
            raise OddboardError(f"cannot write the output: {cause_of(error)}") from error


def _discard(number: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    if nowhere != number:
        os.dup2(nowhere, number)
        os.close(nowhere)
    os.set_inheritable(number, True)


def _plain(error: UnicodeError) -> tuple[str, int]:
    """Replace a character that the terminal cannot show with a plain one."""
    assert isinstance(error, UnicodeEncodeError)
    return {"’": "'", "–": "-", "…": "..."}.get(error.object[error.start], "?"), error.start + 1
