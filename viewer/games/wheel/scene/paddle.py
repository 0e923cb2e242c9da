"""One board on the axle, or the axle's own row: its squares, and where they are in the world."""

import math
from collections.abc import Iterator
from functools import lru_cache

from panda3d.core import Point3, Vec3

from models.games.wheel.parts import (
    BARREL,
    DECK,
    RIM,
    STAND,
    THICKNESS,
    block,
    outline,
    plate,
    veneer,
)
from models.geometry.mesh import Mesh, join
from models.geometry.shapes import rounded_rectangle, sheet
from rules.core import Event
from rules.games.wheel.events import Vanished
from rules.games.wheel.squares import AXLE, AXLE_RANK, FILES, FIRST_FILES, SIDES, Square, ranks_of
from viewer.games.wheel.palette import (
    BRONZE,
    EBONY,
    GOLD,
    PARCHMENT,
    engraving,
    is_light,
    square_colour,
)
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, during, fade, glide
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.table.seat_style import seat_style
from viewer.ui import Art

_OPEN_TO = 170  # past this angle, a board is under the one that lies open behind the axle
_DRAWN_IN = 0.2
_MIDDLE_FILE = 4.5
_HINGE = 0.32  # the gap between the axle's row and rank G
# A board is the same on both faces. At these angles it is edge on to the usual view, and its
# pieces sink into one face and rise from the other, so that they are always on the side seen.
_FLIPS = (75, 244)
_FLIP_WIDTH = 22


def across(file: float) -> float:
    return file - _MIDDLE_FILE


def radius(rank: float) -> float:
    return AXLE_RANK - rank + _HINGE


def clearance(angle: float, length: float) -> float:
    """The share of its length that a board keeps.

    It shortens as it leaves the level place, which gives the level board more of the screen, and
    further in passing under the axle, to clear the stand's feet.
    """
    turn = math.radians(angle)
    drawn_in = 1 - _DRAWN_IN * (1 - math.cos(turn)) / 2
    return min(drawn_in, STAND / max(-length * math.sin(turn), 1e-6))


class Paddle(SceneObject):
    def __init__(self, parent: SceneObject, board: int) -> None:
        super().__init__(parent, f"board {board}")
        self.board = board
        self.set_y(DECK if board == AXLE else 0)
        self.present: frozenset[Square] = frozenset()
        self.vanished: frozenset[Square] = frozenset()
        self.angle = 0.0  # 0 is level and in front; 90 is straight up
        self.outward = -1  # along its own z
        self.stature = 1.0  # of the pieces on it
        self.shelter = 0.0  # 1 once another board overhangs it
        self._length = 1.0

    def lay(self, present: frozenset[Square], vanished: frozenset[Square]) -> None:
        self.present, self.vanished = present, vanished
        self._length = radius(min(square.rank for square in present | vanished)) + 0.5 + RIM
        self.empty()
        nodes.flat(self, _inlay(self.board, present, vanished, self.outward), name="squares")
        for square in present if self.board == AXLE else ():
            picture = nodes.art_texture(Art(engraving, (square,)), 64, 64)
            name = nodes.decal(self, picture, 0.9, 0.9, order=1)
            name.set_pos(self.place(square.rank, square.file, 0.008))

    def react(self, event: Event) -> Animation:
        if isinstance(event, Vanished) and (square := event.square).board == self.board:
            self.lay(self.present - {square}, self.vanished | {square})
            loose = self._loose_tile(square, opacity=1)
            sink = glide(loose, loose.get_pos() - Vec3(0, 0.3, 0))
            yield Tween(0.55, fade(loose, 0), during(0.3, 1, sink), sound=Sound.MAGIC)
            loose.detach_node()

    def add(self, square: Square) -> Animation:
        """A square flies in from beside the board, or from beyond its end."""
        loose = self._loose_tile(square, opacity=0)
        home = loose.get_pos()
        beside, beyond = Vec3(math.copysign(2.5, home.x), 0.8, 0), Vec3(0, 0.8, 2.5 * self.outward)
        loose.set_pos(home + (beyond if square.file in FIRST_FILES else beside))
        yield Tween(0.5, glide(loose, home, 0.2), during(0, 0.4, fade(loose, 1)), sound=Sound.PLACE)
        self.lay(self.present | {square}, self.vanished - {square})
        self.swing(self.angle)

    def _loose_tile(self, square: Square, opacity: float) -> Node:
        node = nodes.flat(self, tile(square).scaled(1, 1, self.outward))
        node.set_pos(self.place(square.rank, square.file))
        return nodes.ghost(node, opacity)

    def swing(self, angle: float, growth: float = 1) -> None:
        self.angle = angle = angle % 360
        outward = 1 if _FLIPS[0] < angle < _FLIPS[1] else -1
        if outward != self.outward:
            self.outward = outward
            self.lay(self.present, self.vanished)
        length = max(clearance(angle, self._length) * growth, 1e-3)
        self.set_p(180 - angle if outward > 0 else -angle)
        self.set_sz(length)
        risen = min(1, *(abs(angle - flip) / _FLIP_WIDTH for flip in _FLIPS))
        self.stature = max(risen * min(1, 1.1 * length), 1e-3)
        self.shelter = min(1, max(0, min(angle - _OPEN_TO, 360 - angle) / 8))
        light = 1 - 0.25 * self.shelter
        self.set_color_scale(light, light, light, 1)

    def place(self, rank: float, file: float, height: float = 0) -> Point3:
        """A point of the grid, in the paddle's own space."""
        return Point3(across(file), height, self.outward * (radius(rank) - self._inset))

    def point(self, rank: float, file: float, height: float = 0) -> Point3:
        return Point3(self.get_mat().xform_point(self.place(rank, file, height)))

    def meet(self, ray: Ray) -> tuple[float, float, float] | None:
        """Where a ray meets this board's plane: the distance, the rank and the file."""
        local = ray.into(self)
        if (distance := local.floor()) is None:
            return None
        x, _, z = local.at(distance)
        return distance, radius(self.outward * z + self._inset), x + _MIDDLE_FILE

    def square_near(self, rank: float, file: float) -> Square | None:
        square = Square(self.board, round(rank), round(file))
        return square if square.rank in ranks_of(self.board) and square.file in FILES else None

    def is_solid(self, rank: float, file: float) -> bool:
        """Whether a square, or the rim round it, hides what is behind this point."""
        if self.square_near(rank, file) in self.vanished:
            return False
        near = ((rank + i, file + j) for i in (-RIM, RIM) for j in (-RIM, RIM))
        return any(self.square_near(*it) in self.present for it in near)

    @property
    def _inset(self) -> float:
        return _HINGE if self.board == AXLE else 0


