"""The table top: walnut boards in a pool of lamplight, and the soft shadows that fall on them."""

import math
from functools import cache
from itertools import pairwise, product

import numpy as np
from panda3d.core import CardMaker, Texture
from PIL import Image, ImageDraw, ImageFilter

from models._mesh import Floats
from viewer._stage import nodes
from viewer._stage.nodes import Node
from viewer._stage.textures import texture
from viewer.coasters._places import TABLE

_SIDE = 1024
_SPAN = 15.4
_FRINGE = 0.32  # the share of its radius over which the wood fades into the dark
_PATCHES = 20
_PLANKS = 8
_DARK, _LIGHT = (74, 44, 28), (150, 100, 62)
_SHADOW_SPREAD = 64 / 48  # the picture of a shadow is this much larger than what casts it


def lay_table(parent: Node) -> None:
    """In patches: the software renderer bends a large picture, and only the fringe need blend."""
    top = parent.attach_new_node("table")
    top.set_pos_hpr_scale((0, TABLE, 0), (0, -90, 0), (_SPAN / 2,) * 3)
    top.set_texture(_walnut())
    top.set_two_sided(True)
    middle, fringe = top.attach_new_node("middle"), top.attach_new_node("fringe")
    middle.set_bin("fixed", 0)  # after the coasters, so that what they hide is never painted
    nodes.see_through(fringe, 0)
    for (left, right), (near, far) in product(pairwise(np.linspace(-1, 1, _PATCHES + 1)), repeat=2):
        reaches = [math.hypot(x, y) for x in (left, right) for y in (near, far)]
        if min(reaches) < 0.95:
            patch = CardMaker("patch")
            patch.set_frame(left, right, near, far)
            patch.set_uv_range(((left + 1) / 2, (near + 1) / 2), ((right + 1) / 2, (far + 1) / 2))
            (middle if max(reaches) <= 1 - _FRINGE else fringe).attach_new_node(patch.generate())
    for part in (middle, fringe):
        part.flatten_strong()


def box_shadow(parent: Node, width: float, depth: float, darkness: float = 0.7) -> Node:
    """The shadow of something square, at the height of its parent."""
    node = nodes.decal(parent, _soft_square(), width * _SHADOW_SPREAD, depth * _SHADOW_SPREAD, 1)
    node.set_color_scale(0, 0, 0, darkness)
    node.set_y(0.006)
    return node


@cache
def _soft_square() -> Texture:
    mask = Image.new("L", (64, 64))
    ImageDraw.Draw(mask).rounded_rectangle((7, 7, 56, 56), 5, 255)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask.filter(ImageFilter.GaussianBlur(2.4)))
    return texture(image, mipmaps=False)


@cache
def _walnut() -> Texture:
    rng, width = np.random.default_rng(5), _SIDE // _PLANKS

    def noise(along: int, across: int) -> Floats:
        coarse = Image.fromarray(rng.random((across, along), dtype=np.float32) - 0.5)
        return np.asarray(coarse.resize((_SIDE, width), Image.Resampling.BICUBIC))

    planks = []
    for _ in range(_PLANKS):
        rings = np.linspace(0, 8, width, dtype=np.float32)[:, None] + 3.2 * noise(5, 3)
        grain = 0.13 * np.sin(2 * np.pi * rings + np.sin(2 * np.pi * rings))
        plank = (
            0.5 + 0.3 * noise(4, 7) + 0.55 * grain + 0.2 * noise(14, 70) + 0.12 * noise(110, 128)
        )
        plank[0] -= 0.55  # the joint
        planks.append(plank + float(rng.uniform(-0.07, 0.07)))
    tone = np.vstack(planks)

    axis = np.linspace(-1, 1, _SIDE, dtype=np.float32)
    reach = np.sqrt(axis[:, None] ** 2 + axis**2)
    lamp = 1.12 - 0.85 * reach**2
    inward = ((1 - reach) / _FRINGE).clip(0, 1)
    channels = [
        (dark + (light - dark) * tone) * lamp for dark, light in zip(_DARK, _LIGHT, strict=True)
    ]
    channels.append(255 * inward**2 * (3 - 2 * inward))
    bands = [Image.fromarray(channel.clip(0, 255).astype(np.uint8)) for channel in channels]
    return texture(Image.merge("RGBA", bands), mipmaps=False)
