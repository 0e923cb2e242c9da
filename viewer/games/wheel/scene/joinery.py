"""How a board is made: its inlay, its frame, and the coordinates printed on that.

A board lies in its own space, with the axle along x. `outward` is 1 or -1: the way along z in
which its ranks run.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from statistics import fmean
from typing import TypeAlias

from PIL import Image

from models.games.wheel.parts import BEAD, RIM, THICKNESS, gap, plank, plate, veneer
from models.geometry.mesh import Mesh, copies, join
from rules.games.wheel.squares import (
    AXLE,
    AXLE_RANK,
    FIRST_FILES,
    FIRST_RANKS,
    RANK_NAMES,
    Offset,
    Square,
)
from viewer.games.wheel import palette
from viewer.render import nodes
from viewer.render.materials import Material
from viewer.render.nodes import Node
from viewer.table.seat_style import emblem
from viewer.ui import CENTRE, Art, Colour, Size, blank_panel, theme

Squares: TypeAlias = frozenset[Square]

MIDDLE_FILE = 4.5
HINGE = 0.16  # the gap between the axle's row and rank G
EDGE = 0.5 + RIM + BEAD  # from the middle of an outermost square to the board's edge
_LABELS = 0.5 + RIM / 2  # and to its coordinate
_CELL = 64  # pixels to a square, in printed coordinates
_ENGRAVING = Colour(74, 46, 14)


def across(file: float) -> float:
    return file - MIDDLE_FILE


def radius(rank: float) -> float:
    return 0 if rank == AXLE_RANK else AXLE_RANK - rank + HINGE


def material_of(square: Square) -> Material:
    if square.board == AXLE:
        return palette.SATIN_BRASS
    return palette.LIGHT_WOOD if palette.is_light(square) else palette.DARK_WOOD


def lay_board(parent: Node, board: int, present: Squares, vanished: Squares, outward: int) -> None:
    for mesh, material, heading in _parts(board, present, vanished, outward):
        nodes.solid(parent, mesh, material, "board").set_h(heading)


def print_names(parent: Node, board: int, present: Squares, built: Squares, outward: int) -> None:
    """Print the coordinates and the owner's emblem, upright for the usual view."""

    def lay(art: Art, x: float, z: float, columns: int = 1, rows: int = 1) -> Node:
        size = (_CELL << (it - 1).bit_length() for it in (columns, rows))
        node = nodes.decal(parent, nodes.art_texture(art, *size), columns, rows, order=1)
        node.set_pos_hpr((x, 0.008, z * outward), (90, -90, 0))
        return node

    def name(square: Square, words: str, side: Offset) -> str:
        """Beside an added square there is room for one name only, and it is that square's."""
        rank, file = square.rank + side[0], square.file + side[1]
        beside = (Square(board, rank + way * side[1], file + way * side[0]) for way in (-1, 1))
        return "" if square.is_original and not built.isdisjoint(beside) else words

    if board == AXLE:
        files = range(min(built).file, max(built).file + 1)
        row = (Square(AXLE, AXLE_RANK, file) for file in files)
        words = tuple(str(it) * (it in present) for it in row)
        lay(Art(_strip, (words, True, _ENGRAVING)), across(fmean(files)), 0, rows=len(words))
        return
    for rank, run in _runs(sorted((it.file, it.rank) for it in built), min):
        words = tuple(name(Square(board, rank, it), str(it), (-1, 0)) for it in run)
        art = Art(_strip, (words, True, palette.PARCHMENT))
        lay(art, across(fmean(run)), radius(rank) + _LABELS, rows=len(run))
    for end, way in (min, -1), (max, 1):
        for file, run in _runs(sorted((it.rank, it.file) for it in built), end):
            edge = (Square(board, rank, file) for rank in run[::-outward])
            words = tuple(name(it, f"{board}{RANK_NAMES[it.rank]}", (0, way)) for it in edge)
            art = Art(_strip, (words, False, palette.PARCHMENT))
            lay(art, across(file) + way * _LABELS, radius(fmean(run)), columns=len(run))
        corner = end(it for it in built if it.rank == min(built).rank)
        x, z = across(corner.file) + way * 0.78, radius(corner.rank) + 0.78
        seal = lay(Art(emblem, (board,)), x, z)
        seal.set_h(palette.USUAL_YAW)
        seal.set_scale(0.54)


def _runs(
    pairs: list[tuple[int, int]], end: Callable[[Iterator[int]], int]
) -> Iterator[tuple[int, list[int]]]:
    """From sorted (line, place) pairs: a place, and a run of lines that all end there."""
    ends = [(end(at for _, at in own), line) for line, own in groupby(pairs, lambda it: it[0])]
    for place, run in groupby(ends, lambda it: it[0]):
        yield place, [line for _, line in run]


def _strip(size: Size, words: tuple[str, ...], is_column: bool, ink: Colour) -> Image.Image:
    length = _CELL * len(words)
    panel = blank_panel((_CELL, length) if is_column else (length, _CELL))
    cells = (panel.rect.rows if is_column else panel.rect.columns)(len(words), 0)
    for word, cell in zip(words, cells, strict=True):
        panel.text(cell, word, theme.Style(0.44 * _CELL, "Semibold", ink), CENTRE)
    return panel.image().resize(size, Image.Resampling.BICUBIC)


@lru_cache(maxsize=24)
def _parts(
    board: int, present: Squares, vanished: Squares, outward: int
) -> list[tuple[Mesh, Material, float]]:
    """Each mesh, with its material and the heading that lays its grain the right way."""

    def spread(mesh: Mesh, squares: list[Square], shade: float = 1) -> Mesh:
        places = [(across(it.file), 0, outward * radius(it.rank)) for it in squares]
        # No two squares are cut from quite the same leaf.
        shades = [shade - 0.016 * ((5 * it.rank + 3 * it.file) % 7) for it in squares]
        return copies(mesh, places, tints=[(it, it, it, 1) for it in shades])

    parts: list[tuple[Mesh, Material, float]] = []
    for is_light in True, False:
        if squares := sorted(it for it in present if palette.is_light(it) == is_light):
            if board == AXLE:
                parts.append(
                    (spread(plate(), squares, 1 if is_light else 0.86), palette.SATIN_BRASS, 0)
                )
            else:
                turn = 90 * is_light
                parts.append(
                    (spread(veneer(), squares).turned(turn), material_of(squares[0]), turn)
                )
    if vanished:
        parts.append((spread(gap(), sorted(vanished)), palette.INLAY, 0))
    if board != AXLE:
        added = [it for it in sorted(present | vanished) if not it.is_original]
        frames = (0, -0.012, palette.FRAME_WOOD), (BEAD, -0.035, palette.paint(board))
        for bead, top, material in frames:
            parts.append((_frame(added, RIM + bead, top).scaled(1, 1, outward), material, 0))
    return parts


def _frame(added: list[Square], width: float, top: float) -> Mesh:
    """A border round the first squares, and a plank under each that has been added."""
    left, right = across(FIRST_FILES[0]) - 0.5, across(FIRST_FILES[-1]) + 0.5
    near, far = HINGE + 0.5, radius(FIRST_RANKS[0]) + 0.5
    spans = [
        (left - width, left + 0.1, near, far + width),
        (right - 0.1, right + width, near, far + width),
        (left - width, right + width, far - 0.1, far + width),
        (left - width, right + width, near - 0.07, near + 0.1),
    ]
    for square in added:
        x, z, reach = across(square.file), radius(square.rank), 0.5 + width
        spans.append((x - reach, x + reach, max(near, z - reach), z + reach))
    return join(plank(*span, top, THICKNESS) for span in spans)
