"""The commands that make files: `shot` and `clip`. They check their input before any rendering."""

import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

import rules
from rules.core import OddboardError, View
from viewer.capture import limits
from viewer.cli.play import Source, open_match
from viewer.cli.replay import RecordFile, with_progress

if TYPE_CHECKING:
    from viewer.app.app import App

T = TypeVar("T")
Size = Annotated[str, typer.Option(metavar="WxH", help="In pixels.")]


def shot(
    source: Source,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png")],
    size: Size = "1280x720",
    at: Annotated[int | None, typer.Option(metavar="STEP", help="By default, the last.")] = None,
    view: Annotated[str | None, typer.Option(metavar="NAME", help="A named view, or flat.")] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Show this seat's hand.")] = None,
    no_hud: Annotated[bool, typer.Option("--no-hud", help="The board alone.")] = False,
    transparent: Annotated[bool, typer.Option("--transparent", help="No table.")] = False,
    quality: Annotated[str, typer.Option(metavar="draft|lit|photo")] = "lit",
    blur: Annotated[bool, typer.Option("--blur", help="Depth of field, in a photo.")] = False,
) -> None:
    """Make a picture of a position. It needs no display and no GPU."""
    pixels = limits.read_size(size)
    limits.check_output(output, (".png",))
    quality = limits.read_quality(quality)
    if blur and quality != "photo":
        raise OddboardError("--blur needs --quality photo")
    match = open_match(source, {}, [])
    if at is not None:
        match.go_to(at)

    from viewer.capture.shot import Shot, write_png
    from viewer.render.quality import Quality

    _clean_up_if_terminated()
    wanted = Shot(
        match, pixels, view and view.lower(), seat, not no_hud, transparent, Quality(quality), blur
    )
    picture = wanted.take(_headless_app(), _show_progress)
    write_png(picture, output, View(match, wanted.eyes))


def clip(
    file: RecordFile,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.gif|.webp|.mp4")],
    first: Annotated[int, typer.Option("--from", metavar="STEP")] = 0,
    last: Annotated[
        int | None, typer.Option("--to", metavar="STEP", help="By default, the last.")
    ] = None,
    size: Size = "960x540",
    fps: Annotated[int, typer.Option(metavar="N", min=1, max=limits.MOST_FPS)] = 20,
    quality: Annotated[str, typer.Option(metavar="auto|draft|lit|photo")] = "auto",
) -> None:
    """Make an animation of a record. It needs no display and no GPU."""
    pixels = limits.read_size(size)
    limits.check_output(output, limits.CLIP_KINDS)
    quality = limits.read_quality(quality, ("auto", *limits.QUALITIES))
    match = rules.load(file)
    last = match.length if last is None else last
    for step in (last, first):
        match.go_to(step)
    if first > last:
        raise OddboardError(f"--from {first} comes after --to {last}")

    from viewer.capture.clip import Clip
    from viewer.render.quality import Quality

    _clean_up_if_terminated()
    wanted = Clip(match, first, last, pixels, fps, quality=Quality.or_auto(quality))
    wanted.write(_headless_app(), output, _show_progress)


def _headless_app() -> "App":
    from viewer.app.app import headless_app
    from viewer.render import disk_cache
    from viewer.storage import paths

    disk_cache.use(paths.generated_folder())
    return headless_app()


def _show_progress(work: Iterable[T], total: int) -> Iterable[T]:
    return with_progress(work, "Rendering", total)


def _clean_up_if_terminated() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
