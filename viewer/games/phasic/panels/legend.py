"""The ring of phases, which lights up for the piece or phase that is pointed at."""

import math
from itertools import combinations

from rules.games.phasic.phases import OPPOSED, RING, Phase, tokens
from rules.games.phasic.picks import PhasePick, PiecePick
from rules.games.phasic.state import State
from viewer.games.phasic.palette import HUES
from viewer.games.phasic.panels.wording import opposition
from viewer.games.phasic.signs import draw_letter, draw_phase, draw_shield
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Point, Rect, Spot, theme
from viewer.ui.widgets import legend_entry

LEGEND_HEIGHT = 216
_WORDS = "A line joins phases that take each other. A shift is one step."


def draw_legend(panel: Panel, rect: Rect, context: SceneContext[State]) -> None:
    sealed, room = rect.cut_bottom(24, 2)
    draw_shield(panel, legend_entry(panel, sealed, "Sealed: all three tokens"))
    foot, room = room.cut_bottom(2 * theme.SMALL.leading, 4)
    focus = _pointed_phase(panel, context)
    _draw_ring(panel, room.centre, room.height / 2 - 17, focus)
    panel.paragraph(foot, opposition(focus) if focus else _WORDS, theme.SMALL, CENTRE)


def _draw_ring(panel: Panel, centre: Point, radius: float, focus: Phase | None) -> None:
    def on_ring(phase: Phase) -> Point:
        angle = math.tau * RING.index(phase) / len(RING)
        return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)

    panel.disc(Rect.around(centre, 2 * radius + 2), theme.CLEAR, theme.HOVERED, 2)
    for a, b in combinations(RING, 2):
        if b in OPPOSED[a]:
            is_lit = focus in (a, b)
            colour = theme.TEXT if is_lit else theme.DISABLED if focus else theme.MUTED
            panel.shape([[on_ring(a), on_ring(b)]], colour, 2.4 if is_lit else 1.2)
    for phase in RING:
        disc = Rect.around(on_ring(phase), 28)
        panel.spot(Spot(("legend", phase), disc))
        panel.disc(disc.inset(-3), theme.PANEL, theme.TEXT if phase == focus else theme.CLEAR, 2)
        is_idle = focus and phase not in (focus, *OPPOSED[focus])
        draw_phase(panel, disc, phase, 0.3 if is_idle else 1)
        if len(mix := tokens(phase)) > 1:
            x = disc.x - 23 if disc.centre[0] < centre[0] - 1 else disc.right + 5
            for token, chip in zip(mix, Rect(x, disc.y - 2, 18, 32).rows(2, 0), strict=True):
                panel.box(chip, HUES[token], 4)
                draw_letter(panel, chip, token, 0)


def _pointed_phase(panel: Panel, context: SceneContext[State]) -> Phase | None:
    for pick in (context.hover, *context.chosen):
        if isinstance(pick, PhasePick | PiecePick):
            return pick.phase
    return next((it for it in RING if panel.ui.attention.hovered == ("legend", it)), None)
