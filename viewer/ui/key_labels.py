"""What a key is called on the user's keyboard. In a binding, "ctrl" is also the Mac's Command."""

import sys
from collections.abc import Sequence

IS_MAC = sys.platform == "darwin"
TAKEN_BY_MACOS = ("f11", "f12")
_COMMANDS_OF_MACOS = ("ctrl+h", "ctrl+m")  # they hide the window, so these need Control itself

_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"}
_MAC_LABELS = {"ctrl": "Cmd", "alt": "Option", "backspace": "Delete", "delete": "Fn+Delete"}


def key_label(name: str) -> str:
    """'ctrl+z' as 'Ctrl+Z', or on a Mac as 'Cmd+Z'."""
    labels = _LABELS | _MAC_LABELS if IS_MAC and name not in _COMMANDS_OF_MACOS else _LABELS
    parts = name.split("+") if len(name) > 1 else [name]
    return "+".join(labels.get(part, part.replace("_", " ").title()) for part in parts)


def first_label(names: Sequence[str]) -> str:
    """The label of the first of these keys that the system lets through."""
    return next((key_label(it) for it in names if not (IS_MAC and it in TAKEN_BY_MACOS)), "")
