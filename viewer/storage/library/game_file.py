"""One game's file in the library, written so that no window can overwrite another's work.

A window writes only to names that it made up itself. So a game that was opened from the library
moves to a fresh name with its first change, and the old file goes only if it is still as it was.
"""

import contextlib
import json
import re
import secrets
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import rules
from rules.core import BadFile, Match, View, limits
from rules.core.explorer import go_to_bookmark
from rules.formats.files import make_folder, read_text
from viewer.storage import paths

_TOKEN = re.compile(r" [0-9a-f]{8}$")
_LONGEST_STEM = 60


class GameFile:
    def __init__(self, path: Path | None = None) -> None:
        """Make it before the game at `path` is read, so that any later write shows as a change."""
        self.path = path
        self._held = _content(path) if path else None
        self._is_own = False

    def write(self, match: Match) -> None:
        """Write the whole game, to a new file unless this window's own is as it left it."""
        data = rules.dumps(match, whole=True).encode()
        if data == self._held:
            return
        if self.path and self._is_own and self.is_intact:
            rules.save(match, self.path, whole=True)
        else:
            fresh = self._fresh_path(match)
            rules.save(match, fresh, whole=True)
            self._remove_old(match)
            self.path, self._is_own = fresh, True
        self._held = data

    @property
    def is_intact(self) -> bool:
        """Whether the file still holds what this window last read or wrote."""
        return self.path is not None and self._is_in(self.path)

    def _is_in(self, path: Path) -> bool:
        return self._held is not None and _content(path) == self._held

    def _remove_old(self, match: Match) -> None:
        if self.path and self.is_intact:
            # Its owner may write between a check and a removal, but not once it has another name.
            with contextlib.suppress(OSError):  # at worst, the game is listed twice
                claimed = self.path.rename(self._fresh_path(match))
                if self._is_in(claimed):
                    claimed.unlink()

    def _fresh_path(self, match: Match) -> Path:
        folder = make_folder(paths.games_folder())
        if self.path and self.path.parent == folder:
            stem = _TOKEN.sub("", self.path.stem)[:_LONGEST_STEM]
        else:
            stem = f"{View(match).game.title} {datetime.now():%Y-%m-%d %H.%M}"
        return folder / f"{stem} {secrets.token_hex(4)}.game"


def read_game(path: Path) -> Match:
    """The game in a file, at the step where play stands."""
    match = rules.load(path)
    if path == paths.autosave_file() and (clock := _released_clock()):
        match.set_bookmark(replace(match.bookmark, turn_clock=clock))
    go_to_bookmark(match)
    return match


def _released_clock() -> tuple[int, float] | None:
    try:
        turn, seconds = json.loads(read_text(paths.clock_file()))
        return (int(turn), float(seconds)) if turn >= 0 and 0 <= seconds < 1e9 else None
    except (BadFile, ValueError, TypeError, OverflowError, RecursionError):
        return None


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError:
        return None
