"""Chess the Gathering in 3D: its objects, its marks, and what the pointer hits."""

from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f

from models.games.gathering import plinth
from models.geometry.mesh import Floats
from rules.core import Event, Pick, Picks
from rules.games.gathering.picks import PiecePick, TilePick, WallPick
from rules.games.gathering.state import State
from viewer.games.gathering.highlights import RING_SIZE, is_walling
from viewer.games.gathering.places import bounds, is_upright, tiles_changed, tiles_of
from viewer.games.gathering.scene import picking
from viewer.games.gathering.scene.dungeon import Dungeon, middle, point
from viewer.games.gathering.scene.figurines import Figurines
from viewer.games.gathering.scene.framing import Framing, close_up, points_round
from viewer.games.gathering.scene.marks import mark_dungeon
from viewer.games.gathering.sounds import SOUNDS
from viewer.render.animation import Animation, Tween
from viewer.render.marks import mark
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.scene import Figure, Scene, SceneContext
from viewer.ui import Rect
from viewer.ui.marks import Mark

_PORTRAIT = Orbit(-17, 30, 0.46)
_TRAVEL = 0.35  # seconds that an action waits for the camera


class GatheringScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "south": Orbit(0, 51),
        "north": Orbit(180, 51),
        "corner": Orbit(35, 46),
        "above": Orbit(0, 80),
        "portrait": _PORTRAIT,
    }
    distance = 6
    daylight = 0.82
    ground = -plinth.DEPTH
    sounds = SOUNDS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.framing = Framing(stage.camera)
        self.upright: bool | None = None  # how the wall in hand is turned, if R has been pressed
        self._is_bare = False
        self._figurines = Figurines(self.root, Dungeon(self.root))

    def build(self, state: State) -> None:
        super().build(state)
        self._extent = points_round(bounds(state.board.dungeon))
        self._board = state.board
        self.framing.start(state)

    @property
    def base(self) -> Rect:
        (west, south), (east, north) = self._extent[[0, -1], ::2].tolist()
        return Rect(west, south, east - west, north - south)

    def animate(self, event: Event) -> Animation:
        if self.framing.watch(tiles_changed(event)):
            yield Tween(_TRAVEL)
        yield from super().animate(event)

    def lead_camera(self, context: SceneContext[State]) -> None:
        self.framing.lead(context, not self.stage.animator.busy)

    def turn_wall(self, context: SceneContext[State]) -> None:
        """Turn the wall that is being cast by a quarter."""
        hover = context.hover
        if is_walling(context):
            was_upright = is_upright(hover.wall) if isinstance(hover, WallPick) else self.upright
            self.upright = not was_upright

    def mark(self, context: SceneContext[State]) -> None:
        self._is_bare = context.is_bare
        if not is_walling(context):
            self.upright = None
        mark_dungeon(self.marks, context, self.stage.camera.orbit)

    def view_settings(self) -> Hashable:
        return self.upright

    def extent(self, orbit: Orbit) -> Floats:
        is_picture = self._is_bare or not self.framing.is_leading
        return close_up(self._board) if is_picture and orbit.lens < 1 else self._extent

    def figures(self, context: SceneContext[State]) -> Iterable[Figure]:
        for piece in context.state.board.pieces:
            if node := self._figurines.node_of(piece):
                yield Figure(node, (PiecePick(piece.tile), TilePick(piece.tile)))

    def cover(self, ray: Ray, context: SceneContext[State]) -> float:
        return picking.cover(ray, context)

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterable[tuple[float, Pick]]:
        return picking.hits(ray, context, self.upright)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        if isinstance(pick, WallPick):
            return middle(pick.wall)
        if isinstance(pick, PiecePick | TilePick):
            return point(pick.tile, 0.25 * isinstance(pick, PiecePick))
        return None

    def square_of(self, pick: Pick, context: SceneContext[State]) -> Pick:
        return TilePick(pick.tile) if isinstance(pick, PiecePick) else pick

    def lay_marks(self, kind: Mark, picks: Picks, context: SceneContext[State]) -> None:
        size = RING_SIZE if kind in (Mark.THREAT, Mark.GUIDE) else 1
        mark(self.marks, kind, [point(tile) for it in picks for tile in tiles_of(it)], size=size)
