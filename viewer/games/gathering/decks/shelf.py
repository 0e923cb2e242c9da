"""The decks on offer, and the player's own files of them."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rules.core import BadFile, OddboardError, limits
from rules.core.text import printable, quote, tidy
from rules.formats.files import files_in
from rules.games.gathering.decks.built_in import BUILT_IN
from rules.games.gathering.decks.deck import read_deck, size_fault
from rules.games.gathering.decks.files import SUFFIX, load_deck
from rules.games.gathering.decks.lists import DeckList
from viewer.storage import paths

LONGEST_NAME = limits.NAME_LENGTH
_UNFIT = re.compile(rf"{paths.NOT_IN_A_NAME}|^\.|\.$")


@dataclass(frozen=True)
class ShelvedDeck:
    """A deck on the shelf. Its file is read only once it comes into view."""

    source: str  # as `--set deck1=` would take it
    title: str
    pitch: str = ""
    path: Path | None = None

    @cached_property
    def listed(self) -> DeckList | str:
        """Its cards, or why they cannot be read."""
        if built_in := BUILT_IN.get(self.source):
            return DeckList(built_in.deck)
        try:
            return load_deck(self.path) if self.path else DeckList(read_deck(self.source))
        except OddboardError as error:
            return str(error).removeprefix(f"{printable(self.source)}: ")

    @property
    def trouble(self) -> str | None:
        return self.listed if isinstance(self.listed, str) else size_fault(self.listed.deck)


def folder() -> Path:
    return paths.data_folder() / "decks"


def file_entry(path: Path) -> ShelvedDeck:
    return ShelvedDeck(str(path), printable(path.stem), path=path)


def shelf(old_deck: str) -> list[ShelvedDeck]:
    """The built-in decks, one that was typed into an earlier release's form, and the files."""
    entries = [ShelvedDeck(name, it.title, it.pitch) for name, it in BUILT_IN.items()]
    if old_deck:
        entries.append(
            ShelvedDeck(old_deck, "Your old deck", "From the form of an earlier release.")
        )
    return entries + [file_entry(path) for path in files_in(folder())]


def path_for(name: str) -> Path:
    """Where a deck of this name is kept. Raises `BadFile`."""
    name = printable(tidy(name))
    if not name:
        raise BadFile("give the deck a name")
    if unfit := _UNFIT.search(name):
        raise BadFile(
            f"a deck’s name is also its file’s, so it cannot have {quote(unfit[0])} there"
        )
    if name.lower() in BUILT_IN:
        raise BadFile(f"{quote(name)} is the name of a built-in deck")
    return folder() / f"{name}{SUFFIX}"


def unused_name(name: str) -> str:
    return paths.unused_path(folder() / f"{name}{SUFFIX}").stem


def is_kept(path: Path) -> bool:
    """Whether a file is on the shelf, and was not just loaded from elsewhere."""
    return os.path.realpath(path.parent) == os.path.realpath(folder())
