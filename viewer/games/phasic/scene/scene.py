"""The 3D board of Phasic Chess: its objects, its marks, and what the pointer hits."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f, Point3

from models.geometry.mesh import Floats
from rules.coach.danger import Danger
from rules.core import Event, Pick, Picks, Seat
from rules.games.phasic.drafting import FallenPick
from rules.games.phasic.field import coordinates, path
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick, PiecePick, SparePick, piece_of
from rules.games.phasic.state import BLACK, WHITE, State
from rules.setup.drafting import HandPick
from viewer.games.phasic.highlights import Highlights, Marked, find_highlights
from viewer.games.phasic.scene.arrangement import (
    PORTRAIT,
    SPREADS,
    Arrangement,
    extent,
    portrait_extent,
    read_arrangement,
)
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.chessmen import Chessmen
from viewer.games.phasic.scene.exits import lay_exits, turn_signs
from viewer.games.phasic.scene.marks import Marks
from viewer.games.phasic.scene.parting import Parting, cells_to_open
from viewer.games.phasic.scene.stand import Stand
from viewer.games.phasic.sounds import SOUNDS
from viewer.render.animation import Animation
from viewer.render.arrows import FacingArrow
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.scene import Figure, Scene, SceneContext
from viewer.ui import Colour
from viewer.ui.marks import Mark


class PhasicScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "white": Arrangement().view(WHITE),
        "black": Arrangement().view(BLACK),
        "front": Orbit(0, 18),
        "corner": Orbit(36, 14),
        "portrait": PORTRAIT,
    }
    seat_views: ClassVar[Mapping[Seat, str]] = {WHITE: "white", BLACK: "black"}
    own_dangers = frozenset({Danger.ESCAPE, Danger.CLOSED})
    distance = 15  # a long lens shows every level from nearly the same angle
    ground = 0.0
    aperture = 2.0  # its portrait is a close-up
    sounds = SOUNDS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stand = Stand(self.root)
        self._chessmen = Chessmen(self.root, self._stand)
        self._floor = Marks(self.marks, self._stand)
        self._parting = Parting(stage.camera)
        self._is_bare = False  # for a portrait, the letters come off the set
        self._followed: Picks = ()  # a pick on a hidden level shows that level, but only once

    def build(self, state: State) -> None:
        self._parting.close()
        super().build(state)

    def animate(self, event: Event) -> Animation:
        self._parting.close()
        yield from super().animate(event)

    def ease(self, seconds: float) -> bool:
        return self._stand.ease(seconds) | self._parting.ease(seconds)

    def face_camera(self, orbit: Orbit) -> None:
        super().face_camera(orbit)
        self._floor.face_camera(orbit)
        turn_signs(self.marks, orbit)
        is_lettered = not (self._is_bare and self.stage.camera.goal.lens < 1)
        self._stand.show_names(is_lettered)
        for man in self._chessmen.by_id.values():
            man.show_letter(is_lettered)

    def lettered_bases(self) -> Iterator[tuple[Point3, Phase]]:
        """Where each base that is in sight stands just now, and the phase that it bears."""
        for man in self._chessmen.by_id.values():
            is_shown = man.cell is not None and self.view_settings().shows(man.cell)
            if is_shown and man.phase and self.stage.camera.goal.lens == 1:
                yield man.body.get_pos(self.root), man.phase

    # The arrangement

    def view_settings(self) -> Arrangement:
        return self._stand.arrangement

    def copy_view_settings(self, settings: Arrangement) -> None:
        self._stand.arrange(settings)
        self._stand.ease(math.inf)

    @property
    def arrangement(self) -> str:
        return str(self.view_settings())

    def arrange(self, text: str, context: SceneContext[State]) -> None:
        self._rearrange(read_arrangement(text))

    def extent(self, orbit: Orbit) -> Floats:
        arrangement = self._stand.arrangement
        is_close = orbit.lens < 1 and arrangement.is_stacked
        return portrait_extent(arrangement) if is_close else extent(arrangement)

    def unfold(self, is_unfolded: bool) -> None:
        side = self.near_side if is_unfolded else None
        self._rearrange(self.view_settings()._replace(alone=None, unfolded_for=side))

    def isolate(self, level: int | None) -> None:
        """Show one level alone, or with None show them all."""
        self._rearrange(self.view_settings()._replace(alone=level))

    def spread_to(self, spread: float) -> None:
        spread = min(max(spread, SPREADS[0]), SPREADS[1])
        self._stand.arrange(self.view_settings()._replace(spread=spread))

    @property
    def near_side(self) -> Seat:
        return WHITE if math.cos(math.radians(self.stage.camera.goal.yaw)) >= 0 else BLACK

    def _rearrange(self, arrangement: Arrangement) -> None:
        self._stand.arrange(arrangement)
        self._parting.close()
        self.stage.camera.look(arrangement.view(self.near_side))

    def _follow(self, chosen: Picks) -> None:
        pick = chosen[-1] if chosen and chosen != self._followed else None
        self._followed = chosen
        if isinstance(pick, PiecePick | CellPick) and not self.view_settings().shows(pick.cell):
            self.isolate(coordinates(pick.cell)[0])

    # Marks

    def mark(self, context: SceneContext[State]) -> None:
        state, floor = context.state, self._floor
        self._is_bare = context.is_bare
        self._follow(context.chosen)
        pointed = context.hover.cell if isinstance(context.hover, PiecePick | CellPick) else None
        men = self._chessmen.by_id.values()
        cells = cells_to_open(state, pointed) if self.view_settings().is_stacked else frozenset()
        if self._parting.open(cells, men, context.pointer):
            self.stage.keep_moving()
        for cell, count in Counter(piece.cell for piece in state.field).items():
            if count > 1:
                floor.lay_mat(cell)
        if not context.is_bare:
            self._lay_highlights(find_highlights(context), context)

    def _lay_highlights(self, highlights: Highlights, context: SceneContext[State]) -> None:
        floor = self._floor
        floor.lay(highlights.marks)
        for kind, spare in highlights.spares:
            self.lay_marks(kind, (spare,), context)
        singled_out = {}
        for pick, colour in highlights.singled_out.items():
            if man := self._chessman(pick, context):
                floor.single_out(man, colour)
                singled_out[pick.cell, colour] = man
        for line, colour in highlights.arrows:
            floor.lay_arrow(line, colour, singled_out.get((line[0], colour)))
        men, camera = self._chessmen.by_id.values(), self.stage.camera
        lay_exits(self.marks, self._stand, highlights.exits, men, camera.goal)
        turn_signs(self.marks, camera.orbit)
        floor.show_ghost(context)
        floor.face_camera(camera.orbit)

    def lay_marks(self, kind: Mark, picks: Picks, context: SceneContext[State]) -> None:
        cells = {it.cell for it in picks if isinstance(it, PiecePick | CellPick)}
        self._floor.lay(Marked(kind, cell) for cell in cells)
        for pick in picks:
            if isinstance(pick, SparePick) and (man := self._chessman(pick, context)):
                self._floor.mark_spare(kind, man)

    def lay_route(self, route: Picks, colour: Colour, context: SceneContext[State]) -> None:
        cells = [it.cell for it in route if isinstance(it, PiecePick | CellPick)]
        if len(cells) == 2:
            self._floor.lay_arrow(path(*cells), colour, self._chessman(route[0], context))
        elif len(ends := self._floors(route, context)) == 2:
            self._floor.lay_line(Point3(ends[0]), Point3(ends[1]), colour)

    def lay_bold_arrow(self, start: LVecBase3f, end: LVecBase3f, colour: Colour) -> None:
        FacingArrow(self.marks, start, end, colour).face_camera(self.stage.camera.orbit)

    # Picking

    def figures(self, context: SceneContext[State]) -> Iterator[Figure]:
        for man in self._chessmen.by_id.values():
            if man.cell is None:
                yield Figure(man, (SparePick(man.side, man.kind),))
            elif man.phase and self.view_settings().shows(man.cell):
                yield Figure(man, (PiecePick(man.cell, man.phase), CellPick(man.cell)))
        for man in self._chessmen.fallen.values() if context.is_draft else ():
            yield Figure(man, (FallenPick(man.side, man.kind),))

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        for distance, cell in self._stand.cells_on(ray):
            # A click on the glass round a lone piece picks that piece.
            if len(pieces := context.state.at(cell)) == 1:
                yield distance, PiecePick(cell, pieces[0].phase)
            yield distance, CellPick(cell)
        for side, tray in self._stand.trays.items() if context.is_draft else ():
            if reached := tray.hit(ray):
                yield reached, HandPick(side)

    def square_of(self, pick: Pick, context: SceneContext[State]) -> Pick:
        return CellPick(pick.cell) if isinstance(pick, PiecePick) else pick

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        if isinstance(pick, PiecePick | CellPick) and not self.view_settings().shows(pick.cell):
            return None
        if isinstance(pick, CellPick):
            return self._stand.point(pick.cell)
        man = self._chessman(pick, context)
        return self.root.get_relative_point(man, Point3(0, 0.15, 0)) if man else None

    def _chessman(self, pick: Pick, context: SceneContext[State]) -> Chessman | None:
        if isinstance(pick, SparePick):
            piece_id = context.state.spare(pick.side, pick.kind)
        else:
            piece = piece_of(context.state, pick)
            piece_id = piece.id if piece else None
        return None if piece_id is None else self._chessmen.by_id.get(piece_id)
