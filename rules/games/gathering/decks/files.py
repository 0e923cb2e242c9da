"""Where a deck comes from: a built-in name, a list of counts, or a file."""

import os
from pathlib import Path

from rules.core import BadSetup
from rules.core.options import write_counts
from rules.core.text import printable, quote, series, tidy
from rules.formats import files
from rules.games.gathering.decks.built_in import BUILT_IN
from rules.games.gathering.decks.deck import size_fault
from rules.games.gathering.decks.lists import DeckList, read_list, write_list

SUFFIX = ".deck"

_MOST_CHARACTERS = 100_000


def fetch_deck(given: str) -> str:
    """The header for what a player gave, which may also be a deck's name or a file's."""
    if built_in := BUILT_IN.get(tidy(given).lower()):
        return write_counts(built_in.deck)
    if os.path.lexists(given):
        deck = load_deck(Path(given)).deck
        if fault := size_fault(deck):
            raise BadSetup(f"{printable(given)}: {fault}")
        return write_counts(deck)
    if not given.strip() or (":" in given and not {"/", "\\"} & set(given)):
        return given
    names = series(BUILT_IN, "or")
    raise BadSetup(
        f"{quote(given)} is not a built-in deck ({names}), a file, or a list like 'fish:7 wall:4'"
    )


def load_deck(path: Path) -> DeckList:
    """A deck file, playable or not. Raises `BadFile` or `BadSetup`."""
    text = files.read_text(path)
    try:
        if len(text) > _MOST_CHARACTERS:
            raise BadSetup(f"the file is past the limit of {_MOST_CHARACTERS:,} characters")
        return read_list(text)
    except BadSetup as error:
        raise BadSetup(f"{printable(str(path))}: {error}") from None


def save_deck(listed: DeckList, path: Path) -> None:
    files.write_atomically(path, write_list(listed).encode())
