"""The real window: it hands input to the shell, and draws only when something has changed."""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from panda3d.core import GraphicsWindow, WindowProperties

from viewer._app.app import App
from viewer._hud.geometry import Point, Size
from viewer._hud.ui import SMALLEST, Ui
from viewer._stage import engine
from viewer._stage.compositor import Compositor
from viewer._stage.stage import Stage

_FIRST_SIZE = (1280, 720)
_FRAME = 1 / 60
# After a second with nothing to draw, input is looked at less often, and all else less still.
_DOZE_AFTER, _IDLE_POLL, _IDLE_UPDATE = 1.0, 1 / 30, 0.2
# Some systems do not say when a window has been uncovered, so even a still one is redrawn at times.
_REPAINT = 4.0
_LONGEST_STEP = 0.1  # after a stall, an animation goes on from where it was

_BUTTONS = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
_NOTCHES = {"wheel_up": -1, "wheel_down": 1}
_MODIFIERS = ("shift", "control", "alt", "meta")


class Window:
    def __init__(self, begin: Callable[[App], object] | None) -> None:
        self._engine = engine.window(_FIRST_SIZE)
        window = self._engine.output
        assert isinstance(window, GraphicsWindow)
        self._window = window
        self._stage = Stage(self._engine)
        self._compositor = Compositor(self._stage)
        self._inputs: deque[Callable[[], None]] = deque()
        self._pointer: Point | None = None
        self._drawn: Ui | None = None
        self._drawn_at = self._updated_at = self._changed_at = time.perf_counter()
        self._title = ""
        self._is_open = True
        self.app = App(self._stage, self._size())
        self.app.start(begin)
        self._listen()

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        while self._is_open and not until():
            began = time.perf_counter()
            try:
                self.tick()
            except Exception as error:
                self._recover(error)
            pace = _IDLE_POLL if began - self._changed_at > _DOZE_AFTER else _FRAME
            if not self._inputs:
                time.sleep(max(0, began + pace - time.perf_counter()))
        self.app.close()

    def tick(self) -> bool:
        """Take input, let time pass, and draw if there is any need. Returns whether it drew."""
        shell, now = self.app.shell, time.perf_counter()
        is_dozing = now - self._changed_at > _DOZE_AFTER and now - self._updated_at < _IDLE_UPDATE
        shell.resize(self._size())
        if self._inputs or self._read_pointer() != self._pointer or not is_dozing:
            self._update(now - self._updated_at)
            self._updated_at = now

        ui = shell.ui
        if ui is not self._drawn or self._stage.changed:
            self._changed_at = now
        draws = self._changed_at == now or now - self._drawn_at > _REPAINT
        if draws:
            self._drawn, self._drawn_at = ui, now
            self._compositor.prepare(ui)
        else:
            self._compositor.rest()
        self._window.set_active(draws)
        self._engine.app.step()
        return draws

    def _update(self, seconds: float) -> None:
        shell, stage, pointer = self.app.shell, self._stage, self._read_pointer()
        if pointer != self._pointer:
            self._pointer = pointer
            shell.point(pointer)
        is_lively, stage.moving = stage.moving or bool(self._inputs), False
        while self._inputs:
            self._inputs.popleft()()
        shell.update(min(seconds, _LONGEST_STEP) if is_lively else seconds)
        if is_lively and not stage.moving:
            shell.point(pointer)  # something else may be under it now
            shell.update(0)
        self._retitle()

    def _recover(self, error: Exception) -> None:
        """Unless the menu itself fails, in which case there is nowhere to go back to."""
        had_table = self.app.table is not None or len(self.app.shell.screens) > 1
        self._inputs.clear()
        print(f"oddboard: {self.app.recover(error)}", file=sys.stderr)
        if not had_table:
            sys.exit(1)

    def _listen(self) -> None:
        app = self._engine.app
        app.ignore_all()  # Ursina's key names depend on the layout, and drop the modifiers
        app.accept("buttonDown", self._on_button)
        app.accept("buttonHold", self._on_button)
        app.accept("buttonUp", self._on_button_up)
        app.accept("keystroke", self._on_character)
        app.accept("window-event", self._on_window_event)
        app.accept("close-request", self._leave)
        self._window.set_close_request_event("close-request")

    def _on_button(self, event: str) -> None:
        shell, (modifiers, name) = self.app.shell, _split(event)
        if name in _BUTTONS:
            self._inputs.append(partial(shell.press, _BUTTONS[name]))
        elif name in _NOTCHES:
            self._inputs.append(partial(shell.scroll, _NOTCHES[name]))
        elif key := key_name(modifiers, name):
            self._inputs.append(self._leave if key == "ctrl+q" else partial(shell.key, key))

    def _on_button_up(self, event: str) -> None:
        if button := _BUTTONS.get(_split(event)[1]):
            self._inputs.append(partial(self.app.shell.release, button))

    def _on_character(self, character: str) -> None:
        if character.isprintable():
            self._inputs.append(partial(self.app.shell.key, character))

    def _on_window_event(self, window: object) -> None:
        if window == self._window:
            self._drawn = None
            if not self._window.get_properties().get_open():
                self._close()

    def _leave(self) -> None:
        self.app.shell.leave(self._close)

    def _close(self) -> None:
        self._is_open = False

    def _size(self) -> Size:
        width, height = self._window.get_size()
        return max(width, SMALLEST[0] // 4), max(height, SMALLEST[1] // 4)

    def _read_pointer(self) -> Point | None:
        pointer = self._window.get_pointer(0)
        return (pointer.x, pointer.y) if pointer.in_window else None

    def _retitle(self) -> None:
        if self._title != self.app.title:
            self._title = self.app.title
            self._window.request_properties(WindowProperties(title=self._title))


def key_name(modifiers: set[str], name: str) -> str | None:
    """Our name for a key; None for one that types a character, which arrives as that instead."""
    ctrl = bool(modifiers & {"control", "meta"}) and "alt" not in modifiers
    if name.endswith(_MODIFIERS) or ((len(name) == 1 or name == "space") and not ctrl):
        return None
    return "ctrl+" * ctrl + "shift+" * ("shift" in modifiers) + name.removeprefix("arrow_")


def _split(event: str) -> tuple[set[str], str]:
    modifiers: set[str] = set()
    while (modifier := event.partition("-")[0]) in _MODIFIERS and modifier != event:
        modifiers.add(modifier)
        event = event.removeprefix(f"{modifier}-")
    return modifiers, event
