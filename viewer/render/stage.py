"""The root node, camera and animation queue that a scene is given."""

from panda3d.core import RescaleNormalAttrib

from viewer.render.animation import Animator
from viewer.render.camera import Camera
from viewer.render.engine import Engine
from viewer.render.sound import Speaker
from viewer.render.tabletop import Tabletop


class Stage:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.world = engine.world
        # Matcaps look up normals, which must keep their length when a piece is scaled.
        self.world.set_attrib(RescaleNormalAttrib.make(RescaleNormalAttrib.M_normalize))
        self.camera = Camera(engine.camera)
        self.tabletop = Tabletop(self.world.get_parent())
        self.speaker = Speaker(engine.app)
        self.animator = Animator(self.speaker.play)
        self.changed = True  # whether the world needs rendering again
        self.moving = False  # whether it will change next frame too, so a rough frame will do

    def request_render(self) -> None:
        self.changed = True

    def take_render_request(self) -> bool:
        changed, self.changed = self.changed, False
        return changed

    def keep_moving(self) -> None:
        self.moving = True

    def begin_frame(self) -> None:
        self.moving = False
