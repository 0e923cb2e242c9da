"""The game's own colours and signs."""

from rules.games.gathering.cards import Card
from viewer.ui import Colour, Icon, Panel, Rect, icons, theme

GOLD = Colour(232, 192, 104)
MANA = Colour(132, 200, 255)
GOLD_TEXT: Colour = theme.Themed(GOLD, Colour(122, 78, 0))
MANA_TEXT: Colour = theme.Themed(MANA, Colour(20, 84, 160))
SIGHT = theme.ACCENT.mixed(theme.TEXT, 0.55)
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


def draw_gem(panel: Panel, rect: Rect, colour: Colour = MANA) -> None:
    panel.icon(rect, GEM, colour.mixed(theme.BLACK, 0.45), 0)
    panel.icon(rect.inset(rect.width / 11), GEM, colour, 0)
