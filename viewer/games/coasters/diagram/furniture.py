"""What the flat view shows under the marks and the pieces: coasters, trays and lettering."""

from models.games.coasters.parts import COASTER_SIDE, DOT, arrow_outline
from rules.games.coasters.board import DOT_SPOT, PORTALS, PRINTED_ARROWS, SPOTS, Coaster, Square
from rules.games.coasters.pieces import Colour
from rules.games.coasters.state import SEATING
from viewer.games.coasters import layout
from viewer.games.coasters.diagram.plan import Plan
from viewer.games.coasters.drawings import draw_emblem, draw_stamp
from viewer.games.coasters.palette import HUES, INKS, LETTERS
from viewer.ui import CENTRE, Panel, Point, Rect, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.text import measure
from viewer.ui.theme import Colour as Rgb

# Marks are pale in the dark theme and dark in the light one, so the squares are the opposite.
_GROUNDS = {
    colour: theme.Themed(
        ink.mixed(theme.BLACK, 0.42 if colour is Colour.YELLOW else 0.1),
        HUES[colour].mixed(theme.WHITE, 0.74),
    )
    for colour, ink in INKS.items()
}
# On a pale square, black arrows would outweigh the pyramids.
_ARROW_INKS = {
    colour: theme.Themed(
        theme.CHALK, ink.mixed(theme.BLACK, 0.3 * (colour is Colour.YELLOW)).mixed(theme.WHITE, 0.2)
    )
    for colour, ink in INKS.items()
}
_LETTERED_SPOTS = 2, 6  # two corners that start empty
_CARD = theme.Themed(Rgb(150, 144, 136), theme.WHITE)
_BOX = theme.Themed(Rgb(88, 86, 88), Rgb(214, 214, 218))


@cached_drawing
def draw_furniture(
    ui: Ui, plan: Plan, coasters: tuple[Coaster, ...], names: tuple[str, ...], has_box: bool
) -> None:
    panel, radius = ui.layer(plan.bounds), 0.18 * plan.unit
    for coaster in coasters:
        draw_coaster(panel, plan, coaster)
    for seat, (corner, name) in enumerate(zip(SEATING[len(names)], names, strict=True), 1):
        if plan.has_trays:
            tray = plan.rect(layout.tray(corner), *layout.TRAY_SIZE)
            panel.box(tray, _GROUNDS[coasters[corner].colour], radius, theme.MUTED)
            stamp = Rect.around(tray.centre, 0.74 * plan.unit)
            draw_stamp(panel, stamp, seat, theme.TEXT.faded(0.14))
        draw_emblem(panel, plan.rect(layout.emblem(corner), 0.5), seat)
        if plan.has_trays and plan.is_lettered:
            _write_name(panel, plan.rect(layout.name(corner), *layout.NAME_SIZE), name)
    if has_box and plan.has_trays:
        panel.box(plan.rect(layout.BOX, *layout.BOX_SIZE), _BOX, radius, theme.MUTED)
    if plan.is_lettered:
        for text, place in layout.labels(plan.side).items():
            panel.text(plan.rect(place, 0.4), text, theme.STRONG, CENTRE)


@cached_drawing
def draw_arrows(ui: Ui, plan: Plan, coasters: tuple[Coaster, ...]) -> None:
    """The coasters' arrows, which lie over the marks as the raised ones do."""
    panel = ui.layer(plan.bounds)
    for coaster in coasters:
        for spot, square in zip(SPOTS, coaster.squares, strict=True):
            for way in PRINTED_ARROWS[spot]:
                for size, ink in (1.3, _GROUNDS[coaster.colour]), (1, _ARROW_INKS[coaster.colour]):
                    panel.shape([arrow_points(plan, square, way + coaster.turns, size)], ink)


def arrow_points(plan: Plan, square: Square, way: int, size: float = 1) -> list[Point]:
    return [plan.on_square(square, complex(*it), way) for it in arrow_outline(size).tolist()]


def dot_rect(plan: Plan, coaster: Coaster, size: float) -> Rect:
    at = plan.on_square(coaster.squares[DOT_SPOT], complex(*DOT), coaster.turns)
    return Rect.around(at, size * plan.unit)


def draw_coaster(panel: Panel, plan: Plan, coaster: Coaster) -> None:
    unit, ground = plan.unit, _GROUNDS[coaster.colour]
    faint = ground.mixed(theme.TEXT, 0.45)
    card = plan.rect(layout.coaster(coaster.corner), COASTER_SIDE)
    panel.box(card, _CARD, 0.22 * unit, theme.MUTED)
    for square in coaster.squares:
        panel.box(plan.square(square).inset(max(0.5, 0.02 * unit)), ground, 0.11 * unit)
    portal = plan.square(PORTALS[coaster.corner])
    for inset in 0.12, 0.25, 0.38:
        panel.disc(portal.inset(inset * unit), theme.CLEAR, faint, max(1, 0.03 * unit))
    panel.disc(dot_rect(plan, coaster, 0.12), theme.MUTED)
    if plan.is_lettered:
        for spot in _LETTERED_SPOTS:
            style = theme.LABEL.tinted(ground.mixed(theme.TEXT, 0.85))
            panel.text(plan.square(coaster.squares[spot]), LETTERS[coaster.colour], style, CENTRE)


def _write_name(panel: Panel, rect: Rect, name: str) -> None:
    if measure(name, theme.LABEL) <= rect.width:  # the emblem will do for a long one
        panel.text(rect, name, theme.LABEL, CENTRE)
