"""The panels, labels and keys of Phasic Chess."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from panda3d.core import Point3

from rules.core import Pick, Seat
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import outcome
from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE
from rules.games.phasic.phases import RING
from rules.games.phasic.picks import CellPick, PhasePick, SparePick
from rules.games.phasic.state import ARMY, State
from viewer.games.phasic.highlights import piece_of
from viewer.games.phasic.palette import letter, piece_picture
from viewer.games.phasic.panels import wording
from viewer.games.phasic.panels.flat_panel import draw_flat_panel
from viewer.games.phasic.panels.phase_ring import LEGEND_HEIGHT, draw_chooser, draw_legend
from viewer.games.phasic.scene.cube import HALF
from viewer.games.phasic.scene.scene import PhasicScene
from viewer.table.layout import Layout
from viewer.table.panels import Panels
from viewer.table.scene import SceneContext
from viewer.ui import Art, Key, Panel, Rect, Ui, theme


class PhasicPanels(Panels[State]):
    scene: PhasicScene
    seat_height = 64
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        draw_legend(ui, layout.bottom_left(LEGEND_HEIGHT), context)
        draw_flat_panel(ui, layout, context, self.scene)

    def draw_seat(self, panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
        state = context.state
        standing = sum(piece.side == seat for piece in state.field)
        spare = sum(state.spare_count(seat, kind) for kind in ARMY)
        if checkers(state, seat):
            words = "Checkmated" if outcome(state) else "In check"
            panel.text(body, words, theme.LABEL.tinted(theme.DANGER))
        else:
            panel.text(body, f"{standing} on field · {spare} in reserve", theme.SMALL)

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        camera = self.camera
        for point, text, style in self._coordinates():
            if board.inset(-6).holds(at := camera.project(point)):
                ui.tag(at, text, style)
        cell = context.chosen[-1] if context.chosen else None
        if isinstance(cell, CellPick):
            centre = camera.project(self.scene.cube.point(cell.cell, 0.35))
            draw_chooser(ui, centre, board.inset(-theme.GAP), context)

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        who = pick if isinstance(pick, SparePick) else piece_of(context.state, pick)
        return piece_picture(who.side, who.kind) if who else None

    def keys(self, context: SceneContext[State]) -> Sequence[Key]:
        cube = self.scene.cube
        levels = {name.lower(): None if cube.alone == i else i for i, name in enumerate(LEVELS)}
        spreads = {"[": cube.spread - 0.2, "]": cube.spread + 0.2}
        return [
            *(Key((letter(phase).lower(),), "Choose a phase", None) for phase in RING),
            *Key.family(levels, "Show one level alone, or all again", self.scene.isolate),
            *Key.family(spreads, "Close or spread the levels", cube.spread_to),
        ]

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        if not any(isinstance(pick, PhasePick) for pick in context.offered):
            return {}
        return {letter(phase).lower(): PhasePick(phase) for phase in RING}

    def _coordinates(self) -> Iterator[tuple[Point3, str, theme.Style]]:
        """Draw the coordinates along the two edges of each level that face the camera."""
        right, _, forward = self.camera.orbit.axes()
        out = HALF + 0.2
        near_x = -out if forward[0] > 1e-6 else out
        near_z = -out if forward[2] > 1e-6 else out
        corners = [np.array([x, 0, z]) for x in (-HALF, HALF) for z in (-HALF, HALF)]
        leftmost = min(corners, key=lambda corner: corner @ (right + 0.01 * forward)) - right * 0.24
        for level in self.scene.cube.shown:
            y = self.scene.cube.levels[level].get_y()
            yield Point3(leftmost[0], y, leftmost[2]), LEVELS[level], theme.HEADING
            for index in range(SIZE):
                along = index - (SIZE - 1) / 2
                yield Point3(along, y - 0.12, near_z), FILES[index], theme.SMALL
                yield Point3(near_x, y - 0.06, along), RANKS[index], theme.SMALL
