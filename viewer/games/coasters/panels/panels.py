"""The panels, labels and keys of Martian Coaster Chaturanga."""

from collections.abc import Mapping, Sequence

from rules.core import Pick, Seat
from rules.games.coasters.picks import EndPick, FacePick, PiecePick
from rules.games.coasters.queries import is_over
from rules.games.coasters.state import State
from viewer.games.coasters.palette import piece_picture
from viewer.games.coasters.panels import labels, turn_card, wording
from viewer.games.coasters.scene.handles import WORDS
from viewer.games.coasters.scene.scene import CoastersScene
from viewer.table.layout import Layout
from viewer.table.panels import Panels
from viewer.table.scene import SceneContext
from viewer.ui import Art, Key, Panel, Rect, Ui

# HOP takes O, since H is the hint.
_WORD_KEYS: Mapping[str, Pick] = dict(zip("adost", map(FacePick, WORDS), strict=True))


class CoastersPanels(Panels[State]):
    scene: CoastersScene
    seat_height = 64
    describe = staticmethod(wording.describe)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        state = context.state
        if is_over(state):
            turn_card.draw_scores(ui, layout, context)
            return
        face = state.face if state.face is self.scene.die.top_face else None
        card = layout.top_right(turn_card.TURN_HEIGHT)
        turn_card.draw_turn(ui, card, context, self.scene.trays.colours[state.turn], face)
        turn_card.draw_control(ui, layout.bottom_left(turn_card.CONTROL_HEIGHT), context)

    def draw_seat(self, panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
        colour, points = self.scene.trays.colours[seat], context.state.points(seat)
        turn_card.draw_standing(panel, body.cut_right(16)[0], body, colour, points)

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        state, camera = context.state, self.camera
        if not self.scene.board.is_aloft:
            labels.label_squares(ui, board, camera)
        if not self.scene.stage.animator.busy:
            labels.label_dials(ui, board, camera, context)
        on_turn = None if is_over(state) else state.turn
        colours = self.scene.trays.colours
        if self.scene.board.is_aloft:  # the far plates would lie over the lifted coasters
            colours = {s: its for s, its in colours.items() if labels.is_near(camera, state, s)}
        labels.label_seats(ui, board, camera, context, colours, on_turn)

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        return piece_picture(pick.pyramid) if isinstance(pick, PiecePick) else None

    def prompt(self, context: SceneContext[State]) -> str:
        if self.scene.die.top_face is None:
            return f"{context.names(context.state.turn)} rolls the die."
        return wording.prompt(context)

    def keys(self, context: SceneContext[State]) -> Sequence[Key]:
        return [
            *(Key((name,), "AIM, DIG, HOP, SWAP, TIP", None) for name in _WORD_KEYS),
            Key((wording.END_KEY,), "End the turn", None),
        ]

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        return {**_WORD_KEYS, wording.END_KEY: EndPick()} if context.seat else {}
