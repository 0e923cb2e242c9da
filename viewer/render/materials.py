"""What things are made of. How that is drawn is up to each quality of the renderer."""

from dataclasses import dataclass, replace

from viewer.render import grains
from viewer.render.grains import Grain
from viewer.ui import Colour

MOST_FACETS = 5


@dataclass(frozen=True)
class Material:
    colour: Colour  # a mesh's own colours multiply it
    gloss: float = 0.5  # 0 is chalk, 1 is a mirror
    metal: float = 0  # 1 has no colour but that of its reflections
    glow: float = 0  # 1 is lit from within
    rim: float = 0.25  # the cool edge light that parts a dark piece from a dark ground
    coat: float = 0  # a clear varnish over it all
    opacity: float = 1  # when seen face on
    grain: Grain | None = None
    is_mirror: bool = False  # whether its flat top reflects what stands on it
    is_signal: bool = False  # whether its colour has a meaning, so no light may tint or hide it
    # The sides of a convex, translucent mesh, to refract light where there are shaders. Each is an
    # outward normal and its distance from the origin, and the first is one that stands up.
    facets: tuple[tuple[float, ...], ...] = ()

    @property
    def roughness(self) -> float:
        return 1 - 0.92 * self.gloss

    @property
    def is_glass(self) -> bool:
        """Whether it is so clear that it casts no shadow."""
        return self.opacity < 0.6

    @property
    def is_translucent(self) -> bool:
        return self.opacity < 1 and not self.is_glass

    def coloured(self, colour: Colour) -> "Material":
        return replace(self, colour=colour)

    def polished(self) -> "Material":
        """The same, as a floor that reflects what stands on it."""
        return replace(self, coat=1, is_mirror=True)


IVORY = Material(Colour(232, 219, 192), gloss=0.6, glow=0.03, rim=0.06, coat=1)
GUNMETAL = Material(Colour(70, 73, 82), gloss=0.7, metal=0.65, rim=1.3, coat=1)
BRASS = Material(Colour(234, 192, 118), gloss=0.8, metal=1, rim=0.1)
STEEL = Material(Colour(205, 210, 218), gloss=0.72, metal=1, rim=0.1)
WALNUT = Material(Colour(104, 68, 44), gloss=0.45, rim=0.05, coat=0.5, grain=grains.WOOD)
MARBLE = Material(Colour(218, 214, 204), gloss=0.6, rim=0.05, coat=1, grain=grains.DARK_VEINS)
BLACK_MARBLE = replace(MARBLE, colour=Colour(46, 48, 52), grain=grains.PALE_VEINS)
FELT = Material(Colour(44, 104, 76), gloss=0, rim=0.05, grain=grains.NAP)
STONE = Material(Colour(150, 143, 132), gloss=0.2, rim=0, grain=grains.PITS)
CARD = Material(Colour(236, 232, 222), gloss=0.25, rim=0, grain=grains.WEAVE)
GLASS = Material(Colour(190, 226, 220), gloss=1, rim=0.2, coat=1, opacity=0.1)
WATER = Material(Colour(44, 112, 104), gloss=0.92, rim=0, coat=1, grain=grains.RIPPLES)


def lacquer(colour: Colour) -> Material:
    return Material(colour, gloss=0.55, rim=0.2, coat=1)


def plastic(colour: Colour) -> Material:
    """Coloured and translucent."""
    return Material(colour, gloss=0.85, glow=0.12, rim=0.15, coat=1, opacity=0.9)


def enamel(colour: Colour) -> Material:
    """For a colour that must be read, such as a token's."""
    return Material(colour, gloss=0.6, glow=0.25, rim=0, coat=0.8, is_signal=True)
