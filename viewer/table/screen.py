"""The table as a screen: what is drawn round the board, and which keys do what."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from viewer.table import prompt
from viewer.table.action_entry import ActionEntry
from viewer.table.board_view import draw_board
from viewer.table.camera_keys import arrows, camera_keys, view_tools
from viewer.table.common_commands import general_tools, looking_back_keys, saving_tools
from viewer.table.controller import Controller
from viewer.table.drawers import Drawers
from viewer.table.hover_note import draw_hover_note
from viewer.table.input import TableInput
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.layout_cache import LayoutCache
from viewer.table.log import Log
from viewer.table.rematches import rematches
from viewer.table.scene import SceneContext
from viewer.table.seat_panels import SeatPanels
from viewer.table.toolbar import MENU, draw_toolbar, open_menu
from viewer.table.tools import VIEW, Tool
from viewer.ui import Key, Pointer, Rect, Screen, Size, Ui, icons
from viewer.ui.screen import under

C = TypeVar("C", bound=Controller)


class TableScreen(Screen, Generic[C]):
    """Each mode's screen overrides `game_tools`, `keys`, `draw_bars` and `draw_cards`."""

    can_look_back: ClassVar[bool] = True  # by a click in the log
    can_reassign_seats: ClassVar[bool] = True
    log_shows_later_steps: ClassVar[bool] = True
    gestures: ClassVar[Sequence[tuple[str, str]]] = (
        ("Click, or drag", "Pick a piece and its place"),
        ("Right-drag", "Orbit; so does a drag on nothing"),
        ("Wheel", "Zoom"),
        ("Shift-drag", "Pan; so does a middle-drag"),
    )

    def __init__(self, controller: C) -> None:
        self.controller = controller
        self.host = controller.host
        self.table = controller.table
        self.input = TableInput(controller)
        self.log = Log(
            controller.session,
            self.table.panels.draw_emblem,
            self.log_shows_later_steps,
            self.can_look_back,
        )
        self.drawers = Drawers(controller, self.log)
        self.seat_panels = SeatPanels(self.host.shell, self.table, self.can_reassign_seats)
        self._layout_cache: LayoutCache[Layout] = LayoutCache()
        self.hides_panels = False
        self._framed_for: Size | None = None

    def close(self) -> None:
        self.log.close()
        self.controller.close()
        self.table.close()

    def update(self, seconds: float) -> bool:
        return self.controller.update(seconds) or self._layout_cache.reuses > 0

    def hover(self, pointer: Pointer | None) -> bool:
        return self.input.hover(pointer)

    def press(self, pointer: Pointer, button: str) -> None:
        self.input.press(pointer, button)

    def drag(self, pointer: Pointer) -> None:
        self.input.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.input.release(pointer)

    def abort(self) -> None:
        self.input.abort()

    def scroll(self, pointer: Pointer, notches: int) -> None:
        self.input.scroll(pointer, notches)

    # Drawing

    def draw(self, ui: Ui) -> None:
        table, context = self.table, self.table.context
        key = ui.size, ui.attention, context.chosen, context.hover, table.match.step
        is_mere_motion = ui.is_between_inputs and table.stage.moving
        draw_panels = partial(self.draw_panels, ui, context)
        layout = self._layout_cache.draw(ui, draw_panels, key, is_mere_motion)

        camera = table.stage.camera
        camera.frame(*table.panels.board_areas(layout), middle=ui.screen.centre[0])
        if not (camera.is_held or context.is_draft):
            table.scene.lead_camera(context)
        if ui.size != self._framed_for:
            self._framed_for = ui.size
            table.settle_camera()
        draw_board(ui, table, layout.board if table.is_flat else camera.area, context)
        if self._is_curtained and (behind_curtain := table.session.behind_curtain):
            name = context.names(behind_curtain)
            prompt.draw_curtain(ui, layout.board, name, table.session.lift_curtain)
        self.draw_hover(ui, layout, context)

    def draw_panels(self, ui: Ui, context: SceneContext[Any]) -> Layout:
        layout = Layout.of(ui.screen)
        if not self.hides_panels:
            draw_toolbar(ui, layout, self.tools())
        self.draw_bars(ui, layout, context)
        self.seat_panels.draw(ui, layout, context)
        if not self.hides_panels:
            self.table.panels.draw(ui, layout, context)
            self.draw_cards(ui, layout, context)
            self.drawers.draw(ui, layout, context)
        return layout

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        """Draw what says what to do now. It is never hidden."""
        table, controller, outcome = self.table, self.controller, self.table.match.outcome
        if table.session.is_looking_back:
            prompt.draw_review(ui, layout.over_board(BAR_HEIGHT), controller)
        elif outcome and not table.stage.animator.busy:
            commands = {**rematches(self.host, table.match), "Review": controller.open_review}
            rect = layout.over_board(prompt.ENDING_HEIGHT)
            prompt.draw_ending(ui, rect, outcome, context.names, commands)
        else:
            prompt.draw_prompt(ui, layout.over_board(BAR_HEIGHT), controller, context)

    def draw_cards(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        """Draw a mode's own panels, in the room that the game's have left."""

    def draw_hover(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        cursor = self.input
        art = cursor.carrying and self.table.panels.drag_image(cursor.carrying, context)
        if art and cursor.at:
            rect = Rect(round(cursor.at[0]) - 30, round(cursor.at[1]) - 54, 60, 60)
            ui.layer(rect).picture(rect, art, opacity=0.9)
        else:
            draw_hover_note(ui, self.table, layout, context)

    # Keys

    def keys(self) -> Sequence[Key]:
        return [
            *self.shortcut_keys(),
            *under("Playing", self.playing_keys()),
            *under("Looking back", looking_back_keys(self.table.session)),
            *self.looking_keys(),
        ]

    def shortcut_keys(self) -> list[Key]:
        """The keys that stand for picks just now, which come before all others."""
        shortcuts = self.table.panels.shortcuts(self.table.context).items()
        return [Key((name,), "", partial(self.controller.choose, pick)) for name, pick in shortcuts]

    def looking_keys(self) -> list[Key]:
        """The keys that change the view, and those of the menu."""
        panels, context = self.table.panels, self.table.context
        own = [*panels.keys(context), *(tool.key for tool in self.own_tools())]
        return [
            *under("In this game", own),
            *under("The camera", camera_keys(self.table)),
            *under("The view", (tool.key for tool in self.panel_tools())),
            *(tool.key for tool in (*self.game_tools(), *self._general_tools()) if tool.key.names),
        ]

    def tools(self) -> list[Tool]:
        """Everything on the toolbar and in the menu."""
        own, views = self.own_tools(), view_tools(self.table)
        full = Key(("alt+enter",), "", self.host.toggle_full_screen)
        return [
            *(*own, *views, *self.panel_tools()),
            Tool("Full screen", icons.CORNERS, full, VIEW, self.host.preferences.full_screen),
            *(*self.game_tools(), *self._general_tools()),
        ]

    def own_tools(self) -> Sequence[Tool]:
        """The game's own ways to change the view."""
        return self.table.panels.tools(self.table.context)

    def game_tools(self) -> list[Tool]:
        """The commands that differ from mode to mode."""
        host, match, step = self.host, self.table.match, self.table.session.undo_target()
        undo = None if step is None else partial(self.controller.take_back_to, step)
        redo = match.redo if match.step < match.length else None
        return [
            Tool("Undo", icons.UNDO, Key(("ctrl+z",), "Undo", undo), group=None),
            Tool("New game", icons.NEW, Key(("ctrl+n",), "New game: the menu", host.show_menu)),
            Tool("Redo", icons.REDO, Key(("ctrl+y", "ctrl+shift+z"), "Redo", redo)),
            Tool("Load", icons.FOLDER, Key(("ctrl+o",), "Load", host.ask_to_load)),
            *saving_tools(self.host, self.table.match),
        ]

    def panel_tools(self) -> list[Tool]:
        hide = Key(("f8",), "Hide the panels, or show them", self._flip_panels)
        return [*self.drawers.tools(), Tool("Hide the panels", icons.EYE, hide, VIEW)]

    def _general_tools(self) -> list[Tool]:
        menu = Key(("f10",), "All commands", self._open_menu)
        return [
            *general_tools(self.host, self.table.match),
            Tool(MENU, icons.MORE, menu, group=None),
        ]

    def _open_menu(self) -> None:
        self.hides_panels = False
        open_menu(self.host.shell, self.table.session.game.title, self.tools())

    def _flip_panels(self) -> None:
        self.hides_panels = not self.hides_panels
        if self.hides_panels:
            self.host.shell.notify("F8 brings the panels back.")

    def playing_keys(self) -> list[Key]:
        cursor, shell, table = self.input, self.host.shell, self.table
        if table.match.outcome or table.session.is_looking_back:
            return []  # with nothing to pick, these keys go to the buttons
        confirm = table.session.lift_curtain if self._is_curtained else cursor.confirm
        return [
            *Key.family(arrows(), "Move the cursor", lambda way: cursor.nudge(shell.ui, *way)),
            *Key.family({"tab": 1, "shift+tab": -1}, "Next or previous choice", cursor.cycle),
            Key(("enter", "space"), "Pick what the cursor is on", confirm),
            Key(("escape",), "Take one pick back", self.controller.back),
            Key(("h",), "A hint", self.controller.ask_for_hint),
            Key(("/",), "Type an action", self._open_action_entry),
        ]

    @property
    def _is_curtained(self) -> bool:
        return bool(self.table.session.behind_curtain) and not self.table.session.eyes

    def _open_action_entry(self) -> None:
        self.host.shell.push(ActionEntry(self.host.shell, self.controller))
