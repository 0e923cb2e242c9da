"""The editor's tools and symmetries, as its panel and its keys name them."""

from typing import NamedTuple

from rules.games.gathering.maps.dungeon import ROOM_SIDE
from rules.games.gathering.maps.symmetry import Symmetry
from viewer.ui import Icon, icons


class MapTool(NamedTuple):
    label: str
    key: str
    prompt: str
    icon: Icon


# fmt: off
ROOM = MapTool("Room", "r", f"Click to stamp a room of {ROOM_SIDE}×{ROOM_SIDE} tiles.", (
    ((9, 21), (3, 21), (3, 3), (21, 3), (21, 21), (15, 21)),
))
CORRIDOR = MapTool("Corridor", "c", "Drag to lay floor. A drag with the right button erases.", (
    ((2, 4), (16, 4), (16, 14), (22, 14)), ((2, 10), (10, 10), (10, 20), (22, 20)),
))
SWAMP = MapTool("Swamp", "s", "Drag over floor to start it with swamps. Corridor clears them.", (
    ((3, 17), (21, 17)), ((7, 21), (17, 21)),
    ((12, 17), (12, 3)), ((9, 17), (6, 7)), ((15, 17), (18, 7)),
))
HOME = MapTool("Home", "h", "Drag over the floor where a seat may place its twins.", (
    ((2, 12), (12, 3), (22, 12)), ((5, 10), (5, 21), (19, 21), (19, 10)),
    ((10, 21), (10, 15), (14, 15), (14, 21)),
))
ERASE = MapTool("Erase", "e", "Drag to turn floor back into rock.", (
    ((21, 20), (8, 20), (3, 15), (14, 4), (21, 11), (12, 20)), ((8, 10), (15, 17)),
))
PAN = MapTool("Pan", "p", "Drag to move the sheet. The wheel zooms.", (
    ((12, 2), (12, 22)), ((2, 12), (22, 12)), ((9, 5), (12, 2), (15, 5)),
    ((9, 19), (12, 22), (15, 19)), ((5, 9), (2, 12), (5, 15)), ((19, 9), (22, 12), (19, 15)),
))
_FACING: Icon = (((8, 7), (8, 17), (2, 12), (8, 7)), ((16, 7), (16, 17), (22, 12), (16, 7)))
_MIRROR: Icon = (((12, 3), (12, 21)), *_FACING)
SYMMETRIES: dict[Symmetry, tuple[str, Icon]] = {
    Symmetry.NONE: ("No symmetry", (icons.arc(12, 12, 8), ((6.5, 17.5), (17.5, 6.5)))),
    Symmetry.EAST_WEST: ("Mirror east and west", _MIRROR),
    Symmetry.NORTH_SOUTH: (
        "Mirror north and south", tuple(tuple((y, x) for x, y in line) for line in _MIRROR),
    ),
    Symmetry.HALF_TURN: ("Repeat by a half turn", (((20, 4), (12, 4), (12, 20), (4, 20)),
        ((17, 1), (20, 4), (17, 7)), ((7, 17), (4, 20), (7, 23)),
    )),
    Symmetry.QUARTER_TURN: ("Repeat by quarter turns", (
        ((12, 12), (12, 2), (18, 7), (12, 12), (22, 12), (17, 18), (12, 12)),
        ((12, 12), (12, 22), (6, 17), (12, 12), (2, 12), (7, 6), (12, 12)),
    )),
}
# fmt: on
TOOLS = (ROOM, CORRIDOR, ERASE, HOME, SWAMP, PAN)
BRUSHES = (CORRIDOR, ERASE, HOME, SWAMP)
WIDTHS = (1, 2, 4, ROOM_SIDE)
