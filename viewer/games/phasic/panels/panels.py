"""The panels and keys of Phasic Chess."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from rules.core import Pick, Seat
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import is_checkmate, outcome, race_is_won
from rules.games.phasic.field import LEVELS
from rules.games.phasic.phases import RING, Phase
from rules.games.phasic.picks import PhasePick, SparePick, piece_of
from rules.games.phasic.state import ARMY, BLACK, SIDES, State
from viewer.games.phasic.highlights import Exits
from viewer.games.phasic.palette import SIDE_COLOURS, letter
from viewer.games.phasic.panels import wording
from viewer.games.phasic.panels.chooser import draw_chooser
from viewer.games.phasic.panels.framing import stacked_areas
from viewer.games.phasic.panels.legend import LEGEND_HEIGHT, draw_legend
from viewer.games.phasic.panels.phase_labels import draw_phase_labels
from viewer.games.phasic.panels.race_bar import draw_race_bar
from viewer.games.phasic.scene.materials import piece_picture
from viewer.games.phasic.scene.scene import PhasicScene
from viewer.games.phasic.signs import draw_emblem, draw_exits
from viewer.table.layout import Layout
from viewer.table.panels import DrawSign, Panels
from viewer.table.scene import SceneContext
from viewer.table.tools import Tool
from viewer.ui import CENTRE, Art, Colour, Icon, Key, Panel, Rect, Spot, Ui, theme

_UNFOLD: Icon = (
    *(((8, y + 3), (10, y), (16, y), (14, y + 3), (8, y + 3)) for y in (4, 10.5, 17)),
    ((4, 9), (1, 12), (4, 15)),
    ((20, 9), (23, 12), (20, 15)),
)
_DRAW_RULE = (
    "The third time that a position comes up is a draw, and so are 100 actions with no entry "
    "and no capture."
)

_SLATE = Colour(96, 108, 138)  # for Black, whose own colour is lost on a dark panel


class PhasicPanels(Panels[State]):
    scene: PhasicScene
    legend_height = LEGEND_HEIGHT
    teaches_with_legend = True
    prompt = staticmethod(wording.prompt)
    describe = staticmethod(wording.describe)
    draw_legend = staticmethod(draw_legend)
    draw_popups = staticmethod(draw_chooser)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        layout.keep_bottom_clear()  # the trays are there
        state = context.state
        notes = {
            "race": (
                wording.match_point(state.race),
                wording.race_rule(state.race),
            ),
            "draw": (wording.coming_draw(state), _DRAW_RULE),
        }
        for key, (words, tip) in notes.items():
            if words and not outcome(state):
                panel = ui.panel(layout.top_right(30))
                panel.spot(Spot(key, panel.rect, tip=tip))
                panel.text(panel.rect, words, theme.LABEL, CENTRE)

    def board_areas(self, layout: Layout) -> Sequence[Rect]:
        is_stacked = self.scene.view_settings().is_stacked
        return stacked_areas(layout) if is_stacked else layout.clear_areas

    def draw_emblem(self, panel: Panel, rect: Rect, seat: Seat) -> None:
        draw_emblem(panel, rect, seat)

    def seat_colour(self, seat: Seat) -> Colour:
        return _SLATE if seat == BLACK else SIDE_COLOURS[seat]

    def draw_seat(self, panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
        state = context.state
        standing = sum(piece.side == seat for piece in state.field)
        spare = sum(state.spare_count(seat, kind) for kind in ARMY)
        counts = f"{standing} on field · {spare} in tray"
        if state.race:
            body = draw_race_bar(panel, body, state.race, seat, counts)
        if checkers(state, seat) and (is_checkmate(state) or not race_is_won(state)):
            words = "Checkmated" if is_checkmate(state) else "In check"
            panel.text(body, words, theme.LABEL.tinted(theme.DANGER))
        elif state.race:
            taken = f"Took {state.race.captures(seat)} of {state.race.target}"
            panel.text(body, taken, theme.SMALL.tinted(theme.TEXT))
        else:
            panel.text(body, counts, theme.SMALL)

    def danger_signs(self, context: SceneContext[State]) -> Sequence[tuple[DrawSign, str]]:
        ways = {
            (Phase.YELLOW, Phase.BLUE): "may go here",
            (Phase.GREEN,): "may, if green",
            (): "may not",
        }
        return [
            (
                partial(draw_exits, exits=Exits(side, phases)),
                f"{context.names(side)}’s king {words}",
            )
            for side in SIDES
            for phases, words in ways.items()
        ]

    def draw_labels(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        draw_phase_labels(ui, self.camera, self.scene.lettered_bases())

    def drag_image(self, pick: Pick, context: SceneContext[State]) -> Art | None:
        who = pick if isinstance(pick, SparePick) else piece_of(context.state, pick)
        return piece_picture(who.side, who.kind) if who else None

    def keys(self, context: SceneContext[State]) -> Sequence[Key]:
        now = self.scene.view_settings()
        levels = {name.lower(): None if now.alone == i else i for i, name in enumerate(LEVELS)}
        isolating = Key.family(levels, "Show one level alone, or all again", self.scene.isolate)
        if self.shortcuts(context):  # B is blue now, so no letter stands for a level
            isolating = [replace(key, command=None) for key in isolating]
        spreads = {"[": now.spread - 0.2, "]": now.spread + 0.2}
        return [
            *(Key((letter(it).lower(),), "Choose a phase, when asked", None) for it in RING),
            *isolating,
            *Key.family(spreads, "Close or spread the levels", self.scene.spread_to),
        ]

    def tools(self, context: SceneContext[State]) -> Sequence[Tool]:
        is_open = not self.scene.view_settings().is_stacked
        key = Key(("u",), "Unfold the cube, or stack it", partial(self.scene.unfold, not is_open))
        return [Tool("Unfold", _UNFOLD, key, None, is_open)]

    def shortcuts(self, context: SceneContext[State]) -> Mapping[str, Pick]:
        if not any(isinstance(pick, PhasePick) for pick in context.offered):
            return {}
        return {letter(phase).lower(): PhasePick(phase) for phase in RING}
