"""Scrolling a list or a page, and the bar that shows it."""

from collections.abc import Hashable
from dataclasses import dataclass

from viewer.ui import theme
from viewer.ui.frame import Panel, Spot
from viewer.ui.geometry import Point, Rect


@dataclass
class Scroll:
    """How far a long thing has been scrolled, in its own steps: rows, or lengths."""

    at: float = 0
    step: float = 1

    @property
    def first_row(self) -> int:
        return round(self.at)

    def go_to(self, at: float) -> None:
        self.at = at

    def reveal(self, row: int, shown: int, margin: int = 0) -> None:
        """Scroll no further than it takes to have a row, and a margin of rows, in view."""
        self.at = max(row + margin + 1 - shown, min(self.at, row - margin))

    def by(self, notches: int) -> None:
        self.at += notches * self.step

    def bar(self, panel: Panel, rect: Rect, key: Hashable, shown: float, total: float) -> None:
        """Let the wheel work over `rect`, keep within range, and draw the bar if it is needed."""
        self.at = max(0, min(self.at, total - shown))
        if total <= shown:
            return
        track = Rect(rect.right - 10, rect.y, 10, rect.height)

        def drag(point: Point) -> None:
            self.at = (point[1] - track.y) / track.height * total - shown / 2

        panel.spot(Spot((key, "wheel"), rect, scroll=self.by))
        hovered = panel.spot(Spot((key, "bar"), track, drag=drag))
        length = max(24, track.height * shown / total)
        y = track.y + (track.height - length) * self.at / (total - shown)
        panel.box(Rect(track.x + 4, y, 4, length), theme.MUTED if hovered else theme.DISABLED, 2)
