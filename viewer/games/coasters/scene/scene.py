"""Martian Coaster Chaturanga in 3D: its objects, its marks, and what the pointer hits."""

import math
from collections.abc import Hashable, Iterator, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f, Point3, Vec3

from models.games.coasters.furniture import DIE_SIDE
from models.geometry.mesh import Floats
from rules.coach.danger import Danger
from rules.core import Pick, Picks, Seat
from rules.games.coasters.picks import FacePick, PiecePick, SquarePick
from rules.games.coasters.state import State
from rules.setup.drafting import HandPick
from viewer.games.coasters import layout, places
from viewer.games.coasters.highlights import find_highlights, square_of
from viewer.games.coasters.scene.board import Board
from viewer.games.coasters.scene.die import Die
from viewer.games.coasters.scene.handles import frame_handle, handles, hit_handle, lay_handles
from viewer.games.coasters.scene.lettering import side_of, write_coordinates, write_names
from viewer.games.coasters.scene.marks import lay_highlights, lay_marks
from viewer.games.coasters.scene.previews import lay_ghost
from viewer.games.coasters.scene.pyramid import show_front
from viewer.games.coasters.scene.pyramids import Pyramids
from viewer.games.coasters.scene.trays import Trays
from viewer.games.coasters.sounds import SOUNDS
from viewer.render.entity import SceneObject
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.scene import Figure, Scene, SceneContext
from viewer.ui import Colour, theme
from viewer.ui.marks import Mark


class CoastersScene(Scene[State]):
    # Any lower than the first, and a queen hides an arrow of her square.
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "south": Orbit(0, 49),
        "north": Orbit(180, 49),
        "above": Orbit(0, 89),
        "low": Orbit(-9, 36),
        "portrait": Orbit(26, 26, 0.58),
    }
    seat_views: ClassVar[Mapping[Seat, str]] = {3: "north", 4: "north"}
    own_dangers = frozenset({Danger.CAPTURE})  # so that the flat view can put them under the pieces
    distance = 4.4
    ground = places.TABLE
    sounds = SOUNDS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.board = Board(self.root)
        self.trays = Trays(self.root)
        self._pieces = Pyramids(self.root, self.board, self.trays)
        self.die = Die(self.root)
        # Unlike marks, the lettering outlasts an animation.
        self._lettering = SceneObject(stage.world, "lettering")

    def close(self) -> None:
        super().close()
        self._lettering.destroy()

    def mark(self, context: SceneContext[State]) -> None:
        found = find_highlights(context)
        lay_highlights(self.marks, found, context.state, self._pieces)
        lay_ghost(self.marks, found.ghost, context.state, self._pieces, self.trays)
        for ghost in self.marks.find_all_matches("**/pyramid"):
            show_front(ghost, self.stage.camera.orbit.yaw)
        lay_handles(self.marks, context, self._side, self._unit)
        self._lettering.empty()
        write_coordinates(self._lettering, self._side)
        write_names(self._lettering, context, self._side)

    def lay_marks(self, kind: Mark, picks: Picks, context: SceneContext[State]) -> None:
        lay_marks(self.marks, kind, picks, context.state, self._pieces)
        for handle in handles(context, self._side):
            if handle.pick in picks:
                frame_handle(self.marks, handle, theme.GUIDE, 0.11)

    def lay_route(self, route: Picks, colour: Colour, context: SceneContext[State]) -> None:
        stops = tuple(it for it in route if isinstance(it, PiecePick | SquarePick))
        super().lay_route(stops, colour, context)

    def view_settings(self) -> Hashable:
        return self._side, self._unit

    def extent(self, orbit: Orbit) -> Floats:
        if orbit.lens < 1 and not self.board.is_aloft:
            return places.close_outline(self._pieces.held_places())
        return places.outline(side_of(orbit), self.board.is_aloft)

    def figures(self, context: SceneContext[State]) -> Iterator[Figure]:
        for piece, figure in self._pieces.by_piece.items():
            picks = PiecePick(piece), self.square_of(PiecePick(piece), context)
            yield Figure(figure, tuple(dict.fromkeys(picks)))

    def square_of(self, pick: Pick, context: SceneContext[State]) -> Pick:
        return square_of(pick, context.state)

    def cover(self, ray: Ray, context: SceneContext[State]) -> float:
        return self.die.hit(ray) or math.inf

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        state = context.state
        for handle in handles(context, self._side):
            if distance := hit_handle(handle, ray):
                yield distance, handle.pick
        if state.face and (distance := self.die.hit(ray)):
            yield distance, FacePick(state.face)
        for seat in state.seats if context.is_draft else ():
            if distance := self.trays.hit(ray, seat):
                yield distance, HandPick(seat)
        distance = ray.floor()
        if distance and (square := places.square_under(ray.at(distance))) is not None:
            if standing := state.board[square]:
                yield distance, PiecePick(standing)
            yield distance, SquarePick(square)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        match pick:
            case SquarePick(square):
                return places.square_place(square)
            case PiecePick(piece) if figure := self._pieces.by_piece.get(piece):
                return self.root.get_relative_point(figure, Point3(0, figure.height / 4, 0))
            case FacePick(face) if face is context.state.face:
                return places.DIE_PLACE + Vec3(0, DIE_SIDE, 0)
        return next((it.place for it in handles(context, self._side) if it.pick == pick), None)

    @property
    def _unit(self) -> int:
        """About how wide a square is on screen, in the near row."""
        area = self.stage.camera.area
        return 4 * round(min(area.width / (2 * layout.HALF_WIDTH), area.height / 6) / 4)

    @property
    def _side(self) -> int:
        return side_of(self.stage.camera.orbit)
