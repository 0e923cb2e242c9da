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
        return key_label(self.key.names[0]) if self.key.names else ""

    @property
    def tip(self) -> str:
        return f"{self.key.help} ({self.shortcut})"


def key_label(name: str) -> str:
    """'ctrl+z' as 'Ctrl+Z'."""
    arrows = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"}
    parts = name.split("+") if len(name) > 1 else [name]
    return "+".join(arrows.get(part, part.replace("_", " ").title()) for part in parts)
