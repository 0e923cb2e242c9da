"""Writing the game on the table after every change, as a subscriber like any other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from typing import Protocol
from weakref import WeakKeyDictionary

from rules.core import CHANCE, Acted, Actor, Event, Jumped, Match, OddboardError, View
from rules.core.events import Annotated, LineChanged
from rules.core.seating import amend
from rules.formats.record_writer import write_tree
from viewer.storage.library.game_file import GameFile, read_game

_CLOCK_PERIOD = 5  # seconds: the most that a kill gives back to a player


class RecordedSession(Protocol):
    """What the recorder needs of a table's session."""

    match: Match
    is_replay: bool

    def is_human(self, actor: Actor | None) -> bool: ...


@dataclass
class _Game:
    file: GameFile = field(default_factory=GameFile)
    is_changed: bool = False  # since it was opened. Until then, it has only been looked at.
    as_seen: str | None = None  # its text without the clocks, kept up until it is changed


class Recorder:
    def __init__(self, warn: Callable[[str], object], seat_event: type[Event]) -> None:
        """`seat_event` is the table's event for a change of seat, which a record also holds."""
        self._warn = warn
        self._kinds = Acted, Jumped, Annotated, LineChanged, seat_event
        self._games: WeakKeyDictionary[Match, _Game] = WeakKeyDictionary()
        self._unwritten: list[Match] = []  # held until the disk takes them
        self._match: Match | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._is_failing = False
        self._waited = 0.0

    def open(self, path: Path) -> Match:
        """Read one of the library's own games, so that playing on will update it."""
        file = GameFile(path)
        match = read_game(path)
        self._games[match] = _Game(file)
        return match

    def file_of(self, match: Match) -> Path | None:
        """The file that holds all of this match's changes, if one does."""
        game = self._games.get(match)
        is_current = game and match not in self._unwritten and game.file.is_intact
        return game.file.path if game and is_current else None

    def has_changed(self, match: Match) -> bool:
        return match in self._games and self._games[match].is_changed

    def follow(self, session: RecordedSession) -> None:
        self.leave()
        match = self._match = session.match
        game = self._games.setdefault(match, _Game())
        if game.as_seen is None and not session.is_replay:
            game.as_seen = _without_clocks(match)
        self._unsubscribe = match.bus.subscribe(Event, partial(self._on_event, session))

    def leave(self) -> None:
        """Write what is due, the clocks included, and stop following."""
        self._catch_up()
        self._unsubscribe()
        self._match = None

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= _CLOCK_PERIOD:
            self._catch_up()

    def _on_event(self, session: RecordedSession, event: Event) -> None:
        # Where nobody plays, going from step to step changes nothing.
        if not isinstance(event, (Annotated, LineChanged) if session.is_replay else self._kinds):
            return
        match, game = session.match, self._games[session.match]
        if not game.is_changed:
            if not session.is_replay and not _is_first_change(session, event, game):
                return
            game.is_changed = True
            self._is_failing = False  # each game that cannot be saved gets its own warning
            if not View(match).date:
                amend(match, {"date": date.today().isoformat()})
        if match not in self._unwritten:
            self._unwritten.append(match)
        self._write(self._unwritten)

    def _catch_up(self) -> None:
        # Time alone is no reason to fork a game that another window has taken over or deleted.
        match = self._match
        is_timed = match and self.has_changed(match) and self.file_of(match)
        self._write([*self._unwritten, match] if match and is_timed else self._unwritten)

    def _write(self, matches: list[Match]) -> None:
        self._waited, trouble = 0, None
        for match in list(matches):
            try:
                self._games[match].file.write(match)
                self._unwritten = [other for other in self._unwritten if other is not match]
            except OddboardError as error:
                trouble = error
        if trouble and not self._is_failing:
            self._warn(f"the game is not being saved: {trouble}")
        self._is_failing = trouble is not None


def _is_first_change(session: RecordedSession, event: Event, game: _Game) -> bool:
    """Whether an event in play counts. Only a person's own change brings a game to the library."""
    # Paging through a game sends the same events as play, so only the text can tell.
    before, game.as_seen = game.as_seen, _without_clocks(session.match)
    if before == game.as_seen:
        return False
    if isinstance(event, Acted) and event.actor is CHANCE:
        return False  # opening a game may roll a die, which will fall the same way again
    if isinstance(event, Acted) and session.is_human(event.actor):
        return True
    return isinstance(event, Annotated | LineChanged) or game.file.path is not None


def _without_clocks(match: Match) -> str:
    return write_tree(match, with_clocks=False)
