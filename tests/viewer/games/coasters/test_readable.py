"""What can be seen from the default view, counted in rendered pixels."""

import random
from itertools import product

import numpy as np
import pytest
from panda3d.core import Point3

from models.games.coasters.parts import ARROWHEAD
from rules.games.coasters.board import ARROWS, OPENING_COLOURS, SQUARES, Corner, coordinates
from rules.games.coasters.pieces import PYRAMIDS, Pyramid, Size
from tests.rules.games.coasters.tables import table
from tests.viewer import visibility
from tests.viewer.games.coasters.demands import demands
from tests.viewer.screens import settle, show
from viewer.games.coasters.layout import TRAY_SIZE
from viewer.games.coasters.places import square_place, tray_place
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


def test_the_lettering_is_14_pixels_high_with_a_card_beside_the_board(app, hands):
    show(app, table("roll aim"))
    hands.key("f6")
    settle(app)
    camera, world = app.stage.camera, app.stage.world
    assert camera.area.width < 800
    words = [*world.find_all_matches("**/* coaster/decal"), *world.find_all_matches("lettering/*")]
    assert len(words) == 4 + 12 + 4
    for word in words:
        low, high = word.get_tight_bounds(world)
        height = camera.project(low)[1] - camera.project(Point3(low.x, low.y, high.z))[1]
        assert 0.86 * height >= 14  # no type fills less of its picture


def test_a_portrait_shows_every_piece(app):
    board = "board red queen a1, blue queen f1, green queen a6, yellow queen f6"
    hands = " / ".join(f"hand {seat} {it} drone" for seat, it in enumerate(OPENING_COLOURS, 1))
    scene = show(app, table(f"{board} / {hands} / roll aim", black="true")).scene
    camera = app.stage.camera
    camera.look(scene.viewpoints["portrait"])
    camera.settle()
    for piece in PYRAMIDS:
        if figure := scene.root.find(f"**/{piece}/lifted"):
            low, high = figure.get_tight_bounds(scene.root)
            for height in low.y, high.y:
                point = Point3((low.x + high.x) / 2, height, (low.z + high.z) / 2)
                assert camera.area.holds(camera.project(point)), piece


@pytest.mark.parametrize("view", ["south", "north"])
def test_the_die_hides_no_tray(app, view):
    shown = show(app, table("roll aim"))
    settle(app)
    camera = app.stage.camera
    camera.look(shown.scene.viewpoints[view])
    camera.settle()
    shown.scene.face_camera(camera.orbit)
    for corner, share in product((Corner.SE, Corner.NE), np.linspace(-0.5, 0.5, 9)):
        middle, (width, depth) = tray_place(corner), TRAY_SIZE
        rim = middle + Point3(share * width, 0.1, -np.sign(middle.z) * depth / 2)
        assert shown.scene.die.hit(camera.ray(camera.project(rim))) is None
