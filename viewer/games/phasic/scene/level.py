"""One level: a pane of glass between two brass posts, with its cells' names cut in its edge."""

from functools import partial

from models.games.phasic import furniture as parts
from models.games.phasic.furniture import FOOT_HEIGHT
from models.games.phasic.plates import edge_names, post_plate
from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE
from viewer.games.phasic.scene import materials
from viewer.render import nodes
from viewer.render.detail import offer_fine_mesh
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS
from viewer.render.orbit import Orbit
from viewer.render.solids import detailed

# The names along the near edge, from left to right, after each quarter turn of the camera.
_EDGES = FILES, RANKS, FILES[::-1], RANKS[::-1]
_STEEP = 30  # from a higher view than this, the names lie back to be read
_LANDING = 0.6  # the height above its place from which a level's plinth rises to meet it


def order(level: int) -> int:
    """The draw order of a level. Levels are drawn from the lowest up, each with its marks."""
    return 10 * (level + 1)


class Level(SceneObject):
    """The chessmen that stand on it are its children."""

    def __init__(self, parent: SceneObject, level: int) -> None:
        super().__init__(parent, f"level {level}")
        self._name, self._order = LEVELS[level], order(level)
        for shape, glass in (
            (parts.squares, materials.FROSTED),
            (parts.clear_glass, materials.CLEAR),
        ):
            pane = nodes.solid(self, shape(SIZE, level % 2), glass, "glass")
            nodes.see_through(pane, order(level))
        edge = nodes.solid(self, parts.glass_edge(SIZE), materials.GLASS_EDGE, "edge")
        nodes.see_through(edge, order(level))
        detailed(self, BRASS, parts.clamps, SIZE)
        self._posts = detailed(self, BRASS, parts.posts, SIZE)
        self._brackets = detailed(self, BRASS, parts.brackets, SIZE)
        self._plinth = self.attach_new_node("plinth")
        nodes.solid(self._plinth, parts.plinth(SIZE), materials.PLINTH, "slab").set_h(90 * level)
        detailed(self._plinth, BRASS, parts.plinth_mounts, SIZE)
        nodes.shadow_under(self._plinth, parts.plinth_outline(SIZE))
        self.names = self.attach_new_node("names")
        self._edge_names = self.names.attach_new_node("edges")
        self._roundel = self.names.attach_new_node("roundel")
        self._faced: tuple[int, int, float] | None = None

    def stand_on(self, height: float) -> None:
        """Let the posts down to whatever is at this height, or else stand on a plinth."""
        landed = 1 - (self.get_y() - FOOT_HEIGHT) / _LANDING
        nodes.show_if(self._plinth, landed > 0)
        nodes.show_if(self._brackets, landed <= 0)
        self._plinth.set_y(-self.get_y())
        self._plinth.set_sy(max(1e-3, landed))
        self._posts.set_sy(max(1e-3, self.get_y() - height))

    def face_camera(self, orbit: Orbit) -> None:
        """Keep the names on the two edges that face the camera, and the level's on a post."""
        quarter, aside = divmod(orbit.yaw + 45, 90)
        facing = int(quarter) % 4, 1 if aside > 44 else -1, 48 if orbit.pitch > _STEEP else 12
        left, right = parts.post_places(SIZE)
        self._roundel.set_pos(left if orbit.axes()[0] @ left < 0 else right)
        self._roundel.set_h(orbit.yaw)
        if facing == self._faced:
            return
        self._faced = turns, side, lean = facing
        nodes.clear(self._edge_names)
        nodes.clear(self._roundel)
        across, along = _EDGES[turns], _EDGES[(turns + 1) % 4]
        names = partial(kept_mesh, edge_names, across, along, side, lean)
        gilding = nodes.flat(self._edge_names, names(False), materials.GILT, self._order + 1)
        offer_fine_mesh(gilding, names(False), partial(names, True))
        detailed(self._roundel, materials.SATIN_BRASS, post_plate, self._name, lean)
        self._edge_names.set_h(90 * turns)
