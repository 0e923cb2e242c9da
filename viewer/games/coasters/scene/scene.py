"""Martian Coaster Chaturanga in 3D: its objects, its marks, and what the pointer hits."""

from collections.abc import Hashable, Iterator, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f, Point3, Vec3

from models.games.coasters.parts import DIE_SIDE
from models.geometry.mesh import Floats
from rules.core import Pick
from rules.games.coasters.picks import FacePick, HandlePick, PiecePick, SquarePick
from rules.games.coasters.state import State
from viewer.games.coasters.scene import marks
from viewer.games.coasters.scene.board import Board
from viewer.games.coasters.scene.die import Die
from viewer.games.coasters.scene.handles import handle_for, handles, lay_handles
from viewer.games.coasters.scene.places import DIE_PLACE, EXTENT, square_place, square_under
from viewer.games.coasters.scene.previews import mark_ghost, shows_ghost_board
from viewer.games.coasters.scene.pyramids import Pyramids, show_pips
from viewer.games.coasters.scene.table_top import TableTop
from viewer.games.coasters.scene.trays import Trays
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.scene import Scene, SceneContext


class CoastersScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "south": Orbit(0, 52),
        "north": Orbit(180, 52),
        "above": Orbit(0, 89),
        "low": Orbit(-9, 36),
    }
    distance = 7

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        TableTop(self.root)
        self.board = Board(self.root)
        self.trays = Trays(self.root)
        self._pieces = Pyramids(self.root, self.board, self.trays)
        self.die = Die(self.root)

    def mark(self, context: SceneContext[State]) -> None:
        if not context.chosen:
            marks.mark_last(self.marks, context, self._pieces)
        if not (context.is_bare or shows_ghost_board(context)):
            marks.mark_control(self.marks, context.state, self._pieces)
        marks.mark_choices(self.marks, context, self._pieces)
        mark_ghost(self.marks, context, self._pieces, self.trays)
        for ghost in self.marks.find_all_matches("**/pyramid"):
            show_pips(ghost, self._nearest_side())
        lay_handles(self.marks, context, self._nearest_side())

    def view_settings(self) -> Hashable:
        return self._nearest_side()

    def extent(self, orbit: Orbit) -> Floats:
        return EXTENT

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        state = context.state
        for pick, handle in handles(context):
            if (miss := handle.miss(ray)) is not None:
                yield miss, pick  # as near as can be, since it is painted over everything
        for piece, figure in self._pieces.by_piece.items():
            if distance := figure.hit(ray):
                yield distance, PiecePick(piece)
                if (square := state.square_of(piece)) is not None:
                    yield distance, SquarePick(square)
        if state.face and (distance := self.die.hit(ray)):
            yield distance, FacePick(state.face)
        if (distance := ray.floor()) and (square := square_under(ray.at(distance))) is not None:
            if standing := state.board[square]:
                yield distance, PiecePick(standing)
            yield distance, SquarePick(square)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        match pick:
            case SquarePick(square):
                return square_place(square)
            case PiecePick(piece) if figure := self._pieces.by_piece.get(piece):
                return self.root.get_relative_point(figure, Point3(0, figure.height / 4, 0))
            case HandlePick(action):
                return handle_for(action).anchor
            case FacePick(face) if face is context.state.face:
                return DIE_PLACE + Vec3(0, DIE_SIDE, 0)
        return next((handle.anchor for its, handle in handles(context) if its == pick), None)

    def _nearest_side(self) -> int:
        """The yaw of the side of the table that the camera is nearest to."""
        return 90 * round(self.stage.camera.orbit.yaw / 90)
