"""The dock under the wheel. Each piece and card has one place, with its price beneath it."""

from rules.core import Pick, Seat
from rules.core.text import capital
from rules.games.wheel import picks
from rules.games.wheel.actions import End, Leave, Rejoin
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import BEARINGS, Kind
from rules.games.wheel.queries import is_stuck, prices
from rules.games.wheel.shop import Item, RandomCard, currency
from rules.games.wheel.squares import Square
from rules.games.wheel.state import State
from viewer.games.wheel.highlights import placing_on
from viewer.games.wheel.palette import MONEY
from viewer.games.wheel.panels.cards import draw_small
from viewer.games.wheel.panels.wording import WAYS
from viewer.games.wheel.scene.materials import piece_picture
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Colour, Panel, Rect, Spot, Ui, theme
from viewer.ui.text import first_fitting, measure
from viewer.ui.widgets import caption, surface

DOCK_HEIGHT = 68
_PRICE_HEIGHT = 18
_PURSE_WIDTH = 34
_DIM, _AFFORDABLE = 0.42, 0.75
_NAME_HEIGHT = 15


def holder(context: SceneContext[State]) -> Seat:
    """Whose hand and purse are on show."""
    return context.focus_seat or context.state.turn


def pick_surface(
    panel: Panel, rect: Rect, pick: Pick, context: SceneContext[State], fill: Colour = theme.RAISED
) -> bool:
    """The ground of a pick on a panel. Returns whether it can be taken."""
    is_chosen = pick in context.chosen
    # During one action, a pick that would start another is still offered.
    is_live = pick in context.offered or (
        bool(context.chosen) and picks.can_begin(context.state, pick)
    )
    surface(panel, Spot(pick, rect, stands_for=(pick,)), fill if is_live else fill.faded(0.35))
    if is_chosen or (pick == context.hover and is_live):
        panel.box(rect, theme.CLEAR, 7, theme.ACCENT if is_chosen else theme.TEXT, 2)
    return is_live


def pick_button(
    panel: Panel,
    rect: Rect,
    pick: Pick,
    label: str,
    context: SceneContext[State],
    primary: bool = False,
) -> None:
    primary = primary and pick in context.offered
    is_live = pick_surface(panel, rect, pick, context, theme.ACCENT if primary else theme.RAISED)
    ink = theme.ON_COLOUR if primary else theme.TEXT if is_live else theme.DISABLED
    caption(panel, rect, label, ink)


