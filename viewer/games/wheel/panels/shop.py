"""The shop, and the tray under the wheel that holds a hand and ends a turn."""

from rules.core import Pick, Seat
from rules.games.wheel import picks
from rules.games.wheel.actions import End, Leave, Rejoin
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import BEARINGS, Kind
from rules.games.wheel.queries import prices
from rules.games.wheel.shop import GOODS, Item, currency
from rules.games.wheel.state import State
from viewer.games.wheel.highlights import placing_on
from viewer.games.wheel.palette import GOLD, PARCHMENT, piece_picture
from viewer.games.wheel.panels.cards import draw_small
from viewer.games.wheel.panels.wording import WAYS
from viewer.table.scene import SceneContext
from viewer.table.seat_style import draw_emblem
from viewer.ui import CENTRE, RIGHT, Colour, Panel, Rect, Spot, Ui, theme
from viewer.ui.text import measure
from viewer.ui.widgets import caption, surface

SHOP_HEIGHT = 172
TRAY_HEIGHT = 84
_CARD = (52, 68)
_DIM = 0.4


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
        panel.box(rect, theme.CLEAR, 7, theme.ACCENT if is_chosen else theme.WHITE, 2)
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
    caption(panel, rect, label, theme.INK if primary else theme.TEXT if is_live else theme.DISABLED)


def draw_shop(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    panel, seat, costs = ui.panel(rect), holder(context), prices(context.state)
    shelves: dict[str, list[Item]] = {
        "Buy a piece": [item for item in costs if isinstance(item, Kind)],
        "Buy a card": [item for item in costs if not isinstance(item, Kind)],
    }
    for (title, items), shelf in zip(shelves.items(), rect.inset(8, 6).rows(2, 2), strict=True):
        head, shelf = shelf.cut_top(20, 1)
        panel.text(head.inset(3, 0), title, theme.LABEL)
        funds = (
            f"{short(context.state.inventory(seat).funds(items[0]))} {currency(items[0])} to spend"
        )
        panel.text(head.inset(3, 0), funds, theme.LABEL.tinted(GOLD), RIGHT)
        for item, cell in zip(items, shelf.columns(len(items), 3), strict=True):
            is_live = pick_surface(panel, cell, picks.ShopPick(seat, item), context)
            price, art = cell.inset(0, 3).cut_bottom(15, 1)
            if isinstance(item, Kind):
                panel.picture(art, piece_picture(seat, item), 1 if is_live else _DIM)
            else:
                draw_small(
                    panel,
                    Rect.around(art.centre, min(32, art.width - 4), 36),
                    item,
                    1 if is_live else _DIM,
                )
            style = theme.LABEL.tinted(GOLD if is_live else theme.MUTED)
            words = f"{short(costs[item])} {currency(item)}"
            fits = measure(words, style) <= price.width + 2
            panel.text(price.inset(-2, 0), words if fits else short(costs[item]), style, CENTRE)


def draw_tray(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    panel, room = ui.panel(rect), rect.inset(theme.GAP)
    if placing_on(context):
        hints = WAYS.values()
        for bearing, hint, cell in zip(BEARINGS, hints, room.columns(4), strict=True):
            pick_surface(panel, cell, picks.BearingPick(bearing), context)
            name, words = cell.inset(2, 12).rows(2, 0)
            panel.text(name, f"{bearing.title()} ({bearing[0].upper()})", theme.STRONG, CENTRE)
            panel.text(words, hint, theme.SMALL, CENTRE)
        return
    state, seat = context.state, holder(context)
    buttons, room = room.cut_right(88)
    if seat == state.turn:
        end, leave = buttons.cut_top(38, 4)
        pick_button(panel, end, picks.ButtonPick(End()), "End turn", context, primary=True)
        pick_button(panel, leave, picks.ButtonPick(Leave()), "Leave list", context)
    elif seat not in state.turn_list:
        pick_button(panel, buttons, picks.ButtonPick(Rejoin(seat)), "Rejoin", context, primary=True)
    elif seat == context.seat:
        panel.text(buttons, "Out of turn", theme.LABEL.tinted(theme.ACCENT), CENTRE)
    _draw_hand(panel, room, seat, context)


def short(number: int) -> str:
    """A count in about four characters, rounded down."""
    if number < 10_000:
        return str(number)
    for power, letter in enumerate("kMGT", 1):
        if number < 1000 ** (power + 1):
            return f"{number // 1000**power}{letter}"
    return "lots"


def _draw_hand(panel: Panel, room: Rect, seat: Seat, context: SceneContext[State]) -> None:
    """Draw the hand, with like items in one pile, so that it takes at most ten places."""
    held = context.state.inventory(seat).held
    goods = [it for it in GOODS if held[it]]
    if len(goods) < 8:
        symbol, room = room.cut_left(28)
        draw_emblem(panel, symbol, seat)
    if not goods:
        panel.text(room, "Nothing in hand. What is bought or dealt waits here.", theme.SMALL)
    widths = [42 if isinstance(it, Kind) else _CARD[0] + 8 for it in goods]
    squeeze = min(1, room.width / max(1, sum(widths)))
    for it, width in zip(goods, widths, strict=True):
        cell, room = room.cut_left(int(width * squeeze) - 2, 2)
        if isinstance(it, Kind):
            is_live = pick_surface(panel, cell, picks.SparePick(seat, it), context)
            art = Rect.around((cell.centre[0], cell.y + 28), min(48, 1.4 * cell.width))
            panel.picture(art, piece_picture(seat, it), 1 if is_live else _DIM)
        else:
            is_live = pick_surface(panel, cell, picks.CardPick(seat, it), context, theme.CLEAR)
            depth = min(held[it], 3) - 1
            face = Rect(
                cell.x + 2, cell.y + 2, cell.width - 4 - 2 * depth, cell.height - 4 - 2 * depth
            )
            for under in range(depth, -1, -1):
                draw_small(panel, face.moved(2 * under, 2 * under), it, 1 if is_live else _DIM)
            if cell.width >= _CARD[0]:
                _draw_name(panel, face, it, is_live)
        if held[it] > 1 or isinstance(it, Kind):
            count = f"×{short(held[it])}"
            chip = Rect.around(
                (cell.centre[0], cell.bottom - 9 if isinstance(it, Kind) else cell.y + 4),
                measure(count, theme.LABEL) + 10,
                16,
            )
            panel.disc(chip, theme.INK)
            panel.text(chip, count, theme.LABEL, CENTRE)


def _draw_name(panel: Panel, face: Rect, card: Card, is_live: bool) -> None:
    ribbon = face.cut_bottom(17)[0]
    panel.box(ribbon, theme.PANEL.mixed(PARCHMENT, 1 if is_live else 0.7), 5)
    panel.text(ribbon.moved(0, -1), card.title(), theme.LABEL.tinted(theme.INK), CENTRE)
