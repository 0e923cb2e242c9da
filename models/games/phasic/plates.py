"""The engraved plates that name a level's cells. They face -z."""

from dataclasses import replace
from functools import cache

from models.games.phasic.furniture import BORDER
from models.games.phasic.letters import letter
from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.shapes import band, circle, moulding, rounded_rectangle, sheet

_WIDTH, _HEIGHT = 0.235, 0.195
_BEVEL = ((0, -0.03), (0, -0.012), (0.008, -0.003), (0.02, 0))
_FRONT_SHIFT = 0.14  # from the usual views: under its own cells, and between the heads below


@cache
def edge_plates(across: str, along: str, side: int, lean: float, is_fine: bool) -> Mesh:
    """A plate for each name: `across` the near edge, and `along` the edge at this side of x."""
    out, first = len(across) / 2 + BORDER, (1 - len(across)) / 2
    outline = rounded_rectangle(_WIDTH, _HEIGHT, 0.045, 5 if is_fine else 2)
    places = [(first + at + side * _FRONT_SHIFT, -out - 0.05) for at in range(len(across))]
    places += [(side * (out + _WIDTH / 2 - 0.02), first + at) for at in range(len(along))]
    return join(
        _plate(outline, letter(name, 0.142, 0.19, is_fine), lean, is_fine).moved(x, -0.03, z)
        for name, (x, z) in zip(across + along, places, strict=True)
    )


@cache
def post_plate(name: str, lean: float, is_fine: bool) -> Mesh:
    """A roundel with the level's name, for the post at the origin."""
    sides = 40 if is_fine else 14
    name_cut = letter(name, 0.195, 0.18, is_fine)
    engraving = join([name_cut, band(circle(0.15, sides), 0.007)]) if is_fine else name_cut
    plate = _plate(circle(0.18, sides), engraving, lean, is_fine)
    return plate.moved(y=0.2 + lean / 300, z=-0.16)


def _plate(outline: Floats, engraving: Mesh, lean: float, is_fine: bool) -> Mesh:
    rim = moulding(outline, _BEVEL if is_fine else _BEVEL[1::2])
    face = domed(rim.vertices[-len(outline) :, ::2], 0.22)
    return join([rim, face, engraving.moved(y=0.006).shaded(0.1)]).turned(lean - 90, "x")


def domed(outline: Floats, slope: float) -> Mesh:
    """A flat face whose normals lean outward, so that a highlight slides over it."""
    face = sheet(outline)
    outward = face.vertices * slope / abs(outline).max()
    return replace(face, normals=unit(face.normals + outward))
