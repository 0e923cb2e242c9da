"""The stack of screens, and the routing of all input to the one on top."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from rules.core import OddboardError
from rules.core.text import capital
from viewer.ui.clicks import Clicks
from viewer.ui.frame import Attention, Command, Spot, Ui
from viewer.ui.geometry import Point, Size
from viewer.ui.notices import MOST_NOTICES, Notice, draw_notices
from viewer.ui.screen import Key, Pointer, Screen
from viewer.ui.widgets import tooltip

_EDGE_SCROLLS = 15  # a second, while a selection is dragged past a field's edge
_FOCUS_KEYS = {"tab": 1, "down": 1, "right": 1, "shift+tab": -1, "up": -1, "left": -1}


def _command(keys: Sequence[Key], name: str) -> Command | None:
    return next((key.command for key in keys if name in key.names and key.command), None)


class Shell:
    """Takes input as pixels and key names, so a window and a test drive it alike."""

    def __init__(self, size: Size, keys_everywhere: Sequence[Key] = ()) -> None:
        self.screens: list[Screen] = []
        self.notices: list[Notice] = []
        self.keys_everywhere = keys_everywhere  # these come before any field's or screen's
        self.zoom = 1.0  # the display's
        self._ui = Ui(size)
        self._wanted_scale = 1.0
        self._is_light = False
        self._stale = True
        self._moved = False
        self._polls: list[Callable[[], bool]] = []
        self._attention = Attention()
        self._at: Point | None = None
        self._held: Spot | None = None
        self._button: str | None = None
        self._time = 0.0
        self._clicks = Clicks()

    def follow_display(self, zoom: float) -> None:
        """Draw larger on a display whose system asks for that."""
        self.zoom = zoom

    # Screens and notices

    def clear(self) -> None:
        while self.screens:
            self.pop()

    def push(self, screen: Screen, focus: Hashable = None) -> None:
        if self.screens:
            self.screens[-1].hover(None)
        self.screens.append(screen)
        self._held = self._button = None
        self.focus(focus)

    def pop(self) -> None:
        self.screens.pop().close()
        self._held = self._button = None
        self.focus(None)

    def uncover(self, screen: Screen) -> None:
        """Close whatever lies over `screen`."""
        while self.screens[-1] is not screen:
            self.pop()

    def leave(self, go_on: Command) -> None:
        """Ask every screen, from the top down, whether it may close, and then go on."""
        for screen in self.screens:
            go_on = partial(screen.leave, go_on)
        self.attempt(go_on)

    def focus(self, key: Hashable) -> None:
        self._attention, self._stale = Attention(focused=self._or_default(key)), True

    def _or_default(self, focus: Hashable) -> Hashable:
        return self.screens[-1].default_focus if focus is None and self.screens else focus

    def notify(self, text: str, is_trouble: bool = False) -> None:
        self.withdraw(text)
        notice = Notice.of(text, is_trouble, self._time)
        self.notices = [*self.notices, notice][-MOST_NOTICES:]

    def withdraw(self, text: str) -> None:
        """Take a notice down before its time."""
        self.notices = [notice for notice in self.notices if notice.text != capital(text)]
        self._stale = True

    def poll_until(self, is_done: Callable[[], bool]) -> None:
        """Poll some background work once a frame, whichever screen is up."""
        self._polls.append(is_done)

    def attempt(self, command: Callable[[], object]) -> None:
        """Run a command, and show any `OddboardError` as a notice."""
        try:
            command()
        except OddboardError as error:
            self.notify(str(error), is_trouble=True)
        self._stale = True

    # Frames

    @property
    def ui(self) -> Ui:
        """The interface as it stands, laid out again if anything has changed."""
        if self._stale or self._moved:
            ui = replace(self.blank(), attention=self._attention, is_between_inputs=not self._stale)
            self._ui = self.lay_out(ui)
            self._stale = self._moved = False
            draw_notices(self._ui, self.notices)
            hovered = self._ui.spot(self._attention.hovered)
            if hovered and hovered.tip and not self._button and hovered.key != self._attention.used:
                tooltip(self._ui, hovered.rect, *hovered.tip.split("\n", 1))
        return self._ui

    def blank(self) -> Ui:
        """An empty frame, of the window's size, scale and theme."""
        scale, is_light = self._wanted_scale, self._is_light
        return Ui(self.size, wanted_scale=scale, zoom=self.zoom, is_light=is_light)

    def set_look(self, scale: float, is_light: bool) -> None:
        self._wanted_scale, self._is_light, self._stale = scale, is_light, True

    def lay_out(self, ui: Ui) -> Ui:
        first = len(self.screens) - 1
        while first > 0 and self.screens[first].shows_what_is_under:
            first -= 1
        for screen in self.screens[first:]:
            screen.draw(ui)
        return ui

    @property
    def size(self) -> Size:
        return self._ui.size

    def resize(self, size: Size) -> None:
        if size != self._ui.size:
            self._ui, self._stale = replace(self.blank(), size=size), True

    def update(self, seconds: float) -> None:
        self._polls = [is_done for is_done in self._polls if not is_done()]
        before, self._time = self._time, self._time + seconds
        if any(it.ends_at <= self._time for it in self.notices):
            self.notices, self._stale = [it for it in self.notices if it.ends_at > self._time], True
        if int(before * _EDGE_SCROLLS) != int(self._time * _EDGE_SCROLLS):
            self._scroll_at_edge()
        self._moved |= self.screens[-1].update(seconds)

    def _scroll_at_edge(self) -> None:
        held = self._held
        if held and held.field and held.drag and self._at and not held.rect.holds(self._at):
            held.drag(self._at)
            self._stale = True

    # Input

    def point(self, pixel: Point | None) -> None:
        """The pointer has moved to `pixel`, or out of the window."""
        if pixel is None and self._button:
            return
        scale = self._ui.scale
        self._at = pixel and (pixel[0] / scale, pixel[1] / scale)
        pointer = self._pointer()
        hovered = pointer and pointer.spot and pointer.spot.key
        if hovered != self._attention.hovered:
            self._attention, self._stale = (
                replace(self._attention, hovered=hovered, used=None),
                True,
            )
        if pointer and self._held and self._held.drag:
            self._held.drag(pointer.at)
            self._stale = True
        elif pointer and self._button and not self._held:
            self.screens[-1].drag(pointer)
            self._moved = True
        else:
            self._stale |= self.screens[-1].hover(pointer)

    def press(self, button: str = "left") -> None:
        """A button has gone down. With keys held, its name is such as 'ctrl+shift+left'."""
        has_ctrl, button = button.startswith("ctrl+"), button.removeprefix("ctrl+")
        is_shifted, button = button.startswith("shift+"), button.removeprefix("shift+")
        self._stale |= self.screens[-1].before_input()
        pointer = self._pointer()
        if self._button and not self._held:
            self.attempt(self.screens[-1].abort)
        if pointer is None or self._button:
            return
        spot, self._button, self._stale = pointer.spot, button, True
        self._clicks = self._clicks.then(pointer.at, self._time)
        if spot is None or spot.stands_for:
            self._attention = Attention(spot and spot.key, spot and spot.key)
            meant = "middle" if is_shifted and spot is None else button  # for a trackpad
            pressed = replace(pointer, has_ctrl=has_ctrl)
            self.attempt(lambda: self.screens[-1].press(pressed, meant))
            return
        self._held = spot if button == "left" else Spot(None, spot.rect)
        focus = self._or_default(spot.key if spot.field else None)
        self._attention = Attention(spot.key, self._held.key, focus)
        if self._held.press:
            self._held.press(pointer.at, self._clicks.in_a_row, is_shifted)
        elif self._held.drag:
            self._held.drag(pointer.at)

    def release(self, button: str = "left") -> None:
        pointer, held = self._pointer(), self._held
        if button != self._button or pointer is None:
            return
        self._held = self._button = None
        self._attention, self._stale = (
            replace(self._attention, pressed=None, used=self._attention.pressed),
            True,
        )
        if held is None:
            self.attempt(lambda: self.screens[-1].release(pointer))
        elif held.click and pointer.spot and pointer.spot.key == held.key:
            self.attempt(held.click)

    def scroll(self, notches: int) -> None:
        """Turn the mouse wheel. Positive is toward the user."""
        self._stale |= self.screens[-1].before_input()
        pointer = self._pointer()
        if pointer is None:
            return
        if scroller := next((s.scroll for s in self.ui.spots_at(pointer.at) if s.scroll), None):
            scroller(notches)
        elif pointer.spot is None:
            self.screens[-1].scroll(pointer, notches)
        self._stale = True

    def key(self, name: str, stand_in: str | None = None) -> None:
        """A typed character, or a name such as 'escape' or 'ctrl+z'.

        If the screen has no such key, `stand_in` is tried: some layouts lack the keys that it has.
        """
        self._clicks = Clicks()
        self._stale |= self.screens[-1].before_input()
        self.attempt(lambda: self._key(name, stand_in))

    def _key(self, name: str, stand_in: str | None) -> None:
        if command := _command(self.keys_everywhere, name):
            command()
            return
        focused = self.ui.spot(self._attention.focused)
        if focused and focused.field and focused.field.key(name):
            return
        name = "space" if name == " " else name.lower()
        if focused and focused.click and name in ("enter", "space"):
            focused.click()
            return
        keys = self.screens[-1].keys()
        if stand_in and not any(name in key.names for key in keys):
            name = stand_in
        if command := _command(keys, name):
            command()
        elif name in _FOCUS_KEYS:
            self._move_focus(_FOCUS_KEYS[name])

    def _move_focus(self, step: int) -> None:
        stops = [spot for spot in self.ui.spots if spot.is_tab_stop and (spot.click or spot.field)]
        if not stops:
            return
        keys, focused = [spot.key for spot in stops], self._attention.focused
        at = keys.index(focused) + step if focused in keys else min(step, 0)
        stop = stops[at % len(stops)]
        self.focus(stop.key)
        if stop.field:
            stop.field.tab_in()

    def _pointer(self) -> Pointer | None:
        if self._at is None:
            return None
        # In a drag, the last frame's layout will do: laying out twice a frame would slow it.
        spots = (self._ui if self._button else self.ui).spots_at(self._at)
        return Pointer(self._at, spots[0] if spots else None)
