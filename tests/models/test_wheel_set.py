import random
from itertools import product

import numpy as np
import pytest

from models.games.wheel import bases, board, men, stand
from models.games.wheel.outlines import filled, outlines
from models.geometry.shapes import circle
from tests.models.test_chessmen import face_normals

FIRST = frozenset(product(range(8), range(7)))
SHAPES = {
    "plain": FIRST,
    "a spur and a notch": FIRST | {(3, 7), (3, 8), (8, 2), (8, 4), (-1, 0)},
    "a courtyard": FIRST
    | {(x, z) for x in range(5) for z in range(7, 11) if x in (0, 4) or z == 10},
    "an island": FIRST | {(11, 0)},
}


def area(outline):
    x, z = outline.T
    return (x * np.roll(z, -1) - z * np.roll(x, -1)).sum() / 2


def covered(mesh, point):
    """How many of a mesh's level, upward faces lie over a point of (x, z)."""
    corners = mesh.vertices[mesh.triangles[face_normals(mesh)[:, 1] > 0]][..., ::2] - point
    (x, z), (next_x, next_z) = corners.T, np.roll(corners, -1, axis=1).T
    return (x * next_z - z * next_x < 0).all(axis=0).sum()


@pytest.mark.parametrize("seed", range(20))
def test_outlines_and_sheets_hold_just_their_cells(seed):
    cells = frozenset(random.Random(seed).sample(sorted(FIRST), 30))
    assert sum(map(area, outlines(cells))) == 30
    sheet = filled(cells)
    assert {it for it in FIRST if covered(sheet, np.add(it, (0.31, 0.57))) == 1} == cells


@pytest.mark.parametrize("shape", SHAPES)
def test_a_frame_borders_every_square_and_covers_none(shape):
    squares = SHAPES[shape]
    wood = board.frame(squares).wood
    for (x, z), (across, along) in product(squares, product((-0.23, 0.41, 1.22), (0.37, 1.26))):
        point = np.array([x + across, z + along])
        assert covered(wood, point) == (tuple(np.floor(point)) not in squares)


@pytest.mark.parametrize("is_fine", [False, True])
def test_nothing_is_inside_out(is_fine):
    meshes = [
        *board.frame(SHAPES["a spur and a notch"], is_fine),
        *board.socket(),
        *(make(-4, 5, is_fine) for make in (stand.barrel, stand.brasswork, stand.woodwork)),
        *stand.pad(is_fine),
        *bases.pointer(),
        bases.symbols(circle(1, 5), 0.3, is_fine),
    ]
    for mesh in meshes:
        agreement = (mesh.normals[mesh.triangles].sum(axis=1) * face_normals(mesh)).sum(axis=1)
        assert (agreement >= 0).all()
    for wheel in stand.cog(is_fine), stand.pinion(is_fine), men.body("rook", is_fine):
        assert (wheel.vertices[wheel.triangles[:, 0]] * face_normals(wheel)).sum() > 0  # its volume
