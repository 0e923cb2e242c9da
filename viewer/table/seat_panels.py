"""Each player's panel, and the menu of who plays a seat."""

from functools import partial
from typing import Any

from rules.ai.levels import LEVELS
from rules.core import HUMAN, Seat
from rules.core.setup import read_kind
from viewer.table.layout import Layout
from viewer.table.popup_menu import MenuItem, PopupMenu
from viewer.table.scene import SceneContext
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.ui import CENTRE, Panel, Rect, Shell, Spot, Ui, icons, theme
from viewer.ui.text import measure
from viewer.ui.widgets import surface

_KINDS = {HUMAN: "Human", **{level: f"Computer: {level}" for level in LEVELS}}
_LOW_TIME = 20  # seconds
_NAME_HEIGHT = 22
_FEW = 4  # more seats than this get the least height, with one line of figures
_LEAST_HEIGHT = 46
_GAP = 4


class SeatPanels:
    def __init__(self, shell: Shell, table: Table, can_reassign: bool) -> None:
        self._shell = shell
        self._table = table
        self._can_reassign = can_reassign

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        seats = range(1, self._table.session.game.seat_count(context.state) + 1)
        height = self._table.panels.seat_height if len(seats) <= _FEW else _LEAST_HEIGHT
        rows = layout.top_left(len(seats) * (height + _GAP) - _GAP).rows(len(seats), _GAP)
        for seat, rect in zip(seats, rows, strict=True):
            self._draw_seat(ui, rect, context, seat)

    def _draw_seat(self, ui: Ui, rect: Rect, context: SceneContext[Any], seat: Seat) -> None:
        table, status = self._table, _status(self._table, context, seat)
        lit = theme.PANEL.mixed(theme.ACCENT, 0.09)
        panel = ui.panel(rect, theme.ACCENT, lit) if status else ui.panel(rect)
        step_in = partial(table.session.step_in, seat) if table.session.may_step_in(seat) else None
        if step_in:
            surface(panel, Spot(("panel", seat), rect.inset(2), step_in), theme.CLEAR)

        inner = rect.inset(theme.GAP, 5 if rect.height > _LEAST_HEIGHT else 3)
        emblem, inner = inner.cut_left(28)
        table.panels.draw_emblem(panel, Rect.around(emblem.centre, 28), seat)
        head, body = inner.cut_top(_NAME_HEIGHT, 0)
        kind, head = head.cut_right(22, 3)
        self._draw_kind(panel, kind, seat)
        if faces := table.session.clocks.faces:
            chip, head = head.cut_right(round(measure(faces[seat - 1], theme.LABEL)) + 14, 4)
            self._draw_clock(panel, chip.inset(0, 1), seat)
        label = status or ("Step in" if step_in else "")
        if label and (not faces or table.match.outcome):  # beside a clock, the name needs the room
            chip, head = head.cut_right(round(measure(label, theme.LABEL)) + 14, 4)
            chip, fill = chip.inset(0, 1), theme.ACCENT if status else theme.HOVERED
            tip = f"Take the controls as {table.match.name(seat)}" if step_in else ""
            surface(panel, Spot(("seat", seat), chip, step_in, tip=tip), fill, chip.height / 2)
            panel.text(
                chip, label, theme.LABEL.tinted(theme.ON_COLOUR if status else theme.TEXT), CENTRE
            )
        panel.text(head, context.names(seat), theme.STRONG)
        level = table.session.view.player(seat).kind if table.session.names_levels else HUMAN
        aside = table.match.name(seat) if seat == table.session.you else level
        spare = head.cut_left(measure(context.names(seat), theme.STRONG), 6)[1]
        if aside != HUMAN and measure(aside, theme.SMALL) <= spare.width:
            panel.text(spare.moved(0, 1), aside, theme.SMALL)
        table.panels.draw_seat(panel, body, seat, context)

    def _draw_clock(self, panel: Panel, rect: Rect, seat: Seat) -> None:
        clocks = self._table.session.clocks
        lit = theme.DANGER if clocks.time_left[seat - 1] < _LOW_TIME else theme.ACCENT
        fill, ink = (lit, theme.ON_COLOUR) if clocks.running == seat else (theme.SUNKEN, theme.TEXT)
        panel.box(rect, fill, rect.height / 2)
        panel.text(rect, clocks.faces[seat - 1], theme.LABEL.tinted(ink), CENTRE)

    def _draw_kind(self, panel: Panel, rect: Rect, seat: Seat) -> None:
        session = self._table.session
        if not self._can_reassign:
            icon = icons.PERSON if seat in session.humans else icons.COMPUTER
            panel.icon(Rect.around(rect.centre, 16), icon, theme.MUTED, 1.4)
            return
        kind = session.view.player(seat).kind
        ask = partial(ask_who_plays, self._shell, session, seat)
        tip = f"{_label(kind)}\nClick to choose who plays this seat."
        surface(panel, Spot(("kind", seat), rect, ask, tip=tip), theme.CLEAR)
        panel.icon(Rect.around(rect.centre, 16), _icon(kind), theme.MUTED, 1.4)


def ask_who_plays(shell: Shell, session: Session, seat: Seat) -> None:
    player, assign = session.view.player(seat), partial(session.assign, seat)
    now, bots = player.kind, [read_kind(player.bot.name)] if player.bot else []
    items = [
        MenuItem(("plays", it), _label(it), _icon(it), partial(assign, it), is_ticked=it == now)
        for it in (*_KINDS, *bots)
    ]
    title = f"Who is {session.match.name(seat)}?"
    shell.push(PopupMenu(shell, ("kind", seat), {title: items}), ("plays", now))


def _label(kind: str) -> str:
    return _KINDS.get(kind, f"Bot: {kind}")


def _icon(kind: str) -> icons.Icon:
    return icons.PERSON if kind == HUMAN else icons.COMPUTER


def _status(table: Table, context: SceneContext[Any], seat: Seat) -> str:
    if outcome := table.match.outcome:
        is_supposed = table.session.shows_variation
        if not outcome.winners:
            return "Would draw" if is_supposed else "Draw"
        return ("Would win" if is_supposed else "Winner") if seat in outcome.winners else ""
    if seat == table.session.game.turn(context.state):
        return "Turn"
    return "Acting" if seat == context.seat else ""
