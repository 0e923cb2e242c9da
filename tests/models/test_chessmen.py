from itertools import combinations

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageDraw

from models.chessmen import chessman

BY_HEIGHT = ["king", "queen", "unicorn", "bishop", "knight", "rook", "pawn"]
HORSES = ["knight", "unicorn"]
each_kind = pytest.mark.parametrize("kind", BY_HEIGHT)


def face_normals(mesh):
    a, b, c = mesh.vertices[mesh.triangles.T]
    return np.cross(b - a, c - a)


def silhouette(mesh, pixels, *, side=-1):
    """What faces the viewer (or, with side=1, faces away), from 20 degrees above."""
    seen = mesh.turned(-20, "x")
    picture = Image.new("1", (pixels, pixels))
    corners = (seen.vertices[:, :2] + np.array([0.5, 0.1])) * pixels
    for triangle in seen.triangles[face_normals(seen)[:, 2] * side > 0]:
        ImageDraw.Draw(picture).polygon(corners[triangle].ravel().tolist(), fill=1)
    return np.array(picture)


def as_played(kind):
    return chessman(kind).turned(70 if kind in HORSES else 0)


@each_kind
def test_normals_are_unit_and_agree_with_the_winding(kind):
    mesh = chessman(kind)
    normals = mesh.normals[mesh.triangles]
    assert np.linalg.norm(mesh.normals, axis=-1) == pytest.approx(1)
    assert ((normals.sum(axis=1) * face_normals(mesh)).sum(axis=1) > 0).all()


@each_kind
@pytest.mark.parametrize("bearing", [0, 90, 215])
def test_no_gap_shows_the_inside(kind, bearing):
    mesh = chessman(kind).turned(bearing)
    outside = sliding_window_view(np.pad(silhouette(mesh, 300), 1), (3, 3)).any(axis=(2, 3))
    assert not (silhouette(mesh, 300, side=1) & ~outside).any()  # give or take a pixel


@each_kind
def test_stands_on_a_round_foot_with_no_underside(kind):
    mesh = chessman(kind)
    grounded = mesh.vertices[:, 1] == 0
    radii = np.hypot(*mesh.vertices[grounded][:, [0, 2]].T)
    assert mesh.low[1] == 0
    assert radii == pytest.approx(radii[0])
    assert 0.179 < radii[0] < 0.22
    assert not grounded[mesh.triangles].all(axis=1).any()


def test_heights_fall_from_king_to_pawn():
    heights = [chessman(kind).high[1] for kind in BY_HEIGHT]
    assert heights[0] == pytest.approx(0.86)
    assert heights == sorted(heights, reverse=True)
    assert heights[-1] > heights[0] / 2


@each_kind
def test_is_light_enough_to_draw_in_software(kind):
    assert len(chessman(kind).triangles) <= (1500 if kind in HORSES else 1120)


@each_kind
def test_is_shaded_in_opaque_greys(kind):
    red, green, blue, alpha = chessman(kind).colours.T
    assert (red == green).all() and (red == blue).all() and (alpha == 1).all()
    assert 0 < red.min() < 0.7 < np.median(red) <= red.max() <= 1


@pytest.mark.parametrize("kind", HORSES)
def test_horses_look_toward_the_first_player(kind):
    x, y, z = chessman(kind).vertices.T
    muzzle = (y > 0.36) & (y < 0.46) & (z < -0.17)
    assert muzzle.any()
    assert abs(x[muzzle]).max() < 0.06


def test_the_cross_shows_its_broad_side():
    vertices = chessman("king").vertices
    width, _, depth = np.ptp(vertices[vertices[:, 1] > 0.74], axis=0)
    assert width > 2 * depth


@pytest.mark.parametrize("pixels", [35, 64])
def test_outlines_differ_above_the_base(pixels):
    outlines = {kind: silhouette(as_played(kind), pixels)[pixels // 4 :] for kind in BY_HEIGHT}
    for one, other in combinations(BY_HEIGHT, 2):
        a, b = outlines[one], outlines[other]
        assert (a ^ b).sum() / (a | b).sum() > 0.15, (one, other)
