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
    Colour.RED: Rgb(122, 26, 38),
    Colour.YELLOW: Rgb(178, 126, 34),
    Colour.GREEN: Rgb(20, 84, 58),
    Colour.BLUE: Rgb(28, 48, 116),
}
ARROW_INKS = {
    Colour.RED: Rgb(255, 244, 236),
    Colour.YELLOW: Rgb(74, 30, 112),
    Colour.GREEN: Rgb(255, 176, 84),
    Colour.BLUE: Rgb(138, 214, 255),
}
LETTERS = {colour: "K" if colour is Colour.BLACK else colour.name[0] for colour in Colour}
# Of the letter and the pips on a pyramid.
LETTER_INKS = dict.fromkeys(Colour, theme.WHITE) | {
    Colour.YELLOW: theme.INK,
    Colour.GREEN: theme.INK,
}
SILVER = Rgb(214, 216, 220)  # of the emblems, which must not pass for a coaster's colour

# A signal, since its colour says whose a pyramid is.
PLASTICS = {
    colour: replace(materials.plastic(hue), glow=0.22, opacity=0.88, is_signal=True)
    for colour, hue in HUES.items()
}
PAINT = materials.enamel(theme.WHITE)  # takes its colours from the mesh
LINING = materials.FELT.coloured(theme.WHITE)  # takes its colour from its node
