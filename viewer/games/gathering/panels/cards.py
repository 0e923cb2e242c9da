"""Cards as pictures: their faces, their two backs, and either one tilted in a fan."""

from itertools import product
from typing import NamedTuple

from PIL import Image

from rules.games.gathering.cards import Card, Pile
from rules.games.gathering.queries import CARD_TEXT
from viewer.games.gathering.palette import CROWN, GOLD, HUES, MANA, draw_gem
from viewer.games.gathering.panels.illustrations import FRAME, illustration
from viewer.render.disk_cache import kept_art, kept_picture
from viewer.ui import CENTRE, Colour, Panel, Rect, Size, blank_panel, theme
from viewer.ui.picture_cache import picture_cache
from viewer.ui.strokes import Sheet
from viewer.ui.text import first_fitting, wrap

WIDTH, HEIGHT = 126, 160
BLEED = (16, 12)  # room round a card for its tilt and its glow
RULE_STYLE = theme.Style(14, colour=Colour(30, 20, 14))
RULE_WIDTH = FRAME[0] - 6

_NAME_STYLE = theme.Style(14, "Bold")
_NAME_WIDTH = 94
_LEADING, _MOST_LINES = 16, 6
_PARCHMENT = Colour(240, 226, 196)
_BACKS = {Pile.DECK: Colour(40, 58, 120), Pile.TWIN: Colour(132, 30, 48)}
_SILVER = Colour(176, 200, 240)
_FLAME = (
    (12, 1),
    (16, 8),
    (18.5, 14),
    (17, 19.5),
    (12, 22),
    (7, 19.5),
    (5.5, 14),
    (8, 8),
    (10, 11),
)


class Face(NamedTuple):
    card: Card
    cost: int
    is_dim: bool = False  # whether it cannot be paid for, or has no target
    covered: int = 0  # how much of its right side lies under the next card


def tilted(size: Size, side: Face | Pile, angle: float, edge: Colour) -> Image.Image:
    """A card and its `BLEED`, turned clockwise. A pile stands for the back of its cards."""
    return kept_picture(size, _turned, side, angle, edge)


def _turned(size: Size, side: Face | Pile, angle: float, edge: Colour) -> Image.Image:
    large = _large(size, side, edge).rotate(-angle, Image.Resampling.BILINEAR)
    return large.reduce(2).convert("RGBA")


def back(size: Size, pile: Pile) -> Image.Image:
    return _whole_back(pile, max(1, size[1] / HEIGHT)).resize(size, Image.Resampling.LANCZOS)


def back_of(card: Card | None) -> Pile:
    return Pile.TWIN if card is Card.TWIN else Pile.DECK


@picture_cache(4)
def _whole_back(pile: Pile, scale: float) -> Image.Image:
    panel = blank_panel((WIDTH, HEIGHT))
    _draw_back(panel, panel.rect, pile)
    return panel.image(scale)


@picture_cache(24)
def _large(size: Size, side: Face | Pile, edge: Colour) -> Image.Image:
    """A card at twice the size, so that its text stays sharp when it is tilted."""
    panel = blank_panel((WIDTH + 2 * BLEED[0], HEIGHT + 2 * BLEED[1]))
    rect = panel.rect.inset(*BLEED)
    for spread in (4, 2.5, 1):
        panel.box(rect.inset(-spread), theme.BLACK.faded(0.22), 8 + spread)
    if edge.alpha:
        panel.box(rect.inset(-2.5), edge, 10.5)
    if isinstance(side, Face):
        _draw_face(panel, rect, side)
    else:
        _draw_back(panel, rect, side)
    twice = 2 * size[0], 2 * size[1]
    canvas = Sheet(twice, twice[0] / panel.rect.width, tuple(panel.strokes)).painted()
    return Image.frombytes("RGBa", twice, canvas.tobytes())


