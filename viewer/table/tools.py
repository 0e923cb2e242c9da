"""A command that is a key, and also a button or a line of the table's menu."""

from dataclasses import dataclass

from viewer.ui import Icon, Key

GAME, VIEW, MORE = "Game", "View", "More"  # the columns of the table's menu


@dataclass(frozen=True)
class Tool:
    label: str
    icon: Icon
    key: Key
    group: str | None = GAME  # None puts it on the toolbar
    is_on: bool = False

    @property
    def shortcut(self) -> str:
        return self.key.label

    @property
    def tip(self) -> str:
        return f"{self.key.help} ({self.shortcut})"
