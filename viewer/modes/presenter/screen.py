"""The presenter's screen: the board, a caption to be read from the back of a room, and the pen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from viewer.modes.demo.caption_card import draw_caption_card
from viewer.modes.presenter.controller import PresenterController
from viewer.table import pen
from viewer.table.camera_keys import camera_keys
from viewer.table.context import SceneContext
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.ui import CENTRE, Command, Key, Rect, Spot, Ui, icons, theme
from viewer.ui.screen import under
from viewer.ui.widgets import button

# As shares of the screen's height, so that a projector of any resolution shows the same
_CAPTION, _TYPE, _WIDEST = 0.19, 1 / 21, 2
_STEPPER_WIDTH = 212


class PresenterScreen(TableScreen[PresenterController]):
    can_reassign_seats = False
    gestures = (("Click, or drag", "Draw a ring or an arrow"), *TableScreen.gestures[1:])

    def __init__(self, host: Host, table: Table, back: Command) -> None:
        super().__init__(PresenterController(host, table))
        self._back = back
        self._pen = pen.Pen(table, is_on=True)
        self.input = pen.PenInput(self.controller, self._pen)
        self._shows_panels = self._is_blank = False
        self._was_full_screen = host.preferences.full_screen
        self._set_full_screen(True)

    def close(self) -> None:
        super().close()
        self._set_full_screen(self._was_full_screen)

    def _set_full_screen(self, is_full: bool) -> None:
        if self.host.preferences.full_screen != is_full:
            self.host.shell.attempt(self.host.toggle_full_screen)

    # Drawing

    def draw(self, ui: Ui) -> None:
        if self._is_blank:
            ui.layer(ui.screen).box(ui.screen, theme.BLACK, radius=0)
            ui.spots.append(Spot("Blank", ui.screen, self._flip_blank))
        else:
            super().draw(ui)

    def draw_panels(self, ui: Ui, context: SceneContext[Any]) -> Layout:
        height = ui.screen.height
        strip, room = ui.screen.cut_bottom(round(height * _CAPTION) + theme.PAD, -theme.PAD)
        width = min(strip.width - 2 * theme.PAD, height * _WIDEST)
        card = Rect.around(strip.centre, width, strip.height - theme.PAD)._replace(y=strip.y)
        draw_caption_card(ui, card, self.controller.narrator, height * _TYPE)
        layout = Layout.of(room.cut_bottom(theme.GAP, 0)[1])
        panel = ui.panel(layout.top_left(BAR_HEIGHT))
        pen.draw_pen(panel, panel.rect.inset(4), self._pen)
        self._draw_stepper(ui, layout.top_right(BAR_HEIGHT).cut_right(_STEPPER_WIDTH)[0])
        if self._shows_panels:
            self.seat_panels.draw(ui, layout, context)
        return layout

    def _draw_stepper(self, ui: Ui, rect: Rect) -> None:
        panel, row, narrator = ui.panel(rect), rect.inset(4), self.controller.narrator
        back = None if narrator.is_at_start else partial(narrator.go_back, hurries=True)
        on = None if narrator.is_at_end else self.controller.go_on
        for key, icon, command, tip in (
            ("Stop presenting", icons.CLOSE, self._back, "Stop presenting (Esc)"),
            ("Keys", icons.KEYBOARD, self.host.show_keys, "The keys (?)"),
            ("Step on", icons.RIGHT, on, "On (→, or Page Down)"),
            ("Step back", icons.LEFT, back, "Back (←, or Page Up)"),
        ):
            cell, row = row.cut_right(theme.CONTROL, 4)
            button(panel, cell, "", command, icon=icon, tip=tip, key=key)
        share = narrator.index / narrator.last_index if narrator.last_index else 1
        panel.text(row, f"{share:.0%}", theme.SMALL, CENTRE)

    # Keys

    def keys(self) -> Sequence[Key]:
        if self._is_blank:
            return [Key((".", "escape", "page_down", "right", "space"), "", self._flip_blank)]
        talk, narrator, host = self.controller, self.controller.narrator, self.host
        panels, context = self.table.panels, self.table.context
        stepping = [
            Key(("right", "page_down"), "On", talk.go_on),
            Key(("left", "page_up"), "Back", partial(narrator.go_back, hurries=True)),
            Key(("down", "space", "enter"), "", talk.go_on),
            Key(("up",), "", partial(narrator.go_back, hurries=True)),
            Key(
                ("shift+page_down",), "On, stopping at rolls and deals", partial(talk.go_on, False)
            ),
            Key(("shift+page_up",), "Back, stopping at them too", narrator.go_back),
            *Key.family(
                {"home": 0, "end": narrator.last_index}, "The start or the end", narrator.go_to
            ),
            Key((".",), "Black out the screen", self._flip_blank),
            Key(("escape", "f9"), "Stop presenting", self._back),
        ]
        view = [
            self.drawers.flat_tool().key,
            Key(("x",), "Danger: what the others could do", talk.flip_danger),
            Key(("f8",), "The players’ panels", self._flip_panels),
        ]
        return [
            *under("Presenting", stepping),
            *under("Drawing", self._pen.keys(host.shell)),
            *under("In this game", [*panels.keys(context), *(it.key for it in self.own_tools())]),
            *under("The camera", camera_keys(self.table)),
            *under("The view", view),
            Key(("ctrl+s",), "Save a copy, with its drawings", host.ask_to_save),
            Key(("f1",), "The rules", partial(host.show_rules, self.table.match.game)),
            Key(("?",), "This list", host.show_keys),
        ]

    def _flip_blank(self) -> None:
        self._is_blank = not self._is_blank

    def _flip_panels(self) -> None:
        self._shows_panels = not self._shows_panels
