"""The table as a screen: what is drawn round the board, and which keys do what."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from rules.core import Pick
from rules.core.seating import rematch
from viewer.table import prompt, sharing
from viewer.table.action_entry import ActionEntry
from viewer.table.annotations import draw_guide
from viewer.table.camera_keys import arrows, camera_keys
from viewer.table.controller import Controller
from viewer.table.input import TableInput
from viewer.table.layout import PROMPT_HEIGHT, Layout
from viewer.table.layout_cache import LayoutCache
from viewer.table.log import Log
from viewer.table.scene import SceneContext
from viewer.table.seat_panels import SeatPanels
from viewer.table.toolbar import Tool, draw_toolbar
from viewer.ui import Command, Key, Pointer, Rect, Screen, Size, Ui, icons, theme
from viewer.ui.screen import under
from viewer.ui.widgets import note, note_height, tooltip

_ROOM_FOR_A_CARD = 170
_COPIERS = sharing.copy_game, sharing.copy_position


C = TypeVar("C", bound=Controller)


class TableScreen(Screen, Generic[C]):
    """Each mode's screen overrides `tools`, `keys`, `draw_under_board` and `draw_right_column`."""

    can_look_back: ClassVar[bool] = True  # by a click in the log
    can_reassign_seats: ClassVar[bool] = True
    log_shows_later_steps: ClassVar[bool] = True
    gestures: ClassVar[Sequence[tuple[str, str]]] = (
        ("Click, or drag", "Pick a piece and its place"),
        ("Right-drag", "Orbit; so does a drag on nothing"),
        ("Wheel", "Zoom"),
        ("Middle-drag", "Pan, when zoomed in"),
    )

    def __init__(self, controller: C) -> None:
        self.controller = controller
        self.host = controller.host
        self.table = controller.table
        self.input = TableInput(controller)
        self.log = Log(controller.session, self.log_shows_later_steps, self.can_look_back)
        self._seats = SeatPanels(self.host.shell, self.table, self.can_reassign_seats)
        self._layout_cache: LayoutCache[Layout] = LayoutCache()
        self._under_seats = Rect(0, 0, 0, 0)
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

    def scroll(self, pointer: Pointer, notches: int) -> None:
        self.input.scroll(pointer, notches)

    # Drawing

    def draw(self, ui: Ui) -> None:
        table, context = self.table, self.table.context
        key = ui.size, ui.attention, context.chosen, context.hover, table.match.step
        is_mere_motion = ui.is_between_inputs and table.stage.moving
        draw_panels = partial(self._draw_panels, ui, context)
        layout = self._layout_cache.draw(ui, draw_panels, key, is_mere_motion)

        table.stage.camera.frame(layout.board)
        if ui.size != self._framed_for:
            self._framed_for = ui.size
            table.stage.camera.settle()
            table.scene.face_camera(table.stage.camera.orbit)
        self.draw_over_board(ui, layout.board, context)
        table.panels.draw_labels(ui, layout.board, context)
        for route in () if table.stage.animator.busy else table.guides:
            draw_guide(ui, table.scene, context, route)
        if self._is_curtained and (behind_curtain := table.session.behind_curtain):
            name = context.names(behind_curtain)
            prompt.draw_curtain(ui, layout.board, name, table.session.lift_curtain)
        self._draw_hover(ui, self.log.rect or layout.right, context)

    def _draw_panels(self, ui: Ui, context: SceneContext[Any]) -> Layout:
        layout = Layout.of(ui.screen)
        draw_toolbar(ui, layout, self.table, self.tools(), self.host)
        self.draw_under_board(ui, layout, context)
        self.table.panels.draw(ui, layout, context)
        self._seats.draw(ui, layout.left, context)
        seated = len(self.table.session.view.seats) * (self.table.panels.seat_height + theme.GAP)
        self._under_seats = layout.left.cut_top(seated, 0)[1]
        self.draw_right_column(ui, layout.right)
        return layout

    def draw_right_column(self, ui: Ui, room: Rect) -> None:
        self.log.draw(ui, room)

    def room_for_note(self, aside: Rect) -> Rect:
        """Where a card goes: the right column, or under the seats if that is too small."""
        is_cramped = aside.height < min(_ROOM_FOR_A_CARD, self._under_seats.height)
        return self._under_seats if is_cramped else aside

    def draw_over_board(self, ui: Ui, board: Rect, context: SceneContext[Any]) -> None:
        """Draw a mode's signs on the board. The game's own pop-ups go over them."""

    def draw_under_board(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        table, controller, outcome = self.table, self.controller, self.table.match.outcome
        if table.session.is_looking_back and not controller.complaint:
            rect = layout.under_board(PROMPT_HEIGHT)
            prompt.draw_review(ui, rect, table.session, controller.play_from_here)
        elif outcome and not table.stage.animator.busy:
            commands: dict[str, Command] = {
                "Rematch": lambda: self.host.play(rematch(table.match)),
                "Review": controller.open_review,
            }
            rect = layout.under_board(prompt.ENDING_HEIGHT)
            prompt.draw_ending(ui, rect, outcome, context.names, commands)
        else:
            prompt.draw_prompt(ui, layout.under_board(PROMPT_HEIGHT), controller, context)

    def _draw_hover(self, ui: Ui, aside: Rect, context: SceneContext[Any]) -> None:
        panels, cursor = self.table.panels, self.input
        art = cursor.carrying and panels.drag_image(cursor.carrying, context)
        if art and cursor.at:
            rect = Rect(round(cursor.at[0]) - 30, round(cursor.at[1]) - 54, 60, 60)
            ui.layer(rect).picture(rect, art, opacity=0.9)
        elif context.hover and (words := panels.describe(context.hover, context)):
            self._describe(ui, aside, context.hover, *words)

    def _describe(self, ui: Ui, aside: Rect, pick: Pick, name: str, sentence: str) -> None:
        """Describe what is hovered. Long text goes to the side, where it hides no marks."""
        table, spot = self.table, ui.spot(ui.attention.hovered)
        if spot and spot.key == ui.attention.used:
            return
        if sentence and table.scene.anchor(pick, table.context) is not None:
            height = note_height(name, sentence, aside.width - theme.GAP)
            note(ui, self.log.room_for_note(height) or aside.cut_top(height)[0], name, sentence)
        elif spot and pick in spot.stands_for:
            tooltip(ui, spot.rect, name, sentence)
        elif at := self.input.locate(ui, pick):
            under = next((it.rect for it in ui.spots_at(at) if pick in it.stands_for), None)
            tooltip(ui, under or Rect.around(at, 32), name, sentence)

    # Keys

    def keys(self) -> Sequence[Key]:
        table = self.table
        shortcuts = table.panels.shortcuts(table.context).items()
        return [
            *(Key((name,), "", partial(self.controller.choose, pick)) for name, pick in shortcuts),
            *under("Playing", self._playing_keys()),
            *under("Looking back", self._review_keys()),
            *self.looking_keys(),
        ]

    def looking_keys(self) -> list[Key]:
        """The keys that change the view, and never the game."""
        return [
            *under("In this game", self.table.panels.keys(self.table.context)),
            *under("The camera", camera_keys(self.table)),
            *(tool.key for tool in self.tools()),
            *(tool.key for tool in self.copying_tools()),
            Key(("f11",), "Photo mode", self.host.show_photo_mode),
            Key(("?",), "This list", self.host.show_keys),
        ]

    def tools(self) -> list[Tool]:
        host, match, session = self.host, self.table.match, self.table.session
        step = session.undo_target()
        undo = None if step is None else partial(self.controller.take_back_to, step)
        redo = match.redo if match.step < match.length else None
        show_rules = partial(host.show_rules, match.game)
        return [
            Tool("New", icons.NEW, Key(("ctrl+n",), "New game: the menu", host.show_menu)),
            Tool("Undo", icons.UNDO, Key(("ctrl+z",), "Undo", undo)),
            Tool("Redo", icons.REDO, Key(("ctrl+y", "ctrl+shift+z"), "Redo", redo)),
            Tool("Rules", icons.BOOK, Key(("f1",), "The rules", show_rules)),
            Tool("Save", icons.SAVE, Key(("ctrl+s",), "Save", host.ask_to_save)),
            Tool("Load", icons.FOLDER, Key(("ctrl+o",), "Load", host.ask_to_load)),
            Tool("Photo", icons.CAMERA, Key(("f12",), "Take a screenshot", host.take_screenshot)),
            Tool("Settings", icons.SLIDERS, Key(("f2",), "Settings", host.show_settings)),
        ]

    def copying_tools(self) -> list[Tool]:
        game, position = (partial(it, self.host.shell, self.table.match) for it in _COPIERS)
        return [
            Tool("Copy the game", icons.COPY, Key(("ctrl+c",), "Copy the game", game)),
            Tool(
                "Copy position", icons.COPY, Key(("ctrl+shift+c",), "Copy the position", position)
            ),
        ]

    def _playing_keys(self) -> list[Key]:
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

    def _review_keys(self) -> list[Key]:
        session, match = self.table.session, self.table.match
        return [
            Key(("page_up",), "Look a step back", partial(session.look_at, match.step - 1)),
            Key(("page_down",), "Look a step on", match.redo if session.is_looking_back else None),
            *Key.family(
                {"home": 0, "end": session.latest}, "The first or last step", session.look_at
            ),
        ]

    @property
    def _is_curtained(self) -> bool:
        return bool(self.table.session.behind_curtain) and not self.table.session.eyes

    def _open_action_entry(self) -> None:
        self.host.shell.push(ActionEntry(self.host.shell, self.controller), ActionEntry.FOCUS)