def tile(square: Square) -> Mesh:
    cut = (square.rank * 5 + square.file * 3) % 7 * 2 + is_light(square)
    return (plate() if square.board == AXLE else veneer(cut)).tinted(square_colour(square).floats)


@lru_cache(maxsize=12)
def _inlay(board: int, present: frozenset[Square], gone: frozenset[Square], outward: int) -> Mesh:
    meshes = []
    for square in sorted(built := present | gone):
        own = [tile(square) if square in present else outline().tinted(PARCHMENT.floats)]
        if board != AXLE:
            own += _trim(square, built)
        elif square in gone:  # bare brass would pass for a square
            own.append(sheet(rounded_rectangle(0.94, 0.94, 0.06)).moved(y=-0.01).shaded(0.12))
        meshes.append(
            join(own).moved(across(square.file), 0, radius(square.rank) * (board != AXLE))
        )
    return join(meshes).scaled(1, 1, outward)


def _trim(square: Square, built: frozenset[Square]) -> Iterator[Mesh]:
    """A rim wherever no square has ever been, and a hinge from each file to the axle."""

    def is_open(ranks: int, files: int) -> bool:
        return square._replace(rank=square.rank + ranks, file=square.file + files) not in built

    for side, (ranks, files) in enumerate(SIDES):
        if square.rank + ranks == AXLE_RANK:
            gap = radius(square.rank) - BARREL - 0.4
            yield block(1, gap, THICKNESS, 0).tinted(EBONY.floats).moved(0, 0, -0.5 - gap / 2)
            yield block(1, 0.07, THICKNESS + 0.02, 0).tinted(BRONZE.floats).moved(0, 0.01, -0.535)
        elif is_open(ranks, files):
            # Each rim takes the corner at one of its ends.
            mitre = is_open(*SIDES[side - 1]) and square.rank + SIDES[side - 1][0] != AXLE_RANK
            yield _rim(square.board, mitre).turned(180 - 90 * side)


@lru_cache(maxsize=16)
def _rim(board: int, mitre: bool) -> Mesh:
    """The rim along a square's +z side, in its owner's colour."""
    paint = seat_style(board).colour.mixed(EBONY, 0.2)
    bead = sheet(rounded_rectangle(1, 0.07, 0, 1)).moved(0, 0.008, 0.035 - RIM / 2)
    meshes = [block(1, RIM, THICKNESS + 0.1, 0).tinted(paint.floats), bead.tinted(EBONY.floats)]
    if mitre:
        cap = block(RIM + 0.06, RIM + 0.06, THICKNESS + 0.14, 0.04).tinted(GOLD.floats)
        meshes.append(cap.moved(0.5 + RIM / 2, 0.02))
    return join(meshes).moved(0, 0.02, 0.5 + RIM / 2)
