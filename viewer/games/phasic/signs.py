"""The small drawings that the scene, the flat view and the panels share."""

from collections.abc import Callable
from typing import Any

from PIL import Image

from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import WHITE
from viewer.games.phasic.highlights import Exits
from viewer.games.phasic.palette import HUES, SIDE_COLOURS, ink_on, letter
from viewer.ui import CENTRE, Colour, Panel, Rect, Size, blank_panel, icons, theme
from viewer.ui.symbols import draw_symbol

_LEAST_LETTERED = 12  # a narrower sign has no room for a legible letter
_GILT = Colour(250, 226, 170)


def picture_of(size: Size, draw: Callable[..., None], *arguments: Any) -> Image.Image:
    """One of these drawings as a picture, for an `Art`."""
    panel = blank_panel(size)
    draw(panel, panel.rect, *arguments)
    return panel.image()


def draw_man(panel: Panel, rect: Rect, side: Seat, kind: Kind) -> None:
    draw_symbol(panel, rect, kind, SIDE_COLOURS[side], ink_on(side), theme.INK)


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


def draw_phase_plate(panel: Panel, rect: Rect, phase: Phase) -> None:
    """The face of the plate on a chessman's base."""
    panel.box(rect, HUES[phase], 0)
    draw_letter(panel, rect.moved(0, -0.02 * rect.height), phase, 1.2)


def draw_name_plate(panel: Panel, rect: Rect, name: str) -> None:
    """A plate on the stand that names a level, a file or a rank."""
    panel.box(rect, theme.INK.faded(0.92), rect.height / 4)
    style = theme.Style(rect.height * 0.94, "Semibold", _GILT)
    panel.text(rect.inset(-rect.width, 0).moved(0, -0.02 * rect.height), name, style, CENTRE)


def draw_shield(panel: Panel, rect: Rect, phase: Phase | None = None) -> None:
    """The sign of a cell that holds all three tokens. On a piece, it bears that one's phase."""
    rect = rect.inset(rect.width / 16)
    panel.icon(rect, icons.SHIELD, theme.INK, rect.width / 6)
    panel.icon(rect, icons.SHIELD, theme.CHALK, 0)
    if phase:
        panel.icon(rect.inset(rect.width / 8), icons.SHIELD, HUES[phase], 0)
        draw_letter(panel, rect.moved(0, -0.04 * rect.height), phase, 0.6)
    else:
        panel.icon(rect.inset(rect.width / 6), icons.TICK, theme.INK, rect.width / 9)


def draw_exits(panel: Panel, rect: Rect, exits: Exits) -> None:
    """A plate in a king's colour, with each phase that is safe there and a cross for each other."""
    height = min(rect.height, rect.width / len(exits.phases))
    rect = Rect.around(rect.centre, height * len(exits.phases), height)
    radius = height / (2 if exits.side == WHITE else 6)
    panel.box(rect, SIDE_COLOURS[exits.side], radius, ink_on(exits.side), max(1, height / 24))
    for phase, slot in zip(exits.phases, rect.columns(len(exits.phases), 0), strict=True):
        if phase:
            panel.disc(slot.inset(height / 9), HUES[phase])
            draw_letter(panel, slot, phase, 0.72)
        else:
            red = theme.DANGER.on(exits.side == WHITE)
            panel.icon(slot.inset(height / 10), icons.CLOSE, red, height / 8)


def draw_warning(panel: Panel, rect: Rect) -> None:
    """The sign of a phase in which the piece could be taken."""
    panel.icon(rect, icons.TRIANGLE, theme.INK, 4)
    panel.icon(rect, icons.TRIANGLE, theme.DANGER.on(False), 0)
    panel.text(rect.moved(0, 2), "!", theme.Style(14, "Bold", theme.INK), CENTRE)
