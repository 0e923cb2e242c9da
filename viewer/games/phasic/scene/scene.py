"""The 3D board of Phasic Chess: its objects, its marks, and what the pointer hits."""

from collections.abc import Hashable, Iterator, Mapping
from typing import ClassVar

import numpy as np
from panda3d.core import CompassEffect, LVecBase3f, Point3

from models.geometry.mesh import Floats
from rules.core import Pick, Picks
from rules.games.phasic.field import coordinates
from rules.games.phasic.picks import CellPick, PiecePick, SparePick
from rules.games.phasic.state import SIDES, State
from viewer.games.phasic.highlights import piece_of
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.chessmen import Chessmen
from viewer.games.phasic.scene.cube import Cube, Rack
from viewer.games.phasic.scene.marks import mark_cube, mark_ghost
from viewer.render.camera import Orbit
from viewer.render.marks import Mark, mark
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.scene import Scene, SceneContext

_ALONE_PITCH = 38


class PhasicScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "white": Orbit(17, 20),
        "black": Orbit(197, 20),
        "front": Orbit(0, 21),
        "corner": Orbit(38, 17),
    }
    distance = 11  # a long lens shows every level from nearly the same angle

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.cube = Cube(self.root)
        self._racks = {side: Rack(self.root, self.cube, side) for side in SIDES}
        self._chessmen = Chessmen(self.root, self.cube, self._racks)
        self._followed: Picks = ()  # a pick on a hidden level shows that level, but only once

    def mark(self, context: SceneContext[State]) -> None:
        self._follow(context.chosen)
        mark_cube(self.marks, self.cube, context)
        mark_ghost(self.marks, self.cube, context, self.stage.camera.orbit.yaw)
        lone = list(context.offered) if len(context.offered) == 1 else []
        for kind, picks in (Mark.HOVER, [context.hover, *lone]), (Mark.CHOSEN, context.chosen):
            for pick in picks:
                if isinstance(pick, SparePick) and (man := self._chessman(pick, context)):
                    follower = self.marks.attach_new_node("spare")
                    follower.set_effect(CompassEffect.make(man, CompassEffect.P_all))
                    mark(follower, kind, [Point3(0, 0, 0)], size=0.56)

    def view_settings(self) -> Hashable:
        return self.cube.spread, self.cube.alone

    def copy_view_settings(self, settings: tuple[float, int | None]) -> None:
        self.cube.spread_to(settings[0])
        self.cube.isolate(settings[1])

    def extent(self, orbit: Orbit) -> Floats:
        return np.vstack(
            [self.cube.extent(), *(rack.extent(orbit) for rack in self._racks.values())]
        )

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        for man in self._chessmen.by_id.values():
            is_hidden = (cell := man.cell) is not None and not self.cube.shows(cell)
            if is_hidden or not (distance := man.hit(ray)):
                continue
            if cell is None:
                yield distance, SparePick(man.side, man.kind)
            elif man.phase:
                yield distance, PiecePick(cell, man.phase)
                yield distance, CellPick(cell)
        for distance, cell in self.cube.cells_on(ray):
            # A click on the glass round a lone piece picks that piece.
            if len(pieces := context.state.at(cell)) == 1:
                yield distance, PiecePick(cell, pieces[0].phase)
            yield distance, CellPick(cell)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        if isinstance(pick, PiecePick | CellPick) and not self.cube.shows(pick.cell):
            return None
        if isinstance(pick, CellPick):
            return self.cube.point(pick.cell)
        man = self._chessman(pick, context)
        return self.root.get_relative_point(man, Point3(0, 0.2, 0)) if man else None

    def _chessman(self, pick: Pick, context: SceneContext[State]) -> Chessman | None:
        if isinstance(pick, SparePick):
            piece_id = context.state.spare(pick.side, pick.kind)
        else:
            piece = piece_of(context.state, pick)
            piece_id = piece.id if piece else None
        return None if piece_id is None else self._chessmen.by_id.get(piece_id)

    def _follow(self, chosen: Picks) -> None:
        pick = chosen[-1] if chosen and chosen != self._followed else None
        self._followed = chosen
        if isinstance(pick, PiecePick | CellPick) and not self.cube.shows(pick.cell):
            self.isolate(coordinates(pick.cell)[0])

    def isolate(self, level: int | None) -> None:
        """Show one level alone, from higher up, or with None show them all."""
        camera = self.stage.camera
        self.cube.isolate(level)
        pitch = _ALONE_PITCH if level is not None else self.viewpoints["white"].pitch
        camera.look(Orbit(camera.goal.yaw, pitch))
