"""What the shell shows: a menu, a table, or a dialog over one of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, TypeVar

from viewer.ui.frame import Command, Spot, Ui
from viewer.ui.geometry import Point
from viewer.ui.key_labels import first_label

T = TypeVar("T")


@dataclass(frozen=True)
class Key:
    """A key binding. If it has `help`, it appears in the list of keys."""

    names: tuple[str, ...]  # such as "f", "escape" or "ctrl+z"
    help: str
    command: Command | None  # None while it does not apply
    topic: str = ""  # its heading in the list

    @property
    def label(self) -> str:
        return first_label(self.names)

    @classmethod
    def family(
        cls, values: Mapping[str, T], help: str, command: Callable[[T], object]
    ) -> list["Key"]:
        """Keys that share a command and a line in the list, each with its own value."""
        return [cls((name,), help, partial(command, value)) for name, value in values.items()]


def under(topic: str, keys: Iterable[Key]) -> list[Key]:
    return [replace(key, topic=topic) for key in keys]


@dataclass(frozen=True)
class Pointer:
    at: Point
    spot: Spot | None  # what it is on; None over the bare board
    has_ctrl: bool = False  # whether Ctrl was held as a button went down


class Screen(ABC):
    """One screen or dialog. The top one gets the pointer input that no control takes."""

    shows_what_is_under: ClassVar[bool] = False
    default_focus: ClassVar[Hashable] = None  # the field that has the keys when no control does
    gestures: ClassVar[Sequence[tuple[str, str]]] = ()  # what the mouse does, for the list of keys

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def keys(self) -> Sequence[Key]:
        return ()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to draw."""
        return False

    def hover(self, pointer: Pointer | None) -> bool:
        """The pointer has moved. Returns whether there is anything new to draw."""
        return False

    def before_input(self) -> bool:
        """A key, a button or the wheel is about to be handled. Returns whether to draw first."""
        return False

    def press(self, pointer: Pointer, button: str) -> None:
        return

    def drag(self, pointer: Pointer) -> None:
        return

    def release(self, pointer: Pointer) -> None:
        return

    def abort(self) -> None:
        """A second button has gone down in the middle of a drag."""
        return

    def scroll(self, pointer: Pointer, notches: int) -> None:
        return

    def leave(self, go_on: Command) -> None:
        """The window is about to close. A screen with unsaved work asks before it goes on."""
        go_on()

    def close(self) -> None:
        return
