from itertools import combinations

import numpy as np
import pytest

from models.games.gathering.figurines import figurine
from tests.models.test_chessmen import face_normals, silhouette

KINDS = ["twin", "fish", "snake", "eagle"]
each_kind = pytest.mark.parametrize("kind", KINDS)


@each_kind
def test_normals_are_unit_and_agree_with_the_winding(kind):
    mesh = figurine(kind)
    normals = mesh.normals[mesh.triangles]
    assert np.linalg.norm(mesh.normals, axis=-1) == pytest.approx(1)
    assert ((normals.sum(axis=1) * face_normals(mesh)).sum(axis=1) > 0).all()


@each_kind
def test_stands_on_the_ground_and_fills_its_square_without_leaving_it(kind):
    mesh = figurine(kind)
    assert mesh.low[1] == 0
    assert 0.8 < mesh.high[1] <= 0.95
    assert 0.3 < np.hypot(*mesh.vertices[:, [0, 2]].T).max() <= 0.38


@each_kind
def test_is_light_enough_to_draw_in_software(kind):
    assert len(figurine(kind).triangles) <= 1200


@each_kind
def test_is_shaded_in_opaque_greys(kind):
    red, green, blue, alpha = figurine(kind).colours.T
    assert (red == green).all() and (red == blue).all() and (alpha == 1).all()
    assert 0 < red.min() < 0.6 < np.median(red) <= red.max() <= 1


@pytest.mark.parametrize("bearing", [0, 45, 90, 180])
def test_outlines_differ_from_fifty_degrees_above(bearing):
    seen = {kind: figurine(kind).turned(bearing).turned(-30, "x").moved(y=0.15) for kind in KINDS}
    for one, other in combinations(KINDS, 2):
        a, b = silhouette(seen[one], 50), silhouette(seen[other], 50)
        assert (a ^ b).sum() / (a | b).sum() > 0.3, (one, other)
