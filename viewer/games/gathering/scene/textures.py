"""The dungeon's textures: worn flagstones, and the grain of masonry."""

from functools import cache

import numpy as np
from panda3d.core import Mat4, SamplerState, TexGenAttrib, Texture, TextureStage, TransformState
from PIL import Image, ImageDraw, ImageFilter

from models.geometry.mesh import Floats
from viewer.render.nodes import Node
from viewer.render.textures import texture

_STONES = 4  # along a side of the floor's texture, which then repeats
_PIXELS = 128  # along a stone


def pave(node: Node) -> Node:
    """Lay the flagstone texture over a node from above, a stone to each tile."""
    step = 1 / _STONES
    return _project(node, _flagstones(), (step, 0), (0, 0), (0, step), step / 2)


def roughen(node: Node) -> Node:
    """Give stonework its grain, projected at a slant so that upright faces get it too."""
    return _project(node, _grain(), (0.4, 0), (0.3, 0.3), (0, 0.4), 0)


def _project(
    node: Node,
    picture: Texture,
    x: tuple[float, float],
    y: tuple[float, float],
    z: tuple[float, float],
    shift: float,
) -> Node:
    """`x`, `y` and `z` say how far a step along each axis of the world moves over the picture."""
    stage = TextureStage.get_default()
    matrix = Mat4(*x, 0, 0, *y, 1, 0, *z, 0, 0, shift, shift, 0, 1)
    node.set_texture(picture)
    node.set_tex_gen(stage, TexGenAttrib.M_world_position)
    node.set_tex_transform(stage, TransformState.make_mat(matrix))
    return node


@cache
def _flagstones() -> Texture:
    side = _STONES * _PIXELS
    inward = np.tile(np.minimum(np.arange(_PIXELS), np.arange(_PIXELS)[::-1]), _STONES)
    # A smooth minimum rounds the corners, and noise chips the edges.
    fall = np.exp(-inward.astype(np.float32) / 4)
    edge = -4 * np.log(fall[:, None] + fall) + 2.6 * _noise(side, (20, 55), 1)
    top = ((edge - 1) / 6).clip(0, 1)
    height = top * (2 - top) * _cracks(side) + 0.16 * _noise(side, (12, 32, 85), 2)
    slope = np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 0), (0, 1))
    grime = 0.86 + 0.14 * (edge / 26).clip(0, 1)
    mottle = 0.9 + 0.075 * _noise(side, (6, 18, 45, 150), 3)
    return _repeating((0.3 + 0.7 * height.clip(0, 1) ** 0.6) * grime * mottle + 0.4 * slope)


@cache
def _grain() -> Texture:
    return _repeating(0.88 + 0.12 * _noise(128, (8, 22, 60), 4))


def _cracks(side: int) -> Floats:
    rng, sheet = np.random.default_rng(6), Image.new("L", (side, side), 255)
    pen = ImageDraw.Draw(sheet)
    for _ in range(6):
        start = rng.integers(0, _STONES, 2) * _PIXELS + rng.permutation([0, rng.uniform(20, 108)])
        heading = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.55, 7)
        steps = np.column_stack([np.cos(heading), np.sin(heading)]) * rng.uniform(4, 11, (7, 1))
        pen.line(np.vstack([start, start + steps.cumsum(axis=0)]).ravel().tolist(), 110, 2)
    return np.asarray(sheet.filter(ImageFilter.BoxBlur(0.6)), dtype=np.float32) / 255


def _noise(side: int, grids: tuple[int, ...], seed: int) -> Floats:
    """Clouds from about -1 to 1, with detail as fine as each of the grids."""
    rng = np.random.default_rng(seed)
    least = min(side, 2 * max(grids))  # the layers are added up small, and enlarged only once
    layers = (_spread(rng.uniform(-1, 1, (cells, cells)), least) for cells in grids)
    return _spread(np.asarray(sum(layers)) / len(grids) ** 0.5, side)


def _spread(values: Floats, side: int) -> Floats:
    image = Image.fromarray(values.astype(np.float32))
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC))


def _repeating(brightness: Floats) -> Texture:
    made = texture(Image.fromarray((brightness.clip(0, 1) * 255).astype(np.uint8)))
    made.set_wrap_u(SamplerState.WM_repeat)
    made.set_wrap_v(SamplerState.WM_repeat)
    made.set_minfilter(SamplerState.FT_linear_mipmap_nearest)  # half the cost of blending two
    return made
