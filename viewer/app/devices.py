"""The mouse and the keyboard, read straight from the window.

The engine's own events come a frame late, and Ursina's drop the modifiers.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from panda3d.core import ButtonEvent, GraphicsWindow

from viewer.ui import Point

_BUTTONS = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
_NOTCHES = {"wheel_up": -1, "wheel_down": 1}
_MODIFIERS = ("shift", "control", "alt", "meta")
_DOWN_OR_UP = (ButtonEvent.T_down, ButtonEvent.T_up)
_DOWN_OR_REPEAT = (ButtonEvent.T_down, ButtonEvent.T_repeat)


class Pointed(NamedTuple):
    pixel: Point | None  # None outside the window


class Clicked(NamedTuple):
    button: str  # such as "left" or, as it goes down with keys held, "ctrl+shift+left"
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

        is_latin = _has_latin_key(events)
        inputs: list[Input] = []
        for event in events:
            if _is_click(event):
                inputs += self._point(next(places_in_turn))
            elif not clicks:
                inputs += self._point(latest)
            inputs += self._buttons.translate(event, is_latin)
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

    def translate(self, event: ButtonEvent, is_latin: bool) -> Iterator[Input]:
        """Unless the layout `is_latin`, a letter is named for its place on an American keyboard.

        So Ctrl+V pastes under a Russian layout too.
        """
        name, kind = event.button.name, event.type
        if kind == ButtonEvent.T_keystroke:
            # On macOS, Control with a letter also types the letter.
            if chr(event.keycode).isprintable() and not _is_ctrl(self._held):
                yield Typed(chr(event.keycode))
        elif name in _BUTTONS and kind in _DOWN_OR_UP:
            is_down = kind == ButtonEvent.T_down
            keys = "ctrl+" * _is_ctrl(self._held) + "shift+" * ("shift" in self._held)
            yield Clicked(keys * is_down + _BUTTONS[name], is_down)
        elif kind == ButtonEvent.T_up:
            self._held.discard(name)
        elif name in _MODIFIERS and kind in (ButtonEvent.T_down, ButtonEvent.T_resume_down):
            self._held.add(name)
        elif name in _NOTCHES and kind in _DOWN_OR_REPEAT:
            yield Scrolled(_NOTCHES[name])
        elif _names_a_key(event, is_latin) and (key := key_name(self._held, name)):
            yield Typed(key)


def _has_latin_key(events: Iterable[ButtonEvent]) -> bool:
    """Whether a character's key went down under a name that we know."""
    names = (event.button.name for event in events if event.type in _DOWN_OR_REPEAT)
    return any(len(name) == 1 and name.isascii() for name in names)


def _names_a_key(event: ButtonEvent, is_latin: bool) -> bool:
    if event.type == ButtonEvent.T_raw_down:
        return not is_latin and len(event.button.name) == 1
    return event.type in _DOWN_OR_REPEAT and event.button.name.isascii()


def key_name(modifiers: set[str], name: str) -> str | None:
    """Our name for a key; None for a key that types a character, which arrives separately."""
    ctrl = _is_ctrl(modifiers)
    if name.endswith(_MODIFIERS) or ((len(name) == 1 or name == "space") and not ctrl):
        return None
    if name == "enter" and modifiers == {"alt"}:
        return "alt+enter"
    return "ctrl+" * ctrl + "shift+" * ("shift" in modifiers) + name.removeprefix("arrow_")


def _is_ctrl(modifiers: set[str]) -> bool:
    """Command counts as Control. Control with Alt is AltGr, which types a character."""
    return bool(modifiers & {"control", "meta"}) and "alt" not in modifiers


def _is_click(event: ButtonEvent) -> bool:
    return event.type in _DOWN_OR_UP and event.button.name.startswith(("mouse", "wheel"))
