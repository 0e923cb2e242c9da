"""Chess the Gathering behind the scene protocol."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import ClassVar

from panda3d.core import LVecBase3f

from models.geometry.mesh import Floats
from rules.core.events import Event
from rules.core.game import Pick
from rules.core.seats import Seat
from rules.games.gathering import events
from rules.games.gathering.actions import End
from rules.games.gathering.cards import PIECES
from rules.games.gathering.picks import ButtonPick, CardPick, PiecePick, TilePick, WallPick
from rules.games.gathering.state import Stage as Phase
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.palette import piece_picture
from viewer.games.gathering.panels import hand, minimap, player, wording
from viewer.games.gathering.panels.illustrations import illustration
from viewer.games.gathering.panels.labels import draw_coordinates
from viewer.games.gathering.scene import picking
from viewer.games.gathering.scene.dungeon import Scenery, is_upright, middle, point
from viewer.games.gathering.scene.figurines import Figurines
from viewer.games.gathering.scene.marks import mark_dungeon
from viewer.render.animation import Animation
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.stage import Stage
from viewer.table.layout import Layout
from viewer.table.scene import Scene, SceneContext
from viewer.ui import theme
from viewer.ui.frame import Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.strokes import Art

_LEAST_LOG = 120
_BUTTON_HEIGHT = 36
_OWNER_HEIGHT = 20


class GatheringScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "south": Orbit(0, 50),
        "north": Orbit(180, 50),
        "corner": Orbit(35, 50),
        "above": Orbit(0, 80),
    }
    distance = 3.6
    seat_height = 80

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._scenery = Scenery(self.root)
        self._pieces = Figurines(self.root, self._scenery)
        self._hand = hand.Hand()
        self._has_cards = False  # whether any have been on the table yet
        self._drawn: SceneContext[State] | None = None  # what the panels last showed, for the keys
        self._upright: bool | None = None  # how the wall in hand is turned, if R has been pressed

    # The board

    def build(self, state: State) -> None:
        self._scenery.build(state.board.terrain)
        self._pieces.build(state.board)
        self._hand.settle()

    def animate(self, event: Event) -> Animation:
        match event:
            case events.Dealt(seat, pile, card):
                return self._hand.fly(seat, card, pile)
            case events.Paid(seat, card) | events.Discarded(seat, card):
                return self._hand.fly(seat, card, None)
        return self._act_out(event)

    def mark(self, context: SceneContext[State]) -> None:
        if not picking.is_walling(context):
            self._upright = None
        mark_dungeon(self.marks, context, self.stage.camera.orbit)

    def view_settings(self) -> Hashable:
        return self._upright

    def extent(self, orbit: Orbit) -> Floats:
        return self._scenery.outline

    def face(self, orbit: Orbit) -> None:
        self._pieces.face(orbit)

    # Pointing

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterable[tuple[float, Pick]]:
        return picking.hits(ray, context, self._upright)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        if isinstance(pick, WallPick):
            return middle(pick.wall)
        if isinstance(pick, PiecePick | TilePick):
            return point(pick.tile, 0.25 * isinstance(pick, PiecePick))
        return None

    def keys(self) -> Sequence[Key]:
        camera = self.stage.camera
        return [
            Key(("r",), "Turn the wall being cast", self._turn_wall),
            Key(("f",), "Look closely at your pieces", self._find_mine),
            Key(("m",), "Look at the whole map", lambda: camera.look(camera.goal)),
        ]

    def carried(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        if context.hover in context.offered and isinstance(pick, CardPick):
            return None  # the board shows a preview
        if isinstance(pick, CardPick):
            is_piece = pick.card in PIECES
            return (
                piece_picture(context.state.turn, pick.card)
                if is_piece
                else Art(illustration, (pick.card,))
            )
        piece = context.state.board.piece_on(pick.tile) if isinstance(pick, PiecePick) else None
        return piece_picture(piece.seat, piece.kind) if piece else None

    # Words and panels

    def prompt(self, context: SceneContext[State]) -> str:
        return wording.prompt(context)

    def describe(self, pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
        return wording.describe(pick, context)

    def draw_seat(
        self, panel: Panel, emblem: Rect, body: Rect, seat: Seat, context: SceneContext[State]
    ) -> None:
        player.draw_seat(panel, emblem, body, seat, context)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        board = context.state.board
        if self._drawn is None and minimap.is_vast(board.dungeon):
            tiles = [piece.tile for piece in board.twins_of(hand.holder(context))]
            minimap.close_in(self.stage.camera, board.dungeon, tiles[:1])
        self._drawn = context
        self._draw_columns(ui, layout, context)
        self._draw_hand(ui, layout, context)
        if context.state.stage is Phase.OPENING:
            player.draw_buttons(ui, layout.under_board(_BUTTON_HEIGHT), context)
        elif ButtonPick(End()) in context.offered:  # aside, or the board would shift in each turn
            row, layout.right = layout.right.cut_bottom(_BUTTON_HEIGHT)
            player.draw_buttons(ui, row, context)
        layout.board = layout.board.inset(theme.PAD, 7).moved(0, -7)  # room for the coordinates

    def annotate(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        camera, dungeon = self.stage.camera, context.state.board.dungeon
        draw_coordinates(ui, board, context, camera)
        minimap.draw_view(ui, board, dungeon, camera)
        self._hand.draw_flight(ui, board, context)

    def _draw_columns(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        """If a lesson has much of the right, the minimap moves to the left, or else goes."""
        state, height = context.state, minimap.HEIGHT
        player.draw_steps(ui, layout.bottom_left(player.STEPS_HEIGHT), context)
        piles, layout.right = layout.right.cut_bottom(player.PILES_HEIGHT)
        player.draw_piles(ui, piles, context)
        if not minimap.is_big(state.board.dungeon):
            return
        seats = len(state.players) * (self.seat_height + theme.GAP)
        if layout.right.height >= height + _LEAST_LOG:
            rect = layout.top_right(height)
        elif layout.left.height >= height + seats:
            rect = layout.bottom_left(height)
        else:
            return
        minimap.draw_minimap(ui, rect, state.board, self.stage.camera, self._find_mine)

    def _draw_hand(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        """Until there are cards, the board has their room. After that it keeps still."""
        state = context.state
        held = state.player(hand.holder(context)).hand
        self._has_cards |= bool(held) or state.stage is Phase.OPENING
        if not self._has_cards:
            self._hand.draw(ui, layout.board, context)  # no cards, but it learns whose they are
            return
        is_watched = len(context.eyes) > 1  # so nobody needs the cards as much as the board
        room = layout.under_board(hand.TUCKED_ROOM if is_watched else hand.ROOM)
        if is_watched:
            player.draw_owner(ui, layout.under_board(_OWNER_HEIGHT), context)
        self._hand.draw(ui, room, context)

    def _act_out(self, event: Event) -> Animation:
        """The camera goes first to wherever something happens out of view."""
        reveal = self.stage.camera.reveal
        match event:
            case events.Placed(twin):
                reveal(point(twin.tile))
                yield from self._pieces.place(twin)
            case events.Moved():
                reveal(point(event.after.tile))
                yield from self._pieces.move(event)
            case events.Summoned():
                reveal(point(event.piece.tile))
                yield from self._pieces.summon(event)
            case events.Enchanted():
                reveal(point(event.piece.tile))
                yield from self._pieces.enchant(event)
            case events.SwampCast(_, tile):
                reveal(point(tile))
                yield from self._scenery.sink_swamp(tile)
            case events.WallCast(_, wall):
                reveal(middle(wall))
                yield from self._scenery.raise_wall(wall)
            case events.WallBroken():
                yield from self._pieces.break_wall(event)
            case events.Eliminated():
                yield from self._pieces.eliminate(event)
            case events.TurnBegan(seat):
                places = self._pieces.places(seat)
                if places and not any(map(self.stage.camera.shows, places)):
                    reveal(places[0])

    def _turn_wall(self) -> None:
        if self._drawn and picking.is_walling(self._drawn):
            hover = self._drawn.hover
            self._upright = not (
                is_upright(hover.wall) if isinstance(hover, WallPick) else self._upright
            )

    def _find_mine(self) -> None:
        if context := self._drawn:
            board = context.state.board
            tiles: list[Tile] = [piece.tile for piece in board.pieces_of(hand.holder(context))]
            minimap.close_in(self.stage.camera, board.dungeon, tiles)
