"""Colours, type and spacing, in a dark theme and a light one. Lengths are pixels at 100%."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=round(self.alpha * opacity))

    def mixed(self, other: "Colour", share: float) -> "Colour":
        if isinstance(self, Themed) or isinstance(other, Themed):
            return Themed(*(self.on(it).mixed(other.on(it), share) for it in (False, True)))
        return _mixed(self, other, share)

    def on(self, is_light: bool) -> "Colour":
        """The plain colour that this is in the light theme, or in the dark one."""
        return self

    @property
    def floats(self) -> tuple[float, float, float, float]:
        return self.red / 255, self.green / 255, self.blue / 255, self.alpha / 255


@lru_cache(maxsize=1024)
def _mixed(one: Colour, other: Colour, share: float) -> Colour:
    return Colour(*(round(a + (b - a) * share) for a, b in zip(one, other, strict=True)))


class Themed(Colour):
    """A colour that a panel draws differently in the light theme. In a scene it is the dark one."""

    _both: tuple[Colour, Colour]

    def __new__(cls, dark: Colour, light: Colour) -> "Themed":
        colour = super().__new__(cls, *dark)
        colour._both = dark, light
        return colour

    def faded(self, opacity: float) -> Colour:
        return Themed(*(it.faded(opacity) for it in self._both))

    def on(self, is_light: bool) -> Colour:
        return self._both[is_light].on(is_light)


CLEAR = Colour(0, 0, 0, 0)
WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)
INK = Colour(20, 18, 17)  # text on a ground that is light in both themes
CHALK = Colour(243, 239, 232)  # text on a ground that is dark in both themes
ON_ANY_GROUND = Colour(122, 120, 117)  # as legible on white as on black

BACKDROP_CENTRE = Colour(66, 58, 52)
BACKDROP_EDGE = Colour(17, 15, 14)
GROUND: Colour = Themed(Colour(21, 20, 20), Colour(234, 229, 220))  # under a flat screen
VEIL: Colour = Themed(Colour(10, 9, 9, 190), Colour(38, 31, 25, 150))
PANEL: Colour = Themed(Colour(32, 30, 30), Colour(251, 249, 245))
SUNKEN: Colour = Themed(Colour(22, 21, 21), Colour(239, 235, 227))
RAISED: Colour = Themed(Colour(51, 48, 47), Colour(233, 228, 218))
HOVERED: Colour = Themed(Colour(68, 64, 62), Colour(219, 212, 199))
EDGE: Colour = Themed(Colour(64, 60, 57), Colour(205, 197, 184))

TEXT: Colour = Themed(CHALK, Colour(33, 29, 26))
MUTED: Colour = Themed(Colour(188, 181, 172), Colour(91, 83, 75))
DISABLED: Colour = Themed(Colour(116, 110, 104), Colour(160, 152, 141))
ACCENT: Colour = Themed(Colour(116, 226, 214), Colour(0, 98, 92))  # what I may do
DANGER: Colour = Themed(Colour(255, 146, 134), Colour(168, 34, 26))  # what they could do
GUIDE: Colour = Themed(Colour(255, 214, 120), Colour(122, 78, 0))  # advice
ON_COLOUR: Colour = Themed(INK, WHITE)  # text on any of those three

GAP = 8
PAD = 12
MARGIN = 16
RADIUS = 10
CONTROL = 32  # the height of a button or a field


@dataclass(frozen=True)
class Style:
    size: float
    face: str = "Regular"  # of Source Sans Pro: Regular, It, Semibold or Bold
    colour: Colour = TEXT

    @property
    def leading(self) -> int:
        return round(self.size * 1.32)

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.size, self.face, colour)


SMALL = Style(14, colour=MUTED)
LABEL = Style(14, "Semibold")
BODY = Style(15)
STRONG = Style(16, "Semibold")
HEADING = Style(21, "Semibold")
TITLE = Style(30, "Bold")
