"""The panels, labels and keys of Chess the Gathering."""

from collections.abc import Sequence
from functools import partial

from rules.core import Event, Pick
from rules.games.gathering import events
from rules.games.gathering.actions import End
from rules.games.gathering.cards import PIECES
from rules.games.gathering.picks import ButtonPick, CardPick, PiecePick
from rules.games.gathering.state import Stage as Phase
from rules.games.gathering.state import State
from viewer.games.gathering.palette import piece_picture
from viewer.games.gathering.panels import hand, minimap, player, wording
from viewer.games.gathering.panels.illustrations import illustration
from viewer.games.gathering.panels.labels import draw_coordinates
from viewer.games.gathering.scene.scene import GatheringScene
from viewer.render.animation import Animation
from viewer.table.layout import Layout
from viewer.table.panels import Panels
from viewer.table.scene import SceneContext
from viewer.ui import Art, Key, Rect, Ui, theme

_LEAST_LOG = 120
_BUTTON_HEIGHT = 36
_OWNER_HEIGHT = 20


class GatheringPanels(Panels[State]):
    scene: GatheringScene
    seat_height = 80
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)
    draw_seat = staticmethod(player.draw_seat)

    def __init__(self, scene: GatheringScene) -> None:
        super().__init__(scene)
        self._hand = hand.Hand()
        self._has_cards = False  # whether any have been on the table yet
        self._is_first_frame = True

    def reset(self) -> None:
        self._hand.settle()

    def animate(self, event: Event) -> Animation:
        match event:
            case events.Dealt(seat, pile, card):
                return self._hand.fly(seat, card, pile)
            case events.Paid(seat, card) | events.Discarded(seat, card):
                return self._hand.fly(seat, card, None)
        return iter(())

    def keys(self, context: SceneContext[State]) -> Sequence[Key]:
        return [
            Key(("r",), "Turn the wall being cast", partial(self.scene.turn_wall, context)),
            Key(("f",), "Look closely at your pieces", partial(self._find_mine, context)),
            Key(("m",), "Look at the whole map", lambda: self.camera.look(self.camera.goal)),
        ]

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        board = context.state.board
        if self._is_first_frame and minimap.is_vast(board.dungeon):
            tiles = [piece.tile for piece in board.twins_of(hand.holder(context))]
            minimap.close_in(self.camera, board.dungeon, tiles[:1])
        self._is_first_frame = False
        self._draw_columns(ui, layout, context)
        self._draw_hand(ui, layout, context)
        if context.state.stage is Phase.OPENING:
            player.draw_buttons(ui, layout.under_board(_BUTTON_HEIGHT), context)
        elif ButtonPick(End()) in context.offered:  # aside, or the board would shift in each turn
            row, layout.right = layout.right.cut_bottom(_BUTTON_HEIGHT)
            player.draw_buttons(ui, row, context)

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        camera, dungeon = self.camera, context.state.board.dungeon
        draw_coordinates(ui, board, context, camera)
        minimap.draw_view(ui, board, dungeon, camera)
        self._hand.draw_flight(ui, board, context)

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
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

    def _draw_columns(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        """Draw the side panels. In a lesson, the minimap moves left or is dropped."""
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
        minimap.draw_minimap(ui, rect, state.board, self.camera, partial(self._find_mine, context))

    def _draw_hand(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        """Draw the hand. Once there have been cards its room is kept, so the board stays put."""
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

    def _find_mine(self, context: SceneContext[State]) -> None:
        board = context.state.board
        tiles = [piece.tile for piece in board.pieces_of(hand.holder(context))]
        minimap.close_in(self.camera, board.dungeon, tiles)
