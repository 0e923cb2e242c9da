import numpy as np
import pytest

from models.geometry.sculpt import around, ball, body, occluded, oval, paired, refined, spline, tube
from models.geometry.shapes import band, circle, lathe, rounded_rectangle, sheet, slab

SQUARE = [(1, 1), (-1, 1), (-1, -1), (1, -1)]


def volume(mesh):
    """Negative for a solid that is inside out. An opening in the plane y = 0 does not matter."""
    a, b, c = mesh.vertices[mesh.triangles.T]
    return (a * np.cross(b, c)).sum() / 6


def upward_area(mesh):
    a, b, c = mesh.vertices[mesh.triangles.T]
    return np.cross(b - a, c - a)[:, 1].sum() / 2


def test_a_ball_is_round_and_faces_outward():
    mesh = ball(2, 48, 24)
    assert volume(mesh) == pytest.approx(4 / 3 * np.pi * 8, rel=0.01)
    assert mesh.normals == pytest.approx(mesh.vertices / 2, abs=0.05)


def test_a_point_given_twice_makes_a_crease():
    drum = lathe([(1, 0), (1, 1), (1, 1), (0, 1)], 8)
    assert drum.normals[:16, 1] == pytest.approx(0)
    assert drum.normals[16:, 1] == pytest.approx(1)


def test_flat_shapes_face_up_and_cover_their_outlines():
    assert upward_area(sheet(rounded_rectangle(4, 2, 1, 32))) == pytest.approx(4 + np.pi, rel=0.01)
    assert upward_area(band(SQUARE, 0.5)) == pytest.approx(3)


def test_a_slab_loses_only_its_bevel():
    assert 3.95 < volume(slab(SQUARE, 1, 0.1)) < 4


def test_turning_is_clockwise_from_above():
    turned = ball(0.1).moved(z=1).turned(90)
    assert (turned.low + turned.high) / 2 == pytest.approx([1, 0, 0])


def test_copies_and_mirror_images_stay_right_side_out():
    bead = ball(1).moved(x=3)
    assert volume(paired(bead)) == pytest.approx(2 * volume(bead))
    assert paired(bead).low[0] == pytest.approx(-4)
    assert volume(around(bead, 4)) == pytest.approx(4 * volume(bead))
    assert around(bead, 4).high == pytest.approx([4, 1, 4])


def test_a_spline_passes_through_its_knots_and_curves_between_them():
    knots = np.array([(0, 0), (1, 1), (2, 0)])
    curve = spline(knots, 5)
    assert curve[::2] == pytest.approx(knots)
    assert curve[1] == pytest.approx([0.5, 0.625])


@pytest.mark.parametrize("heading", [*np.eye(3), *-np.eye(3)])
def test_a_tube_runs_in_any_direction(heading):
    spindle = tube([(*heading * step, size) for step, size in enumerate([0, 1, 0])], SQUARE)
    assert volume(spindle) == pytest.approx(8 / 3)


def test_a_coiled_tube_keeps_its_girth():
    angles = np.linspace(0, 4 * np.pi, 120)
    sizes = np.pad(np.full(118, 0.1), 1)
    coil = tube(np.column_stack([np.cos(angles), angles / 10, np.sin(angles), sizes]), circle(1))
    assert volume(coil) == pytest.approx(np.pi * 0.1**2 * 4 * np.pi, rel=0.03)


def test_a_twist_turns_the_outline_along_the_tube():
    twisted = tube([(0, y, 0, 1) for y in range(3)], circle(1, 4), twist=180)
    assert twisted.vertices[::4] == pytest.approx(np.array([(1, 0, 0), (0, 1, 1), (-1, 2, 0)]))


def test_a_body_fills_its_side_view():
    mesh = body([(0, 0, 0, 0, 0), (-2, 1, 1, 1, 0.5), (0, 2, 0, 2, 0)], oval(4))
    assert mesh.low == pytest.approx([-0.5, 0, -2])
    assert mesh.high == pytest.approx([0.5, 2, 1])
    assert volume(mesh) == pytest.approx(1)


def test_only_what_faces_a_neighbour_is_occluded():
    assert occluded(ball(1)).colours == pytest.approx(1, abs=0.01)
    pair = occluded(paired(ball(1, 32, 16).moved(x=1.15)), strength=0.5)
    from_gap = abs(pair.vertices[:, 0])
    assert 0.5 <= pair.colours[from_gap.argmin(), 0] < 0.8
    assert pair.colours[from_gap.argmax(), 0] == pytest.approx(1, abs=0.01)


def test_refining_rounds_a_lathe_and_opens_no_crease():
    drum = refined(lathe([(1, 0), (1, 1), (1, 1), (0, 1)], 8))
    assert volume(drum) == pytest.approx(8 * np.sin(np.pi / 8), rel=0.02)  # as with 16 sides
    _, welded = np.unique(drum.vertices.round(6) + 0, axis=0, return_inverse=True)
    corners = welded.ravel()[drum.triangles]
    edges = np.sort(np.stack([corners, np.roll(corners, 1, axis=1)], axis=-1).reshape(-1, 2))
    assert (np.unique(edges, axis=0, return_counts=True)[1] == 1).sum() == 16  # round the foot
