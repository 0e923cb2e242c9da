"""The deck builder as a screen: its layout, its keys, and its files."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from rules.core import BadFile, BadSetup, OddboardError
from rules.core.text import capital, quote
from rules.formats.files import make_folder, make_folder_if_possible
from rules.games.gathering.decks.deck import DECK_CARDS
from rules.games.gathering.decks.files import SUFFIX, load_deck, save_deck
from rules.games.gathering.decks.lists import DeckList
from rules.games.gathering.options import COSTS
from viewer.games.gathering.decks import panels, shelf
from viewer.games.gathering.decks.draft import DeckDraft
from viewer.games.gathering.decks.shelf import ShelvedDeck
from viewer.storage import paths
from viewer.table.layout import BAR_HEIGHT
from viewer.table.seat_page import SeatsContext
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Panel, Rect, Screen, Ui, icons, key_label, theme
from viewer.ui.button_bar import BarButton, draw_bar
from viewer.ui.dialog import Question
from viewer.ui.file_picker import FilePicker
from viewer.ui.unsaved import Unsaved, ask_before_dropping
from viewer.ui.widgets import button, text_field

_COLUMN = (288, 760)  # it is less tall in a small window


class DeckBuilder(Screen):
    gestures = (("Click a card", "Add one to the deck"),)

    def __init__(
        self,
        menu: SeatsContext,
        entry: ShelvedDeck | None,
        on_change: Callable[[Path | None], object],
    ) -> None:
        """`on_change` hears of each file that is saved, and with None of one that is deleted."""
        self._menu = menu
        self._shell = menu.shell
        self._on_change = on_change
        self._costs = _costs(menu.options())
        self._open(entry)

    @property
    def is_unsaved(self) -> bool:
        return (self.draft.title, self.draft.listed) != self._saved

    def keys(self) -> Sequence[Key]:
        cards = {str(number): card for number, card in enumerate(DECK_CARDS, 1)}
        fewer = {f"ctrl+{number}": card for number, card in cards.items()}
        return [
            *Key.family(cards, "Add a card", lambda card: self.draft.add(card, 1)),
            *Key.family(fewer, "Take one out", lambda card: self.draft.add(card, -1)),
            *(tool.key for tool in self._commands()),
            Key(("ctrl+enter",), "Save, and play with this deck", self._play),
            Key(("?",), "This list", self._menu.show_keys),
        ]

    def _commands(self) -> list[Tool]:
        back = partial(self.leave, self._shell.pop)
        new = partial(self.leave, partial(self._open, None))
        load = partial(self.leave, self._ask_to_load)
        delete = partial(self._ask_to_delete, self._path) if self._path else None
        return [
            Tool("Menu", icons.LEFT, Key(("escape",), "Back to the menu", back)),
            Tool("New", icons.NEW, Key(("ctrl+n",), "An empty deck", new)),
            Tool("Load", icons.FOLDER, Key(("ctrl+o",), "Load a deck from a file", load)),
            Tool("Delete", icons.BIN, Key(("ctrl+d",), "Delete this deck", delete)),
            Tool("Save", icons.SAVE, Key(("ctrl+s",), "Save under this name", self._save)),
        ]

    # Drawing

    def draw(self, ui: Ui) -> None:
        column, room = ui.screen.inset(theme.PAD).cut_left(_COLUMN[0], theme.PAD)
        ui.ground()
        column = column._replace(height=min(column.height, _COLUMN[1]))
        self._draw_column(ui.panel(column), column.inset(theme.PAD))
        panels.draw_cards(ui, room.cut_top(BAR_HEIGHT)[1], self.draft, self._costs)
        buttons = [BarButton(it.label, it.icon, it.key.command, it.tip) for it in self._commands()]
        draw_bar(ui, room, buttons)

    def _draw_column(self, panel: Panel, rect: Rect) -> None:
        head, rect = rect.cut_top(28, theme.PAD)
        corner, head = head.cut_right(28)
        panel.text(head.moved(2, 0), "Deck builder", theme.HEADING)
        button(panel, corner, "?", self._menu.show_keys, tip="The keys (?)")
        name, rect = rect.cut_top(theme.CONTROL, 2)
        text_field(panel, name, "deck name", self.draft.name, "A name for the deck")
        status, rect = rect.cut_top(20, 4)
        panel.text(status.moved(2, 0), self._status(), theme.SMALL)
        foot, rect = rect.cut_bottom(40, theme.PAD)
        panels.draw_figures(panel, rect.inset(2, 0), self.draft, self._costs)
        fault = self.draft.fault
        tip = capital(fault or f"with the menu’s seats and map ({key_label('ctrl+enter')})")
        label = "Play with this deck" if self._is_stored else "Save and play"
        button(panel, foot, label, None if fault else self._play, primary=True, tip=tip, key="Play")

    def _status(self) -> str:
        if self._is_stored:
            return "Saved"
        if self._path and self.draft.title != self._saved[0]:
            return "A new name saves a copy"
        return "Not saved yet"

    # Leaving

    def leave(self, go_on: Command) -> None:
        """Ask about unsaved work, before leaving or replacing the deck."""
        work = Unsaved("deck", self._save, self.draft.fault or "") if self.is_unsaved else None
        ask_before_dropping(self._shell, self, work, go_on)

    def _play(self) -> None:
        if self._is_stored:
            self._on_change(self._path)  # it may have been loaded since the seat chose its deck
            self._menu.play()
        else:
            self._save(self._menu.play)

    # Files

    @property
    def _is_stored(self) -> bool:
        return self._path is not None and not self.is_unsaved

    def _open(self, entry: ShelvedDeck | None) -> None:
        listed, path = entry.listed if entry else DeckList({}), entry and entry.path
        if isinstance(listed, str):
            raise BadFile(listed)
        self._path = path if path and shelf.is_kept(path) else None
        name = entry.title if entry else "deck"
        name = name if path else f"My {name.removeprefix('Your ')}"
        self.draft = DeckDraft(name if self._path else shelf.unused_name(name), listed)
        self._saved = self.draft.title, listed

    def _ask_to_load(self) -> None:
        make_folder_if_possible(shelf.folder())

        def load(path: Path) -> None:
            self._open(shelf.file_entry(path))

        kinds = SUFFIX, ".txt", ".csv"
        picker = FilePicker(self._shell, "Load a deck", shelf.folder(), kinds, load)
        self._shell.push(picker)

    def _save(self, then: Command = lambda: None) -> None:
        if fault := self.draft.fault:
            raise BadSetup(f"this deck cannot be saved: {fault}")
        own = self._path if self.draft.title == self._saved[0] else None
        path = own or shelf.path_for(self.draft.title)
        if not os.path.lexists(path) or (own and _holds(path, self._saved[1])):
            self._write(path, then)
            return
        cause = "has been changed since it was opened" if own else "is already one of your decks"
        answers: dict[str, Command] = {"Replace": partial(self._write, path, then)}
        text = f"{quote(self.draft.title)} {cause}."
        self._shell.push(Question(self._shell, "Replace the deck?", text, answers))

    def _write(self, path: Path, then: Command) -> None:
        make_folder(path.parent)
        save_deck(self.draft.listed, path)
        self._path, self._saved = path, (self.draft.title, self.draft.listed)
        self._on_change(path)
        then()

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            moved = paths.move(path, paths.deleted_folder() / path.name)
            self._on_change(None)
            self._shell.pop()
            self._shell.notify(f"The deck is now {moved}")

        text = f"{quote(path.stem)} will leave your decks. Its file goes to the folder ‘deleted’."
        self._shell.push(Question(self._shell, "Delete the deck?", text, {"Yes, delete": delete}))


def _costs(options: Mapping[str, str]) -> Mapping[str, int]:
    """The form's costs or, while those are mistyped, the usual ones."""
    try:
        return COSTS.read(options[COSTS.key])
    except BadSetup:
        return COSTS.read(COSTS.default)


def _holds(path: Path, listed: DeckList) -> bool:
    try:
        return load_deck(path) == listed
    except OddboardError:
        return False
