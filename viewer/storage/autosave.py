"""Saving after every action, as a subscriber like any other."""

import contextlib
import json
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Protocol

import rules
from rules.core import Acted, BadFile, BadRecord, Event, Jumped, Match
from rules.formats.files import make_folder, read_text, write_atomically
from viewer.storage import paths


class Session(Protocol):
    """What the autosave needs of a table's session."""

    match: Match

    @property
    def is_looking_back(self) -> bool: ...


class Autosave:
    def __init__(self, warn: Callable[[str], object], tell: Callable[[str], object]) -> None:
        self._warn = warn
        self._tell = tell
        self._held: Match | None = None  # the match that the file is known to hold
        self._version: Hashable = None  # of the file, when that was known
        self._session: Session | None = None
        self._is_failing = False
        self._unsubscribe: Callable[[], None] = lambda: None

    def read(self) -> Match | None:
        try:
            self._hold(self._read())
        except BadFile as error:
            self._warn(str(error))
            return None
        return self._held

    def follow(self, session: Session) -> None:
        self.note_clock()
        self._unsubscribe()
        self._session = session
        if session.match is self._held:
            session.match.bookmark = replace(session.match.bookmark, turn_clock=_read_clock())
        self._unsubscribe = session.match.bus.subscribe(Event, partial(self._on_event, session))

    def note_clock(self) -> None:
        """Save the turn's clock beside the record, so that it resumes where it stopped."""
        session = self._session
        if (
            session
            and session.match is self._held
            and (session.match.bookmark.turn_clock or _read_clock())
        ):
            with contextlib.suppress(BadFile):  # at worst, the turn gets its time again
                write_atomically(
                    paths.clock_file(), json.dumps(session.match.bookmark.turn_clock).encode()
                )

    def _on_event(self, session: Session, event: Event) -> None:
        if not isinstance(event, Acted | Jumped) or session.is_looking_back:
            return
        try:
            self._write(session.match)
            self._is_failing = False
        except BadFile as error:
            if not self._is_failing:
                self._warn(f"the game is not being autosaved: {error}")
            self._is_failing = True

    def _read(self) -> Match | None:
        path = paths.autosave_file()
        try:
            return rules.load(path) if paths.is_file(path) else None
        except (BadRecord, BadFile):
            self._warn(paths.set_aside(path, "the autosave"))
            return None

    def _write(self, match: Match) -> None:
        path = paths.autosave_file()
        # A new game or a second window must not overwrite the game in the file, so it is
        # copied to the saves folder first.
        is_ours = match is self._held and paths.version_of(path) == self._version
        if not is_ours and (other := self._read()):
            make_folder(paths.saves_folder())
            rules.save(other, paths.previous_game_file())
            if match is not self._held and not other.outcome:
                self._tell("your unfinished game is kept: Load has it as “Previous game”")
        make_folder(path.parent)
        rules.save(match, path)
        self._hold(match)
        self.note_clock()

    def _hold(self, match: Match | None) -> None:
        self._held, self._version = match, paths.version_of(paths.autosave_file())


def _read_clock() -> tuple[int, float] | None:
    try:
        turn, seconds = json.loads(read_text(paths.clock_file()))
        return int(turn), float(seconds)
    except (BadFile, ValueError, TypeError, OverflowError):
        return None
