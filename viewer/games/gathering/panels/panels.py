"""The panels, labels and keys of Chess the Gathering."""

import math
from collections.abc import Sequence
from functools import partial

from models.games.gathering.figurines import whole_figurine
from rules.core import Event, Pick, Seat
from rules.games.gathering import events
from rules.games.gathering.cards import PIECES, Card
from rules.games.gathering.picks import CardPick, PiecePick, TilePick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import STRAIGHTS
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.panels import hand, legend, player, tally, wording
from viewer.games.gathering.panels.illustrations import illustration
from viewer.games.gathering.panels.piles import draw_piles
from viewer.games.gathering.panels.pointers import draw_pointers, name_hidden_risks
from viewer.games.gathering.places import is_large, tiles_of
from viewer.games.gathering.scene.scene import GatheringScene
from viewer.render.animation import Animation
from viewer.render.disk_cache import kept_art
from viewer.render.portrait import portrait
from viewer.table.layout import Layout
from viewer.table.panels import DrawSign, Locate, Panels
from viewer.table.scene import SceneContext
from viewer.table.seat_style import seat_style
from viewer.table.tools import VIEW, Tool
from viewer.ui import Art, Icon, Key, Panel, Rect, Spot, Ui, icons, theme

_STRIP = 50  # the height of the steps and of the piles
_OWNER_HEIGHT = 26
_USUAL_TILE = 60
_CARDS: Icon = (
    ((9, 7), (20, 7), (20, 21), (9, 21), (9, 7)),
    ((5, 17), (4, 17), (4, 3), (15, 3), (15, 4)),
)


class GatheringPanels(Panels[State]):
    scene: GatheringScene
    seat_height = 70
    legend_height = legend.HEIGHT
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)
    draw_seat = staticmethod(player.draw_seat)

    def __init__(self, scene: GatheringScene) -> None:
        super().__init__(scene)
        self._hand = hand.Hand()
        self._shows_tally = False

    def ease(self, seconds: float) -> bool:
        return self._hand.ease(seconds)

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
        return [Key(("r",), "Turn the wall being cast", partial(self.scene.turn_wall, context))]

    def tools(self, context: SceneContext[State]) -> Sequence[Tool]:
        framing, state, seat = self.scene.framing, context.state, holder(context)
        whole = Key(
            ("m",), "The whole map, or back to the play", partial(framing.flip, state, seat)
        )
        mine = Key(
            ("f",), "Find your pieces, and then the rest", partial(framing.find, state, seat)
        )
        group = None if is_large(state.board.dungeon) else VIEW
        return [
            Tool("Whole map", icons.MAP, whole, group, self.camera.is_pulled_out),
            Tool("Find your pieces", icons.PERSON, mine, VIEW),
            self._tally_tool(),
        ]

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        player.draw_steps(ui, layout.bottom_left(_STRIP), context)
        draw_piles(ui, layout.bottom_right(_STRIP), context, self._tally_tool())
        room = layout.under_board(_STRIP, layout.middle.width)
        # The hand keeps clear of the pieces, so it is drawn with the pop-ups, up from this edge.
        ui.spots.append(
            Spot("hand", room._replace(y=ui.screen.bottom, height=0), is_tab_stop=False)
        )
        if len(context.eyes) > 1 and (context.seat or not context.focus_seat):
            player.draw_owner(ui, layout.bottom_left(_OWNER_HEIGHT), context)
        if self._shows_tally:
            tally.draw_tally(ui, layout.beside_board(tally.HEIGHT), context, self._flip_tally)

    def draw_legend(self, panel: Panel, rect: Rect, context: SceneContext[State]) -> None:
        legend.draw_legend(panel, rect)

    def danger_signs(self, context: SceneContext[State]) -> Sequence[tuple[DrawSign, str]]:
        return name_hidden_risks(context, self.camera) if self.camera.is_close else ()

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        """None: the coordinates are on the walls."""

    def draw_popups(
        self, ui: Ui, board: Rect, context: SceneContext[State], locate: Locate
    ) -> None:
        if not (edge := ui.spot("hand")):  # the panels are hidden
            return
        pieces = _areas_to_keep_clear(context, locate)
        if self.camera.is_close and not (context.chosen or self.scene.root.is_hidden()):
            draw_pointers(ui, context, self.camera, pieces, self.scene.framing.go_to)
        room = edge.rect._replace(y=edge.rect.y - hand.TUCKED, height=hand.TUCKED)
        self._hand.draw(ui, room, context, pieces)
        self._hand.draw_flight(ui, context)

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        if context.hover in context.offered and isinstance(pick, CardPick):
            return None  # the board shows a preview
        if isinstance(pick, CardPick):
            is_piece = pick.card in PIECES
            return (
                piece_picture(context.state.turn, pick.card)
                if is_piece
                else kept_art(illustration, pick.card)
            )
        piece = context.state.board.piece_on(pick.tile) if isinstance(pick, PiecePick) else None
        return piece_picture(piece.seat, piece.kind) if piece else None

    def _tally_tool(self) -> Tool:
        key = Key(("c",), "Your deck, and the cards spent", self._flip_tally)
        return Tool("Deck and spent", _CARDS, key, VIEW, self._shows_tally)

    def _flip_tally(self) -> None:
        self._shows_tally = not self._shows_tally


def _areas_to_keep_clear(context: SceneContext[State], locate: Locate) -> list[Rect]:
    """Roughly where each piece is on the screen, and each tile that a guide points at."""
    board, areas = context.state.board, []
    guided = (tile for route in context.guides for it in route for tile in tiles_of(it))
    for tile in (*(it.tile for it in board.pieces), *guided):
        if foot := locate(TilePick(tile)):
            beside = (locate(TilePick(tile.towards(way))) for way in STRAIGHTS[1::2])
            side = next((math.dist(foot, it) for it in beside if it), _USUAL_TILE)
            areas.append(Rect(foot[0] - side / 2, foot[1] - side * 0.85, side, side * 1.3))
    return areas


def piece_picture(seat: Seat, kind: Card) -> Art:
    return portrait(whole_figurine, kind, seat_style(seat).colour, theme.INK)
