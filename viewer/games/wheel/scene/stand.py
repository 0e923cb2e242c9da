"""The axle in its stand, and the cogs that turn with the boards."""

from models.games.wheel import stand
from models.games.wheel.stand import COG, COLUMN, GROUND, HUB, PLINTH, TRESTLE
from models.geometry.mesh import Mesh, join
from models.geometry.shapes import rounded_rectangle
from viewer.games.wheel import palette
from viewer.games.wheel.scene import materials
from viewer.render import nodes
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.solids import detailed

_LAST = 200  # after any board
_RATIO = stand.COG_TEETH / stand.PINION_TEETH


class Stand(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "stand")
        self.ends = 0.0, 0.0  # of the barrel, along x
        self.angle = 0.0  # of the cogs
        self._trains: list[tuple[int, Node, Node]] = []

    def fit(self, first: float, last: float) -> None:
        self.ends = first, last
        self.empty()
        detailed(self, materials.SATIN_BRASS, stand.barrel, first, last, name="axle")
        detailed(self, materials.BRASS, stand.brasswork, first, last, name="fittings")
        detailed(self, materials.MAHOGANY, stand.woodwork, first, last, name="trestles")
        nodes.lit_only(detailed(self, materials.CLOTH, _mat, first, last, name="mat"))
        plain = nodes.flat(self, kept_mesh(_mat, first, last, False), name="mat")
        nodes.behind(nodes.draft_only(plain), _LAST)
        floor = self.attach_new_node("floor")
        floor.set_y(GROUND + 0.04)
        nodes.shadow_under(floor, rounded_rectangle(8, 14, 1), softness=1.8, depth=0.6)
        self._trains = [self._end(floor, first, -1), self._end(floor, last, 1)]
        self.wind(self.angle)

    def wind(self, angle: float) -> None:
        """Turn the cogs to an angle, and each pinion the other way, tooth for tooth."""
        self.angle = angle
        for way, cog, pinion in self._trains:
            cog.set_p(way * angle % 360)
            pinion.set_p(-way * angle * _RATIO % 360)

    def _end(self, floor: Node, x: float, way: int) -> tuple[int, Node, Node]:
        foot = rounded_rectangle(2 * PLINTH[0], 2 * PLINTH[1], 0.5)
        nodes.shadow_under(floor, foot, softness=0.45).set_x(x + way * TRESTLE)
        end = self.attach_new_node("end")
        end.set_pos_hpr((x + way * COG, HUB, 0), (90 - 90 * way, 0, 0))
        cog = detailed(end, materials.BRASS, stand.cog, name="cog")
        pinion = detailed(end, materials.STEEL, stand.pinion, name="pinion")
        pinion.set_z(COLUMN)
        return way, cog, pinion


def _mat(first: float, last: float, is_fine: bool) -> Mesh:
    colours = palette.BAIZE, palette.LEATHER, palette.BRONZE
    parts = zip(stand.mat(first, last, is_fine), colours, strict=True)
    return join(mesh.tinted(colour.floats) for mesh, colour in parts)
