"""A stretch of a match, with its real animations on a fixed time step."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from PIL import Image

from rules.core import CHANCE, PUBLIC, Eyes, Match, OddboardError
from rules.formats.files import replacing
from viewer.capture import encoders
from viewer.capture.limits import CLIP_MINUTES
from viewer.capture.offscreen import draw_board_alone, offscreen_table
from viewer.render.camera import Orbit
from viewer.render.image import ImageRenderer
from viewer.render.quality import Quality
from viewer.render.trial import affordable_quality
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.table import Table
from viewer.ui import CENTRE, Rect, Size, Ui, text_height, theme

Progress: TypeAlias = Callable[[Iterable[Image.Image], int], Iterable[Image.Image]]

# In seconds: before the first action, after each decision, after a roll or a deal, and at the end.
_OPENING, _PAUSE, _CHANCE_PAUSE, _REST = 0.6, 0.7, 0.25, 2.0
_LAYOUT = (960, 540)  # a clip is laid out this small and scaled up, so its captions stay legible
_CAPTION = theme.Style(21)
_PALETTE_SAMPLES = 6


@dataclass(frozen=True)
class Clip:
    match: Match
    first: int
    last: int
    size: Size
    fps: int
    eyes: Eyes = PUBLIC
    orbit: Orbit | None = None
    quality: Quality | None = Quality.DRAFT  # None leaves it to the measured speed

    def write(self, host: Host, path: Path, progress: Progress = lambda frames, _: frames) -> None:
        with offscreen_table(host, self.match, self.eyes, hud=False) as screen:
            table, controller = screen.table, screen.controller
            if self.orbit:
                table.stage.camera.look(self.orbit)
            count = self._count_frames(controller)
            quality = self.quality or affordable_quality(table.stage)
            with (
                ImageRenderer(table.stage, self.size, quality=quality) as renderer,
                tempfile.TemporaryFile() as film,
            ):
                frames = iter(progress(self._frames(controller, renderer), count))
                match path.suffix.lower():
                    case ".gif":
                        encoders.gif(
                            film, frames, self.fps, list(self._samples(controller, renderer))
                        )
                    case ".webp":
                        encoders.webp(film, frames, self.fps, count)
                    case _:
                        encoders.mp4(film, frames, self.fps, self.size)
                film.seek(0)
                with replacing(path) as file:
                    shutil.copyfileobj(film, file)

    def _ticks(self, controller: Controller) -> Iterator[bool]:
        """Play the stretch, a frame at a time. Yields whether the frame differs from the last."""
        self.match.go_to(self.first)
        yield from self._hold(controller, _OPENING)
        for step in range(self.first + 1, self.last + 1):
            self.match.redo()
            while controller.table.stage.animator.busy:
                controller.update(1 / self.fps)
                yield True
            is_chance = controller.session.view.actor_at(step) is CHANCE
            yield from self._hold(controller, _CHANCE_PAUSE if is_chance else _PAUSE)
        yield from self._hold(controller, _REST)

    def _hold(self, controller: Controller, seconds: float) -> Iterator[bool]:
        for frame in range(max(1, round(seconds * self.fps))):
            yield controller.update(1 / self.fps) or frame == 0

    def _count_frames(self, controller: Controller) -> int:
        """Play through without rendering, so that a clip past the limit is refused early."""
        count = 0
        for count, _ in enumerate(self._ticks(controller), start=1):
            if count > CLIP_MINUTES * 60 * self.fps:
                raise OddboardError(
                    f"the clip is past the limit of {CLIP_MINUTES} minutes, "
                    f"which it reaches at step {self.match.step}"
                )
        return count

    def _frames(self, controller: Controller, renderer: ImageRenderer) -> Iterator[Image.Image]:
        frame = None
        for differs in self._ticks(controller):
            if differs or frame is None:
                frame = renderer.take(self._lay_out(controller.table, at_once=frame is None))
            yield frame

    def _samples(self, controller: Controller, renderer: ImageRenderer) -> Iterator[Image.Image]:
        span = self.last - self.first
        for step in {
            self.first + span * i // (_PALETTE_SAMPLES - 1) for i in range(_PALETTE_SAMPLES)
        }:
            self.match.go_to(step)
            controller.update(0)
            yield renderer.take(self._lay_out(controller.table, at_once=True))

    def _lay_out(self, table: Table, at_once: bool) -> Ui:
        ui = Ui(self.size, fixed_scale=min(self.size[0] / _LAYOUT[0], self.size[1] / _LAYOUT[1]))
        strip, room = ui.screen.cut_bottom(2 * _CAPTION.leading + 4, 0)
        draw_board_alone(ui, table, room, at_once)
        words = table.session.view.log_line_at(self.match.step) or table.session.game.title
        width = strip.width - 2 * theme.MARGIN
        height = min(text_height(words, _CAPTION, width), strip.height)
        ui.layer(strip).paragraph(Rect.around(strip.centre, width, height), words, _CAPTION, CENTRE)
        return ui
