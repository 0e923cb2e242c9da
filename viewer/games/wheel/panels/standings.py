"""How the players stand: the turn list with its clock, and each seat's figures."""

from rules.core import Seat
from rules.core.text import counted
from rules.games.wheel.actions import Join, Timeout
from rules.games.wheel.cards import CARD_NAMES, CARDS
from rules.games.wheel.picks import ButtonPick
from rules.games.wheel.pieces import KINDS, Kind
from rules.games.wheel.shop import RANDOM
from rules.games.wheel.squares import MOST_BOARDS
from rules.games.wheel.state import State
from viewer.games.wheel.palette import MONEY
from viewer.games.wheel.panels.dock import pick_button, short_count
from viewer.games.wheel.panels.illustrations import picture
from viewer.games.wheel.scene.materials import piece_picture
from viewer.table.scene import SceneContext
from viewer.table.seat_style import draw_emblem
from viewer.ui import RIGHT, Icon, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.text import measure

_LIST_HEIGHT = 30
_CAT: Icon = (((3, 2), (9, 7), (15, 7), (21, 2), *icons.arc(12, 14, 9.5, 0, 180)),)


def draw_turn_list(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    """The list and the clock and, while there is a seat to spare, a row for a newcomer."""
    state, has_seat = context.state, len(context.state.seats) < MOST_BOARDS
    panel = ui.panel(rect if has_seat else rect.cut_bottom(_LIST_HEIGHT)[0])
    room, head = panel.rect.inset(4, 3).cut_bottom(24 + 4 * has_seat, 2)
    if has_seat:
        cell, head = head.inset(0, 2).cut_right(84, 4)
        pick_button(panel, cell, ButtonPick(Join()), "Add player", context)
        title = (
            ("Cat turn", theme.LABEL.tinted(MONEY))
            if state.vanishing
            else ("Turn list", theme.SMALL)
        )
        panel.text(head.moved(5, 0), *title)
    if context.seconds_left == 0 and ButtonPick(Timeout()) in context.offered:
        cell, room = room.cut_right(66, 2)
        pick_button(panel, cell, ButtonPick(Timeout()), "Time out", context, primary=True)
    elif context.seconds_left is not None:
        cell, room = room.cut_right(60, 2)
        tip = "The clock\nOnce it runs out, a player who has not moved can be timed out."
        panel.spot(Spot("clock", cell, tip=tip))
        colour = theme.DANGER if context.seconds_left <= 10 else theme.MUTED
        clock = ui.layer(cell)  # it ticks, and the rest need not be painted again
        clock.text(
            cell.moved(-4, 0), _time(context.seconds_left), theme.LABEL.tinted(colour), RIGHT
        )

    step = min(26, (room.width - 2) // len(state.turn_list))
    for seat in state.turn_list:
        cell, room = room.cut_left(step, 0)
        tip = f"The turn list\n{', '.join(map(context.names, state.turn_list))}"
        panel.spot(Spot(("list", seat), cell, tip=tip))
        draw_emblem(panel, Rect.around(cell.centre, min(20, step - 1)), seat)
        if seat == state.turn:
            panel.box(Rect(cell.x + 2, cell.bottom - 1, step - 4, 2), theme.ACCENT, 1)


def draw_holdings(panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
    """Each thing held where there is room for that, and otherwise the totals."""
    if "buy" in context.untaught:
        return
    state = context.state
    pc, cc, held, cat_turns = state.inventory(seat)
    panel.spot(Spot(("holdings", seat), body, tip=_inventory_in_words(state, seat)))
    row = _figure(
        panel, body, f"{short_count(pc)} PC  {short_count(cc)} CC", theme.LABEL.tinted(MONEY)
    )
    if cat_turns or (state.vanishing and seat == state.turn):
        icon, row = row.cut_left(13, 2)
        panel.icon(Rect.around(icon.centre, 13), _CAT, theme.TEXT, 0)
        row = _figure(panel, row, str(cat_turns))

    pieces = [(piece_picture(seat, kind), held[kind], True) for kind in KINDS if held[kind]]
    piles = pieces + [(picture(card), held[card], False) for card in CARDS if held[card]]
    if sum(19 + measure(short_count(count), theme.LABEL) for _, count, _ in piles) > row.width:
        totals = sum(held[kind] for kind in KINDS), held.card_total
        piles = [
            (piece_picture(seat, Kind.PAWN), totals[0], True),
            (picture(RANDOM), totals[1], False),
        ]
    for art, count, is_piece in piles:
        if count and row.width >= 14 + measure(short_count(count), theme.LABEL):
            icon, row = row.cut_left(12, 2)
            panel.picture(Rect.around(icon.centre, 18 if is_piece else 12, 17), art, radius=2)
            row = _figure(panel, row, short_count(count))


def _figure(panel: Panel, row: Rect, text: str, style: theme.Style = theme.LABEL) -> Rect:
    cell, rest = row.cut_left(measure(text, style), 5)
    if cell.right <= row.right + 1:
        panel.text(cell, text, style)
    return rest


def _inventory_in_words(state: State, seat: Seat) -> str:
    pc, cc, held, cat_turns = state.inventory(seat)
    things = [counted(held[kind], kind) for kind in KINDS if held[kind]]
    things += [f"{held[card]} × {CARD_NAMES[card]}" for card in CARDS if held[card]]
    words = f"In hand: {', '.join(things) or 'nothing'}."
    if cat_turns:
        words += f" {counted(cat_turns, 'Cat turn')} to come."
    if seat not in state.turn_list:
        words += " Off the turn list."
    return f"{pc:,} Piece Counters, {cc:,} Card Counters\n{words}"


def _time(seconds: int) -> str:
    minutes, hours = seconds // 60, seconds // 3600
    if hours >= 100:
        return f"{short_count(hours // 24)} days"
    return f"{hours}h {minutes % 60:02}m" if hours else f"{minutes}:{seconds % 60:02}"
