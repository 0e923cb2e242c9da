"""The ring of phases: as a legend that is always at hand, and as the chooser round a cell."""

import math
from itertools import combinations

from rules.core.text import series
from rules.games.phasic.actions import Enter, Move
from rules.games.phasic.phases import OPPOSED, RING, Phase, tokens
from rules.games.phasic.picks import PhasePick, PiecePick
from rules.games.phasic.queries import could_be_taken
from rules.games.phasic.state import State
from viewer.games.phasic.palette import HUES, draw_phase, letter
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Point, Rect, Spot, Ui, icons, theme

LEGEND_HEIGHT = 236
_CHOOSER_RADIUS = 72
_CHOICE = 42


def draw_legend(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    panel = ui.panel(rect)
    head, room = rect.inset(theme.PAD, theme.GAP).cut_top(22, 0)
    foot, room = room.cut_bottom(2 * theme.SMALL.leading, 4)
    centre, radius = room.centre, room.height / 2 - 17
    focus = _phase_in_mind(ui, context)
    panel.text(head, "Phases", theme.LABEL)
    panel.disc(Rect.around(centre, 2 * radius + 2), theme.CLEAR, theme.HOVERED, 2)
    for a, b in combinations(RING, 2):
        if b in OPPOSED[a]:
            lit = focus in (a, b)
            colour = theme.TEXT if lit else theme.DISABLED if focus else theme.MUTED
            panel.shape(
                [[_on_ring(centre, radius, p) for p in (a, b)]], colour, 2.4 if lit else 1.2
            )
    for phase in RING:
        disc = Rect.around(_on_ring(centre, radius, phase), 30)
        panel.spot(Spot(("legend", phase), disc))
        panel.disc(disc.inset(-3), theme.PANEL, theme.TEXT if phase == focus else theme.CLEAR, 2)
        is_idle = focus and phase not in (focus, *OPPOSED[focus])
        is_dim = is_idle and PhasePick(phase) not in context.offered
        draw_phase(panel, disc, phase, 0.3 if is_dim else 1)
        _draw_tokens(panel, disc, phase, is_left=disc.centre[0] < centre[0] - 1)
    words = "Phases joined by a line capture each other. A move steps round the ring."
    panel.paragraph(foot, _explain(focus) if focus else words, theme.SMALL, CENTRE)


def _draw_tokens(panel: Panel, disc: Rect, phase: Phase, is_left: bool) -> None:
    """Beside a mixed phase, the two tokens that make it."""
    mixed = tokens(phase)
    x = disc.x - 34 if is_left else disc.right + 15
    for index, token in enumerate(mixed if len(mixed) > 1 else ()):
        chip = Rect.around((round(x + 19 * index), round(disc.centre[1])), 18)
        panel.disc(chip, theme.CLEAR, HUES[token], 1.5)
        panel.text(chip, letter(token), theme.LABEL.tinted(HUES[token]), CENTRE)


def draw_chooser(ui: Ui, centre: Point, room: Rect, context: SceneContext[State]) -> None:
    """Offer the legal phases. The others are gaps, which explain themselves if clicked."""
    rect = Rect.around(centre, 2 * _CHOOSER_RADIUS + _CHOICE + 18).kept_in(room)
    panel, centre = ui.layer(rect), rect.centre
    panel.disc(rect, theme.CLEAR, theme.SUNKEN.faded(0.9), _CHOICE + 14)
    panel.disc(rect, theme.CLEAR, theme.HOVERED)
    for phase in RING:
        pick, disc = (
            PhasePick(phase),
            Rect.around(_on_ring(centre, _CHOOSER_RADIUS + 2, phase), _CHOICE),
        )
        panel.spot(Spot(pick, disc.inset(-6), stands_for=(pick,)))
        if pick not in context.offered:
            panel.disc(disc.inset(14), theme.CLEAR, theme.DISABLED, 1.5)
            continue
        if pick == context.hover:
            panel.disc(disc.inset(-4), theme.CLEAR, theme.WHITE, 2)
        draw_phase(panel, disc, phase)
        if is_risky(context, pick):
            sign = Rect.around((disc.right - 5, disc.y + 5), 22)
            panel.icon(sign, icons.TRIANGLE, theme.INK, 4)
            panel.icon(sign, icons.TRIANGLE, theme.WHITE, 0)
            panel.text(sign.moved(0, 2), "!", theme.Style(14, "Bold", theme.INK), CENTRE)


def is_risky(context: SceneContext[State], pick: PhasePick) -> bool:
    actions = context.offered.get(pick, ())
    return any(could_be_taken(context.state, a) for a in actions if isinstance(a, Enter | Move))


def _explain(phase: Phase) -> str:
    return f"{str(phase).capitalize()} takes, and is taken by, {series(OPPOSED[phase])}."


def _phase_in_mind(ui: Ui, context: SceneContext[State]) -> Phase | None:
    for pick in (context.hover, *context.chosen):
        if isinstance(pick, PhasePick | PiecePick):
            return pick.phase
    return next((phase for phase in RING if ui.attention.hovered == ("legend", phase)), None)


def _on_ring(centre: Point, radius: float, phase: Phase) -> Point:
    angle = math.tau * RING.index(phase) / len(RING)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
