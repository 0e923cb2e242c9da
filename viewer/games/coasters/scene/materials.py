"""What the pyramids and the trays are made of."""

from dataclasses import replace

from rules.games.coasters.pieces import Colour
from viewer.render import materials
from viewer.ui import theme
from viewer.ui.theme import Colour as Rgb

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
