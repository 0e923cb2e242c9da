"""What can be seen from the default view, counted in rendered pixels."""

import random

import numpy as np
import pytest
from panda3d.core import Point3

from models.games.coasters.parts import ARROWHEAD
from rules.games.coasters.board import ARROWS, SQUARES, coordinates
from rules.games.coasters.pieces import Pyramid, Size
from tests.rules.games.coasters.tables import table
from tests.viewer import visibility
from tests.viewer.games.coasters.demands import demands
from tests.viewer.screens import settle, show
from viewer.games.coasters.places import square_place
from viewer.games.coasters.scene.pyramid import Pyramid as Figure
from viewer.render.image import ImageRenderer
from viewer.ui import Ui

FORCE = 100


def arrow_pixels(app):
    """Each pixel that shows an arrow, were all solids black and opaque."""
    root = app.table.scene.root
    for node in app.stage.world.find_all_matches("**/+GeomNode"):
        node.set_color_scale(0, 0, 0, 1, FORCE)
        if node.name == "arrows":
            node.set_texture_off(FORCE)
            node.set_color(1, 0, 0, 1, FORCE)
            node.set_color_scale_off(FORCE)
        elif node.get_collide_mask().is_zero() or not root.is_ancestor_of(node):
            node.hide()
    ui = Ui(app.shell.size)
    with ImageRenderer(app.stage, ui.size, 1, transparent=True) as renderer:
        return np.argwhere(np.asarray(renderer.take(ui))[..., 0] > 127)[:, ::-1]


def by_arrow(app, pixels, arrows):
    """How many of the pixels belong to each arrow."""
    middles = []
    for square, way in arrows:
        offset = complex(*ARROWHEAD.mean(axis=0)) * (-1j) ** way
        place = square_place(square) + Point3(offset.real, 0, offset.imag)
        middles.append(app.stage.camera.project(place))
    nearest = np.linalg.norm(pixels[:, None] - np.array(middles), axis=2).argmin(axis=1)
    return np.bincount(nearest, minlength=len(arrows))


@pytest.mark.parametrize("tipped", range(4))
def test_every_arrow_shows_with_a_queen_on_every_square(app, tipped):
    shown = show(app, table(f"tip {90 * tipped} / roll aim"))
    settle(app)
    arrows = [(square, way) for square in SQUARES for way in ARROWS[tipped][square]]
    with visibility.restoring(app.stage.world.find_all_matches("**/+GeomNode")):
        whole = by_arrow(app, arrow_pixels(app), arrows)
        for square in SQUARES:
            queen = Figure(shown.scene.root, Pyramid("red", Size.QUEEN))
            queen.set_pos(square_place(square))
        shares = by_arrow(app, arrow_pixels(app), arrows) / whole
    assert whole.min() > 80
    assert shares.mean() < 1, "the queens hid nothing, so they were not drawn"
    assert shares.min() > 0.6, coordinates(arrows[shares.argmin()][0])


def test_pieces_in_a_file_are_large_in_sight_and_picked_by_a_click(app):
    file = "red queen f1, blue pawn f2, green queen f3, red pawn f4, blue queen f5, green pawn f6"
    shown = show(app, table(f"board {file}, red drone a6 / hand 2 yellow queen / roll swap"))
    settle(app)
    asked, rng = demands(shown), random.Random(0)
    seen = [it for it in visibility.look_at_pieces(app) if it.pick in asked]
    assert len(seen) == 7
    for it in seen:
        assert it.height >= asked[it.pick].height and it.visible >= 0.7, it.pick
    assert np.mean([visibility.clicks_that_pick(app, it, rng) for it in seen]) >= 0.99
    assert visibility.panel_cover(app).mean() <= 0.2
