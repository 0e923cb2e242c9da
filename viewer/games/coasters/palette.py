"""Colours and materials. Each colour also has a letter."""

from dataclasses import replace

from rules.games.coasters.pieces import Colour
from viewer.render import materials
from viewer.ui import theme
from viewer.ui.theme import Colour as Rgb

HUES = {
    Colour.RED: Rgb(255, 62, 48),
    Colour.YELLOW: Rgb(255, 224, 24),
    Colour.GREEN: Rgb(40, 226, 84),
    Colour.BLUE: Rgb(40, 140, 255),
    Colour.BLACK: Rgb(52, 54, 64),
}
# A coaster's squares are deeper than its pyramids, which must stand out on them.
INKS = {
    Colour.RED: Rgb(116, 20, 32),
    Colour.YELLOW: Rgb(164, 116, 14),
    Colour.GREEN: Rgb(12, 78, 58),
    Colour.BLUE: Rgb(22, 44, 106),
}
# Its arrows are a paler tone of the same, so that nothing on it is as bright as a pyramid.
ARROW_INKS = {
    Colour.RED: Rgb(240, 184, 160),
    Colour.YELLOW: Rgb(255, 236, 178),
    Colour.GREEN: Rgb(168, 216, 180),
    Colour.BLUE: Rgb(166, 194, 238),
}
LETTERS = {colour: "K" if colour is Colour.BLACK else colour.name[0] for colour in Colour}
# Of the letter and the pips on a pyramid.
LETTER_INKS = dict.fromkeys(Colour, theme.WHITE) | {Colour.YELLOW: Rgb(48, 26, 4)}
SILVER = Rgb(214, 216, 220)  # of the emblems, which must not pass for a coaster's colour
CREAM = Rgb(240, 228, 200)
GOLD = Rgb(244, 214, 150)

# What shows through a pyramid, and the skin over it. Their colours say whose it is.
_DYES = {
    Colour.RED: Rgb(255, 30, 34),
    Colour.YELLOW: Rgb(255, 214, 14),
    Colour.GREEN: Rgb(16, 224, 92),
    Colour.BLUE: Rgb(24, 132, 255),
    Colour.BLACK: Rgb(84, 86, 100),
}
PLASTICS = {
    colour: replace(materials.plastic(dye), gloss=0.3, coat=0.3, glow=0, rim=0, is_signal=True)
    for colour, dye in _DYES.items()
}
SKINS = {
    colour: replace(materials.GLASS, colour=dye, opacity=0.12, glow=0.7, rim=0, is_signal=True)
    for colour, dye in _DYES.items()
}
CRYSTALS = {
    colour: replace(materials.plastic(dye), opacity=0.85, glow=0.05, rim=0, is_signal=True)
    for colour, dye in _DYES.items()
}
# Dim yellow is brown, so it is brighter, and lets less of a dark square through.
CRYSTALS[Colour.YELLOW] = replace(CRYSTALS[Colour.YELLOW], opacity=0.92, glow=0.12)
# What a pyramid's shadow is tinted by. At full strength it would look like paint.
SHADES = {colour: materials.plastic(dye.mixed(theme.BLACK, 0.5)) for colour, dye in _DYES.items()}
TRIM = replace(materials.enamel(theme.WHITE), glow=0.55)  # takes its colours from the mesh
LINING = materials.FELT.coloured(theme.WHITE)  # takes its colour from its node
