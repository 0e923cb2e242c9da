"""The base class for a game's own menu page for what each seat brings, such as a deck."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from rules.core.options import Option
from viewer.ui import Command, Panel, Rect, Shell


@dataclass(frozen=True)
class SeatsContext:
    """What the menu gives to a seat page and its editor."""

    shell: Shell
    names: Callable[[], Sequence[str]]  # of the seats that will play
    options: Callable[[], Mapping[str, str]]  # the form's other options, as typed
    play: Command
    show_keys: Command


class SeatPage(ABC):
    """Its options belong to the players and not to a way of playing, so no preset sets them."""

    label: ClassVar[str]
    options: ClassVar[tuple[Option[Any], ...]]

    @abstractmethod
    def __init__(self, menu: SeatsContext, remembered: Mapping[str, str]) -> None:
        """`remembered` holds the `choices` of this release or an earlier one, good or not."""

    @abstractmethod
    def choices(self) -> dict[str, str]:
        """What to remember."""

    @abstractmethod
    def headers(self) -> dict[str, str]:
        """What to start the game with: anything that `--set` would take."""

    @abstractmethod
    def draw(self, panel: Panel, rect: Rect) -> None: ...