def draw_dock(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    if "buy" in context.untaught:
        if context.seat and context.state.moved:
            rect = Rect.around(rect.centre, 120, 44)
            end = picks.ButtonPick(End())
            pick_button(ui.panel(rect), rect.inset(5), end, "End turn", context, primary=True)
        return
    panel, room = ui.panel(rect), rect.inset(5, 4)
    if square := placing_on(context):
        _draw_bearings(panel, room, square, context)
        return
    state, seat = context.state, holder(context)
    buttons, room = room.cut_right(84 if room.width > 600 else 74, 6)
    _draw_buttons(panel, buttons, seat, context)
    costs = prices(state)
    width, purse = (room.width - 2 * _PURSE_WIDTH) / len(costs), ""
    for item, cost in costs.items():
        if currency(item) != purse:
            purse = currency(item)
            cell, room = room.cut_left(_PURSE_WIDTH, 0)
            _draw_purse(panel, cell, state.inventory(seat).funds(item), purse)
        cell, room = room.cut_left(width - 2, 2)
        _draw_item(panel, cell, seat, item, cost, context)


def short_count(number: int) -> str:
    """A count in about four characters, rounded down."""
    if number < 10_000:
        return str(number)
    for power, letter in enumerate("kMGT", 1):
        if number < 1000 ** (power + 1):
            return f"{number // 1000**power}{letter}"
    return "lots"


def _draw_buttons(panel: Panel, rect: Rect, seat: Seat, context: SceneContext[State]) -> None:
    if seat == context.state.turn:
        leave, end = rect.cut_bottom(_PRICE_HEIGHT + 4, 3)
        pick_button(
            panel, end, picks.ButtonPick(End()), "End turn", context, primary=context.state.moved
        )
        if "turn-list" not in context.untaught:
            pick_button(panel, leave, picks.ButtonPick(Leave()), "Leave list", context)
    elif seat not in context.state.turn_list:
        pick_button(panel, rect, picks.ButtonPick(Rejoin(seat)), "Rejoin", context, primary=True)
    elif seat == context.seat:
        panel.text(rect, "Out of turn", theme.LABEL.tinted(theme.ACCENT), CENTRE)


def _draw_purse(panel: Panel, rect: Rect, funds: int, unit: str) -> None:
    buy, purse = rect.cut_bottom(_PRICE_HEIGHT, 2)
    figure, word = purse.inset(0, 3).rows(2, 0)
    panel.text(figure.inset(-2, 0), short_count(funds), theme.STRONG.tinted(MONEY), CENTRE)
    panel.text(word, unit, theme.LABEL.tinted(MONEY), CENTRE)
    panel.text(buy, "Buy", theme.SMALL, CENTRE)


def _draw_item(
    panel: Panel, cell: Rect, seat: Seat, item: Item, cost: int, context: SceneContext[State]
) -> None:
    """A click on the price buys one. So does a click on the picture, until one is held."""
    held = 0 if isinstance(item, RandomCard) else context.state.inventory(seat).held[item]
    tag, place = cell.cut_bottom(_PRICE_HEIGHT, 2)
    buy = picks.ShopPick(seat, item)
    can_buy = pick_surface(panel, tag if held else cell, buy, context, theme.CLEAR)
    style = theme.LABEL.tinted(MONEY if can_buy else theme.MUTED)
    panel.box(tag, theme.RAISED.faded(1 if can_buy else 0.35), 6)
    wordings = f"{short_count(cost)} {currency(item)}", short_count(cost)
    panel.text(tag.inset(-2, 0), first_fitting(wordings, style, tag.width - 2), style, CENTRE)

    if held and isinstance(item, Kind):
        pick_surface(panel, place, picks.SparePick(seat, item), context, theme.HOVERED)
    elif held and isinstance(item, Card):
        pick_surface(panel, place, picks.CardPick(seat, item), context, theme.HOVERED)
    opacity = 1 if held else _AFFORDABLE if can_buy else _DIM
    if isinstance(item, Kind):
        panel.picture(Rect.around(place.centre, 36), piece_picture(seat, item), opacity)
    else:
        _draw_card(panel, place, item, opacity)
    if held:
        width = max(16, measure(short_count(held), theme.LABEL) + 6)
        chip = Rect(place.right - width + 1, place.y - 2, width, 16)
        panel.disc(chip, theme.TEXT)
        panel.text(chip, short_count(held), theme.LABEL.tinted(theme.PANEL), CENTRE)


def _draw_card(panel: Panel, place: Rect, card: Card | RandomCard, opacity: float) -> None:
    """With its name, if the dock is wide enough for the longest."""
    if measure(capital(Card.RECORD), theme.SMALL) > place.width + 2:
        draw_small(panel, Rect.around(place.centre, min(30, place.width - 4), 36), card, opacity)
        return
    strip, face = place.cut_bottom(_NAME_HEIGHT, 0)
    draw_small(panel, Rect.around(face.centre, 26, face.height), card, opacity)
    name = "Any" if isinstance(card, RandomCard) else capital(card)
    panel.text(strip.inset(-2, 0), name, theme.SMALL.tinted(theme.TEXT), CENTRE)


def _draw_bearings(panel: Panel, room: Rect, square: Square, context: SceneContext[State]) -> None:
    for bearing, cell in zip(BEARINGS, room.columns(len(BEARINGS), 4), strict=True):
        pick_surface(panel, cell, picks.BearingPick(bearing), context)
        name, words = cell.inset(2, 9).rows(2, 0)
        panel.text(name, f"{bearing.title()} ({bearing[0].upper()})", theme.STRONG, CENTRE)
        if is_stuck(context.state, square, bearing):
            panel.text(words, "could never move", theme.LABEL.tinted(theme.DANGER), CENTRE)
        else:
            panel.text(words, WAYS[bearing], theme.SMALL, CENTRE)
