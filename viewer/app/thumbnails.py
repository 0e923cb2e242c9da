"""Pictures of the library's games, made in a worker for the rows in view, and cached on disk."""

import contextlib
import hashlib
import io
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import cache
from pathlib import Path

from PIL import Image, ImageOps

from rules.core import PUBLIC, BadFile
from rules.formats.files import make_folder, write_atomically
from viewer.capture.offscreen import offscreen_table
from viewer.jobs import Jobs
from viewer.render.image import ImageRenderer
from viewer.storage import paths
from viewer.storage.library.game_file import read_game
from viewer.storage.library.index import Stamp
from viewer.table.host import Host
from viewer.ui import Art, Size, Ui

_SIZE = (432, 264)  # as large as a row shows it at 4K
_MOST_HELD = 200


class Thumbnails:
    def __init__(self, make_host: Callable[[], Host]) -> None:
        """`make_host` starts a headless application, in the process that renders."""
        self._make_host = make_host
        self._jobs = Jobs()
        self._held: dict[Stamp, bytes] = {}  # empty for a picture that could not be made
        self._wanted: list[Stamp] = []
        self._job: tuple[Stamp, Future[bytes]] | None = None

    def want(self, stamps: list[Stamp]) -> None:
        """Name the games in view, which are the only ones to be rendered."""
        if len(self._held) > _MOST_HELD:
            self._held.clear()
        for stamp in stamps:
            if stamp not in self._held and (data := _cached(stamp)):
                self._held[stamp] = data
        self._wanted = [stamp for stamp in stamps if stamp not in self._held]

    def art(self, stamp: Stamp) -> Art | None:
        return Art(_decoded, (data,)) if (data := self._held.get(stamp)) else None

    def update(self) -> bool:
        """Keep the worker going. Returns whether a picture has arrived."""
        has_arrived = False
        if self._job and self._job[1].done():
            (stamp, answer), self._job, has_arrived = self._job, None, True
            self._held[stamp] = b"" if answer.exception() else answer.result()
            self._wanted = [other for other in self._wanted if other != stamp]
        if self._wanted and not self._job:
            stamp = self._wanted[0]
            self._job = stamp, self._jobs.submit(_render, self._make_host, stamp)
        return has_arrived

    def close(self, current: Iterable[Stamp]) -> None:
        """End the worker. If it made any picture, drop those of files that have since changed."""
        if self._jobs.pool:
            self._jobs.close()
            with contextlib.suppress(OSError):
                folder = paths.thumbnails_folder()
                for name in {it.name for it in folder.iterdir()} - set(map(_name, current)):
                    (folder / name).unlink()


def _name(stamp: Stamp) -> str:
    return f"{hashlib.sha256(ascii(tuple(stamp)).encode()).hexdigest()[:20]}.webp"


def _cached(stamp: Stamp) -> bytes | None:
    try:
        data = (paths.thumbnails_folder() / _name(stamp)).read_bytes()
        Image.open(io.BytesIO(data), formats=["WEBP"]).load()  # a damaged one is made again
    except (OSError, ValueError, EOFError):
        return None
    return data


def _decoded(size: Size, data: bytes) -> Image.Image:
    return ImageOps.fit(Image.open(io.BytesIO(data)), size, Image.Resampling.LANCZOS)


@cache
def _host(make_host: Callable[[], Host]) -> Host:
    return make_host()


def _render(make_host: Callable[[], Host], stamp: Stamp) -> bytes:
    """Runs in the worker. It draws the board alone, as an onlooker sees it."""
    match, ui, file = read_game(Path(stamp.file)), Ui(_SIZE), io.BytesIO()
    with offscreen_table(_host(make_host), match, PUBLIC, hud=False) as screen:
        screen.update(0)
        stage = screen.table.stage
        stage.camera.frame(ui.screen.inset(0.02 * ui.screen.height))
        screen.table.settle_camera()
        with ImageRenderer(stage, _SIZE, factor=2) as renderer:
            renderer.take(ui).save(file, "WEBP", quality=88)
    with contextlib.suppress(BadFile):  # it will be made again
        write_atomically(make_folder(paths.thumbnails_folder()) / _name(stamp), file.getvalue())
    return file.getvalue()
