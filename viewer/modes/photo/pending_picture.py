"""A picture that is being rendered a step at a time, so that the window stays alive."""

import time
from collections.abc import Callable

from PIL import Image

from viewer.capture.picture import Picture
from viewer.capture.shot import shot_renderer
from viewer.render.stage import Stage
from viewer.ui import Rect, Ui, theme
from viewer.ui.widgets import button, progress_bar

_SIZE = (360, 112)
_SLICE = 0.1  # seconds of work between two frames of the window


class PendingPicture:
    def __init__(self, stage: Stage, ui: Ui, picture: Picture) -> None:
        self.picture = picture
        self._renderer = shot_renderer(stage, ui, picture)
        self._steps, self._done = self._renderer.render_in_steps(ui, not picture.is_flat), 0

    def advance(self) -> Image.Image | None:
        """Work for a moment. Returns the picture once it is ready."""
        began = time.perf_counter()
        for _ in self._steps:
            self._done += 1
            if time.perf_counter() - began > _SLICE:
                return None
        return self._renderer.picture

    def close(self) -> None:
        self._renderer.close()

    def draw(self, ui: Ui, cancel: Callable[[], object]) -> None:
        rect = Rect.around(ui.screen.centre, *_SIZE)
        panel, share = ui.panel(rect, theme.ACCENT), min(1, self._done / self._renderer.steps)
        head, rest = rect.inset(theme.PAD).cut_top(theme.CONTROL)
        stop, head = head.cut_right(84)
        panel.text(head, f"Rendering: {share:.0%}", theme.HEADING)
        button(panel, stop, "Cancel", cancel)
        progress_bar(panel, Rect.around(rest.centre, rest.width, 8), share)
