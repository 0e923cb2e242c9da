"""The one question that a screen asks before it drops work which is not stored anywhere."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from viewer.ui.dialog import Question
from viewer.ui.frame import Command
from viewer.ui.screen import Screen
from viewer.ui.shell import Shell


@dataclass(frozen=True)
class Unsaved:
    """Work that would be lost."""

    noun: str  # such as "map"
    save: Callable[[Command], object]  # stores it, perhaps after a dialog, and then goes on
    fault: str = ""  # why it cannot be saved as it stands


def ask_before_dropping(shell: Shell, screen: Screen, work: Unsaved | None, go_on: Command) -> None:
    """Close the dialogs over `screen`, and go on once its work is saved or given up."""
    shell.uncover(screen)
    if work is None:
        go_on()
        return
    first: dict[str, Command] = {"Save": partial(work.save, go_on)}
    title, text = f"Save the {work.noun} first?", "Its changes would be lost."
    if work.fault:
        first = {"Keep editing": lambda: None}
        title, text = "Drop the changes?", f"This {work.noun} cannot be saved: {work.fault}."
    shell.push(Question(shell, title, text, {**first, "Don’t save": go_on}))
