"""Reusing the panels' layout while only the board moves. Layout is much of a frame's work."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from viewer.ui import Panel, Spot, Ui

T = TypeVar("T")

_MOST_REUSES = 8  # so that whatever the key overlooks is still only a few frames late


class LayoutCache(Generic[T]):
    def __init__(self) -> None:
        self.reuses = 0
        self._kept: tuple[Hashable, list[Panel], list[Spot], T] | None = None

    def draw(self, ui: Ui, draw: Callable[[], T], key: Hashable, may_reuse: bool) -> T:
        """Call `draw`, or add to `ui` what it added last time if the key is still the same."""
        if may_reuse and self._kept and self._kept[0] == key and self.reuses < _MOST_REUSES:
            self.reuses += 1
            _, panels, spots, result = self._kept
            ui.panels += panels
            ui.spots += spots
            return result
        first_panel, first_spot, result = len(ui.panels), len(ui.spots), draw()
        self._kept, self.reuses = (key, ui.panels[first_panel:], ui.spots[first_spot:], result), 0
        return result
