"""The real window: it hands input to the shell, and draws only when something has changed."""

import sys
import time
from collections.abc import Callable

from panda3d.core import GraphicsWindow, WindowProperties

from viewer.app.app import App
from viewer.app.buttons import Clicked, Scrolled, Typed
from viewer.app.devices import Devices, Input, Pointed
from viewer.app.placement import Placement
from viewer.render import disk_cache, engine
from viewer.render.compositor import Compositor
from viewer.render.stage import Stage
from viewer.storage import paths
from viewer.storage.preferences import Preferences
from viewer.ui import Size, Ui
from viewer.ui.frame import SMALLEST

FRAME = 1 / 60
GLANCE = 1 / 250  # how often input is polled just after a change, when a click is likely
# After a second with nothing to draw, everything but input is updated less often.
_DOZE_AFTER, _IDLE_UPDATE = 1.0, 0.2
_SLEEP_AFTER, _SLEEPING_GLANCE = 2.0, 1 / 20  # and input too, once there is none
# Some systems do not say when a window has been uncovered, so even a still one is redrawn at times:
# soon if it is being pointed at, and seldom if not.
_REPAINT, _SLEEPING_REPAINT = 4.0, 20.0
_LONGEST_STEP = 0.1  # after a stall, an animation goes on from where it was


class Window:
    def __init__(self, begin: Callable[[App], object] | None) -> None:
        disk_cache.use(paths.generated_folder())
        self._engine = engine.window(Preferences().window)
        window = self._engine.output
        assert isinstance(window, GraphicsWindow)
        self._window = window
        self._stage = Stage(self._engine)
        self._compositor = Compositor(self._stage)
        self._devices = Devices(window)
        self._drawn: Ui | None = None
        self._drawn_at = self._updated_at = self._changed_at = time.perf_counter()
        self._input_at = self._changed_at
        self._title = ""
        self.app = App(self._stage, self._size())
        self.app.shell.follow_display(window.get_pipe().get_display_zoom())
        self.app.start(begin)
        self._placement = Placement(window, self.app)
        self._listen()

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        while not self.app.has_quit and not until():
            began, period = time.perf_counter(), FRAME
            try:
                if not self.tick() and began - self._changed_at < _DOZE_AFTER:
                    period = GLANCE
                elif began - max(self._changed_at, self._input_at) > _SLEEP_AFTER:
                    period = _SLEEPING_GLANCE
            except Exception as error:
                self._recover(error)
            time.sleep(max(0, began + period - time.perf_counter()))
        self._placement.remember()

    def tick(self) -> bool:
        """Take input, let time pass, and draw if there is any need. Returns whether it drew."""
        shell, inputs, now = self.app.shell, self._devices.read(), time.perf_counter()
        self._placement.update(now)
        if inputs:
            self._input_at = now
        is_dozing = now - self._changed_at > _DOZE_AFTER and now - self._updated_at < _IDLE_UPDATE
        if is_dozing and not inputs and self._size() == shell.size:
            return False
        shell.resize(self._size())
        self._update(inputs, now - self._updated_at)
        self._updated_at = now

        ui = shell.ui
        is_new = ui is not self._drawn or self._stage.changed
        if is_new:
            self._changed_at = now
        pause = self._compositor.pause
        polishes = pause is not None and now - self._drawn_at > pause
        is_stale = now - self._drawn_at > (_REPAINT if inputs else _SLEEPING_REPAINT)
        draws = is_new or polishes or is_stale
        if draws:
            self._compositor.prepare(ui, is_hurried=is_new)
        self._engine.app.step()
        self._compositor.rest()
        if draws:
            self._drawn, self._drawn_at = ui, time.perf_counter()
        return draws

    def _update(self, inputs: list[Input], seconds: float) -> None:
        shell, stage = self.app.shell, self._stage
        is_lively = stage.moving or any(not isinstance(it, Pointed) for it in inputs)
        stage.begin_frame()
        for each in inputs:
            self._take(each)
        self.app.update(min(seconds, _LONGEST_STEP) if is_lively else seconds)
        if is_lively and not stage.moving:
            shell.point(self._devices.pointer)  # something else may be under it now
            shell.update(0)
        self._retitle()

    def _take(self, given: Input) -> None:
        shell = self.app.shell
        match given:
            case Pointed(pixel):
                shell.point(pixel)
            case Clicked(button, is_down):
                (shell.press if is_down else shell.release)(button)
            case Scrolled(notches):
                shell.scroll(notches)
            case Typed(key, stand_in):
                shell.key(key, stand_in)

    def _recover(self, error: Exception) -> None:
        """Go back to the menu after an error. If the menu itself failed, give up."""
        had_table = self.app.table is not None or len(self.app.shell.screens) > 1
        print(f"oddboard: {self.app.recover(error)}", file=sys.stderr)
        if not had_table:
            sys.exit(1)

    def _listen(self) -> None:
        app = self._engine.app
        app.ignore_all()
        app.accept("window-event", self._on_window_event)
        app.accept("close-request", self.app.quit)
        self._window.set_close_request_event("close-request")

    def _on_window_event(self, window: object) -> None:
        if window == self._window:
            self._stage.request_render()
            if not self._window.get_properties().get_open():
                self.app.quit_now()

    def _size(self) -> Size:
        width, height = self._window.get_size()
        return max(width, SMALLEST[0] // 4), max(height, SMALLEST[1] // 4)

    def _retitle(self) -> None:
        if self._title != self.app.title:
            self._title = self.app.title
            self._window.request_properties(WindowProperties(title=self._title))
