"""How a board is made: its inlay, its frame, and the coordinates printed on that.

A board lies in its own space, with the axle along x. `outward` is 1 or -1: the way along z in
which its ranks run.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from statistics import fmean
from typing import NamedTuple, TypeAlias

from PIL import Image

from models.games.wheel.bases import symbol
from models.games.wheel.board import NOSE, RIM, SEAL, bezel, frame, socket, veneer
from models.games.wheel.stand import pad
from models.geometry.mesh import Mesh, copies, join
from models.geometry.shapes import circle, sheet
from rules.games.wheel.squares import (
    AXLE,
    AXLE_RANK,
    RANK_NAMES,
    Offset,
    Square,
)
from viewer.games.wheel import palette
from viewer.games.wheel.scene import materials
from viewer.render import nodes
from viewer.render.disk_cache import kept_mesh
from viewer.render.materials import Material
from viewer.render.nodes import Node
from viewer.table.seat_style import seat_style
from viewer.ui import CENTRE, Art, Colour, Size, blank_panel, theme

Squares: TypeAlias = frozenset[Square]

MIDDLE_FILE = 4.5
HINGE = 0.36  # the gap between the axle's row and rank G
EDGE = 0.5 + RIM + NOSE  # from the middle of an outermost square to the board's edge
_LABELS = 0.5 + RIM / 2  # and to its coordinate
_CELL = 64  # pixels to a square, in printed coordinates
_GILDING = Colour(244, 216, 156)


class _Part(NamedTuple):
    mesh: Mesh
    material: Material
    heading: float = 0  # which lays its grain the right way


def across(file: float) -> float:
    return file - MIDDLE_FILE


def radius(rank: float) -> float:
    return 0 if rank == AXLE_RANK else AXLE_RANK - rank + HINGE


def lay_square(parent: Node, square: Square) -> Node:
    """One loose square, at the origin."""
    if square.board == AXLE:
        return nodes.solid(parent, _enamel(square), materials.INLAY)
    wood = materials.LIGHT_WOOD if palette.is_light(square) else materials.DARK_WOOD
    return nodes.solid(parent, veneer(), wood)


def lay_board(
    parent: Node, board: int, present: Squares, vanished: Squares, outward: int, glow: float = 0
) -> None:
    def fine(index: int) -> Mesh:
        return _parts(board, present, vanished, outward, True)[index].mesh

    for index, part in enumerate(_parts(board, present, vanished, outward, False)):
        material = replace(part.material, glow=max(glow, part.material.glow))
        node = nodes.solid(parent, part.mesh, material, "board", partial(fine, index))
        node.set_h(part.heading)


def print_names(parent: Node, board: int, present: Squares, built: Squares, outward: int) -> None:
    """Gild the coordinates, upright for the usual view."""

    def lay(art: Art, x: float, z: float, columns: int = 1, rows: int = 1) -> None:
        size = (_CELL << (it - 1).bit_length() for it in (columns, rows))
        node = nodes.decal(parent, nodes.art_texture(art, *size), columns, rows, order=1)
        node.set_pos_hpr((x, 0.008, z * outward), (90, -90, 0))

    def name(square: Square, words: str, side: Offset) -> str:
        """Beside an added square there is room for one name only, and it is that square's."""
        rank, file = square.rank + side[0], square.file + side[1]
        beside = (Square(board, rank + way * side[1], file + way * side[0]) for way in (-1, 1))
        return "" if square.is_original and not built.isdisjoint(beside) else words

    if board == AXLE:
        files = range(min(built).file, max(built).file + 1)
        row = (Square(AXLE, AXLE_RANK, file) for file in files)
        words = tuple(str(it) * (it in present) for it in row)
        lay(Art(_strip, (words, True, palette.PARCHMENT)), across(fmean(files)), 0, rows=len(words))
        return
    for rank, run in _runs(sorted((it.file, it.rank) for it in built), min):
        words = tuple(name(Square(board, rank, it), str(it), (-1, 0)) for it in run)
        art = Art(_strip, (words, True, _GILDING))
        lay(art, across(fmean(run)), radius(rank) + _LABELS, rows=len(run))
    for end, way in (min, -1), (max, 1):
        for file, run in _runs(sorted((it.rank, it.file) for it in built), end):
            edge = (Square(board, rank, file) for rank in run[::-outward])
            words = tuple(name(it, f"{board}{RANK_NAMES[it.rank]}", (0, way)) for it in edge)
            art = Art(_strip, (words, False, _GILDING))
            lay(art, across(file) + way * _LABELS, radius(fmean(run)), columns=len(run))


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
        panel.text(cell, word, theme.Style(0.39 * _CELL, "Semibold", ink), CENTRE)
    return panel.image().resize(size, Image.Resampling.BICUBIC)


