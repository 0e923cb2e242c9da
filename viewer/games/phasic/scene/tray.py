"""A side's tray, which holds its reserve. Its pieces that are out of the game stand behind it."""

from panda3d.core import Point3

from models.games.phasic.furniture import TRAY_FLOOR, tray
from models.geometry.shapes import rounded_rectangle
from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.state import BOX, WHITE, PieceId
from viewer.games.phasic.scene.arrangement import FALLEN_DEPTH, TRAY_SIZE
from viewer.games.phasic.scene.materials import FELT, SATIN_BRASS, TRAY_WOOD
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.ray import Ray

_K, _Q, _R, _B, _N, _U = Kind
_SLOTS = (_K, _Q, _R, _B, _N, _U, _U, _U, _R, _B, _N, *[_U] * 5)  # in rows, from its owner's end
_COLUMNS = 6
_STEP = 0.415, 1.04
_STAGGER = (0, 0.5, 1)  # so that each row shows between the pieces of the next
_FALLEN_COLUMNS, _FALLEN_ROWS = 8, 2


class Tray(SceneObject):
    def __init__(self, parent: SceneObject, side: Seat) -> None:
        super().__init__(parent, f"tray {side}")
        self._sign = 1 if side == WHITE else -1
        rim, felt, inlay = tray(*TRAY_SIZE)
        nodes.solid(self, rim, TRAY_WOOD, "tray")
        nodes.solid(self, felt, FELT, "felt")
        nodes.solid(self, inlay, SATIN_BRASS, "inlay")
        nodes.shadow_under(self, rounded_rectangle(*TRAY_SIZE, 0.26), 0.2)

    def hit(self, ray: Ray) -> float | None:
        across, along = (it / 2 for it in TRAY_SIZE)
        return ray.into(self).box((-across, 0, -along), (across, TRAY_FLOOR, along))

    def spare_place(self, piece: PieceId) -> Point3:
        """A reserve piece's own place. Of a kind, the highest id enters first."""
        slots = [at for at, kind in enumerate(_SLOTS) if kind is BOX[piece][1]]
        row, column = divmod(slots[BOX[piece + 1 :].count(BOX[piece])], _COLUMNS)
        x, z = _STEP[0] * (column + _STAGGER[row] - 2.75), _STEP[1] * (row - 1)
        return Point3(x * self._sign, TRAY_FLOOR, z * self._sign)

    def fallen_place(self, index: int) -> Point3:
        """Where a captured piece stands, on the table."""
        row, column = divmod(index, _FALLEN_COLUMNS)
        x = ((column + 0.5) / _FALLEN_COLUMNS - 0.5) * TRAY_SIZE[0]
        z = TRAY_SIZE[1] / 2 + FALLEN_DEPTH * (row + 1.1) / (_FALLEN_ROWS + 0.3)
        return Point3(x * self._sign, 0, z * self._sign)
