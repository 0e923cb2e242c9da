"""Chess the Gathering in 3D: its objects, its marks, and what the pointer hits."""

from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f

from models.geometry.mesh import Floats
from rules.core import Event, Pick
from rules.games.gathering.events import (
    Enchanted,
    Moved,
    Placed,
    Summoned,
    SwampCast,
    TurnBegan,
    WallCast,
)
from rules.games.gathering.picks import PiecePick, TilePick, WallPick
from rules.games.gathering.state import State
from viewer.games.gathering.scene import picking
from viewer.games.gathering.scene.dungeon import Dungeon, is_upright, middle, point
from viewer.games.gathering.scene.figurines import Figurines
from viewer.games.gathering.scene.marks import mark_dungeon
from viewer.render.animation import Animation
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.scene import Scene, SceneContext


class GatheringScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "south": Orbit(0, 50),
        "north": Orbit(180, 50),
        "corner": Orbit(35, 50),
        "above": Orbit(0, 80),
    }
    distance = 3.6

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._dungeon = Dungeon(self.root)
        self._figurines = Figurines(self.root, self._dungeon)
        self._upright: bool | None = None  # how the wall in hand is turned, if R has been pressed

    def animate(self, event: Event) -> Animation:
        """Act out an event, after moving the camera to it if it is out of view."""
        camera = self.stage.camera
        match event:
            case Placed(piece) | Moved(after=piece) | Summoned(piece) | Enchanted(piece=piece):
                camera.reveal(point(piece.tile))
            case SwampCast(_, tile):
                camera.reveal(point(tile))
            case WallCast(_, wall):
                camera.reveal(middle(wall))
            case TurnBegan(seat):
                places = self._figurines.places(seat)
                if places and not any(map(camera.shows, places)):
                    camera.reveal(places[0])
        yield from super().animate(event)

    def turn_wall(self, context: SceneContext[State]) -> None:
        """Turn the wall that is being cast by a quarter."""
        hover = context.hover
        if picking.is_walling(context):
            was_upright = is_upright(hover.wall) if isinstance(hover, WallPick) else self._upright
            self._upright = not was_upright

    def mark(self, context: SceneContext[State]) -> None:
        if not picking.is_walling(context):
            self._upright = None
        mark_dungeon(self.marks, context, self.stage.camera.orbit)

    def view_settings(self) -> Hashable:
        return self._upright

    def extent(self, orbit: Orbit) -> Floats:
        return self._dungeon.outline

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterable[tuple[float, Pick]]:
        return picking.hits(ray, context, self._upright)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        if isinstance(pick, WallPick):
            return middle(pick.wall)
        if isinstance(pick, PiecePick | TilePick):
            return point(pick.tile, 0.25 * isinstance(pick, PiecePick))
        return None
