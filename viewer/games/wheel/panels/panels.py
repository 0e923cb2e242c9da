"""The panels, labels and keys of Chess Wheel With Cards."""

from collections.abc import Mapping, Sequence

from rules.core import Event, Pick
from rules.games.wheel import picks
from rules.games.wheel.actions import End
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import BEARINGS
from rules.games.wheel.state import State
from viewer.games.wheel.diagram import FlatView, natural_height
from viewer.games.wheel.highlights import piece_of, placing_on
from viewer.games.wheel.palette import piece_picture
from viewer.games.wheel.panels import wording
from viewer.games.wheel.panels.cards import Spotlight, draw_full
from viewer.games.wheel.panels.labels import draw_labels
from viewer.games.wheel.panels.shop import SHOP_HEIGHT, TRAY_HEIGHT, draw_shop, draw_tray
from viewer.games.wheel.panels.standings import LIST_HEIGHT, draw_holdings, draw_turn_list
from viewer.games.wheel.scene.scene import WheelScene
from viewer.render.animation import Animation
from viewer.table.layout import Layout
from viewer.table.panels import Panels
from viewer.table.scene import SceneContext
from viewer.ui import Art, Key, Rect, Ui, theme
from viewer.ui.widgets import button

_LEAST_LOG = 132
_LEAST_FLAT = 150
_LEAST_SEAT = 60


class WheelPanels(Panels[State]):
    scene: WheelScene
    seat_height = 80
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)
    caution = staticmethod(wording.caution)
    draw_seat = staticmethod(draw_holdings)

    def __init__(self, scene: WheelScene) -> None:
        super().__init__(scene)
        self._spotlight = Spotlight()
        self._flat_views = {large: FlatView(large, scene.turn_to) for large in (False, True)}

    def reset(self) -> None:
        self._spotlight.clear()

    def animate(self, event: Event) -> Animation:
        return self._spotlight.animate(event)

    @property
    def _is_flat(self) -> bool:
        """Whether the large flat view stands in place of the wheel."""
        return not self.scene.root.visible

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
        tip = "The large flat view, or the wheel (F)"
        button(panel, swap, label, self.scene.toggle_hidden, tip=tip, key="flat")
        view = self._flat_views[self._is_flat]
        view.draw(
            panel, room, context.state, self.scene.highlights(context), self.scene.wheel.level
        )

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        if not self._is_flat:
            draw_labels(
                ui,
                board,
                self.camera,
                self.scene.wheel,
                self.scene.highlights(context),
                self.scene.turn_to,
            )
        # The large flat view has no corner to spare, so there a play is shown only while it lasts.
        if not self._is_flat or self.scene.stage.animator.busy:
            self._spotlight.draw(ui, board, context.names)
        match context.hover:
            case picks.CardPick(_, card) | picks.ShopPick(_, Card() as card) if (
                context.hover not in context.chosen
            ):
                spot = ui.spot(context.hover)
                draw_full(ui, board, spot.rect.centre[0] if spot else board.right, card)

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        if isinstance(pick, picks.SparePick):
            return piece_picture(pick.seat, pick.kind)
        piece = piece_of(context.state, pick)
        return piece_picture(piece.owner, piece.kind) if piece else None

    def keys(self, context: SceneContext[State]) -> Sequence[Key]:
        return [
            Key(("e",), "End the turn", None),
            *(Key((bearing[0],), "Bear in, right, out or left", None) for bearing in BEARINGS),
            *Key.family({"[": -1, "]": 1}, "Turn the wheel", self.scene.turn_by),
            Key(("f",), "The large flat view, or the wheel", self.scene.toggle_hidden),
        ]

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        if placing_on(context):
            return {bearing[0]: picks.BearingPick(bearing) for bearing in BEARINGS}
        return {"e": picks.ButtonPick(End())}
