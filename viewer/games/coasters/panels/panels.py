"""The panels and keys of Martian Coaster Chaturanga."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core import Pick, Seat
from rules.core.text import capital, counted
from rules.games.coasters.picks import EndPick, FacePick, PiecePick
from rules.games.coasters.queries import colours_after
from rules.games.coasters.state import State
from viewer.games.coasters.drawings import draw_emblem, draw_swatch, piece_picture
from viewer.games.coasters.handles import WORDS
from viewer.games.coasters.highlights import intended
from viewer.games.coasters.panels import key, legend, turn_card, wording
from viewer.games.coasters.scene.scene import CoastersScene
from viewer.table.layout import Layout
from viewer.table.panels import DrawSign, Panels
from viewer.table.scene import SceneContext
from viewer.ui import Art, Colour, Key, Panel, Rect, Ui, theme
from viewer.ui.marks import Mark, draw_mark

# HOP takes O, since H is the hint.
_WORD_KEYS: Mapping[str, Pick] = dict(zip("adost", map(FacePick, WORDS), strict=True))
_FULL_BAR = 12  # points, until the leader has more

# Players change colour as the game goes on, so a graph of it uses none of the board's.
_BANDS = Colour(214, 206, 188), Colour(96, 108, 138), Colour(158, 128, 104), Colour(122, 150, 146)


class CoastersPanels(Panels[State]):
    scene: CoastersScene
    legend_height = legend.HEIGHT
    describe = staticmethod(wording.describe)
    draw_emblem = staticmethod(draw_emblem)
    draw_legend = staticmethod(legend.draw_legend)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        face = context.state.face if context.state.face is self.scene.die.top_face else None
        if "turn" not in context.untaught:
            turn_card.draw_turn(ui, layout.top_left(turn_card.HEIGHT), context, face)
        key.draw_key(ui, layout, context)

    def seat_colour(self, seat: Seat) -> Colour:
        return _BANDS[seat - 1]

    def draw_seat(self, panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
        """The seat's colour and points, or the change of colour that the hovered action brings."""
        colour, action = self.scene.trays.colours[seat], intended(context)
        coming = colours_after(context.state, action)[seat] if action else colour
        swatch, words = body.cut_left(18, 6)
        draw_swatch(panel, Rect.around(swatch.centre, 18), coming)
        if coming is colour:
            points = counted(context.state.points(seat), "point")
            panel.text(words, f"{capital(colour)} · {points}", theme.BODY)
        else:
            panel.text(words, f"{capital(colour)} → {coming}", theme.BODY.tinted(theme.ACCENT))
        if context.state.scores_captures:
            _draw_standing(panel, Rect(words.x, words.bottom, words.width, 2), context.state, seat)

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        """All the lettering is on the table itself."""

    def danger_signs(self, context: SceneContext[State]) -> Sequence[tuple[DrawSign, str]]:
        at_risk = (it.place.pyramid for it in context.threats if isinstance(it.place, PiecePick))
        is_held = any(context.state.holder(piece) for piece in at_risk)
        return [(partial(draw_mark, kind=Mark.THREAT), "In your tray, a DIG takes it")] * is_held

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        return Art(piece_picture, (pick.pyramid,)) if isinstance(pick, PiecePick) else None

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


def _draw_standing(panel: Panel, track: Rect, state: State, seat: Seat) -> None:
    """A seat's points beside the leader's, whose bar is lit."""
    points, best = state.points(seat), max(state.banked)
    panel.box(track, theme.HOVERED, 1)
    if points:
        bar = track._replace(width=track.width * points / max(best, _FULL_BAR))
        panel.box(bar, theme.ACCENT if points == best else theme.MUTED, 1)
