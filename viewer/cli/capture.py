"""The commands that make files: `shot` and `clip`. They check their input before any rendering."""

import signal
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

import rules
from rules.core import Match, OddboardError, View
from viewer.capture import limits
from viewer.capture.picture import Picture, camera_flag, drawing_flags
from viewer.cli.play import Source, open_match
from viewer.cli.replay import RecordFile, with_progress

if TYPE_CHECKING:
    from viewer.app.app import App

T = TypeVar("T")
Size = Annotated[str, typer.Option(metavar="WxH", help="In pixels.")]
ViewName = Annotated[str | None, typer.Option(metavar="NAME", help="A named view, or flat.")]
CameraLine = Annotated[
    str | None, typer.Option(metavar="YAW,PITCH,ZOOM[,PLACE]", help="In place of the record's.")
]
Arrows = Annotated[
    list[str] | None, typer.Option("--arrow", metavar="FROM,TO[,COLOUR]", help="May be repeated.")
]
Rings = Annotated[
    list[str] | None, typer.Option("--ring", metavar="PLACE[,COLOUR]", help="May be repeated.")
]
Show = Annotated[str, typer.Option(metavar="PART", help="A level, unfolded, or two boards.")]
Theme = Annotated[str | None, typer.Option(metavar="dark|light")]
NoHud = Annotated[bool, typer.Option("--no-hud", help="The board alone.")]


def shot(
    source: Source,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png|.svg")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="A PNG is 1280x720.")] = None,
    at: Annotated[int | None, typer.Option(metavar="STEP", help="By default, the last.")] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Show this seat's hand.")] = None,
    transparent: Annotated[bool, typer.Option("--transparent", help="No table.")] = False,
    blur: Annotated[bool, typer.Option("--blur", help="Depth of field, in a photo.")] = False,
    view: ViewName = None,
    camera: CameraLine = None,
    arrows: Arrows = None,
    rings: Rings = None,
    show: Show = "",
    quality: Annotated[str, typer.Option(metavar="draft|lit|photo")] = "lit",
    theme: Theme = None,
    no_hud: NoHud = False,
) -> None:
    """Make a picture of a position. It needs no display and no GPU."""
    limits.check_output(output, (".png", ".svg"))
    quality = limits.read_choice("--quality", quality, limits.QUALITIES)
    if blur and quality != "photo":
        raise OddboardError("--blur needs --quality photo")
    match = open_match(source, {}, [])
    if at is not None:
        match.go_to(at)
    pixels = "1280x720" if size is None else size
    picture = _picture(match, pixels, view, camera, arrows, rings, show, quality, theme, no_hud)
    picture = replace(picture, seat=seat, transparent=transparent, blurs=blur)
    picture.eyes(match)  # this refuses a seat that is not there
    if output.suffix.lower() == ".svg":
        _write_svg(match, picture, output, is_sized=size is not None)
        return

    from viewer.capture.shot import carried_view, take_shot, write_png

    _clean_up_if_terminated()
    carried = carried_view(match, picture)
    write_png(take_shot(_headless_app(), match, picture, _show_progress), output, carried)


def clip(
    file: RecordFile,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.gif|.webp|.mp4")],
    first: Annotated[int | None, typer.Option("--from", metavar="STEP")] = None,
    last: Annotated[
        int | None, typer.Option("--to", metavar="STEP", help="By default, the last.")
    ] = None,
    size: Size = "960x540",
    fps: Annotated[int, typer.Option(metavar="N", min=1, max=limits.MOST_FPS)] = 20,
    circle: Annotated[
        int | None, typer.Option(metavar="SECONDS", min=1, help="Go once round the last position.")
    ] = None,
    view: ViewName = None,
    camera: CameraLine = None,
    arrows: Arrows = None,
    rings: Rings = None,
    show: Show = "",
    quality: Annotated[str, typer.Option(metavar="auto|draft|lit|photo")] = "auto",
    theme: Theme = None,
    no_hud: NoHud = False,
) -> None:
    """Make an animation of a record. It needs no display and no GPU."""
    limits.check_output(output, limits.CLIP_KINDS)
    quality = limits.read_choice("--quality", quality, ("auto", *limits.QUALITIES))
    match = rules.load(file)
    last = match.length if last is None else last
    first = (last if circle else 0) if first is None else first
    for step in (last, first):
        match.go_to(step)
    if first > last:
        raise OddboardError(f"--from {first} comes after --to {last}")
    picture = _picture(match, size, view, camera, arrows, rings, show, quality, theme, no_hud)
    if circle and picture.is_flat:
        raise OddboardError("--circle needs a 3D view")

    from viewer.capture.clip import Clip

    _clean_up_if_terminated()
    wanted = Clip(match, first, last, picture, fps, circle or 0)
    wanted.write(_headless_app(), output, _show_progress)


def _picture(
    match: Match,
    size: str,
    view: str | None,
    camera: str | None,
    arrows: list[str] | None,
    rings: list[str] | None,
    show: str,
    quality: str,
    theme: str | None,
    no_hud: bool,
) -> Picture:
    """The flags that `shot` and `clip` share."""
    return Picture(
        size=limits.read_size(size),
        view=view and view.strip().lower(),
        camera=camera_flag(match, camera),
        drawings=drawing_flags(match, arrows or (), rings or ()),
        show=show,
        hud=not no_hud,
        quality=quality,
        theme=None if theme is None else limits.read_choice("--theme", theme, limits.THEMES),
    )


def _write_svg(match: Match, picture: Picture, output: Path, is_sized: bool) -> None:
    if picture.show or (picture.view and not picture.is_flat):
        flag = "--show" if picture.show else "other --view"
        raise OddboardError(f"an SVG is the flat view of the whole board, so it takes no {flag}")

    from viewer.printing.files import write_diagram

    write_diagram(
        output,
        View(match, picture.eyes(match)),
        picture.drawings or match.annotation.drawings,
        size=picture.size if is_sized else None,
        is_light=picture.theme != "dark",
        is_bare=not picture.hud,
        is_transparent=picture.transparent,
    )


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
