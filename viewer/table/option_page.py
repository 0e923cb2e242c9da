"""The base class for a game's own menu page for one option, such as the map gallery."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from rules.core.options import Option
from viewer.ui import Command, Panel, Rect, Shell
from viewer.ui.text_field import TextField


@dataclass(frozen=True)
class MenuContext:
    """What the menu gives to an option page and its editor."""

    shell: Shell
    value: TextField  # the option as the form holds it: anything that `--set` would take
    play: Callable[[str], object]  # start the form's game, with this for the option
    show_keys: Command
    players: Callable[[], int]  # how many the form seats
    seat: Callable[[int], object]  # change that


class OptionPage(ABC):
    option: ClassVar[Option[Any]]

    def __init__(self, menu: MenuContext) -> None:
        self.menu = menu

    @abstractmethod
    def draw(self, panel: Panel, rect: Rect) -> None:
        """The page, on which a player sets `menu.value`."""

    @abstractmethod
    def follow_players(self) -> None:
        """The number of players has been changed, and `menu.value` may no longer suit it."""

    @staticmethod
    @abstractmethod
    def check(source: str) -> None:
        """Raise an `OddboardError` if `edit` could not open `source`. It needs no window."""

    @abstractmethod
    def edit(self, source: str | None) -> None:
        """Put the editor over the menu, with `source` in it or else something new."""
