"""The panels and keys of Chess Wheel With Cards."""

from collections.abc import Hashable, Mapping, Sequence

from rules.core import Event, Pick
from rules.games.wheel import picks
from rules.games.wheel.actions import End
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import BEARINGS
from rules.games.wheel.state import State
from viewer.games.wheel.highlights import piece_of, placing_on
from viewer.games.wheel.panels import legend, risks, wording
from viewer.games.wheel.panels.cards import PLAQUE_HEIGHT, Spotlight, draw_full
from viewer.games.wheel.panels.dock import DOCK_HEIGHT, draw_dock
from viewer.games.wheel.panels.standings import draw_holdings, draw_turn_list
from viewer.games.wheel.panels.tabs import TABS_HEIGHT, draw_tabs
from viewer.games.wheel.scene.materials import piece_picture
from viewer.games.wheel.scene.scene import WheelScene
from viewer.render.animation import Animation
from viewer.table.layout import Layout
from viewer.table.panels import DrawSign, Locate, Panels
from viewer.table.scene import SceneContext
from viewer.ui import Art, Key, Rect, Ui


class WheelPanels(Panels[State]):
    scene: WheelScene
    legend_height = legend.LEGEND_HEIGHT
    grades_risk = True
    flat_keys = ("f",)
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)
    caution = staticmethod(wording.caution)
    draw_seat = staticmethod(draw_holdings)
    draw_legend = staticmethod(legend.draw_legend)

    def __init__(self, scene: WheelScene) -> None:
        super().__init__(scene)
        self._spotlight = Spotlight()
        self._slot: Rect | None = None  # beside the board, for cards; none until panels are drawn

    def reset(self) -> None:
        self._spotlight.clear()

    def animate(self, event: Event) -> Animation:
        return self._spotlight.animate(event)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        draw_dock(ui, layout.under_board(DOCK_HEIGHT), context)
        if "turn-list" not in context.untaught or context.state.vanishing:
            draw_turn_list(ui, layout.bottom_left(DOCK_HEIGHT), context)
        self._slot = layout.bottom_left(PLAQUE_HEIGHT)
        risks.draw_hidden_risks(ui, self._slot, context, self.scene)
        if context.state.wheel.boards > 2:
            draw_tabs(ui, layout.bottom_right(TABS_HEIGHT), context, self.scene)

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        """The coordinates are printed on the boards."""

    def danger_signs(self, context: SceneContext[State]) -> Sequence[tuple[DrawSign, str]]:
        return risks.risk_signs(context, self.scene)

    def draw_popups(
        self, ui: Ui, board: Rect, context: SceneContext[State], locate: Locate
    ) -> None:
        if self._slot is None or not ui.spot(("holdings", context.state.turn)):
            return  # the panels are hidden
        self._spotlight.draw(ui, self._slot, context.names)
        match context.hover:
            case picks.CardPick(_, card) | picks.ShopPick(_, Card() as card) if (
                context.hover not in context.chosen
            ):
                draw_full(ui, self._slot, card)

    def opener(self, pick: Pick) -> Hashable:
        if isinstance(pick, picks.SquarePick) and not self.scene.wheel.book.shows(
            pick.square.board
        ):
            return "board", pick.square.board
        return None

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        if isinstance(pick, picks.SparePick):
            return piece_picture(pick.seat, pick.kind)
        piece = piece_of(context.state, pick)
        return piece_picture(piece.owner, piece.kind) if piece else None

    def keys(self, context: SceneContext[State]) -> Sequence[Key]:
        return [
            Key(("e",), "End the turn", None),
            *(
                Key((bearing[0],), "A new pawn bears in, right, out or left", None)
                for bearing in BEARINGS
            ),
            *Key.family({"[": -1, "]": 1}, "Turn the wheel", self.scene.turn_by),
        ]

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        if placing_on(context):
            return {bearing[0]: picks.BearingPick(bearing) for bearing in BEARINGS}
        return {"e": picks.ButtonPick(End())}
