from itertools import combinations

import numpy as np
import pytest

from models.games.gathering.figurines import figure, metalwork, whole_figurine
from models.geometry.mesh import join
from tests.models.test_chessmen import face_normals, silhouette

KINDS = ["twin", "fish", "snake", "eagle"]
each_kind = pytest.mark.parametrize("kind", KINDS)
each_detail = pytest.mark.parametrize("is_fine", [False, True])


def whole(kind, is_fine):
    return join(filter(None, figure(kind, is_fine)))


@each_kind
@each_detail
def test_normals_are_unit_and_agree_with_the_winding(kind, is_fine):
    mesh = whole(kind, is_fine)
    normals = mesh.normals[mesh.triangles]
    assert np.linalg.norm(normals, axis=-1) == pytest.approx(1)
    agrees = (normals.sum(axis=1) * face_normals(mesh)).sum(axis=1) > 0
    assert agrees.mean() >= (0.99 if is_fine else 1)  # a few scales fold where a body ends


@each_kind
@each_detail
def test_stands_on_the_ground_and_fills_its_square_without_leaving_it(kind, is_fine):
    mesh = whole(kind, is_fine)
    assert mesh.low[1] == 0
    assert 0.8 < mesh.high[1] <= 0.96
    assert 0.28 < np.hypot(*mesh.vertices[:, [0, 2]].T).max() <= 0.38


@each_kind
def test_is_light_enough_to_draw_in_software(kind):
    assert len(whole(kind, False).triangles) <= 1200


@each_kind
@each_detail
def test_is_mostly_in_its_owners_colour(kind, is_fine):
    mesh = metalwork(kind, (0.4, 0.7, 1), is_fine)
    a, b, c = mesh.vertices[mesh.triangles.T]
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1)
    red, _, blue, _ = mesh.colours[mesh.triangles[:, 0]].T
    assert np.average(blue > 1.2 * red, weights=areas) > 0.7


def test_a_white_figure_wears_no_gold():
    red, _, blue, _ = metalwork("twin", (0.93, 0.93, 0.9)).colours.T
    assert (red - blue).max() < 0.1


@pytest.mark.parametrize("bearing", [0, 45, 90, 180])
def test_outlines_differ_from_fifty_degrees_above(bearing):
    seen = {it: whole_figurine(it).turned(bearing).turned(-30, "x").moved(y=0.15) for it in KINDS}
    for one, other in combinations(KINDS, 2):
        a, b = silhouette(seen[one], 50), silhouette(seen[other], 50)
        assert (a ^ b).sum() / (a | b).sum() > 0.3, (one, other)
