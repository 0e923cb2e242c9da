"""On Windows, a file that another program has open cannot be replaced."""

import errno
import sys
from pathlib import Path

import pytest

from rules import BadFile
from rules.formats import files
from viewer.storage import paths


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A file, and the program that has it open. Elsewhere, Windows's refusal is imitated."""
    (path := tmp_path / "held.game").write_bytes(b"old")

    def refusing(change):
        def refuse(*ends):
            if not holder.closed and path in map(Path, ends):
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = 32
                raise error
            change(*ends)

        return refuse

    with path.open("rb") as holder:
        if sys.platform != "win32":
            for name in ("replace", "rename", "unlink"):
                monkeypatch.setattr(files.os, name, refusing(getattr(files.os, name)))
        yield path, holder


def test_a_write_waits_for_a_file_to_be_let_go(held, monkeypatch):
    path, holder = held
    monkeypatch.setattr(files.time, "sleep", lambda _: holder.close())
    files.write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_held_is_named_and_left_alone(held, monkeypatch):
    path, _ = held
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    with pytest.raises(BadFile, match="another program has it open"):
        files.write_atomically(path, b"new")
    with pytest.raises(BadFile, match="another program has it open"):
        paths.move(path, path.with_name("moved.game"))
    assert [it.read_bytes() for it in path.parent.iterdir() if it.is_file()] == [b"old"]
