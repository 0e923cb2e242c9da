"""Writing a diagram or a sheet as SVG, PNG or PDF. A failure leaves no partial file."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

from PIL.PngImagePlugin import PngInfo

from rules.core import View
from rules.core.annotations import Drawing
from rules.formats.files import check_writable, replacing, write_atomically
from rules.formats.png import KEYWORD, record_for
from viewer.printing import EVERY
from viewer.printing.diagram import PAPER, Diagram, page_of
from viewer.printing.sheet import PAGE, lay_out_sheet, title_of
from viewer.ui import Size, theme
from viewer.ui.blocks import Block
from viewer.ui.svg import svg_of

Progress: TypeAlias = Callable[[Iterable[Block], int], Iterable[Block]]

_A4 = "210mm", "297mm"
_DPI = 300
_PAGE_SCALE = 2480 / PAGE[0]  # A4 is as many dots wide
_DIAGRAM_SIDE = 1800  # the pixels of a PNG's longer side


def write_diagram(
    path: Path,
    view: View,
    drawings: Sequence[Drawing],
    *,
    size: Size | None = None,
    is_light: bool = True,
    is_bare: bool = False,
    is_transparent: bool = False,
) -> None:
    """Write the view's position. A bare diagram is its board alone."""
    diagram, note = Diagram.of(view, drawings), view.match.annotation.note
    block = diagram.board() if is_bare else page_of(diagram, view.title, note)
    block = block.padded(*[theme.MARGIN] * 4)
    if size:
        block = block.fitted(*size).centred(*size)
    if not is_transparent:
        block = block.on(PAPER)
    if path.suffix.lower() == ".svg":
        data = svg_of(block, f"{view.game.title}. {diagram.status}.", is_light)
    else:
        data = _png(block, _DIAGRAM_SIDE / max(block[:2]), is_light, record_for(view))
    write_atomically(path, data)


def write_sheet(
    path: Path, view: View, every: int = EVERY, progress: Progress = lambda pages, _: pages
) -> list[Path]:
    """Write one PDF, or a picture of each page. Returns the files."""
    pages, title, kind = lay_out_sheet(view, every), title_of(view), path.suffix.lower()
    if kind == ".pdf":
        write_atomically(path, _pdf(progress(pages, len(pages)), title))
        return [path]
    paths = [path, *(path.with_stem(f"{path.stem}-page-{it + 1}") for it in range(1, len(pages)))]
    for each in paths:
        check_writable(each)
    with ExitStack() as files:  # none takes its name until all are made
        for each, page in zip(paths, progress(pages, len(pages)), strict=True):
            data = svg_of(page, title, True, _A4) if kind == ".svg" else _png(page, _PAGE_SCALE)
            files.enter_context(replacing(each)).write(data)
    return paths


def _png(block: Block, scale: float, is_light: bool = True, record: str | None = None) -> bytes:
    data, notes = BytesIO(), PngInfo()
    if record:
        notes.add_itxt(KEYWORD, record)
    block.image(scale, is_light).save(data, "PNG", dpi=(_DPI, _DPI), pnginfo=notes)
    return data.getvalue()


def _pdf(pages: Iterable[Block], title: str) -> bytes:
    """A page at a time, since each is 35 MB until it is compressed."""
    data = BytesIO()
    for index, page in enumerate(pages):
        image = page.image(_PAGE_SCALE, is_light=True).convert("RGB")
        image.save(data, "PDF", append=index > 0, resolution=_DPI, quality=90, title=title)
    return data.getvalue()
