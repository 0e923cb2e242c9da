"""What a player does with the library: open, rename, export, delete and bring back."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

import rules
from rules.core import BadFile, Event, Match, View
from rules.core.seating import amend
from rules.core.text import quote, tidy
from viewer.storage import paths
from viewer.storage.library.catalogue import Catalogue
from viewer.storage.library.entry import Entry
from viewer.storage.library.game_file import GameFile, read_game
from viewer.storage.library.recorder import Recorder


class Library:
    def __init__(self, warn: Callable[[str], object], seat_event: type[Event]) -> None:
        self.catalogue = Catalogue()
        self.recorder = Recorder(warn, seat_event)
        # The game just left, which is offered from memory in case it could not be written.
        self.last: Match | None = None
        self._deleted: list[tuple[Path, Path]] = []  # where each is now, and where it was

    def put_away(self, match: Match) -> None:
        """Take a game off the table, at the step where play stands."""
        self.recorder.leave()
        if self.recorder.has_changed(match) or View(match).last_turn(most=1):
            self.last = match
        if path := self.recorder.file_of(match):
            self.catalogue.note(path, match)

    def abandon(self) -> None:
        """After a crash, offer no game from memory: its file is trusted, and the match is not."""
        self.recorder.leave()
        self.last = None

    def open(self, entry: Entry) -> Match:
        path = self._find(entry)
        return read_game(path) if entry.is_save else self.recorder.open(path)

    def rename(self, entry: Entry, title: str) -> Path:
        """A save's name is its file's, and any other game's is its title. Returns the new path."""
        path = self._find(entry)
        self._let_go(path)
        if entry.is_save:
            match, path = read_game(path), _rename_file(path, tidy(title))
        else:
            file = GameFile(path)
            match = read_game(path)
            amend(match, {"title": title, "date": entry.date})
            file.write(match)
            path = file.path or path
            with contextlib.suppress(OSError):  # so that it keeps its place in the list
                os.utime(path, ns=(entry.stamp.changed, entry.stamp.changed))
        self.catalogue.note(path, match)
        self.catalogue.refresh()
        return path

    def export(self, entry: Entry, path: Path) -> None:
        rules.save(read_game(self._find(entry)), path, whole=True)
        self.catalogue.refresh()

    def delete(self, entry: Entry) -> None:
        """Move the file to the folder of deleted games, which nothing ever empties."""
        path = self._find(entry)
        self._let_go(path)
        self._deleted.append((paths.move(path, paths.deleted_folder() / path.name), path))
        self.catalogue.refresh()

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def restore(self) -> Path:
        """Bring back the game that was deleted last."""
        path = paths.move(*self._deleted.pop())
        self.catalogue.refresh()
        return path

    def _find(self, entry: Entry) -> Path:
        if not paths.is_file(entry.path):
            self.catalogue.refresh()
            raise BadFile("that game has moved, perhaps in another window; the list is now fresh")
        return entry.path

    def _let_go(self, path: Path) -> None:
        if self.last and self.recorder.file_of(self.last) == path:
            self.last = None


def _rename_file(path: Path, name: str) -> Path:
    if not name or name.startswith(".") or {"/", os.sep, "\0"} & set(name):
        raise BadFile(f"{quote(name)} cannot be the name of a file")
    target = path.with_name(name + path.suffix)
    if target == path:
        return path
    if os.path.lexists(target):
        raise BadFile(f"there is already a save called {quote(name)}")
    return paths.move(path, target)
