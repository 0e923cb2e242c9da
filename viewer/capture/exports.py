"""Pictures and clips made from the window: where they go, and the notice that says so."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PIL import Image

import rules
from rules.core import Eyes, OddboardError
from rules.formats.files import make_folder
from viewer.jobs import Jobs
from viewer.render.camera import Orbit
from viewer.render.quality import Quality
from viewer.storage import paths
from viewer.table.host import Host
from viewer.table.table import Table
from viewer.ui import Shell

_CLIP_SIZE = (960, 540)
_CLIP_FPS = 20


class Exports:
    def __init__(self, shell: Shell, make_host: Callable[[], Host]) -> None:
        """`make_host` starts a headless application, in the process that renders a clip."""
        self._shell = shell
        self._make_host = make_host
        self._jobs = Jobs()
        self._is_exporting = False

    def close(self) -> None:
        self._jobs.close()

    def save_picture(self, table: Table | None, picture: Image.Image) -> None:
        from viewer.capture.shot import write_png  # a game starts without it

        path = _new_path(table, ".png")
        write_png(picture, path, table.session.view if table else None)
        self._shell.notify(f"The picture is in {path}")

    def start_clip(self, table: Table, is_whole_game: bool) -> None:
        """Render the game or its last turn in the background, and say when it is done."""
        if self._is_exporting:
            raise OddboardError("a clip is still being made")
        path, record = _new_path(table, ".gif"), rules.dumps(table.match)
        last_turn = table.session.view.last_turn(most=table.match.step)
        first = 0 if is_whole_game else max(0, last_turn.start - 1)
        stage = table.stage
        # The worker has another renderer, which may be slower than the window's.
        quality = Quality.DRAFT if stage.quality is Quality.DRAFT else stage.wanted
        sight = table.session.eyes, stage.camera.goal, quality
        answer = self._jobs.submit(_render, self._make_host, record, first, path, *sight)
        self._is_exporting = True
        self._shell.notify("The clip is being made. You can play on meanwhile.")

        def report() -> bool:
            if answer.done():
                trouble = "making the clip broke off" if answer.exception() else answer.result()
                self._shell.notify(trouble or f"The clip is in {path}", is_trouble=bool(trouble))
                self._jobs.close()  # it holds a whole engine
                self._is_exporting = False
            return answer.done()

        self._shell.poll_until(report)


def _render(
    make_host: Callable[[], Host],
    record: str,
    first: int,
    path: Path,
    eyes: Eyes,
    orbit: Orbit,
    quality: Quality | None,
) -> str:
    """Runs in the worker. Returns what went wrong, if anything did."""
    from viewer.capture.clip import Clip

    match = rules.loads(record)
    try:
        Clip(match, first, match.step, _CLIP_SIZE, _CLIP_FPS, eyes, orbit, quality).write(
            make_host(), path
        )
    except OddboardError as error:
        return str(error)
    return ""


def _new_path(table: Table | None, suffix: str) -> Path:
    title = table.session.game.title if table else "Oddboard"
    name = f"{title} {datetime.now():%Y-%m-%d %H.%M.%S}{suffix}"
    return paths.unused_path(make_folder(paths.pictures_folder()) / name)
