"""One picture of a match, and the PNG that carries its record."""

import math
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, PngImagePlugin

from rules.core import PUBLIC, Eyes, Match, OddboardError, Seat, View
from rules.core.text import counted, quote, series
from rules.formats.files import replacing
from rules.formats.png import KEYWORD, record_for
from viewer.capture.offscreen import draw_board_alone, offscreen_table
from viewer.registry import MANIFESTS
from viewer.render.image import Progress, render_image
from viewer.render.quality import Quality
from viewer.table.host import Host
from viewer.ui import Size, Ui
from viewer.ui.frame import picture_scale

FLAT = "flat"
PORTRAIT = "portrait"  # a photo from this view always has depth of field
_DIAGRAM_AREA = 800 * 450  # a flat view is laid out about this large, and then scaled as a whole


@dataclass(frozen=True)
class Shot:
    match: Match
    size: Size
    view: str | None = None
    seat: Seat | None = None
    hud: bool = True
    transparent: bool = False
    quality: Quality = Quality.DRAFT
    blurs: bool = False  # whether a photo has depth of field

    def __post_init__(self) -> None:
        manifest, seats = MANIFESTS[self.match.game], View(self.match).seats
        views = [*manifest.scene().viewpoints, *[FLAT] * bool(manifest.diagram)]
        if self.view is not None and self.view not in views:
            raise OddboardError(f"{quote(self.view)} is not a view; try {series(views, 'or')}")
        if self.seat is not None and self.seat not in seats:
            raise OddboardError(
                f"there is no seat {self.seat}: there are {counted(len(seats), 'seat')}"
            )

    @property
    def eyes(self) -> Eyes:
        """Whose secrets a picture shows: nobody's, unless a seat is named or the game is over."""
        if self.seat is not None:
            return frozenset({self.seat})
        return frozenset(View(self.match).seats) if self.match.outcome else PUBLIC

    def take(self, host: Host, progress: Progress = lambda steps, _: steps) -> Image.Image:
        is_flat = self.view == FLAT
        with offscreen_table(host, self.match, self.eyes, self.hud and not is_flat) as screen:
            table = screen.table
            flat_scale = (self.size[0] * self.size[1] / _DIAGRAM_AREA) ** 0.5
            scale = flat_scale if is_flat else picture_scale(self.size)
            ui = Ui(self.size, is_cut_out=self.transparent, fixed_scale=scale)
            if is_flat:
                table.show_flat(True)
                draw_board_alone(ui, table, ui.screen)
                return render_image(table.stage, ui, with_world=False)
            if self.view is not None:
                table.stage.camera.look(table.scene.viewpoints[self.view])
                table.stage.camera.pull_out()
                table.stage.camera.settle()
            screen.update(0)
            if table.animate(0, math.inf):  # the marks have moved something, and must follow it
                screen.update(0)
            if self.hud:
                screen.draw(ui)
            else:
                draw_board_alone(ui, table, ui.screen)
            blurs = self.blurs or self.view == PORTRAIT
            return render_image(table.stage, ui, True, self.quality, blurs, progress)


def write_png(picture: Image.Image, path: Path, view: View | None) -> None:
    """Write a PNG. If it shows a match through `view`, embed that match's record."""
    notes = PngImagePlugin.PngInfo()
    if record := view and record_for(view):
        notes.add_itxt(KEYWORD, record)
    with replacing(path) as file:
        picture.save(file, "PNG", pnginfo=notes, compress_level=3)
