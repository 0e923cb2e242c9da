"""What the menu's form held when each game was last started, kept as JSON."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any

from rules.core import BadFile
from rules.formats import files
from viewer.storage import paths
from viewer.storage.json_files import write_json

FORMAT = 1


def read_choices() -> dict[str, dict[str, str]]:
    """The headers of each game, with the latest game last. Whatever is damaged is left out."""
    return {
        game: {key: value for key, value in headers.items() if isinstance(value, str)}
        for game, headers in (_stored() or {}).items()
        if isinstance(headers, dict)
    }


def write_choices(game: str, headers: Mapping[str, str]) -> None:
    """A failure is ignored, since it must not keep a game from starting."""
    path, stored = paths.choices_file(), _stored()
    others = {key: value for key, value in (stored or {}).items() if key != game}
    with contextlib.suppress(BadFile):
        if stored is None and paths.is_file(path):
            paths.set_aside(path, "the menu’s choices")
        write_json(path, {"format": FORMAT, "games": {**others, game: headers}})


def _stored() -> dict[str, Any] | None:
    try:
        return {**json.loads(files.read_text(paths.choices_file()))["games"]}
    except (BadFile, ValueError, TypeError, KeyError, RecursionError):
        return None
