"""The glass cube and the two racks of trays: where everything stands."""

import math
from itertools import product

import numpy as np
from panda3d.core import Point3, Vec3

from models.games.phasic.furniture import LEVEL_BORDER, glass_edge, glass_pane, glass_posts, tray
from models.geometry.mesh import Floats
from rules.core import Seat
from rules.games.phasic.field import SIZE, Cell, Kind, cell_at, coordinates
from rules.games.phasic.state import BOX, WHITE, PieceId
from viewer.games.phasic.palette import FELT, GLASS, GLASS_EDGE
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.ray import Ray

SPREADS = (1.2, 3.2)  # the least and the most distance between levels
_USUAL_SPREAD = 2.16
HALF = SIZE / 2 + LEVEL_BORDER
_HEADROOM = 1.0

# Each rack's trays, from the top: a front row of two, then a back row that peeps between them.
_K, _Q, _R, _B, _N, _U = Kind
_RACK = ((_K, _R, _Q, _R), (_N, _N, _B, _B), (_U,) * 4, (_U,) * 4)
_SLOTS = ((-0.42, -0.33), (0.14, -0.33), (-0.14, 0.35), (0.42, 0.35))
_TRAY_SIZE = (1.46, 1.42)
_TRAY_STEP = 2.0
_RACK_TILT = 27  # the racks turn with the camera, which always sees them from this far above
_RACK_GAP = 0.62


def order(level: int) -> int:
    """The draw order of a level. Levels are drawn from the lowest up, each with its marks."""
    return 10 * (level + 1)


def place(cell: Cell) -> Point3:
    """A cell's middle, within its level."""
    _, file, rank = coordinates(cell)
    return Point3(file - (SIZE - 1) / 2, 0, rank - (SIZE - 1) / 2)


class Level(SceneObject):
    """One pane of glass. The chessmen that stand on it are its children."""

    def __init__(self, parent: SceneObject, level: int) -> None:
        super().__init__(parent, f"level {level}")
        nodes.flat(self, glass_pane(SIZE, level % 2), GLASS, order(level), "glass")
        nodes.solid(self, glass_edge(SIZE), GLASS_EDGE, "edge")


class Cube(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "cube")
        self.levels = [Level(self, level) for level in range(SIZE)]
        self.alone: int | None = None  # the level that is isolated
        self._posts = nodes.flat(self, glass_posts(SIZE), GLASS.faded(0.3), order(SIZE), "posts")
        self.spread_to(_USUAL_SPREAD)

    def spread_to(self, spread: float) -> None:
        self.spread = min(max(spread, SPREADS[0]), SPREADS[1])
        self._posts.set_sy((SIZE - 1) * self.spread)
        for level, node in enumerate(self.levels):
            node.set_y((level - (SIZE - 1) / 2) * self.spread)

    def isolate(self, alone: int | None) -> None:
        self.alone = alone
        (self._posts.show if alone is None else self._posts.hide)()
        for level, node in enumerate(self.levels):
            node.visible = level in self.shown

    @property
    def shown(self) -> list[int]:
        return list(range(SIZE)) if self.alone is None else [self.alone]

    def shows(self, cell: Cell) -> bool:
        return coordinates(cell)[0] in self.shown

    def level_of(self, cell: Cell) -> Level:
        return self.levels[coordinates(cell)[0]]

    def point(self, cell: Cell, height: float = 0) -> Point3:
        """A cell's middle, in the world."""
        return Point3(place(cell) + Vec3(0, self.level_of(cell).get_y() + height, 0))

    def cells_on(self, ray: Ray) -> list[tuple[float, Cell]]:
        found = []
        for level in self.shown:
            if (distance := ray.floor(self.levels[level].get_y())) is not None:
                point = ray.at(distance)
                file, rank = point.x + SIZE / 2, point.z + SIZE / 2
                if 0 <= file < SIZE and 0 <= rank < SIZE:
                    found.append((distance, cell_at(level, int(file), int(rank))))
        return found

    def heights(self) -> tuple[float, float]:
        return self.levels[self.shown[0]].get_y(), self.levels[self.shown[-1]].get_y()

    def extent(self) -> Floats:
        low, high = self.heights()
        edge, inner = HALF + 0.18, SIZE / 2 - 0.5
        glass = product((-edge, edge), (low - 0.15, high), (-edge, edge))
        return np.array([*glass, *product((-inner, inner), [high + _HEADROOM], (-inner, inner))])


class Rack(SceneObject):
    """One side's reserve trays. They keep beside the cube on screen, so they never hide it."""

    def __init__(self, parent: SceneObject, cube: Cube, side: Seat) -> None:
        super().__init__(parent, f"rack {side}")
        self._cube, self._side = cube, side
        rim, felt = tray(*_TRAY_SIZE)
        for row in range(len(_RACK)):
            for node in nodes.solid(self, rim, GLASS_EDGE, "tray"), nodes.flat(self, felt, FELT):
                node.set_pos(_tray_place(row))

    def face_camera(self, orbit: Orbit) -> None:
        self.set_pos(*self._middle(orbit))
        self.set_hpr(orbit.yaw, _RACK_TILT - orbit.pitch, 0)
        self.set_scale(self._size)

    def extent(self, orbit: Orbit) -> Floats:
        right, up, _ = orbit.axes()
        across, tall = _TRAY_SIZE[0] / 2 + 0.05, _tray_place(0).length() + _HEADROOM
        across, tall = across * self._size, tall * self._size
        corners = np.array(list(product((-across, across), (-tall, tall)))) @ [right, up]
        return np.asarray(self._middle(orbit) + corners)

    @property
    def _size(self) -> float:
        """The racks' scale. They shrink beside a lone level, so that the camera can come closer."""
        return 1 if self._cube.alone is None else 0.62

    def _middle(self, orbit: Orbit) -> Floats:
        right = orbit.axes()[0]
        aside = HALF * np.abs(right).sum() + _RACK_GAP + self._size * _TRAY_SIZE[0] / 2
        height = np.array([0, sum(self._cube.heights()) / 2, 0])
        return np.asarray(height + right * aside * (-1 if self._side == WHITE else 1))


def spare_place(piece: PieceId) -> Point3:
    """A reserve piece's own place in its side's rack."""
    side, kind = BOX[piece]
    slots = [
        (row, at) for row, kinds in enumerate(_RACK) for at, it in enumerate(kinds) if it is kind
    ]
    last_id = max(i for i, it in enumerate(BOX) if it == (side, kind))
    row, at = slots[last_id - piece]  # the highest id enters first
    return Point3(_tray_place(row) + Vec3(_SLOTS[at][0], 0, _SLOTS[at][1]))


def _tray_place(row: int) -> Point3:
    """A tray's position. Higher trays step back, so all are equally far from the camera."""
    rise, tilt = ((len(_RACK) - 1) / 2 - row) * _TRAY_STEP, math.radians(_RACK_TILT)
    return Point3(0, rise * math.cos(tilt), rise * math.sin(tilt))
