"""The lettering that names a level and its cells. It faces -z."""

from functools import cache

from models.games.phasic.furniture import BORDER, THICKNESS
from models.games.phasic.letters import letter
from models.geometry.mesh import Floats, Mesh, join
from models.geometry.shapes import band, circle, moulding, sheet

_HEIGHT, _WEIGHT, _SHADE = 0.135, 0.18, 0.2  # the last two are shares of the first
_BEVEL = ((0, -0.03), (0, -0.012), (0.008, -0.003), (0.02, 0))
_FRONT_SHIFT = 0.14  # from the usual views: under its own cells, and between the heads below
_SIDE_SHIFT = 0.16  # so that the last is clear of the post


@cache
def edge_names(across: str, along: str, side: int, lean: float, is_fine: bool) -> Mesh:
    """Names cut in the glass: `across` the near edge, and `along` the edge at this side of x."""
    out, first = len(across) / 2 + BORDER, (1 - len(across)) / 2
    places = [(first + at + side * _FRONT_SHIFT, -out - 0.02) for at in range(len(across))]
    places += [(side * out, first + at - _SIDE_SHIFT) for at in range(len(along))]
    size = 1 + lean / 130  # a high view is also a far one
    return join(
        _gilded(name, is_fine).scaled(size).turned(lean - 90, "x").moved(x, -THICKNESS / 2, z)
        for name, (x, z) in zip(across + along, places, strict=True)
    )


@cache
def post_plate(name: str, lean: float, is_fine: bool) -> Mesh:
    """A roundel with the level's name, for the post at the origin."""
    sides = 40 if is_fine else 14
    name_cut = letter(name, 0.195, 0.18, is_fine)
    engraving = join([name_cut, band(circle(0.15, sides), 0.007)]) if is_fine else name_cut
    rim = moulding(circle(0.18, sides), _BEVEL if is_fine else _BEVEL[1::2])
    face = domed_face(rim.vertices[-sides:, ::2], 0.22)
    plate = join([rim, face, engraving.moved(y=0.006).shaded(0.1)]).turned(lean - 90, "x")
    return plate.moved(y=0.2 + lean / 300, z=-0.16)


def _gilded(name: str, is_fine: bool) -> Mesh:
    """A bright letter in a dark cut, so that it shows against anything."""
    height = _HEIGHT * (1 + _WEIGHT + _SHADE) / (1 + _WEIGHT)
    cut = letter(name, height, _WEIGHT + _SHADE, is_fine).tinted((0.03, 0.1, 0.09, 0.7))
    return join([cut, letter(name, _HEIGHT, _WEIGHT, is_fine)])


def domed_face(outline: Floats, slope: float) -> Mesh:
    """A flat face that is shaded as if it had this slope at its edge."""
    return sheet(outline).domed(slope / abs(outline).max())
