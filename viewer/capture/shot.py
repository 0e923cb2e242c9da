"""One picture of a match, and the PNG that carries its record."""

from dataclasses import replace
from pathlib import Path

from PIL import Image, PngImagePlugin

from rules.core import Match, View
from rules.formats.files import replacing
from rules.formats.png import KEYWORD, record_for
from viewer.capture.offscreen import draw_board_alone, named_view, offscreen_table, pose
from viewer.capture.picture import PORTRAIT, Picture
from viewer.registry import MANIFESTS
from viewer.render.image import ImageRenderer, Progress, renderer_for
from viewer.render.quality import Quality
from viewer.render.stage import Stage
from viewer.table.camera_line import line_of
from viewer.table.host import Host
from viewer.ui import Ui
from viewer.ui.frame import picture_scale

_DIAGRAM_AREA = 800 * 450  # a flat view is laid out about this large, and then scaled as a whole


def take_shot(
    host: Host, match: Match, picture: Picture, progress: Progress = lambda steps, _: steps
) -> Image.Image:
    eyes, has_panels = picture.eyes(match), picture.hud and not picture.is_flat
    with offscreen_table(host, picture.staged(match), eyes, has_panels, picture.is_flat) as screen:
        pose(screen.controller, picture)
        ui = blank_for(picture)
        if has_panels:
            screen.draw(ui)
        else:
            draw_board_alone(ui, screen.table, ui.screen)
        with shot_renderer(screen.table.stage, ui, picture) as renderer:
            for _ in progress(renderer.render_in_steps(ui, not picture.is_flat), renderer.steps):
                pass
            return renderer.picture


def blank_for(picture: Picture) -> Ui:
    (width, height), is_light = picture.size, picture.theme == "light"
    flat_scale = (width * height / _DIAGRAM_AREA) ** 0.5
    scale = flat_scale if picture.is_flat else picture_scale(picture.size)
    return Ui(picture.size, is_cut_out=picture.transparent, fixed_scale=scale, is_light=is_light)


def shot_renderer(stage: Stage, ui: Ui, picture: Picture) -> ImageRenderer:
    blurs = picture.blurs or picture.view == PORTRAIT
    return renderer_for(stage, ui, Quality(picture.quality), blurs)


def carried_view(match: Match, picture: Picture) -> View:
    """What a picture's PNG carries: the match, with the camera and the drawings that it shows."""
    if (orbit := named_view(match.game, picture.view)) and not picture.camera:
        usual = next(iter(MANIFESTS[match.game].scene().viewpoints.values()))
        picture = replace(picture, camera=line_of(orbit, usual))
    return View(picture.staged(match), picture.eyes(match))


def write_png(image: Image.Image, path: Path, view: View | None) -> None:
    """Write a PNG. If it shows a match through `view`, embed that match's record."""
    notes = PngImagePlugin.PngInfo()
    if record := view and record_for(view):
        notes.add_itxt(KEYWORD, record)
    with replacing(path) as file:
        image.save(file, "PNG", pnginfo=notes, compress_level=3)
