"""The four levels and the two trays, which slide from one arrangement to another."""

from panda3d.core import Point3

from rules.games.phasic.field import SIZE, Cell, cell_at, coordinates
from rules.games.phasic.state import SIDES
from viewer.games.phasic.scene.arrangement import Arrangement, place
from viewer.games.phasic.scene.level import Level
from viewer.games.phasic.scene.tray import Tray
from viewer.render import nodes
from viewer.render.animation import Tween, glide
from viewer.render.entity import SceneObject
from viewer.render.ray import Ray

_SLIDE_SECONDS = 0.5


class Stand(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "stand")
        self.levels = [Level(self, level) for level in range(SIZE)]
        self.trays = {side: Tray(self, side) for side in SIDES}
        self.arrange(Arrangement())
        self.ease(_SLIDE_SECONDS)

    def arrange(self, arrangement: Arrangement) -> None:
        """Start the slide. It is no animation of the game's, so play goes on meanwhile."""
        self.arrangement, self._share = arrangement, 0.0
        self._slide = Tween(
            _SLIDE_SECONDS,
            *(glide(it, arrangement.level_place(at)) for at, it in enumerate(self.levels)),
            *(glide(it, arrangement.tray_place(side)) for side, it in self.trays.items()),
        )
        for at, level in enumerate(self.levels):
            level.visible = at in arrangement.shown

    def ease(self, seconds: float) -> bool:
        if self._share == 1:
            return False
        self._share = min(1, self._share + seconds / self._slide.seconds)
        self._slide.show(self._share)
        for below, level in zip([None, *self.levels], self.levels, strict=False):
            level.stand_on(below.get_y() if below else level.get_y())
        return True

    def show_names(self, are_shown: bool) -> None:
        for level in self.levels:
            nodes.show_if(level.names, are_shown)

    def level_of(self, cell: Cell) -> Level:
        return self.levels[coordinates(cell)[0]]

    def point(self, cell: Cell) -> Point3:
        """A cell's middle, in the world."""
        return Point3(place(cell) + self.level_of(cell).get_pos())

    def cells_on(self, ray: Ray) -> list[tuple[float, Cell]]:
        found = []
        for level in self.arrangement.shown:
            middle = self.levels[level].get_pos()
            if (distance := ray.floor(middle.y)) is not None:
                point = ray.at(distance) - middle
                file, rank = point.x + SIZE / 2, point.z + SIZE / 2
                if 0 <= file < SIZE and 0 <= rank < SIZE:
                    found.append((distance, cell_at(level, int(file), int(rank))))
        return found
