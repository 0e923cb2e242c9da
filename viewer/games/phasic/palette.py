"""Colours and symbols. The glass is neutral, so that hue can mean phase and nothing else."""

from PIL import Image

from models.chessmen import chessman
from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import BLACK, WHITE
from viewer.render.materials import Material
from viewer.ui import CENTRE, Art, Colour, Panel, Rect, Size, blank_panel, icons, theme
from viewer.ui.portrait import portrait

HUES = {
    Phase.RED: Colour(240, 74, 74),
    Phase.ORANGE: Colour(255, 148, 48),
    Phase.YELLOW: Colour(252, 222, 70),
    Phase.GREEN: Colour(66, 196, 108),
    Phase.BLUE: Colour(72, 140, 255),
    Phase.PURPLE: Colour(182, 108, 244),
}
LACQUERS = {phase: Material(hue, gloss=0.6, glow=0.3, rim=0.05) for phase, hue in HUES.items()}
SIDE_MATERIALS = {
    WHITE: Material(Colour(255, 242, 216), gloss=0.6, glow=0.1, rim=0.15),
    BLACK: Material(Colour(42, 44, 52), gloss=0.75, metal=0.3, rim=4.5),
}
GLASS = Colour(200, 216, 236)
GLASS_EDGE = Material(Colour(168, 188, 210), gloss=0.85, metal=0.5, glow=0.16)
FELT = Colour(84, 95, 118)

HORSES = (Kind.KNIGHT, Kind.UNICORN)
PROFILE = 75  # how far a horse turns from the camera, to show its outline


def letter(phase: Phase) -> str:
    return phase.name[0]


def piece_picture(side: Seat, kind: Kind) -> Art:
    colour, outline = (
        (SIDE_MATERIALS[WHITE].colour, theme.INK)
        if side == WHITE
        else (Colour(44, 47, 56), Colour(214, 221, 234))
    )
    return portrait(chessman(kind), colour, outline, PROFILE * (kind in HORSES))


def draw_phase(panel: Panel, rect: Rect, phase: Phase, opacity: float = 1) -> None:
    """A disc with the phase's letter."""
    panel.disc(rect, theme.PANEL.mixed(HUES[phase], opacity))
    ink = theme.INK if opacity > 0.5 else theme.MUTED
    panel.text(
        rect, letter(phase), theme.Style(max(14, round(rect.height * 0.56)), "Bold", ink), CENTRE
    )


def phase_badge(size: Size, phase: Phase) -> Image.Image:
    panel = blank_panel(size)
    panel.disc(panel.rect, theme.INK)
    panel.disc(panel.rect.inset(size[0] / 16), HUES[phase])
    panel.text(panel.rect, letter(phase), theme.Style(size[1] * 0.76, "Bold", theme.INK), CENTRE)
    return panel.image()


def shield_badge(size: Size) -> Image.Image:
    panel = blank_panel(size)
    draw_shield(panel, panel.rect)
    return panel.image()


def draw_shield(panel: Panel, rect: Rect) -> None:
    """The sign of a cell that holds all three tokens."""
    rect = rect.inset(rect.width / 16)
    panel.icon(rect, icons.SHIELD, theme.INK, rect.width / 6)
    panel.icon(rect, icons.SHIELD, theme.TEXT, 0)
    panel.icon(rect.inset(rect.width / 6), icons.TICK, theme.INK, rect.width / 9)
