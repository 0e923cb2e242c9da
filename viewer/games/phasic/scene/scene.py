"""Phasic Chess behind the scene protocol."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import ClassVar

import numpy as np
from panda3d.core import CompassEffect, LVecBase3f, Point3

from models.geometry.mesh import Floats
from rules.core.events import Event
from rules.core.game import Pick, Picks
from rules.core.seats import Seat
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import outcome
from rules.games.phasic.events import Checked, Entered, Moved
from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE, Kind, coordinates
from rules.games.phasic.phases import RING
from rules.games.phasic.picks import CellPick, PhasePick, PiecePick, SparePick
from rules.games.phasic.state import ARMY, State
from viewer.games.phasic.diagram import draw_diagram, draw_flat_panel
from viewer.games.phasic.highlights import piece_of
from viewer.games.phasic.palette import letter, piece_picture
from viewer.games.phasic.panels import wording
from viewer.games.phasic.panels.phase_ring import LEGEND_HEIGHT, draw_chooser, draw_legend
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.chessmen import Chessmen
from viewer.games.phasic.scene.cube import HALF, Cube, Racks
from viewer.games.phasic.scene.marks import mark_cube, mark_ghost
from viewer.render.animation import Animation
from viewer.render.camera import Orbit
from viewer.render.marks import Mark, mark
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.layout import Layout
from viewer.table.scene import Scene, SceneContext
from viewer.ui import theme
from viewer.ui.frame import Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.strokes import Art

_ALONE_PITCH = 38


class PhasicScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "white": Orbit(17, 20),
        "black": Orbit(197, 20),
        "front": Orbit(0, 21),
        "corner": Orbit(38, 17),
    }
    distance = 11  # a long lens shows every level from nearly the same angle
    seat_height = 64
    has_flat_view = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._cube = Cube(self.root)
        self._racks = Racks(self.root, self._cube)
        self._pieces = Chessmen(self._cube, self._racks)
        self._followed: Picks = ()  # a pick on a hidden level shows that level, but only once

    def build(self, state: State) -> None:
        self._pieces.build(state)

    def animate(self, event: Event) -> Animation:
        match event:
            case Entered():
                yield from self._pieces.enter(event)
            case Moved():
                yield from self._pieces.move(event)
            case Checked():
                yield from self._pieces.check(event)

    def mark(self, context: SceneContext[State]) -> None:
        self._follow(context.chosen)
        mark_cube(self.marks, self._cube, context)
        mark_ghost(self.marks, self._cube, context, self.stage.camera.orbit.yaw)
        lone = list(context.offered) if len(context.offered) == 1 else []
        for kind, picks in (Mark.HOVER, [context.hover, *lone]), (Mark.CHOSEN, context.chosen):
            for pick in picks:
                if isinstance(pick, SparePick) and (figure := self._figure(pick, context)):
                    follower = self.marks.attach_new_node("spare")
                    follower.set_effect(CompassEffect.make(figure.node, CompassEffect.P_all))
                    mark(follower, kind, [Point3(0, 0, 0)], size=0.56)

    def view_settings(self) -> Hashable:
        return self._cube.spread, self._cube.alone

    def copy_view_settings(self, view_settings: Hashable) -> None:
        assert isinstance(view_settings, tuple)
        self._cube.spread_to(view_settings[0])
        self._cube.isolate(view_settings[1])

    def extent(self, orbit: Orbit) -> Floats:
        return np.vstack([self._cube.extent(), self._racks.extent(orbit)])

    def face(self, orbit: Orbit) -> None:
        self._racks.face(orbit)
        self._pieces.face(orbit.yaw)

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        for piece_id, figure in self._pieces.figures.items():
            cell = self._pieces.cells.get(piece_id)
            if (cell is not None and not self._cube.shows(cell)) or not (
                distance := figure.hit(ray)
            ):
                continue
            if cell is None:
                yield distance, SparePick(figure.side, figure.kind)
            elif figure.phase:
                yield distance, PiecePick(cell, figure.phase)
                yield distance, CellPick(cell)
        for distance, cell in self._cube.cells_on(ray):
            # The glass round a lone piece is as good as the piece.
            if len(pieces := context.state.at(cell)) == 1:
                yield distance, PiecePick(cell, pieces[0].phase)
            yield distance, CellPick(cell)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        if isinstance(pick, PiecePick | CellPick) and not self._cube.shows(pick.cell):
            return None
        if isinstance(pick, CellPick):
            return self._cube.point(pick.cell)
        figure = self._figure(pick, context)
        return self.root.get_relative_point(figure.node, Point3(0, 0.2, 0)) if figure else None

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        if not any(isinstance(pick, PhasePick) for pick in context.offered):
            return {}
        return {letter(phase).lower(): PhasePick(phase) for phase in RING}

    def keys(self) -> Sequence[Key]:
        cube = self._cube
        levels = {name.lower(): None if cube.alone == i else i for i, name in enumerate(LEVELS)}
        spreads = {"[": cube.spread - 0.2, "]": cube.spread + 0.2}
        return [
            *(Key((letter(phase).lower(),), "Choose a phase", None) for phase in RING),
            *Key.family(levels, "Show one level alone, or all again", self._isolate),
            *Key.family(spreads, "Close or spread the levels", cube.spread_to),
        ]

    def carried(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        who = pick if isinstance(pick, SparePick) else piece_of(context.state, pick)
        return piece_picture(who.side, who.kind) if who else None

    def prompt(self, context: SceneContext[State]) -> str:
        return wording.prompt(context)

    def describe(self, pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
        return wording.describe(pick, context)

    def draw_seat(
        self, panel: Panel, emblem: Rect, body: Rect, seat: Seat, context: SceneContext[State]
    ) -> None:
        state = context.state
        panel.picture(emblem, piece_picture(seat, Kind.KING))
        standing = sum(piece.side == seat for piece in state.field)
        spare = sum(state.spare_count(seat, kind) for kind in ARMY)
        if checkers(state, seat):
            words = "Checkmated" if outcome(state) else "In check"
            panel.text(body, words, theme.LABEL.tinted(theme.DANGER))
        else:
            panel.text(body, f"{standing} on field · {spare} in reserve", theme.SMALL)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        draw_legend(ui, layout.bottom_left(LEGEND_HEIGHT), context)
        draw_flat_panel(ui, layout, self._cube, context, self._isolate)

    def draw_flat(self, ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
        draw_diagram(ui, rect, context)

    def annotate(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        camera = self.stage.camera
        for point, text, style in self._coordinates():
            if board.inset(-6).holds(at := camera.project(point)):
                ui.tag(at, text, style)
        cell = context.chosen[-1] if context.chosen else None
        if isinstance(cell, CellPick):
            centre = camera.project(self._cube.point(cell.cell, 0.35))
            draw_chooser(ui, centre, board.inset(-theme.GAP), context)

    def _coordinates(self) -> Iterator[tuple[Point3, str, theme.Style]]:
        """Along whichever two edges of each level face the camera."""
        right, _, forward = self.stage.camera.orbit.axes()
        out = HALF + 0.2
        near_x = -out if forward[0] > 1e-6 else out
        near_z = -out if forward[2] > 1e-6 else out
        corners = [np.array([x, 0, z]) for x in (-HALF, HALF) for z in (-HALF, HALF)]
        leftmost = min(corners, key=lambda corner: corner @ (right + 0.01 * forward)) - right * 0.24
        for level in self._cube.shown:
            y = self._cube.levels[level].get_y()
            yield Point3(leftmost[0], y, leftmost[2]), LEVELS[level], theme.HEADING
            for index in range(SIZE):
                along = index - (SIZE - 1) / 2
                yield Point3(along, y - 0.12, near_z), FILES[index], theme.SMALL
                yield Point3(near_x, y - 0.06, along), RANKS[index], theme.SMALL

    def _figure(self, pick: Pick, context: SceneContext[State]) -> Chessman | None:
        if isinstance(pick, SparePick):
            piece_id = context.state.spare(pick.side, pick.kind)
        else:
            piece = piece_of(context.state, pick)
            piece_id = piece.id if piece else None
        return None if piece_id is None else self._pieces.figures.get(piece_id)

    def _follow(self, chosen: Picks) -> None:
        pick = chosen[-1] if chosen and chosen != self._followed else None
        self._followed = chosen
        if isinstance(pick, PiecePick | CellPick) and not self._cube.shows(pick.cell):
            self._isolate(coordinates(pick.cell)[0])

    def _isolate(self, level: int | None) -> None:
        """Alone, a level can be seen from higher up, with no other in the way."""
        camera = self.stage.camera
        self._cube.isolate(level)
        pitch = _ALONE_PITCH if level is not None else self.viewpoints["white"].pitch
        camera.look(Orbit(camera.goal.yaw, pitch))
