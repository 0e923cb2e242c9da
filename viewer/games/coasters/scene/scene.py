"""Martian Coaster Chaturanga behind the scene protocol."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import ClassVar

from panda3d.core import LVecBase3f, Point3, Vec3

from models.games.coasters.parts import DIE_SIDE
from models.geometry.mesh import Floats
from rules.core.events import Ended, Event
from rules.core.game import Pick
from rules.core.seats import Seat
from rules.games.coasters.events import (
    Dug,
    Entered,
    Hopped,
    Moved,
    Rearranged,
    Recoloured,
    Rolled,
    TurnBegan,
)
from rules.games.coasters.picks import EndPick, FacePick, HandlePick, PiecePick, SquarePick
from rules.games.coasters.queries import is_over
from rules.games.coasters.state import State
from viewer.games.coasters.palette import piece_picture
from viewer.games.coasters.panels import labels, panels, wording
from viewer.games.coasters.scene import marks
from viewer.games.coasters.scene.board import Board
from viewer.games.coasters.scene.die import Die
from viewer.games.coasters.scene.handles import WORDS, handle_for, handles, lay_handles
from viewer.games.coasters.scene.places import DIE_PLACE, EXTENT, square_place, square_under
from viewer.games.coasters.scene.previews import mark_ghost, shows_ghost_board
from viewer.games.coasters.scene.pyramids import Pieces, show_pips
from viewer.games.coasters.scene.table_top import lay_table
from viewer.games.coasters.scene.trays import Trays
from viewer.render.animation import Animation
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.layout import Layout
from viewer.table.scene import Scene, SceneContext
from viewer.ui.frame import Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.strokes import Art

# HOP takes O, since H is the hint.
_WORD_KEYS: Mapping[str, Pick] = dict(zip("adost", map(FacePick, WORDS), strict=True))


class CoastersScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "south": Orbit(0, 52),
        "north": Orbit(180, 52),
        "above": Orbit(0, 89),
        "low": Orbit(-9, 36),
    }
    distance = 7
    seat_height = 64

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        lay_table(self.root)
        self._board = Board(self.root)
        self._trays = Trays(self.root)
        self._pieces = Pieces(self.root, self._board, self._trays)
        self._die = Die(self.root)
        self._previous: Event | None = None

    def build(self, state: State) -> None:
        self._board.lay(state.coasters())
        self._trays.build(state)
        self._pieces.build(state)
        self._die.show(state.face)

    def animate(self, event: Event) -> Animation:
        previous, self._previous = self._previous, event
        match event:
            case Rolled():
                yield from self._die.roll(event.face)
            case Moved():
                yield from self._pieces.move(event)
            case Entered():
                yield from self._pieces.enter(event)
            case Hopped():
                yield from self._pieces.hop(event)
            case Dug():
                yield from self._pieces.dig(event)
            case Rearranged():
                yield from self._pieces.ride(event)
            case Recoloured():
                yield from self._trays.recolour(event)
            # A roll that ends the game stays on the table.
            case TurnBegan() | Ended() if not isinstance(previous, Rolled):
                yield from self._die.pick_up()

    def mark(self, context: SceneContext[State]) -> None:
        if not context.chosen:
            marks.mark_last(self.marks, context, self._pieces)
        if not (context.is_bare or shows_ghost_board(context)):
            marks.mark_control(self.marks, context.state, self._pieces)
        marks.mark_choices(self.marks, context, self._pieces)
        mark_ghost(self.marks, context, self._pieces, self._trays)
        for ghost in self.marks.find_all_matches("**/pyramid"):
            show_pips(ghost, self._nearest_side())
        lay_handles(self.marks, context, self._nearest_side())

    def view_settings(self) -> Hashable:
        return self._nearest_side()

    def extent(self, orbit: Orbit) -> Floats:
        return EXTENT

    def face(self, orbit: Orbit) -> None:
        self._die.turn_to(orbit.yaw)
        self._board.face(orbit.yaw)
        self._pieces.face(orbit.yaw)

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        state = context.state
        for pick, handle in handles(context):
            if (miss := handle.miss(ray)) is not None:
                yield miss, pick  # as near as can be, since it is painted over everything
        for piece, figure in self._pieces.figures.items():
            if distance := figure.hit(ray):
                yield distance, PiecePick(piece)
                if (square := state.square_of(piece)) is not None:
                    yield distance, SquarePick(square)
        if state.face and (distance := self._die.hit(ray)):
            yield distance, FacePick(state.face)
        if (distance := ray.floor()) and (square := square_under(ray.at(distance))) is not None:
            if standing := state.board[square]:
                yield distance, PiecePick(standing)
            yield distance, SquarePick(square)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        match pick:
            case SquarePick(square):
                return square_place(square)
            case PiecePick(piece) if figure := self._pieces.figures.get(piece):
                return self.root.get_relative_point(figure.node, Point3(0, figure.height / 4, 0))
            case HandlePick(action):
                return handle_for(action).anchor
            case FacePick(face) if face is context.state.face:
                return DIE_PLACE + Vec3(0, DIE_SIDE, 0)
        return next((handle.anchor for its, handle in handles(context) if its == pick), None)

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        return {**_WORD_KEYS, wording.END_KEY: EndPick()} if context.seat else {}

    def keys(self) -> Sequence[Key]:
        return [
            *(Key((name,), "AIM, DIG, HOP, SWAP, TIP", None) for name in _WORD_KEYS),
            Key((wording.END_KEY,), "End the turn", None),
        ]

    def carried(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        return piece_picture(pick.pyramid) if isinstance(pick, PiecePick) else None

    def prompt(self, context: SceneContext[State]) -> str:
        if self._die.face is None:
            return f"{context.names(context.state.turn)} rolls the die."
        return wording.prompt(context)

    def describe(self, pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
        return wording.describe(pick, context)

    def draw_seat(
        self, panel: Panel, emblem: Rect, body: Rect, seat: Seat, context: SceneContext[State]
    ) -> None:
        colour, points = self._trays.colours[seat], context.state.points(seat)
        panels.draw_standing(panel, emblem, body, colour, points)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        state = context.state
        if is_over(state):
            panels.draw_scores(ui, layout, context)
            return
        face = state.face if state.face is self._die.face else None
        card = layout.top_right(panels.TURN_HEIGHT)
        panels.draw_turn(ui, card, context, self._trays.colours[state.turn], face)
        panels.draw_control(ui, layout.bottom_left(panels.CONTROL_HEIGHT), context)

    def annotate(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        state, camera = context.state, self.stage.camera
        if not self._board.is_aloft:
            labels.label_squares(ui, board, camera)
        if not self.stage.animator.busy:
            labels.label_dials(ui, board, camera, context)
        on_turn = None if is_over(state) else state.turn
        colours = self._trays.colours
        if self._board.is_aloft:  # the far plates would lie over the lifted coasters
            colours = {s: its for s, its in colours.items() if labels.is_near(camera, state, s)}
        labels.label_seats(ui, board, camera, context, colours, on_turn)

    def _nearest_side(self) -> int:
        """The yaw of the side of the table that the camera is nearest to."""
        return 90 * round(self.stage.camera.orbit.yaw / 90)
