"""What every registered scene must do, over seeded random play. No game gets a special case."""

import random
import zlib
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from panda3d.core import ColorScaleAttrib, TextureAttrib

import rules
from rules import CHANCE
from tests.playouts import play_randomly, played, variants
from tests.viewer import looking
from tests.viewer.legibility import is_shortened
from tests.viewer.screens import show, still_table
from viewer.registry import MANIFESTS
from viewer.render.detail import choose_detail
from viewer.render.quality import Quality
from viewer.table.board_view import draw_diagram
from viewer.table.session import Session
from viewer.ui import Ui
from viewer.ui.strokes import Box, Label, Shape

pytestmark = pytest.mark.parametrize(
    ("key", "headers"), [variant for variant in variants() if variant.values[0] in MANIFESTS]
)

SIZES = [(1024, 640), (1280, 720), (1920, 1080), (3440, 1440), (3840, 2160)]


def appearance(root):
    """Every visible shape under `root`: its vertices, its place, its tint and its texture."""
    shapes, checksum = Counter(), cache(lambda texture: zlib.crc32(texture.get_ram_image()))
    for path in root.find_all_matches("**/+GeomNode"):
        if path.is_hidden() and not path.get_hidden_ancestor().is_ancestor_of(root):
            continue  # the flat view hides the whole world, and that does not count
        state = path.get_net_state()
        tint, set_material = state.get_attrib(ColorScaleAttrib), state.get_attrib(TextureAttrib)
        numbers = [n for row in path.get_mat(root).rows for n in row]
        numbers += tint.get_scale() if tint else (1, 1, 1, 1)
        picture = set_material and checksum(set_material.get_texture())
        for geom in path.node().get_geoms():
            vertices = zlib.crc32(geom.get_vertex_data().get_array(0))
            # The odd offset keeps round numbers off the edge of rounding.
            shapes[path.name, vertices, picture, tuple(round(n + 0.00137, 2) for n in numbers)] += 1
    return shapes


def assert_as_built(table):
    fresh = type(table.scene)(table.stage)
    fresh.build(table.session.view.state)
    fresh.copy_view_settings(table.scene.view_settings())
    for scene in (fresh, table.scene):
        scene.face_camera(table.stage.camera.orbit)
    # The fresh scene was never drawn, so it has none of the fine meshes of a close-up.
    choose_detail(table.stage.world, 0, Quality.DRAFT)
    built, driven = appearance(fresh.root), appearance(table.scene.root)
    fresh.close()
    assert built
    assert driven == built, {"extra": driven - built, "missing": built - driven}


def settle(app):
    """Finish the animations, and lift the curtain as the next player would."""
    app.stage.animator.finish()
    app.table.session.lift_curtain()
    app.shell.focus(None)
    assert app.shell.ui
    app.stage.camera.settle()
    app.table.scene.face_camera(app.stage.camera.orbit)
    app.shell.focus(None)


def test_a_scene_driven_by_events_equals_one_built_from_the_state(app, key, headers):
    match, rng = rules.new_match(key, **{**headers, "seed": 1}), random.Random(1)
    table = show(app, match)
    while match.step < 110 and not match.outcome:
        play_randomly(match, rng)
        app.stage.animator.advance(
            rng.choice([0, 0.1, 0.3, 5])
        )  # some queue up, some are cut short
        if match.step % 5 == 0 or match.outcome:
            app.stage.animator.finish()
            assert_as_built(table)
            settle(app)


def test_a_scene_seen_close_up_equals_one_built_from_the_state(app, key, headers):
    table = show(app, played(key, headers, 1, 30))
    assert choose_detail(app.stage.world, 1000, Quality.DRAFT)
    assert_as_built(table)


def test_undo_in_the_middle_of_an_animation_leaves_nothing_behind(app, key, headers):
    match, rng = rules.new_match(key, **{**headers, "seed": 2}), random.Random(2)
    table = show(app, match)
    while match.step < 60 and not match.outcome:
        play_randomly(match, rng)
        if match.step % 3 == 0:
            app.stage.animator.advance(rng.uniform(0.05, 0.7))
            table.session.take_back_to(match.step - 1)
            assert_as_built(table)
            match.redo()
        app.stage.animator.finish()


@pytest.mark.parametrize("is_flat", [False, True])
def test_every_seat_can_click_its_actions(app, hands, key, headers, is_flat):
    match, rng = rules.new_match(key, **{**headers, "seed": 3}), random.Random(3)
    table = app.show(Session(match), still_table).table
    if is_flat:
        hands.key("v")
        hands.tick(0)
    clicked = 0
    while match.step < (30 if is_flat else 70) and not match.outcome:
        if match.to_act is CHANCE or rng.random() < 0.6:
            play_randomly(match, rng)
            continue
        table.session.step_in(None)
        visitors = [seat for seat in table.session.view.seats if table.session.may_step_in(seat)]
        if visitors and rng.random() < 0.3:
            table.session.step_in(rng.choice(visitors))
        settle(app)
        before = match.step
        while match.step == before and table.picker.offered:
            offered = list(table.picker.offered)
            for pick in rng.sample(offered, min(8, len(offered))):
                pixel = hands.aim(pick)
            expected = table.picker.offered[pick]
            hands.move(pixel)
            looking.controller(app).update(0)  # marks the hover, which must not fail
            hands.click(pixel)
            assert table.picker.chosen[-1:] == (pick,) or match._line[before].action in expected
        clicked += match.step - before
    assert clicked > 0 and table.is_flat == is_flat


def test_the_diagram_is_plain_shapes_and_shows_every_piece(app, key, headers):
    table, ui = show(app, played(key, headers, 4, 60)), Ui((1280, 720))
    places = draw_diagram(ui, table, ui.screen, table.context)
    assert {type(it) for panel in ui.panels for it in panel.strokes} <= {Box, Label, Shape}
    figures = list(table.scene.figures(table.context))
    assert places and all(places.keys() & it.picks for it in figures)


@pytest.mark.parametrize("steps", [0, 60])
def test_nothing_is_clipped_cut_short_or_overlapping(app, key, headers, steps):
    show(app, played(key, headers, 4, steps))
    for size in SIZES:
        app.shell.resize(size)
        settle(app)
        ui = app.shell.ui
        for panel in ui.panels:
            assert panel.rect.kept_in(ui.screen.inset(-0.01)) == panel.rect
        solid = [spot.rect for spot in ui.spots if spot.key is None]
        for a, b in combinations(solid, 2):
            assert min(a.right, b.right) <= max(a.x, b.x) or min(a.bottom, b.bottom) <= max(
                a.y, b.y
            )
        for label in looking.labels(app):
            assert label.style.size >= 14
            assert not is_shortened(label.text)
