"""The one theme: colours, type and spacing. Lengths are pixels at 1280x720."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=round(self.alpha * opacity))

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    @property
    def floats(self) -> tuple[float, float, float, float]:
        return self.red / 255, self.green / 255, self.blue / 255, self.alpha / 255


CLEAR = Colour(0, 0, 0, 0)
WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)

BACKDROP_CENTRE = Colour(48, 57, 80)
BACKDROP_EDGE = Colour(11, 13, 21)
VEIL = Colour(7, 9, 15, 190)
PANEL = Colour(23, 28, 41)
SUNKEN = Colour(15, 19, 29)
RAISED = Colour(38, 46, 65)
HOVERED = Colour(52, 63, 88)
EDGE = Colour(47, 56, 78)

TEXT = Colour(235, 238, 245)
MUTED = Colour(165, 175, 196)
DISABLED = Colour(98, 107, 128)
INK = Colour(12, 17, 26)  # text on a light ground
ON_ANY_GROUND = Colour(116, 125, 143)  # as legible on white as on black
ACCENT = Colour(116, 226, 214)
DANGER = Colour(255, 138, 128)
GUIDE = Colour(255, 214, 120)  # what a hint or a lesson points at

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
        return replace(self, colour=colour)


SMALL = Style(14, colour=MUTED)
LABEL = Style(14, "Semibold")
BODY = Style(15)
STRONG = Style(16, "Semibold")
HEADING = Style(21, "Semibold")
TITLE = Style(30, "Bold")