def _draw_face(panel: Panel, rect: Rect, face: Face) -> None:
    hue = HUES[face.card]
    panel.box(rect, hue.mixed(theme.BLACK, 0.68), 8, hue.mixed(GOLD, 0.5).mixed(theme.BLACK, 0.2))
    title, rest = rect.inset(5, 3).cut_top(24, 0)
    picture, rest = rest.cut_top(FRAME[1], 2)
    lines = rule_lines(face)
    room = rest._replace(y=picture.y, height=rest.bottom - 2 - picture.y)
    text = room.cut_bottom(max(rest.height - 2, _LEADING * len(lines) + 2))[0]
    panel.picture(picture, kept_art(illustration, face.card), radius=3)
    if face.is_dim:
        panel.box(picture, theme.SUNKEN.faded(0.5), 3)
    panel.box(text, _PARCHMENT, 4)
    if face.is_dim:  # but not past reading
        panel.box(rect, theme.SUNKEN.faded(0.3), 8)
    gem, name = title.cut_left(24, 3)
    draw_gem(panel, gem.moved(-1, 0).inset(-1), theme.MUTED if face.is_dim else MANA)
    cost = str(face.cost) if face.cost < 100 else "!"  # far past any mana, and too wide to print
    panel.text(gem.moved(-1, 0), cost, theme.Style(16, "Bold", theme.INK), CENTRE)
    style = _NAME_STYLE.tinted(theme.MUTED if face.is_dim else theme.TEXT)
    panel.text(name._replace(width=_NAME_WIDTH), _heading(face), style)
    if not _heading(face):  # the name moves under the cost, where it still shows in a tucked hand
        banner = Rect(rect.x + 1, picture.y, WIDTH - face.covered - 1, 20)
        panel.box(banner, hue.mixed(theme.BLACK, 0.68), 0)
        whole = banner._replace(x=banner.x + 2, width=WIDTH)
        panel.text(whole, _short_name(face.card), theme.Style(14, colour=style.colour))
    middle = text.moved(-face.covered / 2, 0).centre
    block = Rect.around(middle, WIDTH - face.covered, _LEADING * len(lines))
    for line, row in zip(lines, block.rows(len(lines), 0), strict=True):
        panel.text(row, line, RULE_STYLE, CENTRE)


def rule_lines(face: Face) -> tuple[str, ...]:
    """A card's rule, wrapped to its visible part. Empty if too little of the card shows."""
    text, width = CARD_TEXT[face.card], RULE_WIDTH - face.covered
    lines = wrap(text, RULE_STYLE, width)
    fits = " ".join(lines) == text and len(lines) <= _MOST_LINES
    return lines if fits and _heading(face) else ()


def _heading(face: Face) -> str:
    names = face.card.label, _short_name(face.card)
    return first_fitting(names, _NAME_STYLE, _NAME_WIDTH - face.covered)


def _short_name(card: Card) -> str:
    return card.label.split()[0]


def _draw_back(panel: Panel, rect: Rect, pile: Pile) -> None:
    ground, metal = _BACKS[pile], GOLD if pile is Pile.TWIN else _SILVER
    panel.box(rect, ground.mixed(theme.BLACK, 0.45), 8, metal.mixed(ground, 0.4), 1.5)
    field = rect.inset(8)
    panel.box(field, ground, 4, metal, 1.5)
    lattice = product(range(-2, 3), range(-3, 4))
    middles = [(rect.centre[0] + 20 * i, rect.centre[1] + 19 * j) for i, j in lattice]
    diamonds = [[(x - 8, y), (x, y - 8), (x + 8, y), (x, y + 8)] for x, y in middles]
    panel.shape(diamonds, metal.faded(0.16))
    medal = Rect.around(rect.centre, 76)
    if pile is Pile.TWIN:
        x, y = rect.centre
        lozenge = [(x - 50, y), (x, y - 62), (x + 50, y), (x, y + 62), (x - 50, y)]
        panel.shape([lozenge], ground.mixed(theme.BLACK, 0.5))
        panel.shape([lozenge], metal, 3)
        panel.icon(medal.inset(12), CROWN, metal, 0)
    else:
        panel.disc(medal, ground.mixed(theme.BLACK, 0.5), metal, 3)
        panel.icon(medal.inset(12), (_FLAME,), metal, 0)
        panel.icon(medal.inset(27).moved(0, 9), (_FLAME,), ground, 0)
