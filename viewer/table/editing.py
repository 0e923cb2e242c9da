"""What one game adds to the position editor: its palette, and its pages of controls."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from rules.core import Pick, Picks, Seat
from rules.setup.drafting import T
from viewer.table.context import S, SceneContext
from viewer.table.fields import Field, Page
from viewer.table.layout import Layout
from viewer.table.panels import Panels
from viewer.table.tools import Tool
from viewer.ui import Panel, Rect, Ui


class Label(NamedTuple):
    noun: str
    owner: Seat | None = None


class Aim(NamedTuple):
    """For a thing that does not go on one square: what the scene shows when it is played."""

    chosen: Picks
    targets: Sequence[Pick]
    hint: str  # a sentence for the prompt


class Editing(ABC, Generic[S, T]):
    """`T` is a thing of the game's `Drafting`."""

    terrain: Sequence[T] = ()  # the things of the palette that are not pieces

    def __init__(self, panels: Panels[Any]) -> None:
        self.panels = panels

    @abstractmethod
    def pieces(self, state: S, like: T | None) -> Sequence[Sequence[T]]:
        """The palette's rows, in the looks of `like`. More than three must be one a seat."""

    @abstractmethod
    def label(self, thing: T) -> Label: ...

    @abstractmethod
    def draw_thing(self, panel: Panel, rect: Rect, thing: T) -> None: ...

    def looks(self, state: S, piece: T) -> Sequence[Field[T]]:
        """What can be chosen about one piece, such as its phase."""
        return ()

    def aim(self, state: S, thing: T) -> Aim | None:
        return None

    @abstractmethod
    def pages(self, state: S, seat: Seat) -> Sequence[Page[S]]:
        """All of a position that is not on the board. Every state has the same titles."""

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[S]) -> None:
        """Draw those of the game's panels that are needed to see the whole board."""
        return

    def tools(self, context: SceneContext[S]) -> Sequence[Tool]:
        return self.panels.tools(context)
