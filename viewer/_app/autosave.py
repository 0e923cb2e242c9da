"""Saving after every action, as a subscriber like any other."""

import contextlib
import json
from collections.abc import Callable
from functools import partial

import rules
from rules import Acted, BadFile, BadRecord, Event, Jumped, Match
from rules._core.files import make_folder, read_text, write_atomically
from viewer._store import storage
from viewer._table.sitting import Sitting

_PREVIOUS = "Previous game.game"


class Autosave:
    def __init__(self, warn: Callable[[str], object]) -> None:
        self._warn = warn
        self._held: Match | None = None  # the match that the file is known to hold
        self._sitting: Sitting | None = None
        self._is_failing = False
        self._unsubscribe: Callable[[], None] = lambda: None

    def read(self) -> Match | None:
        try:
            self._held = self._read()
        except BadFile as error:
            self._warn(str(error))
            return None
        return self._held

    def follow(self, sitting: Sitting) -> None:
        self.note_clock()
        self._unsubscribe()
        self._sitting = sitting
        if sitting.match is self._held:
            sitting.clock = _read_clock()
        self._unsubscribe = sitting.match.bus.subscribe(Event, partial(self._on_event, sitting))

    def note_clock(self) -> None:
        """A turn's time stands still while its game is closed. A record has no place for it."""
        sitting = self._sitting
        if sitting and sitting.match is self._held and (sitting.clock or _read_clock()):
            with contextlib.suppress(BadFile):  # at worst, the turn gets its time again
                write_atomically(storage.clock_file(), json.dumps(sitting.clock).encode())

    def _on_event(self, sitting: Sitting, event: Event) -> None:
        if not isinstance(event, Acted | Jumped) or sitting.reviewing:
            return
        try:
            self._write(sitting.match)
            self._is_failing = False
        except BadFile as error:
            if not self._is_failing:
                self._warn(f"the game is not being autosaved: {error}")
            self._is_failing = True

    def _read(self) -> Match | None:
        path = storage.autosave_file()
        try:
            return rules.load(path) if storage.is_file(path) else None
        except (BadRecord, BadFile):
            self._warn(storage.set_aside(path, "the autosave"))
            return None

    def _write(self, match: Match) -> None:
        path = storage.autosave_file()
        # Starting a game must not cost the one before, so that one moves in with the saves.
        if match is not self._held and self._read():
            storage.move(path, make_folder(storage.saves_folder()) / _PREVIOUS)
        make_folder(path.parent)
        rules.save(match, path)
        self._held = match
        self.note_clock()


def _read_clock() -> tuple[int, float] | None:
    try:
        turn, seconds = json.loads(read_text(storage.clock_file()))
        return int(turn), float(seconds)
    except (BadFile, ValueError, TypeError, OverflowError):
        return None
