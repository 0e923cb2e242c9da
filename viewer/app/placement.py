"""Keeping the window's size and full screen in step with the preferences, in both directions."""

import contextlib
import math
from dataclasses import replace

from panda3d.core import GraphicsWindow, WindowProperties

from rules.core import BadFile
from viewer.table.host import Host
from viewer.ui import Size
from viewer.ui.frame import SMALLEST

SETTLING = 0.6  # seconds. A size is stored only once the user has stopped dragging.
_MOST_OF_DISPLAY = 0.85  # leaves room for a title bar and a task bar


def fitted(size: Size, display: Size) -> Size:
    """A stored size, made one that can be read and that the display holds, if its size is known."""
    width, height = (
        min(max(length, least // 2), most or 2 * least)
        for length, least, most in zip(size, SMALLEST, display, strict=True)
    )
    return width, height


def zoomed(size: Size, zoom: float, display: Size) -> Size:
    """A stored size in a sharp display's pixels. It grows only as far as it has room."""
    width, height = fitted(size, display)
    room = _MOST_OF_DISPLAY * min(display[0] / width, display[1] / height)
    factor = min(zoom, max(room, 1))
    return round(width * factor), round(height * factor)


class Placement:
    def __init__(self, window: GraphicsWindow, host: Host) -> None:
        self._window = window
        self._host = host
        pipe = window.get_pipe()
        self._display = pipe.get_display_width(), pipe.get_display_height()
        self._is_full = False  # as last asked of the system, or stored from it
        self._settles_at = math.inf
        window.get_engine().open_windows()  # this carries out the requests made so far
        properties = window.get_properties()
        self._centre = self._centre_of(properties)  # once: later, X11 misreports the origin
        self._seen = False, self._size_of(properties)
        if self._seen[1] != self._windowed_size():
            self._ask(is_full=False)
            window.get_engine().open_windows()

    def update(self, now: float) -> None:
        properties = self._window.get_properties()
        if not properties.get_open() or properties.get_minimized():
            return
        seen = properties.get_fullscreen(), self._size_of(properties)
        if (wanted := self._host.preferences.full_screen) != self._is_full:
            if wanted:
                self.remember()
            self._ask(wanted)
            self._settles_at = math.inf
        elif seen != self._seen:
            self._seen, self._settles_at = seen, now + SETTLING
        elif now >= self._settles_at:
            self.remember()

    def remember(self) -> None:
        """Store what has become of the window. The system too can end or begin full screen."""
        if self._settles_at == math.inf:
            return
        self._settles_at, (is_full, size), now = math.inf, self._seen, self._host.preferences
        new, zoom = now, self._host.shell.zoom
        if not is_full and size != self._windowed_size():
            new = replace(now, window=(round(size[0] / zoom), round(size[1] / zoom)))
        if now.full_screen == self._is_full:  # or else the user's wish has yet to be carried out
            new, self._is_full = replace(new, full_screen=is_full), is_full
        if new != now:
            with contextlib.suppress(BadFile):  # the user did not ask for this to be stored
                self._host.prefer(new)

    def _ask(self, is_full: bool) -> None:
        self._is_full = is_full
        # At the display's own size, full screen changes no resolution.
        size = fitted(self._display, self._display) if is_full else self._windowed_size()
        request = WindowProperties(fullscreen=is_full, size=size)
        if not is_full:
            (x, y), (width, height) = self._centre, size
            request.set_origin(max(0, x - width // 2), max(0, y - height // 2))
        self._window.request_properties(request)

    def _windowed_size(self) -> Size:
        return zoomed(self._host.preferences.window, self._host.shell.zoom, self._display)

    @staticmethod
    def _size_of(properties: WindowProperties) -> Size:
        return properties.get_x_size(), properties.get_y_size()

    def _centre_of(self, properties: WindowProperties) -> Size:
        if not properties.has_origin():
            return self._display[0] // 2, self._display[1] // 2
        (x, y), (width, height) = properties.get_origin(), self._size_of(properties)
        return x + width // 2, y + height // 2
