"""What each quality shows, read from its pixels."""

import colorsys
import os
import subprocess
import sys
from dataclasses import replace
from itertools import count, product

import numpy as np
import pytest
from PIL import Image

from models.geometry.mesh import Mesh
from models.geometry.sculpt import around
from tests.viewer.render.still_life import FLOOR, PEG, TILE, StillLife
from viewer.render import buffers, engine, image, materials, nodes, trial
from viewer.render.lit import programs, rig
from viewer.render.lit.film import Film
from viewer.render.lit.samples import sample
from viewer.render.orbit import Orbit
from viewer.render.quality import Quality
from viewer.render.ray import _arrays
from viewer.render.stage import Stage
from viewer.ui import Colour, Rect

HUES = [
    (230, 50, 50),
    (250, 140, 20),
    (245, 220, 40),
    (50, 190, 80),
    (50, 110, 240),
    (160, 70, 220),
]
RED, FIRE = Colour(230, 30, 30), Colour(255, 150, 60)
LIVE = Quality.DRAFT, Quality.LIT


@pytest.fixture
def life(capsys, monkeypatch):
    monkeypatch.setitem(image._FRAMES, Quality.PHOTO, 8)
    life = StillLife(Stage(engine.headless()))
    yield life
    life.root.remove_node()
    assert capsys.readouterr().err == ""  # nothing fell back to draft unnoticed


def hue(colour):
    return 360 * colorsys.rgb_to_hsv(*np.array(colour) / 255)[0]


@pytest.mark.parametrize("quality", LIVE)
def test_a_shadow_falls_to_the_right_and_moves_with_its_piece(life, quality):
    life.add(FLOOR, materials.CARD)
    nodes.shadow(piece := life.add(PEG, materials.IVORY, -1.5, 0, 0), 0.36, height=1)
    beside = (-0.95, 0, 0.15), (1.55, 0, 0.15), (-2.05, 0, 0.15)
    here, there, left = (it.mean() for it in life.colours(quality, *beside))
    assert here < min(there, left) - 30
    piece.set_x(1)
    here, there, _ = (it.mean() for it in life.colours(quality, *beside))
    assert there < here - 30


@pytest.mark.parametrize("quality", LIVE)
def test_glass_shows_what_is_under_it(life, quality):
    life.add(TILE, materials.lacquer(RED))
    [bare] = life.colours(quality, (0, 0.1, 0))
    nodes.see_through(life.add(FLOOR, materials.GLASS, 0, 0.6, 0), 0)
    [covered] = life.colours(quality, (0, 0.1, 0))
    assert covered[0] > covered[1] + 100
    assert covered[1] > bare[1] + 3


@pytest.mark.parametrize("quality", Quality)
def test_signals_keep_their_hue_and_marks_their_colour_in_shade_and_firelight(life, quality):
    life.stage.furnish(replace(life.stage.setting, daylight=0.3))
    nodes.lamp(life.root, FIRE, 9).set_y(1)
    life.add(FLOOR, materials.STONE, -1.5, 4.5, 0.5)
    places = [(index - 2.5, 0.1, z) for z in (-1.5, -0.4) for index in range(6)]
    for colour, (x, _, z) in zip(HUES, places, strict=False):
        life.add(TILE, materials.enamel(Colour(*colour)), x, 0, z)
        nodes.flat(life.root, TILE, Colour(*colour), nodes.MARK_ORDER).set_pos(x, 0, -0.4)
    seen = life.colours(quality, *places)
    for wanted, signal, mark in zip(HUES, seen[:6], seen[6:], strict=True):
        assert abs((hue(signal) - hue(wanted) + 180) % 360 - 180) < 4
        assert max(signal) > 0.75 * max(wanted)
        assert np.abs(mark - wanted).max() <= 2


