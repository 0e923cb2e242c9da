"""The names of the columns and rows, cut in the tops of the walls and gilded."""

from functools import lru_cache

from panda3d.core import Texture, Vec3
from PIL import Image, ImageChops, ImageFilter

from models.games.gathering.dungeon import WALL_HEIGHT, WALL_WIDTH
from models.games.gathering.floor_plan import Plan
from rules.games.gathering.tiles import column_name
from viewer.render import nodes
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.entity import SceneObject
from viewer.render.orbit import Orbit
from viewer.render.textures import texels_of, texture_of
from viewer.ui import CENTRE, Colour, Rect, blank_panel, theme

_CELL, _ACROSS = 64, 16  # the pixels of a name in the sheet of names, and how many make a row
_STYLE = theme.Style(50, "Semibold", Colour(236, 204, 134))
_CUT = Colour(22, 17, 12)
_SIDE = 0.5  # of a cell, on the wall
_MOST_NAMES = 600


class Lettering(SceneObject):
    """The letters are upright from whichever side the camera is nearest."""

    def __init__(self, parent: SceneObject, plan: Plan) -> None:
        super().__init__(parent, "lettering")
        # A wall between two rooms is named once.
        once = {
            (x + dx, z + dz, abs(dx)): ((x, z), (dx, dz))
            for (x, z), (dx, dz) in plan.straight_walls
        }
        walls = list(once.values())[:: len(once) // _MOST_NAMES + 1]
        out = 0.5 + WALL_WIDTH / 2
        self.names = [
            (column_name(x) if dz else str(z + 1), x + dx * out, z + dz * out)
            for (x, z), (dx, dz) in walls
        ]
        self._quarter: int | None = None

    def face_camera(self, orbit: Orbit) -> None:
        quarter = round(orbit.yaw / 90) % 4
        if quarter == self._quarter or not self.names:
            return
        self._quarter = quarter
        nodes.clear(self)
        sheet, cells = _sheet(tuple(sorted({name for name, _, _ in self.names})))
        places = [(x, WALL_HEIGHT + 0.004, z) for _, x, z in self.names]
        shown = [cells[name] for name, _, _ in self.names]
        turn = Vec3(90 * quarter, -90, 0)
        letters = nodes.cards(self, Rect.around((0, 0), _SIDE), turn, places, shown, "letters")
        letters.set_texture(sheet)
        nodes.see_through(letters, nodes.SHADOW_ORDER)


@lru_cache(maxsize=2)
def _sheet(names: tuple[str, ...]) -> tuple[Texture, dict[str, Rect]]:
    """A picture of all the names, and the share of it that each has."""
    texels = kept_texels(_engraved, names)
    rows = len(texels) // _CELL
    cells = {}
    for index, name in enumerate(names):
        row, column = divmod(index, _ACROSS)
        cells[name] = Rect(column / _ACROSS, 1 - (row + 1) / rows, 1 / _ACROSS, 1 / rows)
    return texture_of(texels), cells


def _engraved(names: tuple[str, ...]) -> Texels:
    rows = 1 << ((len(names) - 1) // _ACROSS).bit_length()
    panel = blank_panel((_CELL * _ACROSS, _CELL * rows))
    for index, name in enumerate(names):
        row, column = divmod(index, _ACROSS)
        panel.text(Rect(column * _CELL, row * _CELL - 2, _CELL, _CELL), name, _STYLE, CENTRE)
    cover = panel.image().getchannel("A")
    # The gilding lies at the bottom of the cut, whose upper left side is in shadow.
    cut = ImageChops.offset(cover, -1, -1).filter(ImageFilter.BoxBlur(2)).point(lambda it: 2.6 * it)
    picture = Image.new("RGBA", cover.size, _CUT)
    picture.paste(_STYLE.colour, mask=cover)
    picture.putalpha(cut)
    return texels_of(picture)
