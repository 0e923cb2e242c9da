"""Writing the small files that are kept as JSON."""

import json
from pathlib import Path

from rules.formats.files import make_folder, write_atomically


def write_json(path: Path, value: object, indent: int | None = 2) -> None:
    """Make the file's folder too. Raises `BadFile`."""
    make_folder(path.parent)
    write_atomically(path, f"{json.dumps(value, indent=indent)}\n".encode())
