"""Colours. Each also has a letter."""

from rules.games.coasters.pieces import Colour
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
