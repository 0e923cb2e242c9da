"""The shapes of sets of cells on a grid. Cell (x, z) reaches from there to (x + 1, z + 1)."""

from collections.abc import Iterator
from itertools import groupby, product
from typing import TypeAlias

import numpy as np

from models.geometry.mesh import Floats, Mesh, copies
from models.geometry.shapes import sheet

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = frozenset[Cell]


def halved(cells: Cells) -> Cells:
    """The same shape on a grid that is twice as fine."""
    return frozenset((2 * x + i, 2 * z + j) for x, z in cells for i, j in product((0, 1), repeat=2))


def grown(cells: Cells) -> Cells:
    """With every cell that touches one of them, even at a corner."""
    return frozenset((x + i, z + j) for x, z in cells for i, j in product((-1, 0, 1), repeat=2))


def filled(cells: Cells) -> Mesh:
    """A sheet over the cells, with one strip for each run of them along x."""
    rows = enumerate(sorted((z, x) for x, z in cells))
    runs = [[*run] for _, run in groupby(rows, lambda it: (it[1][0], it[1][1] - it[0]))]
    places = [(run[0][1][1], 0, run[0][1][0]) for run in runs]
    square = sheet([(0, 0), (1, 0), (1, 1), (0, 1)])
    return copies(square, places, [(len(run), 1, 1) for run in runs])


def outlines(cells: Cells) -> Iterator[Floats]:
    """The corners of each border, in the order that keeps the cells on its left."""
    edges = {
        (complex(x, z) + start, way)
        for x, z in cells
        for start, way in ((0, 1), (1, 1j), (1 + 1j, -1), (1j, -1j))
        if (x + int(way.imag), z - int(way.real)) not in cells
    }
    for first in sorted(edges, key=lambda it: (it[0].real, it[0].imag, it[1].real, it[1].imag)):
        corners, (at, way) = [], first
        while (at, way) in edges:
            edges.remove((at, way))
            at += way
            # Turning left first parts two cells that touch only at a corner.
            turn = next(
                it for it in (1j, 1, -1j) if (at, way * it) in edges or first == (at, way * it)
            )
            if turn != 1:
                corners.append((at.real, at.imag))
            way *= turn
        if corners:
            yield np.array(corners)
