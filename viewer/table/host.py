"""What any screen may ask of the application."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from rules import Match
from viewer.storage.preferences import Preferences
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.ui.screen import Screen
from viewer.ui.shell import Shell

S = TypeVar("S", bound=Screen)


class Host(Protocol):
    shell: Shell

    @property
    def preferences(self) -> Preferences: ...
    def prefer(self, preferences: Preferences) -> None: ...

    def show(self, session: Session, screen: Callable[["Host", Table], S]) -> S:
        """Put a session on the table in place of every open screen. Nothing is stored."""

    def play(self, match: Match) -> None:
        """Ordinary play, with an autosave."""

    def quit(self) -> None: ...
    def show_menu(self) -> None: ...
    def ask_to_save(self) -> None: ...
    def ask_to_load(self) -> None: ...
    def take_screenshot(self) -> None: ...
    def show_photo_mode(self) -> None: ...
    def show_rules(self, game: str) -> None: ...
    def show_keys(self) -> None: ...
    def show_settings(self) -> None: ...
