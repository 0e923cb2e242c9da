"""The mouse and the keyboard, read straight from the window.

The engine's own events come a frame late, and Ursina's drop the modifiers.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from panda3d.core import ButtonEvent, GraphicsWindow

from viewer.ui import Point

_BUTTONS = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
_NOTCHES = {"wheel_up": -1, "wheel_down": 1}
_MODIFIERS = ("shift", "control", "alt", "meta")
_DOWN_OR_UP = (ButtonEvent.T_down, ButtonEvent.T_up)


class Pointed(NamedTuple):
    pixel: Point | None  # None outside the window


class Clicked(NamedTuple):
    button: str  # such as "left" or, as it goes down with Shift held, "shift+left"
    is_down: bool


class Scrolled(NamedTuple):
    notches: int


class Typed(NamedTuple):
    key: str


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
        clicks = sum(map(_is_click, events))
        places = self._standstills()
        now = self._window.get_pointer(0)
        self._device.get_pointer_events()  # asking adds a report, which would pass for a click's
        latest = (now.x, now.y) if now.in_window else None
        places_in_turn = iter(places if len(places) == clicks else [latest] * clicks)

        inputs: list[Input] = []
        for event in events:
            if _is_click(event):
                inputs += self._point(next(places_in_turn))
            elif not clicks:
                inputs += self._point(latest)
            inputs += self._buttons.translate(event)
        return [*inputs, *self._point(latest)]

    def _standstills(self) -> list[Point]:
        """Where the pointer was at each click, though it may have moved on during a slow frame.

        A button's event has no position, but the pointer's is reported again along with it.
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


class Buttons:
    """Turns the window's button events into input, minding which modifiers are held."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._has_latin_name = False  # whether the key that has just gone down came with one

    def translate(self, event: ButtonEvent) -> Iterator[Input]:
        name, kind = event.button.name, event.type
        if kind == ButtonEvent.T_keystroke:
            # On macOS, Control with a letter also types the letter.
            if chr(event.keycode).isprintable() and not _is_ctrl(self._held):
                yield Typed(chr(event.keycode))
        elif name in _BUTTONS and kind in _DOWN_OR_UP:
            is_down = kind == ButtonEvent.T_down
            is_shifted = is_down and "shift" in self._held
            yield Clicked("shift+" * is_shifted + _BUTTONS[name], is_down)
        elif kind == ButtonEvent.T_up:
            self._held.discard(name)
        elif name in _MODIFIERS and kind in (ButtonEvent.T_down, ButtonEvent.T_resume_down):
            self._held.add(name)
        elif name in _NOTCHES and kind == ButtonEvent.T_down:
            yield Scrolled(_NOTCHES[name])
        elif (pressed := self._pressed(name, kind)) and (key := key_name(self._held, pressed)):
            yield Typed(key)

    def _pressed(self, name: str, kind: int) -> str | None:
        """The key's name in the user's layout or, where that is not Latin, on an American one.

        So Ctrl+V pastes under a Russian layout. A key's raw event comes just after its own.
        """
        if kind in (ButtonEvent.T_down, ButtonEvent.T_repeat):
            self._has_latin_name = name.isascii()
            return name if self._has_latin_name else None
        was_named, self._has_latin_name = self._has_latin_name, False
        is_raw_letter = kind == ButtonEvent.T_raw_down and len(name) == 1
        return name if is_raw_letter and not was_named else None


def key_name(modifiers: set[str], name: str) -> str | None:
    """Our name for a key; None for a key that types a character, which arrives separately."""
    ctrl = _is_ctrl(modifiers)
    if name.endswith(_MODIFIERS) or ((len(name) == 1 or name == "space") and not ctrl):
        return None
    return "ctrl+" * ctrl + "shift+" * ("shift" in modifiers) + name.removeprefix("arrow_")


def _is_ctrl(modifiers: set[str]) -> bool:
    """Command counts as Control. Control with Alt is AltGr, which types a character."""
    return bool(modifiers & {"control", "meta"}) and "alt" not in modifiers


def _is_click(event: ButtonEvent) -> bool:
    return event.type in _DOWN_OR_UP and event.button.name.startswith(("mouse", "wheel"))
