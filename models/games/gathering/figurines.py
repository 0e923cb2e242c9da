"""The miniatures: a figure on its base, painted in its owner's colour."""

from dataclasses import replace
from functools import cache

import numpy as np

from models.games.gathering.figures.carving import DEEP, PALE, TRUE, Figure
from models.games.gathering.figures.creatures import eagle, fish, snake
from models.games.gathering.figures.twin import twin
from models.games.gathering.props import BASE_HEIGHT, base
from models.geometry.mesh import Mesh, join
from models.geometry.sculpt import occluded

_MAKERS = {"twin": twin, "fish": fish, "snake": snake, "eagle": eagle}
_SCALES = {"twin": 1.26, "fish": 1.32, "snake": 1.22, "eagle": 1.3}
_STEEL = (0.5, 0.56, 0.68, 1)


@cache
def figure(kind: str, is_fine: bool = False) -> Figure:
    """A twin, fish, snake or eagle with no base. Each shows its best side to -z."""
    greys, trim, face = _MAKERS[kind](is_fine)
    if not is_fine:  # with no shaders, nothing else would darken its hollows
        greys = occluded(greys, 0.3).shaded(1.05)
    drop = -min(greys.low[1], trim.low[1])
    return Figure(greys.moved(y=drop), trim.moved(y=drop), face and face.moved(y=drop))


@cache
def whole_figurine(kind: str) -> Mesh:
    """The same in one piece, for a picture."""
    greys, *rest = figure(kind)
    whole = join([greys.shaded(1 / TRUE), *filter(None, rest)])
    return replace(whole, colours=whole.colours.clip(0, 1))


def metalwork(kind: str, hue: tuple[float, ...], is_fine: bool = False) -> Mesh:
    """A miniature with its base, but not its face. `hue` is red, green and blue, from 0 to 1."""
    greys, trim, _ = figure(kind, is_fine)
    if np.ptp(hue) < 0.15:  # trimmed with gold, a white army would pass for the yellow one
        trim = replace(trim, colours=trim.colours[:, [1, 1, 1, 3]]).tinted(_STEEL)
    return join([_painted(join([base(is_fine), _on_base(greys, kind)]), hue), _on_base(trim, kind)])


def face(is_fine: bool = False) -> Mesh:
    """A twin's head and hands."""
    mesh = figure("twin", is_fine).face
    assert mesh is not None
    return _on_base(mesh, "twin")


def _on_base(mesh: Mesh, kind: str) -> Mesh:
    """It stands back a little, behind the medallions."""
    return mesh.scaled(_SCALES[kind]).moved(0, BASE_HEIGHT - 0.004, 0.04)


def _painted(mesh: Mesh, hue: tuple[float, ...]) -> Mesh:
    """As a miniature is: richer in its hollows, and brushed with white on its edges."""
    true = np.array(hue)
    shades = np.array([0.08 * true, 0.62 * true**1.8, true**1.3, 0.34 + 0.66 * true])
    greys = mesh.colours[:, 0]
    colours = [np.interp(greys, [0, DEEP, TRUE, PALE], it) for it in shades.T]
    return replace(mesh, colours=np.column_stack([*colours, np.ones_like(greys)]))
