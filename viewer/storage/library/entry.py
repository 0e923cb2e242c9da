"""One line of the library's list, and finding the files that have one."""

import contextlib
import os
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from rules.registry import GAMES
from viewer.storage import paths
from viewer.storage.library.index import Stamp
from viewer.storage.library.summary import Summary


class Entry(NamedTuple):
    stamp: Stamp
    is_save: bool  # the user named it and put it there, so play never changes it
    summary: Summary | None = None  # None until the file has been read, or if it is damaged
    damage: str = ""

    @property
    def path(self) -> Path:
        return Path(self.stamp.file)

    @property
    def title(self) -> str:
        if self.is_save or not self.summary:
            return self.stamp.file.rpartition(os.sep)[2].rpartition(".")[0]
        return self.summary.title or GAMES[self.summary.game].title

    @property
    def date(self) -> str:
        written = self.summary and self.summary.date
        return written or date.fromtimestamp(self.stamp.changed / 1e9).isoformat()

    @property
    def order(self) -> tuple[int, int]:
        """Unfinished, unread, finished and then damaged games, each with the newest first."""
        group = 2 * self.summary.is_over if self.summary else 3 if self.damage else 1
        return group, -self.stamp.changed


def find_files() -> dict[Stamp, bool]:
    """Every record of the library, and whether it is a save."""
    found = dict.fromkeys(_records_in(paths.games_folder()), False)
    with contextlib.suppress(OSError):
        found[Stamp.of(paths.autosave_file())] = False
    return found | dict.fromkeys(_records_in(paths.saves_folder()), True)


def _records_in(folder: Path) -> Iterator[Stamp]:
    with contextlib.suppress(OSError), os.scandir(folder) as files:
        for file in files:
            if file.name.startswith("."):
                continue
            if file.is_dir(follow_symlinks=False):
                yield from _records_in(Path(file))
            elif file.name.lower().endswith(".game"):
                with contextlib.suppress(OSError):  # a link that leads nowhere holds no game
                    if file.is_file():
                        yield Stamp.of(file)
