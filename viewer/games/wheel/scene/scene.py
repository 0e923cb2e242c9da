"""Chess Wheel With Cards behind the scene protocol."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import ClassVar

from panda3d.core import LVecBase3f

from models.geometry.mesh import Floats
from rules.core.events import Event
from rules.core.game import Action, Events, Pick, Picks
from rules.core.seats import Seat
from rules.games.wheel.actions import End
from rules.games.wheel.cards import Card
from rules.games.wheel.events import Added, Joined, Moved, Placed, TurnBegan, Turned, Vanished
from rules.games.wheel.picks import (
    BearingPick,
    ButtonPick,
    CardPick,
    ShopPick,
    SparePick,
    SquarePick,
)
from rules.games.wheel.pieces import BEARINGS
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State
from viewer.games.wheel.diagram import FlatView, natural_height
from viewer.games.wheel.highlights import Highlights, find_highlights, piece_of, placing_on
from viewer.games.wheel.palette import piece_picture
from viewer.games.wheel.panels import wording
from viewer.games.wheel.panels.cards import Spotlight, draw_full
from viewer.games.wheel.panels.labels import draw_labels
from viewer.games.wheel.panels.shop import SHOP_HEIGHT, TRAY_HEIGHT, draw_shop, draw_tray
from viewer.games.wheel.panels.standings import LIST_HEIGHT, draw_holdings, draw_turn_list
from viewer.games.wheel.scene.chessmen import Chessmen
from viewer.games.wheel.scene.marks import bearing_on, bearing_point, mark_bearings, mark_wheel
from viewer.games.wheel.scene.wheel import Wheel
from viewer.render.animation import Animation, Tween
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.render.stage import Stage
from viewer.table.layout import Layout
from viewer.table.scene import Scene, SceneContext
from viewer.ui import theme
from viewer.ui.frame import Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.strokes import Art
from viewer.ui.widgets import button

_LEAST_LOG = 132
_LEAST_FLAT = 150
_LEAST_SEAT = 60


class WheelScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "wheel": Orbit(55, 38),
        "front": Orbit(24, 41),
        "top": Orbit(90, 72),
        "axle": Orbit(80, 32),
    }
    distance = 3.2  # a wide lens favours the level board, which is the nearest
    seat_height = 80
    has_flat_view = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._wheel = Wheel(self.root)
        self._figures = Chessmen(self.root, self._wheel)
        self._spotlight = Spotlight()
        self._flat_views = {large: FlatView(large, self.turn_to) for large in (False, True)}
        self._is_flat = False
        self._followed: tuple[Picks, Events] | None = None
        self._read: tuple[object, Highlights] = None, Highlights()

    # The wheel

    def build(self, state: State) -> None:
        self._wheel.build(state)
        self._figures.build(state)
        self._spotlight.clear()

    def animate(self, event: Event) -> Animation:
        wheel, figures = self._wheel, self._figures
        board = _board_of(event)
        is_new_turn = isinstance(event, TurnBegan) and len(wheel.boards) > 2
        if is_new_turn or not wheel.is_open(board):
            yield from self._turn(board)
        yield from self._spotlight.animate(event)
        match event:
            case Placed(piece):
                yield from figures.place(piece)
            case Moved():
                yield from figures.move(event)
            case Turned():
                yield from figures.spin(event)
            case Vanished(square):
                yield from wheel.vanish(square)
            case Added(square):
                yield from wheel.add(square)
                figures.ride()
            case Joined(_, pieces):
                level = wheel.level
                yield Tween(0.6, wheel.add_board(), figures.ride, sound=Sound.MAGIC)
                for piece in pieces:
                    yield from figures.place(piece)
                yield from self._turn(level)

    def turn_to(self, board: int) -> None:
        self.stage.animator.queue(self._turn(board))

    def mark(self, context: SceneContext[State]) -> None:
        mark_wheel(self.marks, self._wheel, self._highlights(context), self.stage.camera.orbit.yaw)
        if square := placing_on(context):
            mark_bearings(self.marks, self._wheel, square, context.hover)
        self._follow(context)

    def view_settings(self) -> Hashable:
        return self._wheel.level

    def copy_view_settings(self, view_settings: Hashable) -> None:
        assert isinstance(view_settings, int)
        self._wheel.turn_to(view_settings)(1)
        self._figures.ride()

    def extent(self, orbit: Orbit) -> Floats:
        return self._wheel.extent

    def face(self, orbit: Orbit) -> None:
        self._figures.face(orbit.yaw)

    def _turn(self, board: int) -> Animation:
        if board != self._wheel.level and board in self._wheel.boards:
            yield Tween(0.55, self._wheel.turn_to(board), self._figures.ride, sound=Sound.SLIDE)

    def _turn_by(self, step: int) -> Animation:
        yield from self._turn((self._wheel.level + step - 1) % len(self._wheel.boards) + 1)

    def _follow(self, context: SceneContext[State]) -> None:
        """Open the board of a square picked in the flat view, or of a step jumped to; just once."""
        if (followed := (context.chosen, context.last)) == self._followed:
            return
        boards = [pick.square.board for pick in context.chosen if isinstance(pick, SquarePick)]
        if self._followed is None or context.last != self._followed[1]:
            boards += [board for event in context.last if (board := _board_of(event))][-1:]
        # A piece to place needs an open board with room for it.
        places = {square.board for square in self._highlights(context).targets} - {AXLE}
        if not boards and not any(map(self._wheel.is_open, places)):
            boards += sorted(places, key=lambda board: board != context.seat)
        self._followed = followed
        if closed := [board for board in boards if not self._wheel.is_open(board)]:
            self.turn_to(closed[0])

    def _highlights(self, context: SceneContext[State]) -> Highlights:
        key = context.state, context.last, context.seat, context.chosen, context.hover
        if key != self._read[0]:
            self._read = key, find_highlights(context)
        return self._read[1]

    # Pointing

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        """Boards are solid: a square that one hides is never picked through it."""
        placing = placing_on(context)
        if placing and (bearing := bearing_on(ray, self._wheel, placing)):
            yield 0, BearingPick(bearing)
        reach, places = self._wheel.cast(ray)
        for distance, square in (*self._figures.hits(ray), *places):
            exists = square.board <= context.state.wheel.boards and context.state.wheel.was_built(
                square
            )
            if distance <= reach and (exists or SquarePick(square) in context.offered):
                yield distance, SquarePick(square)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        square = pick.square if isinstance(pick, SquarePick) else placing_on(context)
        if self._is_flat or square is None or not self._wheel.is_open(square.board):
            return None
        if isinstance(pick, BearingPick):
            return bearing_point(self._wheel, square, pick.bearing)
        return self._wheel.point(square) if isinstance(pick, SquarePick) else None

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        if placing_on(context):
            return {bearing[0]: BearingPick(bearing) for bearing in BEARINGS}
        return {"e": ButtonPick(End())}

    def keys(self) -> Sequence[Key]:
        def turn(step: int) -> None:
            self.stage.animator.queue(self._turn_by(step))

        return [
            Key(("e",), "End the turn", None),
            *(Key((bearing[0],), "Bear in, right, out or left", None) for bearing in BEARINGS),
            *Key.family({"[": -1, "]": 1}, "Turn the wheel", turn),
            Key(("f",), "The large flat view, or the wheel", self._swap_views),
        ]

    def carried(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        if isinstance(pick, SparePick):
            return piece_picture(pick.seat, pick.kind)
        piece = piece_of(context.state, pick)
        return piece_picture(piece.owner, piece.kind) if piece else None

    # Words and panels

    def prompt(self, context: SceneContext[State]) -> str:
        return wording.prompt(context)

    def describe(self, pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
        return wording.describe(pick, context)

    def caution(self, action: Action, context: SceneContext[State]) -> str | None:
        return wording.caution(action, context.state)

    def draw_seat(
        self, panel: Panel, emblem: Rect, body: Rect, seat: Seat, context: SceneContext[State]
    ) -> None:
        draw_holdings(panel, emblem, body, seat, context.state)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        draw_turn_list(ui, layout.over_board(LIST_HEIGHT), context)
        draw_tray(ui, layout.under_board(TRAY_HEIGHT), context)
        boards = context.state.wheel.boards
        # The shop stands under the seats unless they need the room, and then the log gives way.
        is_roomy = layout.left.height - SHOP_HEIGHT >= _LEAST_SEAT * boards
        draw_shop(ui, (layout.bottom_left if is_roomy else layout.top_right)(SHOP_HEIGHT), context)
        if self._is_flat:
            rect = layout.board
        else:
            wanted = natural_height(boards, layout.right.width - 16) + 44
            spare = layout.right.height - _LEAST_LOG
            rect = layout.top_right(min(wanted, max(spare, _LEAST_FLAT)))
        panel = ui.panel(rect)
        head, room = rect.inset(theme.GAP, 6).cut_top(24, 4)
        swap, head = head.cut_right(92 if self._is_flat else 64)
        panel.text(head.moved(3, 0), "Gold row H is on every board", theme.SMALL)
        label = "Show wheel" if self._is_flat else "Enlarge"
        button(
            panel,
            swap,
            label,
            self._swap_views,
            tip="The large flat view, or the wheel (F)",
            key="flat",
        )
        view = self._flat_views[self._is_flat]
        view.draw(panel, room, context.state, self._highlights(context), self._wheel.level)

    def draw_flat(self, ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
        view, level = self._flat_views[True], self._wheel.level
        view.draw(ui.layer(rect), rect, context.state, self._highlights(context), level)

    def annotate(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        if not self._is_flat:
            draw_labels(
                ui, board, self.stage.camera, self._wheel, self._highlights(context), self.turn_to
            )
        # The large flat view has no corner to spare, so there a play is shown only while it lasts.
        if not self._is_flat or self.stage.animator.busy:
            self._spotlight.draw(ui, board, context.names)
        match context.hover:
            case CardPick(_, card) | ShopPick(_, Card() as card) if (
                context.hover not in context.chosen
            ):
                spot = ui.spot(context.hover)
                draw_full(ui, board, spot.rect.centre[0] if spot else board.right, card)

    def _swap_views(self) -> None:
        self._is_flat = not self._is_flat
        (self.root.hide if self._is_flat else self.root.show)()
        (self.marks.hide if self._is_flat else self.marks.show)()
        self.stage.request_render()


def _board_of(event: Event) -> int:
    """Where an event is to be seen. The axle is always in view."""
    match event:
        case Moved(board=board) | TurnBegan(seat=board):
            return board
        case Placed(piece) | Turned(after=piece):
            return piece.square.board
        case Added(square):
            return square.board
    return AXLE
