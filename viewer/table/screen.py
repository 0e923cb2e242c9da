"""The table as a screen: what is drawn round the board, and which keys do what."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from rules.core.game import Pick
from rules.core.seating import rematch
from viewer.table import prompt
from viewer.table.action_entry import CommandLine
from viewer.table.annotations import draw_guide
from viewer.table.camera_keys import arrows, camera_keys
from viewer.table.host import Host
from viewer.table.input import Pointing
from viewer.table.layout import PROMPT_HEIGHT, Layout
from viewer.table.layout_cache import Steady
from viewer.table.log import Log
from viewer.table.scene import Moment
from viewer.table.seat_panels import Seats
from viewer.table.table import Table
from viewer.table.toolbar import Tool, draw_toolbar
from viewer.ui import icons, theme
from viewer.ui.dialog import Question
from viewer.ui.frame import Command, Ui
from viewer.ui.geometry import Rect, Size
from viewer.ui.screen import Key, Pointer, Screen, under
from viewer.ui.widgets import note, note_height, tooltip

_ROOM_FOR_A_CARD = 170


class TableScreen(Screen):
    """Other ways of sitting at a table override `tools`, `draw_strip` and `draw_aside`."""

    gestures: ClassVar[Sequence[tuple[str, str]]] = (
        ("Click, or drag", "Pick a piece and its place"),
        ("Right-drag", "Orbit; so does a drag on nothing"),
        ("Wheel", "Zoom"),
        ("Middle-drag", "Pan, when zoomed in"),
    )

    def __init__(self, host: Host, table: Table) -> None:
        self.table = table
        self.pointing = Pointing(table)
        self.host = host
        self._seats = Seats(host.shell, table)
        self.log = Log(table.sitting)
        self._panels: Steady[Layout] = Steady()
        self._under_seats = Rect(0, 0, 0, 0)
        self._framed_for: Size | None = None

    def close(self) -> None:
        self.table.close()

    def update(self, seconds: float) -> bool:
        changed = self.table.update(seconds)
        if not self.table.sitting.is_replay:
            self._seats.greet()
        return changed or self._panels.reuses > 0

    def hover(self, pointer: Pointer | None) -> bool:
        return self.pointing.hover(pointer)

    def press(self, pointer: Pointer, button: str) -> None:
        self.pointing.press(pointer, button)

    def drag(self, pointer: Pointer) -> None:
        self.pointing.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.pointing.release(pointer)

    def scroll(self, pointer: Pointer, notches: int) -> None:
        self.pointing.scroll(pointer, notches)

    # Drawing

    def draw(self, ui: Ui) -> None:
        table, moment = self.table, self.table.moment
        key = ui.size, ui.attention, moment.chosen, moment.hover, table.match.step
        is_mere_motion = ui.is_between_inputs and table.stage.moving
        layout = self._panels.draw(ui, partial(self._draw_panels, ui, moment), key, is_mere_motion)

        table.stage.camera.frame(layout.board)
        if ui.size != self._framed_for:
            self._framed_for = ui.size
            table.stage.camera.settle()
            table.scene.face(table.stage.camera.orbit)
        self.draw_over_board(ui, layout.board, moment)
        table.scene.annotate(ui, layout.board, moment)
        for route in () if table.stage.animator.busy else table.guides:
            draw_guide(ui, table.scene, moment, route)
        if self._is_curtained and (awaited := table.sitting.awaited):
            prompt.draw_curtain(ui, layout.board, moment.names(awaited), self._lift_curtain)
        self._draw_hover(ui, self.log.rect or layout.right, moment)

    def _draw_panels(self, ui: Ui, moment: Moment[Any]) -> Layout:
        layout = Layout.of(ui.screen)
        draw_toolbar(ui, layout, self.table, self.tools(), self.host)
        self.draw_strip(ui, layout, moment)
        self.table.scene.draw(ui, layout, moment)
        self._seats.draw(ui, layout.left, moment)
        seated = len(self.table.sitting.view.seats) * (self.table.scene.seat_height + theme.GAP)
        self._under_seats = layout.left.cut_top(seated, 0)[1]
        self.draw_aside(ui, layout.right)
        return layout

    def draw_aside(self, ui: Ui, room: Rect) -> None:
        self.log.draw(ui, room)

    def room_for_card(self, aside: Rect) -> Rect:
        """The aside; or, where a scene has left little of that, what is free under the seats."""
        is_cramped = aside.height < min(_ROOM_FOR_A_CARD, self._under_seats.height)
        return self._under_seats if is_cramped else aside

    def draw_over_board(self, ui: Ui, board: Rect, moment: Moment[Any]) -> None:
        """Signs tied to places in the world. The scene's own pop-ups go over them."""

    def draw_strip(self, ui: Ui, layout: Layout, moment: Moment[Any]) -> None:
        table, outcome = self.table, self.table.match.outcome
        if table.sitting.reviewing and not table.complaint:
            rect = layout.under_board(PROMPT_HEIGHT)
            prompt.draw_review(ui, rect, table, table.match.redo, self.play_from_here)
        elif outcome and not table.stage.animator.busy:
            commands: dict[str, Command] = {
                "Rematch": lambda: self.host.play(rematch(table.match)),
                "Review": self.review,
            }
            rect = layout.under_board(prompt.ENDING_HEIGHT)
            prompt.draw_ending(ui, rect, outcome, moment.names, commands)
        else:
            prompt.draw_prompt(ui, layout.under_board(PROMPT_HEIGHT), table, moment)

    def _draw_hover(self, ui: Ui, aside: Rect, moment: Moment[Any]) -> None:
        scene, pointing = self.table.scene, self.pointing
        art = pointing.carrying and scene.carried(pointing.carrying, moment)
        if art and pointing.at:
            rect = Rect(round(pointing.at[0]) - 30, round(pointing.at[1]) - 54, 60, 60)
            ui.layer(rect).picture(rect, art, opacity=0.9)
        elif moment.hover and (words := scene.describe(moment.hover, moment)):
            self._describe(ui, aside, moment.hover, *words)

    def _describe(self, ui: Ui, aside: Rect, pick: Pick, name: str, sentence: str) -> None:
        """A sentence about something on the board goes aside, where it hides none of its reach."""
        table, spot = self.table, ui.spot(ui.attention.hovered)
        if spot and spot.key == ui.attention.used:
            return
        if sentence and table.scene.anchor(pick, table.moment) is not None:
            height = note_height(name, sentence, aside.width - theme.GAP)
            note(ui, self.log.room_for_note(height) or aside.cut_top(height)[0], name, sentence)
        elif spot and pick in spot.stands_for:
            tooltip(ui, spot.rect, name, sentence)
        elif at := self.pointing.locate(ui, pick):
            under = next((it.rect for it in ui.spots_at(at) if pick in it.stands_for), None)
            tooltip(ui, under or Rect.around(at, 32), name, sentence)

    # Keys

    def keys(self) -> Sequence[Key]:
        table = self.table
        shortcuts = table.scene.shortcuts(table.moment).items()
        return [
            *(Key((name,), "", partial(table.choose, pick)) for name, pick in shortcuts),
            *under("Playing", self._playing_keys()),
            *under("Looking back", self._review_keys()),
            *self.looking_keys(),
        ]

    def looking_keys(self) -> list[Key]:
        """Those that play no part in the game."""
        return [
            *under("In this game", self.table.scene.keys()),
            *under("The camera", camera_keys(self.table)),
            *(tool.key for tool in self.tools()),
            Key(("f11",), "Photo mode", self.host.show_photo_mode),
            Key(("?",), "This list", self.host.show_keys),
        ]

    def tools(self) -> list[Tool]:
        host, match, sitting = self.host, self.table.match, self.table.sitting
        step = sitting.undo_step()
        undo = None if step is None else partial(self._take_back_to, step)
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

    def _playing_keys(self) -> list[Key]:
        pointing, shell, table = self.pointing, self.host.shell, self.table
        if table.match.outcome or table.sitting.reviewing:
            return []  # with nothing to pick, these keys go to the buttons
        confirm = self._lift_curtain if self._is_curtained else pointing.confirm
        return [
            *Key.family(arrows(), "Move the cursor", lambda way: pointing.nudge(shell.ui, *way)),
            *Key.family({"tab": 1, "shift+tab": -1}, "Next or previous choice", pointing.cycle),
            Key(("enter", "space"), "Pick what the cursor is on", confirm),
            Key(("escape",), "Take one pick back", table.back),
            Key(("h",), "A hint", table.ask_for_hint),
            Key(("/",), "Type an action", self._open_command_line),
        ]

    def _review_keys(self) -> list[Key]:
        sitting, match = self.table.sitting, self.table.match
        return [
            Key(("page_up",), "Look a step back", partial(sitting.review, match.step - 1)),
            Key(("page_down",), "Look a step on", match.redo if sitting.reviewing else None),
            *Key.family(
                {"home": 0, "end": sitting.played}, "The first or last step", sitting.review
            ),
        ]

    # Commands

    def review(self) -> None:
        self.table.sitting.review(0)

    def play_from_here(self) -> None:
        self._take_back_to(self.table.match.step)

    @property
    def _is_curtained(self) -> bool:
        return bool(self.table.sitting.awaited) and not self.table.sitting.eyes

    def _lift_curtain(self) -> None:
        self.table.sitting.lift_curtain()
        self.table.refresh()

    def _open_command_line(self) -> None:
        self.host.shell.push(CommandLine(self.host.shell, self.table), CommandLine.FOCUS)

    def _take_back_to(self, step: int) -> None:
        sitting, shell = self.table.sitting, self.host.shell
        if not sitting.has_seen_secrets_since(step):
            sitting.take_back_to(step)
            return
        warning = (
            "A card that was dealt has been seen. After going back, the same card will come again."
        )
        answers: dict[str, Command] = {"Go back anyway": partial(sitting.take_back_to, step)}
        shell.push(Question(shell, "Undo past a deal?", warning, answers))
