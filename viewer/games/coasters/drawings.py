"""The small drawings that the panels, the flat view and the scene's decals share."""

from PIL import Image, ImageChops

from rules.core import Seat
from rules.games.coasters.pieces import Colour, Pyramid
from viewer.games.coasters.palette import HUES, LETTERS, SILVER
from viewer.table.seat_style import seat_style
from viewer.ui import CENTRE, Panel, Point, Rect, Size, blank_panel, theme
from viewer.ui.text import measure
from viewer.ui.theme import Colour as Rgb

_LEAST_TYPE = 14
_LEAST_FIT = 0.7  # a long word shrinks this far, and is then cut short
_TRIANGLES = {1: (0.38, 0.48), 2: (0.48, 0.6), 3: (0.58, 0.72)}  # base and height, in squares
_PRINTED = {1: (0.48, 0.56), 2: (0.56, 0.66), 3: (0.64, 0.76)}


def draw_swatch(panel: Panel, rect: Rect, colour: Colour) -> None:
    """A little coaster with its letter, which stands for a player's colour."""
    panel.box(rect, HUES[colour], rect.width * 0.22)
    panel.text(rect, LETTERS[colour], theme.Style(_LEAST_TYPE, "Bold", theme.INK), CENTRE)


def draw_emblem(panel: Panel, rect: Rect, seat: Seat) -> None:
    """A seat's symbol on a silver coin."""
    disc = Rect.around(rect.centre, min(rect.width, rect.height))
    panel.disc(disc, SILVER, SILVER.mixed(theme.INK, 0.45), max(1, disc.width / 20))
    panel.icon(disc, (seat_style(seat).symbol,), theme.INK, 0)


def draw_stamp(panel: Panel, rect: Rect, seat: Seat, ink: Rgb) -> None:
    """A seat's symbol in one ink. Its ring keeps a triangle from passing for a pyramid."""
    panel.disc(rect, theme.CLEAR, ink, max(1, rect.width / 28))
    panel.icon(rect, (seat_style(seat).symbol,), ink, 0)


def draw_pyramid(
    panel: Panel, centre: Point, square: float, piece: Pyramid, is_printed: bool = False
) -> None:
    """A pyramid from the side, to fit such a square: pips, and a letter if there is room.

    Print may have no colour, so there it always has its letter, and is broader to hold it.
    """
    base, height = (square * it for it in (_PRINTED if is_printed else _TRIANGLES)[piece.size])
    x, foot = centre[0], centre[1] + 0.38 * height
    outline = [(x - base / 2, foot), (x, foot - height), (x + base / 2, foot), (x - base / 2, foot)]
    ink = theme.WHITE if piece.colour is Colour.BLACK else theme.INK
    panel.shape([outline], theme.TEXT, max(1.5, square * 0.045))
    is_pale = is_printed and piece.colour is not Colour.BLACK  # so that its letter shows in grey
    panel.shape([outline], HUES[piece.colour].mixed(theme.WHITE, 0.25 * is_pale))
    for pip in range(piece.size):
        at = x + square * 0.115 * (pip - (piece.size - 1) / 2), foot - square * 0.06
        panel.disc(Rect.around(at, max(2, square * 0.075)), ink)
    if is_printed or base >= 1.7 * _LEAST_TYPE:
        size = round(square * 0.27) if is_printed else max(_LEAST_TYPE, round(height * 0.36))
        place = Rect.around((x, foot - square * 0.11 - size * 0.46), square)
        panel.text(place, LETTERS[piece.colour], theme.Style(size, "Bold", ink), CENTRE)


def piece_picture(size: Size, piece: Pyramid) -> Image.Image:
    panel = blank_panel(size)
    draw_pyramid(panel, (size[0] / 2, size[1] * 0.6), 1.2 * size[1], piece)
    return panel.image()


def engraved(size: Size, text: str, height: float, ink: Rgb, face: str = "Semibold") -> Image.Image:
    """A word that is cut in and filled with ink. `height` is the type's share of the picture's."""
    panel = blank_panel(size)
    style = theme.Style(size[1] * height, face, theme.WHITE)
    fit = max(_LEAST_FIT, min(1, 0.96 * size[0] / max(1, measure(text, style))))
    panel.text(panel.rect, text, theme.Style(size[1] * height * fit, face, theme.WHITE), CENTRE)
    return _cut(panel, ink, size[1] * height / 36)


def stamped(size: Size, seat: Seat, ink: Rgb) -> Image.Image:
    panel = blank_panel(size)
    draw_stamp(panel, panel.rect.inset(size[0] / 32), seat, theme.WHITE)
    return _cut(panel, ink, size[1] / 80)


def _cut(panel: Panel, ink: Rgb, depth: float) -> Image.Image:
    """What is drawn, as a groove: shaded on the side of the lamp, and bright on the other."""
    cover, step = panel.image().getchannel("A"), max(1, round(depth))
    image = Image.new("RGBA", cover.size, ink.faded(0))  # ink everywhere, so that it has no fringe
    shade, light = ink.mixed(theme.BLACK, 0.8).faded(0.85), ink.mixed(theme.WHITE, 0.75).faded(0.5)
    for colour, shift in (light, step), (shade, -step), (ink, 0):
        image.paste(colour, mask=ImageChops.offset(cover, shift))
    return image
