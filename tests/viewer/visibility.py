"""How large and how visible each piece is, and what a click on it picks, from rendered pixels."""

from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from panda3d.core import DepthWriteAttrib, TransparencyAttrib
from PIL import Image

from viewer.render.detail import choose_detail
from viewer.render.image import ImageRenderer
from viewer.render.quality import Quality
from viewer.render.ray import shape_of
from viewer.ui import Ui

_FORCE = 100  # a priority that outranks any that a scene sets


class Seen(NamedTuple):
    pick: object
    height: int  # in pixels, were nothing in front of it
    visible: float  # the share of its pixels that no piece, furniture, mark or panel hides
    pixels: list[tuple[int, int]]  # those that are visible


class Demand(NamedTuple):
    """What is asked of a piece that stands where the play is."""

    height: int = 48  # 36 for a pawn, or a piece in a shared cell
    may_hide: bool = False  # whether it may take unfolding or pointing to see 70% of it


def panel_cover(app):
    """For each pixel, whether a panel, a card or a label is over it."""
    ui = app.shell.ui
    cover = Image.new("RGBA", ui.size)
    for sheet, corner in ui.sheets():
        cover.alpha_composite(sheet.image(), corner)
    return np.asarray(cover.getchannel("A")) > 64


def look_at_pieces(app, quality=Quality.DRAFT, picks=None):
    """A `Seen` for each figure, or for these picks' alone, in the meshes that a quality gives."""
    choose_detail(app.stage.world, app.stage.camera.square_size * app.shell.ui.scale, quality)
    with patch("viewer.render.image.choose_detail"):
        return _look(app, picks)


def _look(app, picks):
    table, covered = app.table, panel_cover(app)
    world, figures = app.stage.world, list(table.scene.figures(table.context))
    shapes = [shape_of(figure.node) for figure in figures]
    every = [it for it in world.find_all_matches("**/+GeomNode") if not it.is_hidden()]
    own = {it.get_key() for solids in shapes for it in solids}
    others = [it for it in every if it.get_key() not in own]
    ui = Ui(app.shell.size, fixed_scale=app.shell.ui.scale)

    with ImageRenderer(app.stage, ui.size, 1, transparent=True) as renderer, restoring(every):

        def render():
            return np.asarray(renderer.take(ui))[..., 0]

        for it in others:
            it.set_color_scale(0, 0, 0, it.get_color_scale()[3], _FORCE)
        for solids in shapes:
            _paint(solids, 1)
        gets_through = render() > 127  # glass and marks that let half the light pass hide nothing
        for it in filter(_is_see_through, others):
            it.hide()
        for index, solids in enumerate(shapes, 1):
            _paint(solids, (index + 0.25) / 255)
        ids, centres = render(), _at_pixel_centres(app.stage, ui)
        for it in every:
            it.hide()
        seen = []
        for index, (figure, solids) in enumerate(zip(figures, shapes, strict=True), 1):
            if picks is not None and figure.picks[0] not in picks:
                continue
            for it in solids:
                it.show()
            whole = render() > 0
            for it in solids:
                it.hide()
            shown = whole & (ids == index) & gets_through & ~covered
            rows, columns = np.nonzero(shown & (centres == index))
            share = shown.sum() / max(1, whole.sum())
            pixels = list(zip(columns.tolist(), rows.tolist(), strict=True))
            seen.append(Seen(figure.picks[0], int(whole.any(axis=1).sum()), share, pixels))
    return seen


def clicks_that_pick(app, seen, rng, count=20):
    """For some of a piece's visible pixels, whether a click there is on that piece."""
    scale = app.shell.ui.scale
    points = rng.sample(seen.pixels, min(count, len(seen.pixels)))
    return [
        seen.pick in app.table.hits(((x + 0.5) / scale, (y + 0.5) / scale))[:1] for x, y in points
    ]


def _at_pixel_centres(stage, ui):
    """The software renderer fills any pixel that an edge touches, so sample a finer picture."""
    fine = Ui((3 * ui.size[0], 3 * ui.size[1]), fixed_scale=3 * ui.scale)
    with ImageRenderer(stage, fine.size, 1, transparent=True) as renderer:
        return np.asarray(renderer.take(fine))[1::3, 1::3, 0]


def _is_see_through(path):
    state = path.get_net_state()
    depth = state.get_attrib(DepthWriteAttrib)
    return bool(depth) and depth.mode == DepthWriteAttrib.M_off


def _paint(solids, level):
    for it in solids:
        it.set_texture_off(_FORCE)
        it.set_color(level, 0, 0, 1, _FORCE)
        it.set_color_scale_off(_FORCE)
        it.set_transparency(TransparencyAttrib.M_none, _FORCE)
        it.set_depth_write(True, _FORCE)


@contextmanager
def restoring(paths):
    states = [it.get_state() for it in paths]
    try:
        yield
    finally:
        for it, state in zip(paths, states, strict=True):
            it.set_state(state)
            it.show()
