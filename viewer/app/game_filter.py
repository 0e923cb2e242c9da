"""Narrowing the Games page, by words and by game."""

from rules.registry import GAMES
from viewer.storage.library.entry import Entry
from viewer.ui import Command, Panel, Rect
from viewer.ui.text_field import TextField
from viewer.ui.widgets import switch, text_field

ALL = ""


class GameFilter:
    FOCUS = "filter"

    def __init__(self, submit: Command) -> None:
        self.field = TextField(most=100, submit=submit)
        self.game = ALL
        self._source: list[Entry] = []
        self.asked = "", ALL
        self._found: list[Entry] = []

    @property
    def is_set(self) -> bool:
        return bool(self.field.text or self.game)

    def choose_game(self, game: str) -> None:
        self.game = game

    def clear(self) -> None:
        self.field.set("")
        self.game = ALL

    def apply(self, entries: list[Entry]) -> list[Entry]:
        """The entries that pass. It is the same list until they or the filter change."""
        if entries is not self._source or self.asked != (self.field.text, self.game):
            self._source, self.asked = entries, (self.field.text, self.game)
            words = self.field.text.casefold().split()
            self._found = [entry for entry in entries if self._passes(entry, words)]
        return self._found

    def draw(self, panel: Panel, rect: Rect) -> None:
        labels = {ALL: "All"} | {key: key.capitalize() for key in GAMES}
        games, rect = rect.cut_right(88 * len(labels))
        text_field(panel, rect, self.FOCUS, self.field, "Find a title, player, date or result")
        switch(panel, games, "only", labels, self.game, self.choose_game)

    def _passes(self, entry: Entry, words: list[str]) -> bool:
        if self.game and not (entry.summary and entry.summary.game == self.game):
            return False
        text = _text(entry).casefold() if words else ""
        return all(word in text for word in words)


def _text(entry: Entry) -> str:
    parts = [entry.title, entry.date, "save" * entry.is_save, "damaged" * bool(entry.damage)]
    if it := entry.summary:
        parts += [GAMES[it.game].title, it.title, it.players, it.status, it.reason]
        parts.append("unfinished" * (not it.is_over))
    return " ".join(parts)
