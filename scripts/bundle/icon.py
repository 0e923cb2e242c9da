"""The program's icon: the table's own knight, on a board that has come askew."""

from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from models.chessmen import fine_chessman
from models.geometry.mesh import unit
from viewer.ui import theme

_SIDE = 2048  # it is drawn this large, and reduced
_MARGIN, _CORNER, _SQUARE, _HEIGHT = 0.06, 0.2, 0.3, 0.74  # as parts of the side
_SQUARES = (14, 74, 72), (22, 104, 99)
_CUTS = 3
_QUARTERS = [[0, 3, 5], [3, 1, 4], [5, 4, 2], [3, 4, 5]]  # of three corners and three midpoints
_LIGHT = unit(np.array([-0.5, 0.6, -0.65]))


def icon(side: int) -> Image.Image:
    picture = _board()
    _draw_knight(ImageDraw.Draw(picture))
    outline, near, far = Image.new("L", picture.size), _MARGIN * _SIDE, (1 - _MARGIN) * _SIDE
    ImageDraw.Draw(outline).rounded_rectangle((near, near, far, far), _CORNER * _SIDE, 255)
    picture.putalpha(outline)
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def _board() -> Image.Image:
    squares = Image.new("RGB", (5, 5))
    for x, y in product(range(5), repeat=2):
        squares.putpixel((x, y), _SQUARES[(x + y) % 2])
    length = round(5 * _SQUARE * _SIDE)
    edge = (length - _SIDE) // 2
    board = squares.resize((length, length), Image.Resampling.NEAREST).rotate(15)
    return board.crop((edge, edge, edge + _SIDE, edge + _SIDE))


def _draw_knight(pen: ImageDraw.ImageDraw) -> None:
    """Its triangles are cut small enough to be painted flat, from the farthest to the nearest."""
    mesh = fine_chessman("knight").turned(75).turned(-10, "x")
    scale = _HEIGHT * _SIDE / (mesh.high - mesh.low)[1]
    corners = np.hstack([mesh.vertices - (mesh.low + mesh.high) / 2, mesh.normals])[mesh.triangles]
    corners = corners[corners[..., 5].min(axis=1) < 0.2]  # those that may face the eye
    for _ in range(_CUTS):
        points = np.hstack([corners, (corners + np.roll(corners, -1, axis=1)) / 2])
        corners = points[:, _QUARTERS].reshape(-1, 3, 6)
    places = corners[..., :2] * (scale, -scale) + _SIDE / 2
    light = 0.3 + 0.7 * (unit(corners[..., 3:].sum(axis=1)) @ _LIGHT + 1) / 2
    colours = np.array(theme.CHALK[:3]) * light[:, None] ** (0.8, 0.92, 1.15)  # warm in the shade
    for index in np.argsort(-corners[..., 2].mean(axis=1)):
        pen.polygon(places[index].ravel().tolist(), tuple(colours[index].astype(int).tolist()))
