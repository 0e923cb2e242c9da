"""Where a draft comes from and where it is kept: files, the clipboard, and the last one used."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import rules
from rules.core import PUBLIC, BadFile, BadRecord, Eyes, Match, OddboardError, View
from rules.core.headers import read_setup, write_setup
from rules.core.text import lines
from rules.formats.files import make_folder, make_folder_if_possible
from rules.formats.record_lines import unwrapped
from rules.setup.draft import Draft
from viewer.modes.setup.controller import SetupController
from viewer.modes.setup.history import History
from viewer.storage import paths
from viewer.storage.library.game_file import read_game
from viewer.table import sharing
from viewer.ui import Command, Shell, clipboard
from viewer.ui.file_picker import FilePicker

_NAMES_A_GAME = re.compile(r"\bgame\s*[=:]", re.IGNORECASE)
_POSITION_HEADER = re.compile(r"^\W*position\s*[=:]", re.IGNORECASE)


class Files:
    def __init__(
        self, controller: SetupController, replace_table: Callable[[History], object]
    ) -> None:
        """`replace_table` opens a draft of another game, or with other options."""
        self._controller = controller
        self._shell = controller.host.shell
        self._replace_table = replace_table
        self._recent = paths.data_folder() / "positions" / f"{controller.match.game}.game"
        self.has_recent = paths.is_file(self._recent)

    def match(self) -> Match:
        """A game that starts here, with whatever photo mode has drawn. Raises `BadSetup`."""
        match = self._controller.draft.match()
        match.annotate(drawings=self._controller.match.annotation.drawings)
        return match

    def copy(self) -> None:
        sharing.copy_position(self._shell, self.match())

    def paste(self) -> None:
        try:
            match = read_pasted(clipboard.paste(), self._controller.draft)
        except OddboardError as error:
            raise BadRecord(f"the clipboard: {error}") from None
        self._open(match)

    def ask_to_load(self) -> None:
        def load(path: Path) -> None:
            match = read_game(path)
            self._shell.pop()
            self._open(match)

        self._pick("Load a position", (".game", ".png"), load)

    def ask_to_save(self, then: Command = lambda: None) -> None:
        def save(path: Path) -> None:
            rules.save(match, path)
            self._controller.history.mark_kept()
            self._shell.uncover(editor)
            self._shell.notify(f"Saved as {path}")
            then()

        match, editor = self.match(), self._shell.screens[-1]
        name = f"{self._controller.draft.game.title} position {datetime.now():%Y-%m-%d %H.%M}"
        self._pick("Save the position", (".game",), save, name)

    def keep_as_recent(self, match: Match) -> None:
        """The next screen keeps a game only once something is played, so this keeps its start."""
        try:
            make_folder(self._recent.parent)
            rules.save(match, self._recent)
        except BadFile as error:
            self._shell.notify(f"the position is not kept: {error}", is_trouble=True)

    def open_recent(self) -> None:
        self._open(read_game(self._recent))

    def _open(self, match: Match) -> None:
        """A game that is under way keeps its secrets. A position alone has none from its author."""
        draft = draft_of(self._shell, match, PUBLIC if match.length else View(match).all_eyes)
        if draft.has_same_table(self._controller.draft):
            self._controller.start_from(draft)
            self._controller.history.mark_kept()
        else:
            self._replace_table(History(draft))

    def _pick(
        self,
        title: str,
        kinds: tuple[str, ...],
        use: Callable[[Path], None],
        name: str | None = None,
    ) -> None:
        folder = make_folder_if_possible(paths.saves_folder())
        self._shell.push(FilePicker(self._shell, title, folder, kinds, use, name))


def draft_of(shell: Shell, match: Match, eyes: Eyes) -> Draft[Any]:
    view = View(match, View(match).all_eyes if View(match).is_finished else eyes)
    draft = Draft.of(view)
    if draft.state != view.state:
        shell.notify("What was hidden from you has been dealt afresh.")
    return draft


def read_pasted(text: str, draft: Draft[Any]) -> Match:
    """A whole record or, for the draft's own game and options, a `position` alone."""
    if _NAMES_A_GAME.search(text):
        return rules.loads(text)
    rows = " ".join(unwrapped(row).partition(";")[0] for row in lines(text))
    position = _POSITION_HEADER.sub("", rows).strip(" `\"'“”‘’.")
    if not position:
        raise BadRecord("it holds no text")
    headers = write_setup(draft.game, replace(draft.setup, position=position), len(draft.seats))
    return Match(draft.game, read_setup(draft.game, headers))
