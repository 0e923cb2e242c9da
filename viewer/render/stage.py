"""The root node, camera and animation queue that a scene is given."""

import sys
from collections.abc import Callable

from panda3d.core import RescaleNormalAttrib

from viewer.render.animation import Animator
from viewer.render.camera import Camera
from viewer.render.engine import Engine
from viewer.render.quality import Quality
from viewer.render.sound import Speaker
from viewer.render.tabletop import Setting, Tabletop
from viewer.ui import Rect


class Stage:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.world = engine.world
        # Matcaps look up normals, which must keep their length when a piece is scaled.
        self.world.set_attrib(RescaleNormalAttrib.make(RescaleNormalAttrib.M_normalize))
        self.camera = Camera(engine.camera)
        self.speaker = Speaker(engine.app)
        self.animator = Animator(self.speaker.play)
        self.changed = True  # whether the world needs rendering again
        self.moving = False  # whether it will change next frame too, so a rough frame will do
        self.setting: Setting | None = None  # None while no game is out
        self.wanted: Quality | None = None  # in the window; None leaves it to the measured speed
        self.quality = Quality.DRAFT  # in which the window now shows the world
        self._tabletop = Tabletop(self.world.get_parent())
        self._warn: Callable[[str], object] = lambda it: print(f"oddboard: {it}", file=sys.stderr)

    def furnish(self, setting: Setting | None) -> None:
        """Say where a game stands and how it is lit, or with None that no game is out."""
        self.setting = setting

    def lay_table(self, screen: Rect, with_table: bool = True, is_whole: bool = True) -> None:
        """Aim the camera at the whole screen, and put the table under all that it sees.

        Without `with_table`, only the camera is aimed. Unless the table `is_whole`, the part
        under the game's base is left out, and that hole may show through a crack in the base.
        """
        self.camera.select_region(screen)
        self._tabletop.spread(self.camera, screen, self.setting if with_table else None, is_whole)

    @property
    def shows_table(self) -> bool:
        return self._tabletop.is_in_view

    def prefer(self, quality: Quality | None, warn: Callable[[str], object]) -> None:
        """Ask for a quality in the window. `warn` is told if only a draft can be drawn."""
        self.wanted, self._warn = quality, warn
        self.request_render()

    def note_quality(self, quality: Quality) -> None:
        self.quality = quality

    def warn_of_draft(self, trouble: Exception) -> None:
        self._warn(f"drawing in draft quality, because {trouble}")

    def request_render(self) -> None:
        self.changed = True

    def take_render_request(self) -> bool:
        changed, self.changed = self.changed, False
        return changed

    def keep_moving(self) -> None:
        self.moving = True

    def begin_frame(self) -> None:
        self.moving = False
