"""The mouse and the keyboard, read straight from the window.

The engine's own events come a frame late, and Ursina's drop the modifiers.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from panda3d.core import ButtonEvent, GraphicsWindow

from viewer.app.buttons import Buttons, Clicked, Scrolled, Typed, in_keystrokes, is_click
from viewer.ui import Point


class Pointed(NamedTuple):
    pixel: Point | None  # None outside the window


Input: TypeAlias = Pointed | Clicked | Scrolled | Typed


class Devices:
    def __init__(self, window: GraphicsWindow) -> None:
        self.pointer: Point | None = None
        self._window = window
        self._device = window.get_input_device(0)
        self._device.enable_pointer_events()
        self._reported: Point | None = None
        self._buttons = Buttons()

    def read(self) -> list[Input]:
        """The input since the last call, in order. Call it only while the compositor is at rest."""
        self._window.get_engine().render_frame()  # only this collects the system's events
        owner = self._device.get_button_events()  # the events last only as long as it does
        events = list(owner.events)
        clicks = sum(map(is_click, events))
        places = self._standstills()
        now = self._window.get_pointer(0)
        self._device.get_pointer_events()  # asking adds a report, which would pass for a click's
        latest = (now.x, now.y) if now.in_window else None
        places_in_turn = iter(places if len(places) == clicks else [latest] * clicks)

        self._buttons.begin_frame(time.perf_counter())
        inputs: list[Input] = []
        for event in in_keystrokes(events):
            if isinstance(event, ButtonEvent) and is_click(event):
                inputs += self._point(next(places_in_turn))
            elif not clicks:
                inputs += self._point(latest)
            inputs += self._buttons.translate(event)
        return [*inputs, *self._point(latest)]

    def _standstills(self) -> list[Point]:
        """Where the pointer was at each click, though it may have moved on during a slow frame.

        A button's event has no position, but X11 reports the pointer's again along with it.
        """
        trail = self._device.get_pointer_events()
        places: list[Point] = []
        for index in range(trail.get_num_events()):
            place = trail.get_xpos(index), trail.get_ypos(index)
            if place == self._reported:
                places.append(place)
            self._reported = place
        return places

    def _point(self, pixel: Point | None) -> Iterator[Input]:
        if pixel != self.pointer:
            self.pointer = pixel
            yield Pointed(pixel)
