"""The 3D board of one game."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from panda3d.core import LVecBase3f, Point3, Vec3

from models.geometry.mesh import Floats
from rules.coach.danger import Danger
from rules.core import Event, OddboardError, Pick, Picks, Seat
from viewer.render.animation import Animation
from viewer.render.arrows import lay_arrow, lay_ring
from viewer.render.entity import SceneObject
from viewer.render.marks import line, mark
from viewer.render.nodes import Node
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.sound import Sounds
from viewer.render.stage import Stage
from viewer.table.context import S, SceneContext
from viewer.table.drawings import Drawn
from viewer.ui import Colour, Rect
from viewer.ui.marks import Mark

__all__ = ["Figure", "S", "Scene", "SceneContext"]

_ROUTE_LIFT = Vec3(0, 0.06, 0)


class Figure(NamedTuple):
    """A piece as it stands in the scene."""

    node: Node  # its solid meshes are its shape
    picks: Picks  # what a click on it may mean: itself, and then its square


class Scene(ABC, Generic[S]):
    """A tree of `SceneObject`s under `root`, with `marks` drawn over it.

    Only `build` and `animate` change what is under `root`, and they must agree: a game's events
    lead to the same nodes as its final state. Whatever depends on the pointer is a mark.
    """

    viewpoints: ClassVar[Mapping[str, Orbit]]  # by name; the first is the default
    distance: ClassVar[float] = 4.5  # see `Subject`
    most_zoom: ClassVar[float] = 3
    seat_views: ClassVar[Mapping[Seat, str]] = {}  # where the camera starts for a lone human
    own_dangers: ClassVar[frozenset[Danger]] = frozenset()  # the table leaves these unmarked
    daylight: ClassVar[float] = 1  # less lets the scene's own lamps show
    aperture: ClassVar[float] = 1  # more gives a photo less depth of field
    sounds: ClassVar[Sounds] = {}  # what its things are made of

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.root = SceneObject(stage.world, "scene")
        self.marks = SceneObject(stage.world, "marks")

    @property
    def usual_view(self) -> Orbit:
        return next(iter(self.viewpoints.values()))

    @property
    def ground(self) -> float:
        """The height of the table's top. By default, that of the lowest point in `extent`."""
        return float(self.extent(self.usual_view)[:, 1].min())

    @property
    def base(self) -> Rect | None:
        """The part of the table, in x and z, that the scene always hides. The window skips it."""
        return None

    def close(self) -> None:
        self.root.destroy()
        self.marks.destroy()

    def build(self, state: S) -> None:
        """Show `state`, whatever was shown before, even in the middle of an animation."""
        for child in self.root.children:
            assert isinstance(child, SceneObject)
            child.build(state)

    def animate(self, event: Event) -> Animation:
        """Let each object react to an event, one after another."""
        for thing in self.root.descendants():
            yield from thing.react(event)

    def ease(self, seconds: float) -> bool:
        """Bring what a view setting or the pointer moves nearer its place. Returns if any moved."""
        return False

    def face_camera(self, orbit: Orbit) -> None:
        for thing in self.root.descendants():
            thing.face_camera(orbit)

    def lead_camera(self, context: SceneContext[S]) -> None:
        """Take the camera to where the play is, on a board too large to play as a whole."""
        return

    @abstractmethod
    def mark(self, context: SceneContext[S]) -> None:
        """Fill `marks`, which the table empties first. It is not called during an animation."""

    @abstractmethod
    def view_settings(self) -> Hashable:
        """How the player has arranged the scene to look at it. A change redraws the marks."""

    def copy_view_settings(self, settings: Any) -> None:
        """Copy another scene's view settings, if they move anything under `root`."""
        return

    @property
    def arrangement(self) -> str:
        """The view settings as `--show` spells them; empty if they are as they start."""
        return ""

    def arrange(self, text: str, context: SceneContext[S]) -> None:
        """Take the view settings that `arrangement` spelled. Raises `OddboardError`."""
        raise OddboardError("--show is not for this game, whose whole board is always shown")

    @abstractmethod
    def extent(self, orbit: Orbit) -> Floats:
        """The points, (n, 3), that the camera must keep in view from `orbit`."""

    def figures(self, context: SceneContext[S]) -> Iterable[Figure]:
        """Every piece that can be pointed at. A click on any visible part of one picks it."""
        return ()

    def cover(self, ray: Ray, context: SceneContext[S]) -> float:
        """The distance to the first thing on the ray that would hide a piece behind it."""
        return math.inf

    @abstractmethod
    def hits(self, ray: Ray, context: SceneContext[S]) -> Iterable[tuple[float, Pick]]:
        """The places on a ray that meets no piece, legal or not, each with its distance."""

    @abstractmethod
    def anchor(self, pick: Pick, context: SceneContext[S]) -> LVecBase3f | None:
        """Where in the world to aim for `pick`; None if it is only a spot on a panel."""

    def square_of(self, pick: Pick, context: SceneContext[S]) -> Pick:
        """The square on which a piece stands. Any other pick is its own."""
        return pick

    def lay_marks(self, kind: Mark, picks: Picks, context: SceneContext[S]) -> None:
        """Lay one of the table's own marks on the floor under each pick that is on the board."""
        mark(self.marks, kind, self._floors(picks, context))

    def lay_route(self, route: Picks, colour: Colour, context: SceneContext[S]) -> None:
        """Lay an arrow along the floor, from square to square."""
        points = [Point3(it + _ROUTE_LIFT) for it in self._floors(route, context)]
        if len(points) > 1:
            for end, neighbour in (0, 1), (-1, -2):  # clear of the pieces' bases
                points[end] += (points[neighbour] - points[end]).normalized() * 0.3
            line(self.marks, points, colour, 0.06, arrow=True)

    def lay_drawing(self, drawn: Drawn, context: SceneContext[S]) -> None:
        """Lay a person's arrow or ring, if all of its squares are in sight."""
        match drawn.squares, self._floors(drawn.squares, context):
            case (_,), (at,):
                lay_ring(self.marks, at, drawn.colour, drawn.inside)
            case _, (start, end):
                self.lay_bold_arrow(start, end, drawn.colour)

    def lay_bold_arrow(self, start: LVecBase3f, end: LVecBase3f, colour: Colour) -> None:
        lay_arrow(self.marks, start, end, colour)

    def _floors(self, picks: Picks, context: SceneContext[S]) -> list[LVecBase3f]:
        anchors = (self.anchor(self.square_of(pick, context), context) for pick in picks)
        return [it for it in anchors if it is not None]
