"""What one game adds round its board: panels, labels, words and keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from rules.core import Action, Event, Pick, Seat
from viewer.render.animation import Animation
from viewer.table.layout import Layout
from viewer.table.scene import S, Scene, SceneContext
from viewer.table.seat_style import draw_emblem, seat_style
from viewer.table.tools import Tool
from viewer.ui import Art, Colour, Key, Panel, Point, Rect, Ui

DrawSign: TypeAlias = Callable[[Panel, Rect], None]
Locate: TypeAlias = Callable[[Pick], Point | None]  # where on the screen a pick is


class Panels(ABC, Generic[S]):
    """Panels may read the scene and change its view settings. The scene does not know them."""

    seat_height: ClassVar[int] = 52  # of a seat's panel, which gets less if there are many
    legend_height: ClassVar[int] = 0
    teaches_with_legend: ClassVar[bool] = False  # whether a lesson begins with it open
    grades_risk: ClassVar[bool] = False  # whether `danger_signs` sorts the pieces at risk
    flat_keys: ClassVar[tuple[str, ...]] = ()  # the game's other keys for the flat view

    def __init__(self, scene: Scene[Any]) -> None:
        self.scene = scene
        self.camera = scene.stage.camera

    def reset(self) -> None:
        """The scene has been built afresh: forget any animation."""
        return

    def animate(self, event: Event) -> Animation:
        """Act out an event that shows on a panel, once the scene has acted it out."""
        return iter(())

    def ease(self, seconds: float) -> bool:
        """Bring what the pointer moves on a pop-up nearer its place. Returns if anything moved."""
        return False

    @abstractmethod
    def draw(self, ui: Ui, layout: Layout, context: SceneContext[S]) -> None:
        """Draw the game's own panels, in room taken from `layout`."""

    def board_areas(self, layout: Layout) -> Sequence[Rect]:
        """The areas in which the camera may frame the scene."""
        return layout.clear_areas

    def draw_emblem(self, panel: Panel, rect: Rect, seat: Seat) -> None:
        """Draw the sign by which a seat is known all through a game."""
        draw_emblem(panel, rect, seat)

    def seat_colour(self, seat: Seat) -> Colour:
        """The colour of a seat's pieces, for a graph."""
        return seat_style(seat).colour

    @abstractmethod
    def draw_seat(self, panel: Panel, body: Rect, seat: Seat, context: SceneContext[S]) -> None:
        """Draw a seat's vital figures. The table adds the emblem and name, and marks the turn."""

    def draw_legend(self, panel: Panel, rect: Rect, context: SceneContext[S]) -> None:
        """Explain the game's own signs. The table adds the marks that all games share."""
        return

    def danger_signs(self, context: SceneContext[S]) -> Sequence[tuple[DrawSign, str]]:
        """The signs of the scene's `own_dangers`, each with what it means."""
        return ()

    def draw_popups(self, ui: Ui, board: Rect, context: SceneContext[S], locate: Locate) -> None:
        """Draw what floats over the board, whether that is the scene or the flat view."""
        return

    @abstractmethod
    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[S]) -> None:
        """Draw what is tied to places in the scene. The flat view has none of it."""

    @abstractmethod
    def drag_image(self, pick: Pick, context: SceneContext[S]) -> Art | None:
        """What follows the pointer while a first pick is dragged."""

    @abstractmethod
    def prompt(self, context: SceneContext[S]) -> str:
        """What `context.seat` should do now."""

    @abstractmethod
    def describe(self, pick: Pick, context: SceneContext[S]) -> tuple[str, str] | None:
        """A name for what is hovered, and perhaps a sentence about it."""

    def opener(self, pick: Pick) -> Hashable:
        """The key of the control that brings a pick into view, if the scene has put it away."""
        return None

    def caution(self, action: Action, context: SceneContext[S]) -> str | None:
        """What a player must confirm before an action that is easily regretted."""
        return None

    @abstractmethod
    def keys(self, context: SceneContext[S]) -> Sequence[Key]:
        """The game's own keys. They may change how it is seen, never the game."""

    def tools(self, context: SceneContext[S]) -> Sequence[Tool]:
        """The game's own ways to change the view. The toolbar has room for one."""
        return ()

    def shortcuts(self, context: SceneContext[S]) -> Mapping[str, Pick]:
        """Keys that stand for picks just now. They come before all other keys."""
        return {}