@lru_cache(maxsize=32)
def _parts(
    board: int, present: Squares, vanished: Squares, outward: int, is_fine: bool
) -> list[_Part]:
    if board == AXLE:
        return _pads(present, vanished, is_fine)
    parts = []
    for is_light, wood in (True, materials.LIGHT_WOOD), (False, materials.DARK_WOOD):
        if squares := sorted(it for it in present if palette.is_light(it) == is_light):
            # No two squares are cut from quite the same leaf.
            shades = [1 - 0.022 * ((5 * it.rank + 3 * it.file) % 7) for it in squares]
            leaves = _spread(veneer(), squares, shades).scaled(1, 1, outward)
            parts.append(_Part(leaves.turned(90 * is_light), wood, 90 * is_light))

    built, hinge = present | vanished, radius(AXLE_RANK - 1) - 0.5
    cells = frozenset((round(across(it.file) - 0.5), AXLE_RANK - 1 - it.rank) for it in built)
    carcass, banding, stringing, mounts = (it.moved(z=hinge) for it in frame(cells, is_fine))
    inlay = [banding.tinted(palette.dye(board).floats), stringing.tinted(palette.BOXWOOD.floats)]
    brass = [mounts]
    for end, way in (min, -1), (max, 1):
        corner = end(it for it in built if it.rank == min(built).rank)
        place = across(corner.file) + way * 0.72, 0, radius(corner.rank) + 0.72
        inlay.append(kept_mesh(_seal, board).scaled(1, 1, outward).moved(*place))
        brass.append(bezel(is_fine).moved(*place))
    if vanished:
        floor, walls, lip = (_spread(it, sorted(vanished)) for it in socket())
        inlay += [floor.tinted(palette.SHADE.floats), walls.tinted(palette.BARE_WOOD.floats)]
        inlay.append(lip.tinted(palette.OLD_GOLD.floats))
    return [
        *parts,
        _Part(carcass.scaled(1, 1, outward), materials.FRAME_WOOD),
        _Part(join(inlay).scaled(1, 1, outward), materials.INLAY),
        _Part(join(brass).scaled(1, 1, outward), materials.BRUSHED_BRASS),
    ]


def _pads(present: Squares, vanished: Squares, is_fine: bool) -> list[_Part]:
    """The axle's row. A square that vanishes leaves its rim."""
    rim, face = pad(is_fine)
    parts = [_Part(_spread(rim, sorted(present | vanished)), materials.SATIN_BRASS)]
    if present:
        faces = join(_spread(_enamel(it, is_fine), [it]) for it in sorted(present))
        parts.append(_Part(faces, materials.INLAY))
    if vanished:
        floors = _spread(face.moved(y=-0.03).tinted(palette.SHADE.floats), sorted(vanished))
        parts.append(_Part(floors, materials.CLOTH))
    return parts


def _enamel(square: Square, is_fine: bool = False) -> Mesh:
    return pad(is_fine)[1].tinted(palette.ENAMEL[palette.is_light(square)].floats)


def _spread(mesh: Mesh, squares: list[Square], shades: Iterable[float] = (1,)) -> Mesh:
    places = [(across(it.file), 0, radius(it.rank)) for it in squares]
    return copies(mesh, places, tints=[(it, it, it, 1) for it in shades])


def _seal(board: int) -> Mesh:
    """The owner's emblem in enamel, upright for the usual view."""
    disc = sheet(circle(SEAL + 0.01, 20)).tinted(seat_style(board).colour.floats)
    sign = symbol(palette.symbol_of(board)).scaled(0.56 * SEAL).tinted(palette.EBONY.floats)
    return join([disc.moved(y=0.022), sign.moved(y=0.028).turned(-palette.USUAL_YAW)])