def test_a_faceted_solid_shows_its_inside_and_throws_its_colour_on_any_floor(life):
    life.add(FLOOR, materials.CARD.coloured(Colour(20, 40, 120)))
    sides = [(x * 0.8, 0.6, z * 0.8, 0.96) for x, z in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    clear = replace(materials.plastic(RED), facets=(*sides, (0, -1, 0, 0)))
    corners = [(-1.2, 0, -1.2), (0, 1.6, 0), (1.2, 0, -1.2)]
    life.add(around(Mesh.smooth(corners, [(0, 1, 2)]), 4), clear, -1, 0, 0)
    on_one_face = [(-1 + x, 0.4, -0.9) for x in np.linspace(-0.6, 0.6, 13)]
    shaded, beside, *face = life.colours(Quality.LIT, (0.3, 0, 0.5), (2, 0, -1), *on_one_face)
    assert all(red > 2 * green for red, green, _ in face)
    assert np.ptp([red for red, _, _ in face]) > 40  # though the face is flat
    assert shaded[0] > beside[0] + 15


def test_a_polished_floor_reflects_a_piece_and_a_lamp_lights_its_surroundings(life):
    life.add(FLOOR, materials.lacquer(Colour(40, 40, 40)).polished())
    life.add(PEG, materials.lacquer(RED))
    mirrored, plain = life.colours(Quality.LIT, (0, -0.3, -0.3), (-1.5, 0, -0.55))
    assert mirrored[0] - mirrored[1] > plain[0] - plain[1] + 12
    nodes.lamp(life.root, FIRE, 2).set_pos(-1.5, 0.4, -0.55)
    assert life.colours(Quality.LIT, (-1.5, 0, -0.55))[0][0] > plain[0] + 12


@pytest.mark.parametrize("quality", LIVE)
def test_the_room_shows_beyond_the_table_only_from_low_down(life, quality):
    def window_share():
        red, _, blue = life.picture(quality)[:30, 125:].transpose(2, 0, 1)
        return (blue > red + 12).mean()

    assert window_share() == 0
    life.stage.camera.look(Orbit(0, 15))
    life.stage.camera.settle()
    assert window_share() > 0.1
    assert not life.picture(quality, transparent=True).any()


@pytest.mark.parametrize("quality", LIVE)
def test_the_table_fills_the_picture_unless_it_is_transparent(life, quality):
    life.add(PEG, materials.IVORY)
    red, _, blue = life.picture(quality).transpose(2, 0, 1)
    assert (red > blue).mean() > 0.99
    cover = life.picture(quality, transparent=True)[..., 3]
    assert cover.max() > 250
    assert (cover == 0).mean() > 0.9


def test_tiles_join_without_a_seam_and_a_picture_is_the_same_every_time(life, monkeypatch):
    life.add(PEG, materials.BRASS)
    whole = life.picture(Quality.LIT)
    assert np.array_equal(life.picture(Quality.LIT), whole)
    monkeypatch.setattr(image, "_TILE", 80)
    difference = np.abs(life.picture(Quality.LIT) - whole).mean(axis=2)
    assert max(difference.mean(axis=0).max(), difference.mean(axis=1).max()) < 2


def test_soft_focus_blurs_a_far_piece_but_not_a_mark(life, monkeypatch):
    life.stage.camera.look(Orbit(0, 20))
    life.stage.camera.settle()
    life.add(PEG, materials.IVORY, -2, -2, 12)
    nodes.flat(life.root, PEG, RED).set_pos(2, -2, 12)
    monkeypatch.setattr(rig, "_APERTURE", 0.01)  # wide enough to show in so small a picture
    sharp, soft = (
        life.picture(Quality.PHOTO, transparent=True, blurs=it)[..., 3] for it in (False, True)
    )
    assert (soft[:, :80] == 255).sum() < 0.9 * (sharp[:, :80] == 255).sum()
    assert sharp[:, 80:].any()
    assert np.array_equal(soft[:, 80:], sharp[:, 80:])


def test_a_broken_shader_falls_back_to_draft_with_one_line(life, monkeypatch, capsys):
    life.add(PEG, materials.IVORY)
    monkeypatch.setattr(programs, "surface", programs.surface.__wrapped__)
    monkeypatch.setattr(programs, "source", lambda name: "this is not GLSL\n")
    assert np.array_equal(life.picture(Quality.LIT), life.picture(Quality.DRAFT))
    [line] = capsys.readouterr().err.splitlines()
    assert "draft" in line
    assert "cannot compile" in line


def test_a_driver_with_no_float_buffers_falls_back_with_one_line(life, monkeypatch, capsys):
    life.add(PEG, materials.IVORY)
    whole_numbers = buffers.buffer
    monkeypatch.setattr(buffers, "buffer", lambda *given: whole_numbers(*given[:4]))
    assert np.array_equal(life.picture(Quality.PHOTO), life.picture(Quality.DRAFT))
    [line] = capsys.readouterr().err.splitlines()
    assert "no floating-point buffers" in line


@pytest.mark.parametrize(("seconds", "quality"), [(0.005, Quality.LIT), (0.2, Quality.DRAFT)])
def test_a_clip_is_lit_only_if_draft_frames_are_quick(life, monkeypatch, seconds, quality):
    monkeypatch.setattr(trial, "perf_counter", count(step=seconds).__next__)
    assert trial.affordable_quality(life.stage) is quality


def shoot(path, quality, **environment):
    command = ["shot", "phasic", "-o", path, "--size", "160x120", "--no-hud", "--quality", quality]
    done = subprocess.run(
        [sys.executable, "-m", "viewer", *command],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        check=True,
    )
    assert np.asarray(Image.open(path)).mean() > 40
    return done.stderr.splitlines()


@pytest.mark.skipif(sys.platform != "linux", reason="these settings are Mesa's")
def test_the_shaders_run_on_opengl_2_1_and_no_opengl_at_all_falls_back(tmp_path):
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    assert shoot(tmp_path / "old.png", "lit", **old) == []
    [line] = shoot(tmp_path / "none.png", "lit", __EGL_VENDOR_LIBRARY_FILENAMES=os.devnull)
    assert "draft" in line
    assert "libegl1" in line


def test_a_rough_frame_lights_small_faces_as_a_careful_one_does(life):
    for x, z in product(range(-4, 5), range(-3, 4)):
        life.add(TILE.scaled(0.55), materials.STONE, x / 2, 0, z / 2)
    screen, film = life.ui.screen, Film(life.stage, life.ui.size)

    def taken(is_rough):
        film.clear()
        life.stage.lay_table(screen)
        film.add_sample(screen, screen, sample(0), is_rough)
        return np.asarray(film.image()).astype(int)

    dark = taken(False)
    nodes.lamp(life.root, FIRE, 3).set_y(1)
    careful, rough = taken(False), taken(True)
    film.close()
    assert 0 < np.abs(rough - careful).mean() < np.abs(dark - careful).mean() / 5


def test_the_table_is_left_out_only_under_the_base_and_only_on_request(life):
    def triangles(is_whole):
        life.stage.lay_table(life.ui.screen, is_whole=is_whole)
        mesh = life.root.get_top().find("**/tabletop/table").node().get_geom(0)
        points, faces = _arrays(mesh)
        return {tuple(map(tuple, it)) for it in points[faces][..., ::2].tolist()}

    life.stage.furnish(replace(life.stage.setting, base=Rect(-2, -1, 4, 3)))
    left_out = triangles(True) - triangles(False)
    assert len(left_out) > 20
    assert all(life.stage.setting.base.holds(corner) for it in left_out for corner in it)
