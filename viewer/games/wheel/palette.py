"""Woods, brass and the small pictures that panels share."""

from functools import cache

from PIL import Image

from models.chessmen import chessman
from rules.core import Seat
from rules.games.wheel.pieces import Kind
from rules.games.wheel.squares import AXLE, Square
from viewer.render.materials import Material
from viewer.table.seat_style import seat_style
from viewer.ui import CENTRE, Art, Colour, Size, blank_panel, theme
from viewer.ui.portrait import portrait

# Both woods are darker than any seat's pieces, and are stained with their board's colour.
SYCAMORE = Colour(124, 114, 102)
BOG_OAK = Colour(30, 29, 36)
EBONY = Colour(46, 30, 28)
GOLD = Colour(250, 214, 128)
BRONZE = Colour(184, 128, 48)
BAIZE = Colour(22, 68, 62)
PARCHMENT = Colour(243, 232, 206)
BRASS = Material(Colour(222, 170, 80), gloss=0.85, metal=0.85, glow=0.06, rim=0.12)
MAHOGANY = Material(Colour(122, 66, 44), gloss=0.7, rim=0.2)

PROFILE = 75  # how far a knight turns from the camera, to show its outline


def is_light(square: Square) -> bool:
    return (square.rank + square.file) % 2 == 1


def square_colour(square: Square) -> Colour:
    if square.board == AXLE:
        return GOLD.mixed(PARCHMENT, 0.35) if is_light(square) else BRONZE.mixed(GOLD, 0.25)
    wood, stain = (SYCAMORE, 0.08) if is_light(square) else (BOG_OAK, 0.17)
    return wood.mixed(seat_style(square.board).colour, stain)


@cache
def lacquer(seat: Seat) -> Material:
    return Material(seat_style(seat).colour, gloss=0.85, glow=0.2, rim=0.2)


def piece_picture(seat: Seat, kind: Kind) -> Art:
    return portrait(
        chessman(kind), seat_style(seat).colour, theme.INK, PROFILE * (kind is Kind.KNIGHT)
    )


def silhouette(kind: Kind) -> Art:
    return portrait(chessman(kind), theme.INK, theme.CLEAR, PROFILE * (kind is Kind.KNIGHT))


def engraving(size: Size, square: Square) -> Image.Image:
    """The name on one of the axle's plates."""
    panel, ink = blank_panel(size), BRONZE.mixed(EBONY, 0.3 if is_light(square) else 0.7)
    panel.text(panel.rect, str(square), theme.Style(size[1] * 0.48, "Bold", ink), CENTRE)
    return panel.image()


def word_badge(size: Size, word: str, ground: Colour) -> Image.Image:
    panel = blank_panel(size)
    panel.disc(panel.rect, theme.INK)
    panel.disc(panel.rect.inset(size[0] / 16), ground)
    panel.text(panel.rect, word, theme.Style(size[1] * 0.66, "Bold", theme.INK), CENTRE)
    return panel.image()


def word_dial(size: Size, word: str, ground: Colour, ink: Colour) -> Image.Image:
    panel = blank_panel(size)
    panel.disc(panel.rect, ground, theme.ACCENT, size[0] / 22)
    panel.text(panel.rect, word, theme.Style(size[1] * 0.48, "Bold", ink), CENTRE)
    return panel.image()


RESTING = Art(word_badge, ("zz", theme.TEXT))
DOOMED = Art(word_badge, ("×", theme.DANGER))
ATTACKED = Art(word_badge, ("!", theme.DANGER))
