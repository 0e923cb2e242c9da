"""Where the levels and the trays stand: stacked as a cube, unfolded, or with one level alone."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from panda3d.core import Point3

from models.games.phasic.furniture import BORDER, FOOT_HEIGHT, PLINTH_MARGIN
from models.geometry.mesh import Floats
from rules.core import OddboardError, Seat
from rules.core.text import quote
from rules.games.phasic.field import LEVELS, SIZE, Cell, coordinates
from rules.games.phasic.state import SIDES, WHITE
from viewer.render.orbit import Orbit

# From here a piece looks out between those in front of it, whichever cells they stand on.
USUAL_VIEW = Orbit(21, 15.5)
PORTRAIT = Orbit(27, 15, 0.27)
SPREADS = (1.2, 3.2)  # the least and the most distance between levels
HALF = SIZE / 2 + BORDER
TRAY_SIZE = (3.0, 3.05)
FALLEN_DEPTH = 2.5  # of the room behind a tray, for the pieces that are out of the game
_HEADROOM = 0.92
_AISLES = 0.32, 0.27  # half the gap between unfolded levels, across and along


class Arrangement(NamedTuple):
    spread: float = 1.87
    alone: int | None = None  # the only level that is shown
    unfolded_for: Seat | None = None  # the side from which the unfolded levels read in order

    def __str__(self) -> str:
        if self.alone is not None:
            return LEVELS[self.alone]
        if self.unfolded_for:
            return "unfolded" + "-black" * (self.unfolded_for != WHITE)
        return "" if self == Arrangement() else f"{self.spread:.2f}"

    @property
    def shown(self) -> list[int]:
        return list(range(SIZE)) if self.alone is None else [self.alone]

    @property
    def is_stacked(self) -> bool:
        return self.alone is None and self.unfolded_for is None

    def shows(self, cell: Cell) -> bool:
        return self.alone in (None, coordinates(cell)[0])

    def view(self, side: Seat) -> Orbit:
        """The view that suits it, from a side's end of the table."""
        yaw, pitch = (USUAL_VIEW.yaw, USUAL_VIEW.pitch) if self.is_stacked else (14, 41)
        return Orbit(yaw + 180 * (side != WHITE), pitch)

    def level_place(self, level: int) -> Point3:
        if self.is_stacked:
            return Point3(0, FOOT_HEIGHT + level * self.spread, 0)
        if self.alone is not None:
            return Point3(0, FOOT_HEIGHT, 0)
        row, column = divmod(level, 2)
        x, z = ((HALF + aisle) * _sign(self.unfolded_for) for aisle in _AISLES)
        return Point3(x * (2 * column - 1), FOOT_HEIGHT, z * (2 * row - 1))

    def tray_place(self, side: Seat) -> Point3:
        """A tray is at its owner's left hand."""
        if self.is_stacked:
            return Point3(-4.45, 0, -2.6) * _sign(side)
        edge = abs(self.level_place(0).x) + HALF
        return Point3(-edge - 0.42 - TRAY_SIZE[0] / 2, 0, -0.7) * _sign(side)


def read_arrangement(text: str) -> Arrangement:
    named = [*(Arrangement(alone=it) for it in range(SIZE))]
    named += [Arrangement(unfolded_for=side) for side in SIDES]
    word = text.strip().lower()
    if found := [it for it in named if str(it).lower() == word]:
        return found[0]
    if re.fullmatch(r"[0-9](\.[0-9]{1,4})?", word) and SPREADS[0] <= float(word) <= SPREADS[1]:
        return Arrangement(float(word))
    raise OddboardError(
        f"--show takes a level from A to D, unfolded, unfolded-black, or the levels’ "
        f"distance from {SPREADS[0]} to {SPREADS[1]}, not {quote(text)}"
    )


@lru_cache(maxsize=4)
def extent(arrangement: Arrangement) -> Floats:
    rim, inner = HALF + PLINTH_MARGIN, SIZE / 2 - 0.5
    level = [
        *product((-rim, rim), [-FOOT_HEIGHT], (-rim, rim)),
        *product((-inner, inner), [_HEADROOM], (-inner, inner)),
    ]
    across, along = np.array(TRAY_SIZE) / 2
    tray = np.array([*product((-across, across), (0, 0.2), (-along, along))])
    fallen = np.array([*product((-across, across), [0], [along + FALLEN_DEPTH])])
    boxes = [np.add(level, tuple(arrangement.level_place(it))) for it in arrangement.shown]
    for side in SIDES:
        turned = np.vstack([tray, fallen]) * (_sign(side), 1, _sign(side))
        boxes.append(turned + arrangement.tray_place(side))
    return np.vstack(boxes)


@lru_cache(maxsize=1)
def portrait_extent(arrangement: Arrangement) -> Floats:
    """The upper levels of the stack. The rest runs off the foot of the picture."""
    top, inner = arrangement.level_place(SIZE - 1).y, SIZE / 2 - 0.5
    heads = product((-inner, inner), [top + _HEADROOM], (-inner, inner))
    feet = product((-inner, inner), [top - arrangement.spread - 0.1], (-inner, inner))
    return np.array([*heads, *feet])


def place(cell: Cell) -> Point3:
    """A cell's middle, within its level."""
    _, file, rank = coordinates(cell)
    return Point3(file - (SIZE - 1) / 2, 0, rank - (SIZE - 1) / 2)


def _sign(side: Seat | None) -> int:
    return 1 if side == WHITE else -1
