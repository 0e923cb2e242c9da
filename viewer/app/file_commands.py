"""Save and Load: choosing a file, and opening it in the mode that suits its kind."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import rules
from rules.core import Match, View
from rules.formats.files import make_folder_if_possible
from viewer.storage import paths
from viewer.storage.library.game_file import read_game
from viewer.table.host import Host

# An editor may add `.txt` to a file that a teacher has typed.
_LESSONS, _SCENARIOS = (".lesson", ".lesson.txt", ".zip"), (".scenario", ".scenario.txt")


class FileCommands:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._folder = paths.saves_folder()  # the one last used

    def ask_to_save(self, match: Match) -> None:
        name = f"{View(match).game.title} {datetime.now():%Y-%m-%d %H.%M}"
        self._pick("Save the game", (".game",), partial(self.save, match), name)

    def ask_to_load(self) -> None:
        kinds = ".game", ".png", *_LESSONS, *_SCENARIOS
        self._pick("Load a game, a lesson or a course", kinds, self.load)

    def save(self, match: Match, path: Path) -> None:
        rules.save(match, path, whole=True)
        self._folder = path.parent
        self._host.shell.notify(f"Saved as {path}")

    def load(self, path: Path) -> None:
        """A mode is imported only for a file of its kind, so that a game starts without it."""
        if path.name.lower().endswith(_LESSONS):
            from viewer.modes.lesson.launch import open_file

            open_file(self._host, path)
        elif path.name.lower().endswith(_SCENARIOS):
            from rules.lessons.campaign import load_scenario
            from viewer.modes.campaign.launch import open_scenario

            open_scenario(self._host, load_scenario(path))
        else:
            self._host.play(read_game(path))
        self._folder = path.parent

    def _pick(
        self,
        title: str,
        kinds: tuple[str, ...],
        use: Callable[[Path], None],
        name: str | None = None,
    ) -> None:
        from viewer.ui.file_picker import FilePicker

        shell, usual = self._host.shell, make_folder_if_possible(paths.saves_folder())
        shell.push(FilePicker(shell, title, self._folder, kinds, use, name, usual))
