"""One level: a pane of glass in a brass frame, with the plates that name its cells."""

from panda3d.core import Point3, Vec3

from models.games.phasic.furniture import FOOT_HEIGHT, feet, frame, pane, posts
from models.geometry.shapes import rounded_rectangle
from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE
from viewer.games.phasic.palette import GLASS
from viewer.games.phasic.scene.arrangement import HALF
from viewer.games.phasic.signs import draw_name_plate, picture_of
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS
from viewer.render.nodes import Node
from viewer.ui import Art

_PLATE_SIDE = 0.185
_PLATE_ORDER = 8
_FILE_SHIFT = 0.14  # from the usual views: under its file, and between the heads below


def order(level: int) -> int:
    """The draw order of a level. Levels are drawn from the lowest up, each with its marks."""
    return 10 * (level + 1)


class Level(SceneObject):
    """The chessmen that stand on it are its children."""

    def __init__(self, parent: SceneObject, level: int) -> None:
        super().__init__(parent, f"level {level}")
        self._order = order(level)
        nodes.see_through(nodes.solid(self, pane(SIZE, level % 2), GLASS, "glass"), self._order)
        nodes.solid(self, frame(SIZE), BRASS, "frame")
        self._posts = nodes.solid(self, posts(SIZE), BRASS, "posts")
        self._footing = self.attach_new_node("footing")
        nodes.solid(self._footing, feet(SIZE), BRASS, "feet")
        nodes.shadow_under(self._footing, rounded_rectangle(2 * HALF, 2 * HALF, 0.2), depth=0.3)
        self._footing.set_y(-FOOT_HEIGHT)
        self._files = [self._plate(name) for name in FILES]
        self._ranks = [self._plate(name) for name in RANKS]
        self._name = self._plate(LEVELS[level])
        self._name.set_scale(1.9)
        self._faced: Orbit | None = None

    def stand_on(self, height: float) -> None:
        """Let the posts down to whatever is at this height, or else stand on the table."""
        is_down = self.get_y() < FOOT_HEIGHT + 0.05
        (self._footing.show if is_down else self._footing.hide)()
        self._posts.set_sy(max(1e-3, self.get_y() - height))

    def face_camera(self, orbit: Orbit) -> None:
        """Keep the plates on the two edges that face the camera, and the level's on a post."""
        if orbit == self._faced:
            return
        self._faced, (right, _, forward) = orbit, orbit.axes().tolist()
        side = 1 if right[0] >= 0 else -1
        near_x = side if abs(forward[0]) < 0.02 else -1 if forward[0] > 0 else 1
        for index, (file, rank) in enumerate(zip(self._files, self._ranks, strict=True)):
            along, turn = index - (SIZE - 1) / 2, (orbit.yaw, -orbit.pitch, 0)
            file.set_pos_hpr(Point3(along + side * _FILE_SHIFT, -0.03, -side * (HALF + 0.09)), turn)
            rank.set_pos_hpr(Point3(near_x * (HALF + 0.11), -0.03, along), turn)
        post = Point3(-side * HALF, 0.28, -side * HALF) - Vec3(*forward) * 0.2 - Vec3(*right) * 0.04
        self._name.set_pos_hpr(post, (orbit.yaw, -orbit.pitch, 0))

    def _plate(self, name: str) -> Node:
        art = Art(picture_of, (draw_name_plate, name))
        picture = nodes.art_texture(art, 64, 64)
        plate = nodes.card(self, picture, _PLATE_SIDE, _PLATE_SIDE, "plate")
        nodes.see_through(plate, self._order + _PLATE_ORDER)
        return plate
