"""The Games page: every game in the library, to find, open, rename, export or delete."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import platformdirs

from rules.core.text import counted, quote
from rules.registry import GAMES
from viewer.app.first_frame import FirstFrame
from viewer.app.game_filter import ALL, GameFilter
from viewer.app.game_row import draw_row
from viewer.app.thumbnails import Thumbnails
from viewer.modes.analysis.launch import analyse_game
from viewer.storage import paths
from viewer.storage.library.entry import Entry
from viewer.storage.library.library import Library
from viewer.table.host import Host
from viewer.table.tools import Tool
from viewer.ui import CENTRE, Key, Panel, Rect, Screen, Ui, icons, key_label, theme
from viewer.ui.file_picker import FilePicker
from viewer.ui.line_dialog import LineDialog
from viewer.ui.scroll import Scroll
from viewer.ui.widgets import button

_WIDTH = 1280
_ROW, _ROW_GAP = 78, 6
_NOT_IN_A_FILE_NAME = re.compile(f"{paths.NOT_IN_A_NAME}|^[.~]")


class GamesPage(Screen):
    gestures = (("Click a game", "Open it"), ("Wheel", "Scroll"))

    def __init__(self, host: Host, library: Library, thumbnails: Thumbnails) -> None:
        self._host = host
        self._shell = host.shell
        self._library = library
        self._catalogue = library.catalogue
        self._thumbnails = thumbnails
        self._filter = GameFilter(self._open_chosen)
        self._first_frame = FirstFrame()
        self._scroll = Scroll()
        self._rows = 1  # how many fit
        self._listed: list[Entry] = []
        self._at = 0  # the chosen row
        self._file: str | None = None  # the game that the user chose, which is followed if it moves
        self._revealed: object = None
        self._catalogue.refresh()

    def update(self, seconds: float) -> bool:
        if not self._first_frame.has_passed():  # starting a worker takes a while
            return False
        return self._catalogue.update() | self._thumbnails.update()

    def close(self) -> None:
        self._thumbnails.close(entry.stamp for entry in self._catalogue.entries)

    def keys(self) -> Sequence[Key]:
        chosen, far = self._chosen, len(self._catalogue.entries)
        steps = {"up": -1, "down": 1}
        leaps = {"page_up": -self._rows, "page_down": self._rows, "home": -far, "end": far}
        games = {str(number): game for number, game in enumerate([ALL, *GAMES])}
        return [
            *Key.family(steps, "Choose a game", self._step),
            *Key.family(leaps, "", self._step),
            Key(("enter",), "Open it", self._open_chosen),
            *(tool.key for tool in (self._tools(chosen) if chosen else ())),
            Key(
                ("ctrl+z",), "Undo a deletion", self._restore if self._library.can_restore else None
            ),
            Key(("/", "ctrl+f"), "Find", partial(self._shell.focus, GameFilter.FOCUS)),
            *Key.family(games, "All games, or one", self._filter.choose_game),
            Key(("escape",), "Clear the filter, or go back", self._back),
            Key(("?",), "This list", self._host.show_keys),
        ]

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.ground()
        screen = ui.screen.inset(2 * theme.PAD, max(theme.MARGIN, (ui.screen.height - 640) // 12))
        room = Rect.around(screen.centre, min(_WIDTH, screen.width), screen.height)
        has_filter = bool(self._catalogue.entries)
        head, room = room.cut_top(60 + 44 * has_filter, theme.PAD)
        panel, head = ui.panel(head), head.inset(theme.PAD)
        self._draw_head(panel, head.cut_top(36)[0])
        if has_filter:
            self._filter.draw(panel, head.cut_bottom(36)[0])
        if self._entries:
            self._draw_rows(ui, room)
        else:
            self._thumbnails.want([])
            self._draw_nothing(ui.panel(room), room)

    def _draw_head(self, panel: Panel, row: Rect) -> None:
        cell, row = row.cut_right(100)
        button(panel, cell, "Menu", self._shell.pop, icon=icons.LEFT, tip="Back (Esc)")
        if self._library.can_restore:
            cell, row = row.cut_right(136)
            tip = f"Bring back the game that was deleted last ({key_label('ctrl+z')})"
            button(panel, cell, "Undo delete", self._restore, icon=icons.UNDO, tip=tip)
        title, rest = row.cut_left(104)
        panel.text(title.moved(2, 0), "Games", theme.TITLE)
        panel.text(rest.moved(0, 5), self._tally(), theme.Style(17, colour=theme.MUTED))

    def _tally(self) -> str:
        entries, unread = self._catalogue.entries, len(self._catalogue.unread)
        total = counted(len(entries), "game")
        if self._filter.is_set:
            total = f"{len(self._entries):,} of {total}"
        damaged = sum(1 for entry in entries if entry.damage)
        extras = {"still to be read": unread, "damaged": damaged}
        parts = [total, *(f"{count:,} {what}" for what, count in extras.items() if count)]
        return " · ".join(parts) if entries else ""

    def _draw_rows(self, ui: Ui, room: Rect) -> None:
        entries = self._entries
        self._rows = max(1, round((room.height + _ROW_GAP) / (_ROW + _ROW_GAP)))
        self._reveal_choice()
        gutter = room._replace(width=room.width + theme.PAD)
        bar = ui.layer(gutter.cut_right(theme.PAD)[0])
        self._scroll.bar(bar, gutter, "games", self._rows, len(entries))
        first = self._scroll.first_row
        shown = entries[first : first + self._rows]
        self._thumbnails.want([entry.stamp for entry in shown if entry.summary])
        for entry, row in zip(shown, room.rows(self._rows, _ROW_GAP), strict=False):
            panel = ui.layer(row._replace(y=round(row.y), height=int(row.height)))
            picture, click = self._thumbnails.art(entry.stamp), partial(self._open, entry)
            draw_row(panel, entry, picture, click, self._tools(entry), entry is self._chosen)

    def _draw_nothing(self, panel: Panel, room: Rect) -> None:
        if self._catalogue.entries:
            title, words = "No game matches", "Try fewer words, or another game."
            label, command = "Clear the filter", self._filter.clear
        else:
            title = "No games yet"
            words = "Every game that you play is kept here from your first move, finished or not."
            label, command = "Start a game", self._shell.pop
        icon, rect = Rect.around(room.centre, 340, 220).cut_top(64, theme.MARGIN)
        panel.icon(Rect.around(icon.centre, 64), icons.BOARD, theme.DISABLED, 2.5)
        heading, rect = rect.cut_top(28)
        panel.text(heading, title, theme.HEADING, CENTRE)
        rect = panel.paragraph(rect, words, theme.BODY.tinted(theme.MUTED), CENTRE)
        button(panel, Rect(rect.centre[0] - 80, rect.y + 20, 160, 40), label, command, primary=True)

    # Choosing

    @property
    def _entries(self) -> list[Entry]:
        asked, entries = self._filter.asked, self._filter.apply(self._catalogue.entries)
        if asked != self._filter.asked:
            self._file = None  # so that Enter opens the first game found
        if entries is not self._listed:
            rows = (row for row, entry in enumerate(entries) if entry.stamp.file == self._file)
            self._listed, self._at = entries, next(rows, 0) if self._file else 0
        return entries

    @property
    def _chosen(self) -> Entry | None:
        return entries[self._at] if (entries := self._entries) else None

    def _choose(self, file: str | None) -> None:
        self._file, self._listed = file, []

    def _reveal_choice(self) -> None:
        """Scroll for a new choice or filter, but not as files are read and the rows shift."""
        if (now := (self._file, self._filter.asked)) != self._revealed:
            self._revealed = now
            self._scroll.reveal(self._at, self._rows)

    def _step(self, by: int) -> None:
        if entries := self._entries:
            self._choose(entries[max(0, min(self._at + by, len(entries) - 1))].stamp.file)
            self._revealed = None
            self._shell.focus(None)

    # Commands

    def _tools(self, entry: Entry) -> list[Tool]:
        rename = partial(self._ask_name, entry) if entry.summary else None
        export = partial(self._ask_path, entry) if entry.summary else None
        delete = partial(self._delete, entry)
        analyse = partial(self._analyse, entry) if entry.summary else None
        return [
            Tool("Analyse", icons.GRAPH, Key(("a", "f4"), "Analyse and review it", analyse)),
            Tool("Rename", icons.PENCIL, Key(("r", "f2"), "Rename it", rename)),
            Tool("Export", icons.SAVE, Key(("e", "ctrl+s"), "Export it", export)),
            Tool("Delete", icons.BIN, Key(("delete", "backspace"), "Delete it", delete)),
        ]

    def _back(self) -> None:
        if self._filter.is_set or self._shell.ui.attention.focused == GameFilter.FOCUS:
            self._filter.clear()
            self._shell.focus(None)
        else:
            self._shell.pop()

    def _open_chosen(self) -> None:
        if entry := self._chosen:
            self._open(entry)

    def _open(self, entry: Entry) -> None:
        self._host.play(self._library.open(entry))

    def _analyse(self, entry: Entry) -> None:
        analyse_game(self._host, self._library.open(entry), back=self._host.show_games)

    def _ask_name(self, entry: Entry) -> None:
        def rename(title: str) -> None:
            if title != entry.title:
                self._choose(str(self._library.rename(entry, title)))

        words = "Rename the game", "A title", "Rename"
        self._shell.push(LineDialog(self._shell, *words, rename, entry.title))

    def _ask_path(self, entry: Entry) -> None:
        def export(path: Path) -> None:
            self._library.export(entry, path)
            self._shell.notify(f"Exported as {path}")

        name = entry.title if entry.is_save else f"{entry.title} {entry.date}"
        name, folder = _NOT_IN_A_FILE_NAME.sub("-", name), platformdirs.user_documents_path()
        picker = FilePicker(self._shell, "Export the game", folder, (".game",), export, name)
        self._shell.push(picker)

    def _delete(self, entry: Entry) -> None:
        entries = self._entries
        row = entries.index(entry)
        neighbours = entries[row + 1 : row + 2] or entries[:row][-1:]
        self._library.delete(entry)
        self._choose(neighbours[0].stamp.file if neighbours else None)
        self._shell.notify(
            f"{quote(entry.title)} is deleted. {key_label('ctrl+z')} brings it back."
        )

    def _restore(self) -> None:
        self._choose(str(self._library.restore()))
        self._shell.notify("The game is back.")
