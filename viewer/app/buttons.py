"""Turning the window's button events into input, alike on every system and under every layout."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from panda3d.core import ButtonEvent

from viewer.ui import key_labels

NOTCH_SECONDS = 0.07

_BUTTONS = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
_NOTCHES = {"wheel_up": -1, "wheel_down": 1}
_MODIFIERS = ("shift", "control", "alt", "meta")
_BY_WORDS = ("arrow_left", "arrow_right", "backspace", "delete")  # with the Mac's Option
# The events of one key's press, which each system sends in an order of its own.
_PARTS = {
    ButtonEvent.T_keystroke: "character",
    ButtonEvent.T_down: "name",
    ButtonEvent.T_repeat: "name",
    ButtonEvent.T_raw_down: "place",
}


class Clicked(NamedTuple):
    button: str  # such as "left" or, as it goes down with keys held, "ctrl+shift+left"
    is_down: bool


class Scrolled(NamedTuple):
    notches: int


class Typed(NamedTuple):
    key: str
    stand_in: str | None = None  # what an American keyboard has there, if that may serve instead


class Keystroke(NamedTuple):
    character: str = ""  # what it types
    name: str = ""  # its key's name in the user's layout
    place: str = ""  # that key's name on an American keyboard


def in_keystrokes(events: Iterable[ButtonEvent]) -> Iterator[ButtonEvent | Keystroke]:
    """The same events, with the parts of each key's press joined."""
    parts: dict[str, str] = {}
    for event in events:
        name = event.button.name
        part = None if is_click(event) or name.endswith(_MODIFIERS) else _PARTS.get(event.type)
        if parts and (part is None or part in parts):
            yield Keystroke(**parts)
            parts = {}
        if part:
            parts[part] = chr(event.keycode) if part == "character" else name
        else:
            yield event
    if parts:
        yield Keystroke(**parts)


def is_click(event: ButtonEvent) -> bool:
    is_mouse = event.button.name.startswith(("mouse", "wheel"))
    return is_mouse and event.type in (ButtonEvent.T_down, ButtonEvent.T_up)


class Buttons:
    """It minds which modifiers are held, and how lately the wheel has turned."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._now = self._next_notch_at = 0.0
        self._last_notch = 0

    def begin_frame(self, now: float) -> None:
        """The events that follow came at some time between the last call and `now`."""
        self._next_notch_at, self._now = max(self._next_notch_at, self._now), now

    def translate(self, event: ButtonEvent | Keystroke) -> Iterator[Clicked | Scrolled | Typed]:
        if isinstance(event, Keystroke):
            yield from self._type(event)
            return
        name, is_down = event.button.name, event.type == ButtonEvent.T_down
        if name in _BUTTONS and is_click(event):
            keys = "ctrl+" * self._has_ctrl + "shift+" * ("shift" in self._held)
            yield Clicked(keys * is_down + _BUTTONS[name], is_down)
        elif event.type == ButtonEvent.T_up:
            self._held.discard(name)
        elif name in _MODIFIERS and (is_down or event.type == ButtonEvent.T_resume_down):
            self._held.add(name)
        elif name in _NOTCHES and (is_down or event.type == ButtonEvent.T_repeat):
            yield from self._scroll(_NOTCHES[name])

    def _scroll(self, notch: int) -> Iterator[Scrolled]:
        """Panda3D makes a whole notch of a trackpad's least move, so notches are rationed."""
        if notch != self._last_notch:
            self._last_notch, self._next_notch_at = notch, min(self._next_notch_at, self._now)
        if self._next_notch_at <= self._now:
            self._next_notch_at += NOTCH_SECONDS
            yield Scrolled(notch)

    def _type(self, stroke: Keystroke) -> Iterator[Typed]:
        character, name, place = stroke
        if len(name) > 1 and name.isascii() and (name != "space" or self._has_ctrl):
            yield Typed(self._chord(name))
        elif self._has_ctrl:  # the character is ignored: on macOS, Control with a letter types it
            if name and name.isascii():
                stand_in = self._stand_in(name, place)
                yield Typed(self._chord(name), stand_in and self._chord(stand_in))
            elif len(place) == 1:
                yield Typed(self._chord(place))  # so Ctrl+V pastes under a Russian layout too
        elif character and character.isprintable():
            yield Typed(character, self._stand_in(character, place))

    def _stand_in(self, character: str, place: str) -> str | None:
        """A Latin letter is always itself. A Russian я may be Z, and the French & may be 1."""
        if len(place) != 1 or place == character or "alt" in self._held:
            return None
        if place.isalpha():
            return None if character.isascii() else place
        is_its_own = "shift" in self._held or (character.isascii() and character.isalnum())
        return None if is_its_own else place

    def _chord(self, name: str) -> str:
        has_ctrl, has_alt = self._has_ctrl, "alt" in self._held  # Alt+F4 must not pass for F4
        if has_alt and key_labels.IS_MAC and name in _BY_WORDS:
            has_ctrl, has_alt = True, False
        keys = "ctrl+" * has_ctrl + "alt+" * has_alt + "shift+" * ("shift" in self._held)
        return keys + name.removeprefix("arrow_")

    @property
    def _has_ctrl(self) -> bool:
        """Command counts as Control. Control with Alt is AltGr, which types a character."""
        return bool(self._held & {"control", "meta"}) and "alt" not in self._held
