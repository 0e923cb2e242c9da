"""Colours, materials and the small pictures. Each colour also has a letter."""

from functools import cache

from PIL import Image

from models._coasters import pyramid, pyramid_pips
from models._mesh import Mesh, join
from rules.coasters._advice import Control
from rules.coasters._box import Colour, Pyramid
from viewer._hud import theme
from viewer._hud.geometry import Rect, Size
from viewer._hud.portrait import portrait
from viewer._hud.strokes import Art
from viewer._hud.theme import Colour as Rgb
from viewer._hud.ui import CENTRE, Panel, sketch
from viewer._stage.materials import Material

HUES = {
    Colour.RED: Rgb(255, 76, 68),
    Colour.YELLOW: Rgb(255, 226, 64),
    Colour.GREEN: Rgb(72, 224, 108),
    Colour.BLUE: Rgb(84, 160, 255),
    Colour.BLACK: Rgb(52, 54, 64),
}
# A coaster's squares are deeper than its pyramids, which must stand out on them.
INKS = {
    Colour.RED: Rgb(156, 30, 42),
    Colour.YELLOW: Rgb(220, 164, 24),
    Colour.GREEN: Rgb(18, 98, 64),
    Colour.BLUE: Rgb(28, 60, 146),
}
ARROW_INKS = {
    Colour.RED: Rgb(255, 250, 244),
    Colour.YELLOW: Rgb(96, 36, 150),
    Colour.GREEN: Rgb(255, 162, 56),
    Colour.BLUE: Rgb(104, 224, 255),
}
LETTERS = {colour: "K" if colour is Colour.BLACK else colour.name[0] for colour in Colour}

PLASTICS = {
    colour: Material(hue, gloss=1, glow=0.24, rim=0.9 if colour is Colour.BLACK else 0.2)
    for colour, hue in HUES.items()
}
CARD = Material(theme.WHITE, gloss=0.3, glow=0.35, rim=0)  # takes its colours from the mesh
MAPLE = Material(Rgb(226, 186, 134), gloss=0.35, glow=0.2, rim=0)
PIP = Material(theme.WHITE, gloss=0.5, glow=0.65, rim=0)
IVORY = Material(Rgb(255, 250, 238), gloss=0.6, glow=0.32, rim=0.1)
PORTAL_LIGHT = Rgb(255, 250, 226)


def lettering(colour: Colour) -> Rgb:
    """What shows on a pyramid of this colour."""
    return theme.TEXT if colour is Colour.BLACK else theme.INK


def likeness(piece: Pyramid) -> Art:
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
    panel = sketch(size)
    panel.disc(panel.rect, lettering(colour))
    panel.disc(panel.rect.inset(size[0] / 16), HUES[colour])
    style = theme.Style(size[1] * 0.76, "Bold", lettering(colour))
    panel.text(panel.rect, LETTERS[colour], style, CENTRE)
    return panel.image()


def control_badge(size: Size, reason: Control) -> Image.Image:
    """A pyramid in a disc for control by colour, and a coaster's grid for control by coaster."""
    panel, unit = sketch(size), size[0] / 16
    radius = unit * (8 if reason is Control.COLOUR else 4)
    panel.box(panel.rect, theme.INK, radius)
    panel.box(panel.rect.inset(unit), theme.ACCENT, radius - unit)
    if reason is Control.COLOUR:
        panel.icon(panel.rect, (((12, 4.5), (17, 17.5), (7, 17.5)),), theme.INK, 0)
    else:
        for row in panel.rect.inset(3.2 * unit).rows(3, unit):
            for cell in row.columns(3, unit):
                panel.box(cell, theme.INK, unit / 2)
    return panel.image()


def printed(size: Size, text: str, height: float, ink: Rgb) -> Image.Image:
    """A word on nothing. `height` is its type's share of the picture's."""
    panel = sketch(size)
    panel.text(panel.rect, text, theme.Style(size[1] * height, "Bold", theme.WHITE), CENTRE)
    image = Image.new("RGBA", size, ink)  # ink everywhere, so that filtering leaves no fringe
    image.putalpha(panel.image().getchannel("A"))
    return image
