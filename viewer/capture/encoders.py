"""Writing frames as they come, so that none has to be kept."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from rules.core import OddboardError
from viewer.ui import Size

_UNCHANGED = 255  # the GIF's transparent index, for pixels that stay as they were
# Players want even sides, and take a file that does not name its colours to be BT.709.
_MP4_COLOURS = (
    "-vf scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709:out_range=tv:flags=accurate_rnd "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv"
)
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def gif(
    file: IO[bytes], frames: Iterator[Image.Image], fps: int, samples: Sequence[Image.Image]
) -> None:
    """Write a GIF, with one palette and an ordered dither so that still areas cannot flicker."""
    palette, shown, ticks = _palette(samples), None, 0
    for _, repeats in groupby(frames, key=id):
        frame, *again = repeats
        began, ticks = ticks, ticks + 1 + len(again)
        duration = 10 * (round(100 * ticks / fps) - round(100 * began / fps))
        indexed = _dithered(frame).quantize(palette=palette, dither=Image.Dither.NONE)
        indices = np.asarray(indexed)
        if shown is None:
            indexed.putpalette([*(palette.getpalette() or [])[: 3 * _UNCHANGED], 0, 0, 0])
            file.writelines(GifImagePlugin.getheader(indexed, info={"loop": 0})[0])
        patch, corner = _difference(indices, shown)
        settings = {"duration": duration, "disposal": 1}
        if shown is not None:
            settings["transparency"] = _UNCHANGED
        file.writelines(GifImagePlugin.getdata(Image.fromarray(patch), corner, **settings))
        shown = indices
    file.write(b";")


def webp(file: IO[bytes], frames: Iterator[Image.Image], fps: int, count: int) -> None:
    rest = _LazyFrames(frames, count - 1)
    settings = {"duration": 1000 / fps, "quality": 88, "method": 2, "kmin": 0, "kmax": 0}
    next(frames).save(file, "WEBP", save_all=True, append_images=[rest], **settings)


def mp4(file: IO[bytes], frames: Iterator[Image.Image], fps: int, size: Size) -> None:
    import imageio_ffmpeg

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "clip.mp4")
        settings = {"quality": 7, "macro_block_size": 1, "ffmpeg_log_level": "quiet"}
        writer = imageio_ffmpeg.write_frames(
            str(path), size, fps=fps, output_params=_MP4_COLOURS.split(), **settings
        )
        try:
            writer.send(None)
            for frame in frames:
                writer.send(frame.tobytes())
        except OSError:
            raise OddboardError("ffmpeg stopped before the clip was written") from None
        finally:
            writer.close()
        with path.open("rb") as made:
            shutil.copyfileobj(made, file)


class _LazyFrames:
    """An animated image for Pillow to save, which makes each frame when it is asked for."""

    def __init__(self, frames: Iterator[Image.Image], count: int) -> None:
        self.n_frames = count
        self._frames = frames

    def seek(self, _: int) -> None:
        self._frame = next(self._frames)

    def __getattr__(self, name: str) -> object:
        return getattr(self._frame, name)


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """A GIF palette: mostly for the large soft areas, and the rest for small vivid things."""
    pixels = np.concatenate([np.asarray(sample).reshape(-1, 3) for sample in samples])
    crowd = Image.fromarray(pixels[None, :: max(1, len(pixels) // 400_000) | 1])
    colours: list[int] = []
    for count, method in (143, Image.Quantize.MEDIANCUT), (112, Image.Quantize.MAXCOVERAGE):
        colours += (crowd.quantize(count, method).getpalette() or [])[: 3 * count]
    palette = Image.new("P", (1, 1))
    palette.putpalette((colours * _UNCHANGED)[: 3 * _UNCHANGED])
    return palette


def _dithered(frame: Image.Image) -> Image.Image:
    pattern = np.tile(_BAYER, (frame.height // 4 + 1, frame.width // 4 + 1))
    noise = (pattern[: frame.height, : frame.width, None] * 6 // 16 - 1).astype(np.int16)
    return Image.fromarray((np.asarray(frame) + noise).clip(0, 255).astype(np.uint8))


def _difference(
    now: NDArray[np.uint8], before: NDArray[np.uint8] | None
) -> tuple[NDArray[np.uint8], tuple[int, int]]:
    """The smallest patch that turns one frame into the next, and its corner."""
    if before is None:
        return now, (0, 0)
    changed = now != before
    changed[0, 0] |= not changed.any()
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    patch = np.where(changed, now, np.uint8(_UNCHANGED))
    return patch[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], (
        int(columns[0]),
        int(rows[0]),
    )
