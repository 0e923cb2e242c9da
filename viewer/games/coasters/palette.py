"""Colours, materials and the small pictures. Each colour also has a letter."""

from functools import cache

from PIL import Image

from models.games.coasters.parts import pyramid, pyramid_pips
from models.geometry.mesh import Mesh, join
from rules.games.coasters.pieces import Colour, Pyramid
from rules.games.coasters.queries import Control
from viewer.render.materials import Material
from viewer.ui import CENTRE, Art, Panel, Rect, Size, blank_panel, theme
from viewer.ui.portrait import portrait
from viewer.ui.theme import Colour as Rgb

HUES = {
    Colour.RED: Rgb(255, 84, 72),
    Colour.YELLOW: Rgb(255, 222, 72),
    Colour.GREEN: Rgb(72, 216, 116),
    Colour.BLUE: Rgb(84, 160, 255),
    Colour.BLACK: Rgb(52, 54, 64),
}
# A coaster's squares are deeper and greyer than its pyramids, which must stand out on them.
INKS = {
    Colour.RED: Rgb(128, 44, 50),
    Colour.YELLOW: Rgb(188, 148, 62),
    Colour.GREEN: Rgb(38, 90, 70),
    Colour.BLUE: Rgb(42, 64, 116),
}
ARROW_INKS = {
    Colour.RED: Rgb(250, 236, 226),
    Colour.YELLOW: Rgb(74, 38, 106),
    Colour.GREEN: Rgb(244, 176, 100),
    Colour.BLUE: Rgb(138, 214, 240),
}
LETTERS = {colour: "K" if colour is Colour.BLACK else colour.name[0] for colour in Colour}

PLASTICS = {
    colour: Material(hue, gloss=1, metal=0.15, glow=0.2, rim=0.9 if colour is Colour.BLACK else 0.4)
    for colour, hue in HUES.items()
}
CARD = Material(theme.WHITE, gloss=0.3, glow=0.35, rim=0)  # takes its colours from the mesh
MAPLE = Material(Rgb(196, 158, 114), gloss=0.35, glow=0.2, rim=0)
ROSEWOOD = Material(Rgb(84, 54, 38), gloss=0.08, glow=0.15, rim=0)
PIP = Material(theme.WHITE, gloss=0.5, glow=0.65, rim=0)
IVORY = Material(Rgb(255, 250, 238), gloss=0.6, glow=0.32, rim=0.1)
CARDBOARD = Rgb(232, 224, 208)
PORTAL_LIGHT = Rgb(255, 250, 226)


def piece_picture(piece: Pyramid) -> Art:
    outline = theme.MUTED if piece.colour is Colour.BLACK else theme.INK
    return portrait(_with_pips(piece.size), HUES[piece.colour], outline, 12)


@cache
def _with_pips(pips: int) -> Mesh:
    return join([pyramid(pips), pyramid_pips(pips).shaded(0.1)])


def draw_swatch(panel: Panel, rect: Rect, colour: Colour) -> None:
    """A little coaster with its letter, which stands for a player's colour."""
    panel.box(rect, theme.TEXT, rect.width * 0.24)
    panel.box(rect.inset(max(1.5, rect.width / 16)), HUES[colour], rect.width * 0.19)
    style = theme.Style(max(14, round(rect.height * 0.58)), "Bold", theme.INK)
    panel.text(rect, LETTERS[colour], style, CENTRE)


def letter_badge(size: Size, colour: Colour) -> Image.Image:
    """A dark badge with a piece's letter, so that the lit control badges stand out."""
    panel = blank_panel(size)
    ink = theme.TEXT if colour is Colour.BLACK else HUES[colour].mixed(theme.WHITE, 0.55)
    panel.disc(panel.rect, theme.INK)
    panel.text(panel.rect, LETTERS[colour], theme.Style(size[1] * 0.8, "Bold", ink), CENTRE)
    return panel.image()


def control_badge(size: Size, letter: str, reasons: Control) -> Image.Image:
    """The letter lit up: on a disc for control by colour, and otherwise on a little coaster."""
    panel, unit = blank_panel(size), size[0] / 16
    radius = unit * (8 if Control.COLOUR in reasons else 2)
    panel.box(panel.rect, theme.INK, radius)
    panel.box(panel.rect.inset(unit), theme.ACCENT, radius - unit)
    panel.text(panel.rect, letter, theme.Style(size[1] * 0.76, "Bold", theme.INK), CENTRE)
    return panel.image()


def printed(size: Size, text: str, height: float, ink: Rgb) -> Image.Image:
    """A word on a transparent ground. `height` is the type's share of the picture's height."""
    panel = blank_panel(size)
    panel.text(panel.rect, text, theme.Style(size[1] * height, "Bold", theme.WHITE), CENTRE)
    image = Image.new("RGBA", size, ink)  # ink everywhere, so that filtering leaves no fringe
    image.putalpha(panel.image().getchannel("A"))
    return image
