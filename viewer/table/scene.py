"""The scene protocol: everything that the table asks of a game's looks."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from panda3d.core import LVecBase3f

from models.geometry.mesh import Floats
from rules.core.events import Event
from rules.core.game import Action, Events, Pick, Picks
from rules.core.seats import Eyes, Names, Seat
from viewer.render.animation import Animation
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.layout import Layout
from viewer.ui.frame import Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.strokes import Art

S = TypeVar("S")


@dataclass(frozen=True)
class SceneContext(Generic[S]):
    """All that a scene knows of the game, already filtered for whoever is looking."""

    state: S
    names: Names
    eyes: Eyes
    last: Events  # of the last turn, as far as its last decision
    seat: Seat | None  # the human who may pick; None while nobody may
    focus_seat: Seat | None  # that human, or else the only one at the table
    chosen: Picks
    offered: Mapping[Pick, Sequence[Action]]  # each next pick, and the actions that it leads to
    hover: Pick | None  # under the pointer or the keyboard's cursor, offered or not
    seconds_left: int | None  # in this turn, if the game has a deadline
    is_bare: bool  # whether the board is shown alone, as for a picture


class Scene(ABC, Generic[S]):
    """A game on the stage.

    What stands under `root` changes only in `build` and `animate`, and the two must agree: events
    lead to the very nodes that the final state would build. Anything that depends on the pointer,
    or is merely worked out from the state, is a mark.
    """

    viewpoints: ClassVar[Mapping[str, Orbit]]  # by name; the first is the default
    distance: ClassVar[float] = 4.5  # see `Subject`
    most_zoom: ClassVar[float] = 3
    seat_height: ClassVar[int] = 68  # a seat's panel, which gets less if there are many
    has_flat_view: ClassVar[bool] = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.root = stage.world.attach_new_node("scene")
        self.marks = stage.world.attach_new_node("marks")

    def close(self) -> None:
        self.root.remove_node()
        self.marks.remove_node()

    # The board

    @abstractmethod
    def build(self, state: S) -> None:
        """Show `state`, whatever was shown before, even in the middle of an animation."""

    @abstractmethod
    def animate(self, event: Event) -> Animation:
        """Act an event out. The core's own events come here too, and may be ignored."""

    @abstractmethod
    def mark(self, context: SceneContext[S]) -> None:
        """Fill `marks`, which the table empties first. It is not called during an animation."""

    def view_settings(self) -> Hashable:
        """The scene's own ways of being seen. When this changes, it is marked and rendered anew."""
        return None

    def copy_view_settings(self, view_settings: Hashable) -> None:
        """Be seen as another's `view_settings` says, so that the two can be compared."""
        return

    @abstractmethod
    def extent(self, orbit: Orbit) -> Floats:
        """The points, (n, 3), that the camera must keep in view from `orbit`."""

    def face(self, orbit: Orbit) -> None:
        """The camera has moved: turn whatever should face it."""
        return

    # Pointing

    @abstractmethod
    def hits(self, ray: Ray, context: SceneContext[S]) -> Iterable[tuple[float, Pick]]:
        """Everything on the ray, legal or not, with its distance. The table chooses among them."""

    @abstractmethod
    def anchor(self, pick: Pick, context: SceneContext[S]) -> LVecBase3f | None:
        """Where in the world to aim for `pick`; None if it is only a spot on a panel."""

    def shortcuts(self, context: SceneContext[S]) -> Mapping[str, Pick]:
        """Keys that stand for picks just now. They come before all other keys."""
        return {}

    def keys(self) -> Sequence[Key]:
        """The scene's own keys. They may change how it is seen, never the game."""
        return ()

    def carried(self, pick: Pick, context: SceneContext[S]) -> Art | None:
        """What follows the pointer while a first pick is dragged."""
        return None

    # Words and panels

    @abstractmethod
    def prompt(self, context: SceneContext[S]) -> str:
        """What `context.seat` should do now."""

    @abstractmethod
    def describe(self, pick: Pick, context: SceneContext[S]) -> tuple[str, str] | None:
        """A name for what is hovered, and perhaps a sentence about it."""

    def caution(self, action: Action, context: SceneContext[S]) -> str | None:
        """What a player must be told, and confirm, before an action that is easily regretted."""
        return None

    @abstractmethod
    def draw_seat(
        self, panel: Panel, emblem: Rect, body: Rect, seat: Seat, context: SceneContext[S]
    ) -> None:
        """A seat's symbol, and its figures. The table adds the name and marks the turn."""

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[S]) -> None:
        """The game's own panels, in room taken from `layout`."""
        return

    def draw_flat(self, ui: Ui, rect: Rect, context: SceneContext[S]) -> None:
        """The board as a diagram, as large as fits in `rect`, if the scene `has_flat_view`."""
        raise NotImplementedError

    def annotate(self, ui: Ui, board: Rect, context: SceneContext[S]) -> None:
        """Labels and pop-ups tied to places in the world, once the camera is set for `board`."""
        return
