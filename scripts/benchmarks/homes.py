"""A home of its own, for a benchmark that must not touch the user's files."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

_ELSEWHERE = ("DATA_HOME", "CONFIG_HOME", "CACHE_HOME", "PICTURES_DIR", "DOWNLOAD_DIR")


@contextlib.contextmanager
def temporary_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ):
        os.environ["HOME"] = home
        for name in _ELSEWHERE:
            os.environ.pop(f"XDG_{name}", None)
        yield Path(home)
