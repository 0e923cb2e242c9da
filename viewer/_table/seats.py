"""Each player's panel."""

from functools import partial
from typing import Any

from rules._computer.levels import LEVELS
from rules._core.seating import amend
from rules._core.seats import Seat
from rules._core.setup import HUMAN
from viewer._hud import icons, theme
from viewer._hud.geometry import Rect
from viewer._hud.lettering import measure
from viewer._hud.ui import CENTRE, Spot, Ui
from viewer._hud.widgets import surface
from viewer._table.scene import Moment
from viewer._table.table import Table

_KINDS = [HUMAN, *LEVELS]
_NAME_HEIGHT = 22
_TIGHT = 60  # a panel lower than this gives up some of its padding


def draw_seats(ui: Ui, room: Rect, table: Table, moment: Moment[Any]) -> None:
    seats = table.sitting.view.seats
    gap = theme.GAP if len(seats) <= 4 else 4
    height = min(table.scene.seat_height, (room.height + gap) // len(seats) - gap)
    for seat in seats:
        rect, room = room.cut_top(height, gap)
        _draw_seat(ui, rect, table, moment, seat)


def _draw_seat(ui: Ui, rect: Rect, table: Table, moment: Moment[Any], seat: Seat) -> None:
    status = _status(table, moment, seat)
    lit = theme.PANEL.mixed(theme.ACCENT, 0.09)
    panel = ui.panel(rect, theme.ACCENT, lit) if status else ui.panel(rect)
    if table.sitting.may_step_in(seat):
        tip = f"Take the controls as {moment.names(seat)}"
        spot = Spot(("seat", seat), rect.inset(2), partial(_step_in, table, seat), tip=tip)
        surface(panel, spot, theme.CLEAR)

    inner = rect.inset(theme.GAP, theme.GAP if rect.height >= _TIGHT else 2)
    emblem, inner = inner.cut_left(min(40, max(inner.height - 8, 24)))
    head, body = inner.cut_top(_NAME_HEIGHT, 0)
    kind, head = head.cut_right(_NAME_HEIGHT, 4)
    if status:
        chip, head = head.cut_right(round(measure(status, theme.LABEL)) + 14, 4)
        panel.disc(chip.inset(0, 1), theme.ACCENT)
        panel.text(chip, status, theme.LABEL.inked(theme.INK), CENTRE)
    panel.text(head, moment.names(seat), theme.STRONG)

    player = table.sitting.view.player(seat).kind
    tip = "Human" if player == HUMAN else f"Computer: {player}"
    change = partial(_reseat, table, seat)
    surface(panel, Spot(("kind", seat), kind, change, tip=f"{tip}\nClick to change."), theme.CLEAR)
    panel.icon(kind.inset(3), icons.PERSON if player == HUMAN else icons.COMPUTER, theme.MUTED, 1.4)
    table.scene.draw_seat(panel, emblem, body, seat, moment)


def _status(table: Table, moment: Moment[Any], seat: Seat) -> str:
    if outcome := table.match.outcome:
        return "Winner" if seat in outcome.winners else ""
    if seat == table.sitting.game.turn(moment.state):
        return "Turn"
    return "Acting" if seat == moment.seat else ""


def _step_in(table: Table, seat: Seat) -> None:
    table.sitting.step_in(seat)
    table.refresh()


def _reseat(table: Table, seat: Seat) -> None:
    kind = table.sitting.view.player(seat).kind
    following = _KINDS.index(kind) + 1 if kind in _KINDS else 0
    amend(table.match, {f"seat{seat}": _KINDS[following % len(_KINDS)]})
    table.sitting.lower_curtain()
    table.refresh()
