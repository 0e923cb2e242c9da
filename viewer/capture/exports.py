"""Pictures and clips made from the window: where they go, and the notice that says so."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PIL import Image

import rules
from rules.core import OddboardError, View
from rules.formats.files import make_folder
from viewer.capture.describe import describe, describe_clip
from viewer.capture.picture import Picture
from viewer.jobs import Jobs
from viewer.render.quality import Quality
from viewer.storage import paths
from viewer.table.host import Host
from viewer.table.table import Table
from viewer.ui import Command, Shell
from viewer.ui.dialog import Question

_CLIP_AREA = 960 * 540
_CLIP_FPS = 20


class Exports:
    def __init__(self, shell: Shell, make_host: Callable[[], Host]) -> None:
        """`make_host` starts a headless application, in the process that renders a clip."""
        self._shell = shell
        self._make_host = make_host
        self._jobs = Jobs()
        self._making = ""  # what the worker is making, such as "clip"
        self._afterwards: Command | None = None

    def close(self) -> None:
        self._jobs.close()

    def leave(self, go_on: Command) -> None:
        """The window is about to close, which would stop the worker."""
        if not self._making:
            go_on()
            return

        def wait() -> None:
            self._afterwards = go_on
            if self._making:
                self._shell.notify(f"Oddboard will close once the {self._making} is made.")
            else:
                go_on()

        answers: dict[str, Command] = {"Finish it first": wait, "Quit now": go_on}
        text = "If you quit now, it will be lost."
        self._shell.push(
            Question(self._shell, f"A {self._making} is still being made", text, answers)
        )

    def save_screen(self, image: Image.Image, table: Table | None) -> None:
        view = View(describe(table).staged(table.match), table.session.eyes) if table else None
        self.save_picture(image, view)

    def save_picture(self, image: Image.Image, view: View | None) -> None:
        """Save a picture, which carries the match that it shows through `view`."""
        from viewer.capture.shot import write_png  # a game starts without it

        path = new_path(view, ".png")
        write_png(image, path, view)
        self._shell.notify(f"The picture is in {path}")

    def start_clip(self, table: Table, is_whole_game: bool) -> None:
        """Render the game or its last turn in the background, and say when it is done."""
        view, step, stage = table.session.view, table.match.step, table.stage
        path, last = new_path(view, ".gif"), table.session.latest if is_whole_game else step
        hides_hands = view.game.has_secrets and len(view.eyes) < len(view.seats)
        if hides_hands and view.ends_in_variation and view.outcome_at(last):
            raise OddboardError("a clip of this ending would show hands that are still secret")
        first = 0 if is_whole_game else max(0, view.last_turn(most=step).start - 1)
        # The worker has another renderer, which may be slower than the window's.
        quality = Quality.DRAFT if stage.quality is Quality.DRAFT else stage.wanted
        (width, height), name = self._shell.size, quality.value if quality else "auto"
        scale = (_CLIP_AREA / width / height) ** 0.5
        size = round(width * scale), round(height * scale)
        theme = "light" if self._shell.ui.is_light else None
        picture = replace(describe_clip(table), size=size, quality=name, theme=theme)
        record = rules.dumps(table.match, last)
        self.start("clip", _render, self._make_host, record, first, picture, path)

    def start(self, noun: str, make: Callable[..., str], *arguments: object) -> None:
        """Make a file in the background. `make` returns the notice that says where it is."""
        if self._making:
            raise OddboardError(f"a {self._making} is still being made")
        answer, self._making = self._jobs.submit(make, *arguments), noun
        under_way = f"The {noun} is being made. You can play on meanwhile."
        self._shell.notify(under_way)

        def report() -> bool:
            if answer.done():
                trouble = answer.exception()
                cause = (
                    str(trouble)
                    if isinstance(trouble, OddboardError)
                    else f"making the {noun} broke off"
                )
                self._shell.withdraw(under_way)
                self._shell.notify(cause if trouble else answer.result(), is_trouble=bool(trouble))
                self._jobs.close()  # it holds a whole engine
                afterwards, self._afterwards, self._making = self._afterwards, None, ""
                if afterwards and not trouble:
                    afterwards()
            return answer.done()

        self._shell.poll_until(report)


def _render(
    make_host: Callable[[], Host], record: str, first: int, picture: Picture, path: Path
) -> str:
    """Runs in the worker."""
    from viewer.capture.clip import Clip

    match = rules.loads(record)
    Clip(match, first, match.step, picture, _CLIP_FPS).write(make_host(), path)
    return f"The clip is in {path}"


def new_path(view: View | None, suffix: str) -> Path:
    """A name in the pictures folder that no file has."""
    name = f"{view.game.title if view else 'Oddboard'} {datetime.now():%Y-%m-%d %H.%M.%S}{suffix}"
    return paths.unused_path(make_folder(paths.pictures_folder()) / name)
