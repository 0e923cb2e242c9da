"""The map editor as a screen: its layout, its keys, and its files."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from rules.core import BadSetup
from rules.core.text import capital
from rules.formats.files import make_folder_if_possible
from rules.games.gathering.maps.comments import NO_COMMENTS
from rules.games.gathering.maps.dungeon import most_players
from rules.games.gathering.maps.files import SUFFIX, LoadedMap, load_map, save_drawing
from rules.games.gathering.maps.random_dungeon import SEEDS, random_dungeon
from viewer.games.gathering.editor import panels
from viewer.games.gathering.editor.draft import MapDraft
from viewer.games.gathering.editor.pen import MapPen
from viewer.games.gathering.editor.tools import TOOLS, WIDTHS
from viewer.table.camera_keys import arrows
from viewer.table.layout import BAR_HEIGHT
from viewer.table.option_page import MenuContext
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Panel, Pointer, Rect, Screen, Ui, icons, key_label, theme
from viewer.ui.button_bar import BarButton, draw_bar
from viewer.ui.file_picker import FilePicker
from viewer.ui.unsaved import Unsaved, ask_before_dropping
from viewer.ui.widgets import button, button_width

_COLUMN = (288, 720)  # it is less tall in a small window
_PAN_STEP = 90
_FIT: icons.Icon = (
    ((3, 9), (3, 4), (9, 4)), ((15, 4), (21, 4), (21, 9)),
    ((3, 15), (3, 20), (9, 20)), ((15, 20), (21, 20), (21, 15)),
)  # fmt: skip
_UNTITLED = "New map"


class Editor(Screen):
    gestures = (
        ("Click, or drag", "Use the tool"),
        ("Right-drag", "Erase"),
        ("Shift-drag", "Pan; so does a middle-drag"),
        ("Wheel", "Zoom"),
    )

    def __init__(
        self,
        menu: MenuContext,
        folder: Path,
        opened: LoadedMap | None,
        on_save: Callable[[Path], object],
    ) -> None:
        self._menu = menu
        self._shell = menu.shell
        self._folder = folder
        self._on_save = on_save
        self.pen = MapPen(MapDraft())
        self._open(opened)

    @property
    def is_unsaved(self) -> bool:
        return self.pen.draft.dungeon != self._saved

    # Input

    def hover(self, pointer: Pointer | None) -> bool:
        self.pen.lift()  # a dialog may have cut a drag short
        return self.pen.hover(pointer)

    def press(self, pointer: Pointer, button: str) -> None:
        self.pen.press(pointer, button)

    def drag(self, pointer: Pointer) -> None:
        self.pen.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.pen.lift()

    def scroll(self, pointer: Pointer, notches: int) -> None:
        self.pen.sheet.zoom(-notches, pointer.at)
        self.pen.hover(pointer)

    def keys(self) -> Sequence[Key]:
        pen = self.pen
        pans = {key: (-x * _PAN_STEP, -y * _PAN_STEP) for key, (x, y) in arrows("ctrl+").items()}
        steps = {key: (x, -y) for key, (x, y) in arrows().items()}  # north is up the screen
        slides = {f"shift+{key}": step for key, step in steps.items()}
        return [
            *(Key((tool.key,), f"{tool.label} tool", partial(pen.take, tool)) for tool in TOOLS),
            *Key.family({str(w): w for w in WIDTHS}, "The brush’s width", pen.widen),
            Key(("m",), "The next symmetry", pen.next_symmetry),
            Key(("ctrl+r",), "A random dungeon", self._roll),
            *Key.family(steps, "Move the cursor", pen.step),
            Key(("space",), "Use the tool at the cursor", pen.dab),
            *Key.family(pans, "Move the view", pen.sheet.pan),
            Key(("+", "="), "Zoom in or out", partial(pen.sheet.zoom, 1)),
            Key(("-",), "Zoom in or out", partial(pen.sheet.zoom, -1)),
            *Key.family(slides, "Slide the map across the sheet", pen.slide),
            *(tool.key for tool in self._commands()),
            Key(("enter",), "Play on this map", self._play),
            Key(("?",), "This list", self._menu.show_keys),
        ]

    def _commands(self) -> list[Tool]:
        pen, history = self.pen, self.pen.history
        undo = partial(pen.step_history, -1) if history.can_undo else None
        redo = partial(pen.step_history, 1) if history.can_redo else None
        back = partial(self.leave, self._shell.pop)
        new = partial(self.leave, partial(self._open, None))
        fit = partial(pen.sheet.fit, pen.draft.floor)
        return [
            Tool("Menu", icons.LEFT, Key(("escape",), "Back to the menu", back)),
            Tool("Undo", icons.UNDO, Key(("ctrl+z",), "Undo", undo)),
            Tool("Redo", icons.REDO, Key(("ctrl+y", "ctrl+shift+z"), "Redo", redo)),
            Tool("Fit", _FIT, Key(("f",), "Show the whole map", fit)),
            Tool("New", icons.NEW, Key(("ctrl+n",), "A new map", new)),
            Tool("Load", icons.FOLDER, Key(("ctrl+o",), "Load a map", self._ask_to_load)),
            Tool("Save", icons.SAVE, Key(("ctrl+s",), "Save", self._save)),
            Tool(
                "Save as", icons.FILE, Key(("ctrl+shift+s",), "Save elsewhere", self._ask_to_save)
            ),
        ]

    # Drawing

    def draw(self, ui: Ui) -> None:
        column, room = ui.screen.inset(theme.PAD).cut_left(_COLUMN[0], theme.PAD)
        prompt, room = room.cut_bottom(BAR_HEIGHT)
        ui.ground()
        self.pen.sheet.draw(ui, room.cut_top(BAR_HEIGHT)[1], self.pen.draft)
        self.pen.draw_cursor(ui)
        panels.draw_prompt(ui, prompt, self.pen)
        buttons = [BarButton(it.label, it.icon, it.key.command, it.tip) for it in self._commands()]
        draw_bar(ui, room, buttons)
        column = column._replace(height=min(column.height, _COLUMN[1]))
        self._draw_column(ui.panel(column), column.inset(theme.PAD))

    def _draw_column(self, panel: Panel, rect: Rect) -> None:
        head, rect = rect.cut_top(28, theme.PAD)
        corner, head = head.cut_right(28)
        roll, head = head.cut_right(button_width("Random"))
        panel.text(head.moved(2, 0), "Map editor", theme.HEADING)
        tip = f"A random dungeon ({key_label('ctrl+r')})"
        tip += f"\nFor the menu’s {self._menu.players()} players."
        button(panel, roll, "Random", self._roll, tip=tip)
        button(panel, corner, "?", self._menu.show_keys, tip="The keys (?)")
        tools, rect = rect.cut_top(panels.TOOLS_HEIGHT, theme.PAD)
        panels.draw_tools(panel, tools, self.pen)
        foot, rect = rect.cut_bottom(40, theme.PAD)
        panels.draw_verdict(panel.ui.layer(rect), rect, self.pen, self._name, self.is_unsaved)
        faults = self.pen.draft.faults
        tip = capital(faults[0].reason) if faults else "With the menu’s seats and options (Enter)"
        play = None if faults else self._play
        button(panel, foot, "Play on this map", play, primary=True, tip=tip, key="Play")

    def _roll(self) -> None:
        self.pen.replace(random_dungeon(self._menu.players(), secrets.randbelow(SEEDS)))

    # Leaving

    def leave(self, go_on: Command) -> None:
        """Ask about unsaved work, before leaving or replacing the drawing."""
        self.pen.lift()
        work = Unsaved("map", self._save) if self.is_unsaved else None
        ask_before_dropping(self._shell, self, work, go_on)

    def _play(self) -> None:
        draft, menu = self.pen.draft, self._menu
        if draft.faults:
            raise BadSetup(draft.faults[0].reason)

        def play() -> None:
            menu.seat(min(menu.players(), most_players(draft.dungeon)))
            menu.play(str(draft.dungeon))

        self.leave(play)

    # Files

    def _open(self, opened: LoadedMap | None) -> None:
        self.pen.begin(MapDraft.of(opened.drawing) if opened else MapDraft())
        self._name, self._path = (opened.title, opened.path) if opened else (_UNTITLED, None)
        self._comments = opened.comments if opened else NO_COMMENTS
        self._saved = self.pen.draft.dungeon

    def _ask_to_load(self) -> None:
        self.leave(partial(self._pick, "Load a map", lambda path: self._open(load_map(path))))

    def _save(self, then: Command = lambda: None) -> None:
        if self._path:
            self._write(then, self._path)
        else:
            self._ask_to_save(then)

    def _ask_to_save(self, then: Command = lambda: None) -> None:
        self._pick("Save the map", partial(self._write, then), self._name)

    def _write(self, then: Command, path: Path) -> None:
        draft = self.pen.draft
        drawing = draft.dungeon
        save_drawing(drawing, path, self._comments.moved_north(draft.opened_at - draft.corner.y))
        self._name, self._path, self._saved = path.stem, path, drawing
        self._shell.uncover(self)
        self._shell.notify(f"Saved as {path}")
        self._on_save(path)
        then()

    def _pick(self, title: str, use: Callable[[Path], object], name: str | None = None) -> None:
        self.pen.lift()
        self._shell.uncover(self)
        make_folder_if_possible(self._folder)
        folder = self._path.parent if self._path else self._folder
        self._shell.push(FilePicker(self._shell, title, folder, (SUFFIX,), use, name))
