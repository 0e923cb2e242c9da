"""The small drawings that the scene, the flat view and the panels share."""

from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import WHITE
from viewer.games.phasic.highlights import Exits
from viewer.games.phasic.palette import EMBLEM_GROUND, HUES, SIDE_COLOURS, ink_on, letter
from viewer.ui import CENTRE, Colour, Panel, Rect, icons, theme
from viewer.ui.symbols import draw_symbol

_LEAST_LETTERED = 12  # a narrower sign has no room for a legible letter


def draw_man(panel: Panel, rect: Rect, side: Seat, kind: Kind) -> None:
    draw_symbol(panel, rect, kind, SIDE_COLOURS[side], ink_on(side), theme.INK)


def draw_emblem(panel: Panel, rect: Rect, side: Seat) -> None:
    panel.disc(rect, EMBLEM_GROUND)
    draw_man(panel, rect.inset(rect.width / 10), side, Kind.KING)


def draw_phase(panel: Panel, rect: Rect, phase: Phase, opacity: float = 1) -> None:
    """A disc with the phase's letter."""
    panel.disc(rect, theme.PANEL.mixed(HUES[phase], opacity))
    draw_letter(panel, rect, phase, 0.6, theme.INK if opacity > 0.5 else theme.MUTED)


def draw_letter(
    panel: Panel, rect: Rect, phase: Phase, share: float, ink: Colour = theme.INK
) -> None:
    if rect.width >= _LEAST_LETTERED:
        style = theme.Style(max(14, round(rect.height * share)), "Bold", ink)
        panel.text(rect.inset(-rect.width, 0), letter(phase), style, CENTRE)


def draw_shield(panel: Panel, rect: Rect) -> None:
    """The sign of a cell that holds all three tokens."""
    rect = rect.inset(rect.width / 16)
    panel.icon(rect, icons.SHIELD, theme.INK, rect.width / 6)
    panel.icon(rect, icons.SHIELD, theme.CHALK, 0)
    panel.icon(rect.inset(rect.width / 6), icons.TICK, theme.INK, rect.width / 9)


def draw_exits(panel: Panel, rect: Rect, exits: Exits) -> None:
    """A plate in a king's colour: a cross, its one safe phase, or a small tick if both are safe."""
    side = min(rect.width, rect.height) * (0.72 if len(exits.phases) > 1 else 1)
    rect, is_white, ink = Rect.around(rect.centre, side), exits.side == WHITE, ink_on(exits.side)
    panel.box(rect, SIDE_COLOURS[exits.side], side / (2 if is_white else 6), ink, max(1, side / 24))
    draw_verdict(panel, rect, exits)


def draw_verdict(panel: Panel, rect: Rect, exits: Exits) -> None:
    """What such a plate bears."""
    side, is_white, ink = rect.width, exits.side == WHITE, ink_on(exits.side)
    match exits.phases:
        case ():
            panel.icon(rect.inset(side / 10), icons.CLOSE, theme.DANGER.on(is_white), side / 8)
        case (phase,):
            panel.disc(rect.inset(side / 9), HUES[phase])
            draw_letter(panel, rect, phase, 0.72)
        case _:
            panel.icon(rect.inset(side / 7), icons.TICK, ink, side / 8)


def draw_warning(panel: Panel, rect: Rect) -> None:
    """The sign of a phase in which the piece could be taken."""
    panel.icon(rect, icons.TRIANGLE, theme.INK, 4)
    panel.icon(rect, icons.TRIANGLE, theme.DANGER.on(False), 0)
    panel.text(rect.moved(0, 2), "!", theme.Style(14, "Bold", theme.INK), CENTRE)
