"""Reading `--seats`, the only way that a bot's file comes to a match."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from rules.ai.bot_file import compile_bot
from rules.core import BadSetup, Match, View
from rules.core.seating import amend, seat_bot
from rules.core.setup import is_bot, read_kind

Entry: TypeAlias = str | Path  # `human` or a level, or else a bot's file


def read_seats(text: str) -> list[Entry]:
    """Entries stand between commas or spaces, but the name of a file may hold a space."""
    parts = [part.strip() for part in text.split(",")]
    given = [word for it in parts for word in ([it] if os.path.lexists(it) else it.split())]
    try:
        return [_read_entry(word) for word in given or [text]]
    except BadSetup as error:
        raise BadSetup(f"--seats: {error}") from None


def kind_of(entry: Entry) -> str:
    """What a record says of this entry."""
    return read_kind(entry.name) if isinstance(entry, Path) else entry


def take_seats(match: Match, entries: Sequence[Entry]) -> None:
    seats = View(match).seats
    if len(entries) != len(seats):
        raise BadSetup(f"--seats names {len(entries)}, but this game has {len(seats)} seats")
    for seat, entry in zip(seats, entries, strict=True):
        if isinstance(entry, Path):
            seat_bot(match, seat, entry)
        else:
            amend(match, {f"seat{seat}": entry})


def _read_entry(word: str) -> Entry:
    if not is_bot(word):
        return read_kind(word)
    path = Path(os.path.expanduser(word))  # no shell expands a `~` that follows a comma
    read_kind(path.name)
    compile_bot(path)
    return path.absolute()
