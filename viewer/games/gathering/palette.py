"""The game's own colours, and the small pictures that several panels share."""

from PIL import Image

from models.games.gathering.figurines import figurine
from rules.core import Seat
from rules.games.gathering.cards import Card
from viewer.table.seat_style import seat_style
from viewer.ui import CENTRE, Art, Colour, Icon, Panel, Rect, Size, blank_panel, icons, theme
from viewer.ui.portrait import portrait

GOLD = Colour(232, 192, 104)
MANA = Colour(132, 200, 255)
SIGHT = Colour(255, 240, 190)
HUES = {
    Card.TWIN: Colour(214, 164, 60),
    Card.FISH: Colour(52, 150, 200),
    Card.SNAKE: Colour(84, 164, 84),
    Card.EAGLE: Colour(206, 92, 64),
    Card.RICOCHET: Colour(255, 160, 60),
    Card.WRAP: Colour(196, 140, 255),
    Card.SWAMP: Colour(96, 168, 80),
    Card.WALL: Colour(176, 174, 170),
}
SIGILS: dict[Card, Icon] = {
    Card.RICOCHET: (((5, 7), (11, 17), (18, 7)), ((13.5, 7.5), (18, 7), (18.5, 11.5))),
    Card.WRAP: (icons.arc(12, 12, 6, -30, 270), ((9.5, 3), (13, 6), (9.5, 9))),
}
CROWN: Icon = (((3, 7), (8, 12), (12, 4), (16, 12), (21, 7), (19, 19), (5, 19)),)
GEM: Icon = (((12, 0), (22.5, 6), (22.5, 18), (12, 24), (1.5, 18), (1.5, 6)),)


def piece_picture(seat: Seat, kind: Card) -> Art:
    return portrait(figurine(kind), seat_style(seat).colour, theme.INK)


def draw_gem(panel: Panel, rect: Rect, colour: Colour = MANA) -> None:
    panel.icon(rect, GEM, colour.mixed(theme.BLACK, 0.45), 0)
    panel.icon(rect.inset(rect.width / 11), GEM, colour, 0)


def sigil(size: Size, spell: Card) -> Image.Image:
    """The badge of a piece that bears a spell."""
    panel = blank_panel(size)
    panel.disc(panel.rect, HUES[spell], theme.INK, size[0] / 16)
    panel.icon(panel.rect, SIGILS[spell], theme.INK, size[0] / 10)
    return panel.image()


def alarm(size: Size) -> Image.Image:
    """The badge of a twin under attack."""
    panel = blank_panel(size)
    shield = panel.rect.inset(size[0] / 12)
    panel.icon(shield, icons.TRIANGLE, theme.INK, size[0] / 7)
    panel.icon(shield, icons.TRIANGLE, theme.DANGER, 0)
    style = theme.Style(size[0] * 0.62, "Bold", theme.INK)
    panel.text(panel.rect.moved(0, size[0] / 12), "!", style, CENTRE)
    return panel.image()
