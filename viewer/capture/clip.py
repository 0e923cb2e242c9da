"""A stretch of a match, with its real animations on a fixed time step."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from PIL import Image

from rules.core import PUBLIC, Match, OddboardError
from rules.core.explorer import copy_with_bookmark
from rules.formats.files import replacing
from viewer.capture import encoders
from viewer.capture.clip_player import ClipPlayer
from viewer.capture.limits import CLIP_MINUTES
from viewer.capture.offscreen import offscreen_table
from viewer.capture.picture import Picture
from viewer.render.image import ImageRenderer
from viewer.render.quality import Quality
from viewer.render.trial import affordable_quality
from viewer.table.host import Host
from viewer.ui import Colour

Progress: TypeAlias = Callable[[Iterable[Image.Image], int], Iterable[Image.Image]]

_PALETTE_SAMPLES = 8


@dataclass(frozen=True)
class Clip:
    """It shows nobody's hand, whoever makes it."""

    match: Match
    first: int
    last: int
    picture: Picture
    fps: int
    circle: float = 0  # the seconds in which the camera goes round the last position

    def write(self, host: Host, path: Path, progress: Progress = lambda frames, _: frames) -> None:
        match, picture = copy_with_bookmark(self.match), self.picture
        match.go_to(self.first)
        with offscreen_table(host, match, PUBLIC, False, picture.is_flat) as screen:
            player = ClipPlayer(screen.controller, picture, self.last, self.fps, self.circle)
            count, stage = self._count_frames(player), screen.table.stage
            quality = Quality.or_auto(picture.quality) or affordable_quality(stage)
            with (
                ImageRenderer(stage, picture.size, quality=quality) as renderer,
                tempfile.TemporaryFile() as film,
            ):
                frames = iter(progress(self._frames(player, renderer), count))
                match path.suffix.lower():
                    case ".gif":
                        encoders.gif(film, frames, self.fps, self._samples(player, renderer, count))
                    case ".webp":
                        encoders.webp(film, frames, self.fps, count)
                    case _:
                        encoders.mp4(film, frames, self.fps, picture.size)
                film.seek(0)
                with replacing(path) as file:
                    shutil.copyfileobj(film, file)

    def _count_frames(self, player: ClipPlayer) -> int:
        """Play through without rendering, so that a clip past the limit is refused early."""
        most = round(CLIP_MINUTES * 60 * self.fps)
        if (count := sum(1 for _ in islice(player.ticks(), most + 1))) > most:
            raise OddboardError(
                f"the clip is past the limit of {CLIP_MINUTES} minutes, "
                f"which it reaches at step {player.step}"
            )
        return count

    def _frames(self, player: ClipPlayer, renderer: ImageRenderer) -> Iterator[Image.Image]:
        frame = None
        for differs in player.ticks():
            if differs or frame is None:
                frame = self._take(player, renderer)
            yield frame

    def _samples(
        self, player: ClipPlayer, renderer: ImageRenderer, count: int
    ) -> list[Image.Image]:
        """Frames from all through the clip, and one of each colour that is drawn in it."""
        wanted = {(count - 1) * at // (_PALETTE_SAMPLES - 1) for at in range(_PALETTE_SAMPLES)}
        samples, seen = [], set[Colour]()
        for index, _ in enumerate(player.ticks()):
            if index in wanted or player.inks - seen:
                seen |= player.inks
                samples.append(self._take(player, renderer))
        return samples

    def _take(self, player: ClipPlayer, renderer: ImageRenderer) -> Image.Image:
        return renderer.take(player.lay_out(), with_world=not self.picture.is_flat)
