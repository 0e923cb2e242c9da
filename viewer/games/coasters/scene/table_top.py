"""The table top: walnut boards in a darker frame, under a lamp."""

from functools import cache
from itertools import pairwise, product

import numpy as np
from panda3d.core import CardMaker, Texture
from PIL import Image

from models.games.coasters.parts import table_rim
from models.geometry.mesh import Floats
from viewer.games.coasters.palette import ROSEWOOD
from viewer.games.coasters.scene.places import TABLE, TABLE_SIZE
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.textures import texture

_ALONG, _ACROSS = 256, 1024  # pixels; the grain is fine in only one direction
_PATCHES = 8
_PLANKS = 8
_UNDER_RIM = 0.07
_DARK, _LIGHT = (62, 40, 28), (132, 90, 58)


class TableTop(SceneObject):
    """The table. It is cut into patches, since the software renderer distorts large ones."""

    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "table")
        self.set_y(TABLE)
        nodes.solid(self, table_rim(*TABLE_SIZE), ROSEWOOD, "rim")
        top = self.attach_new_node("boards")
        width, depth = (side / 2 - _UNDER_RIM for side in TABLE_SIZE)
        for (left, right), (near, far) in product(
            pairwise(np.linspace(0, 1, _PATCHES + 1)), repeat=2
        ):
            patch = CardMaker("patch")
            patch.set_frame(2 * left - 1, 2 * right - 1, 2 * near - 1, 2 * far - 1)
            patch.set_uv_range((left, near), (right, far))
            top.attach_new_node(patch.generate())
        top.flatten_strong()
        top.set_hpr_scale((0, -90, 0), (width, depth, 1))
        top.set_texture(_walnut())
        top.set_two_sided(True)
        top.set_bin("fixed", 0)  # after the coasters, so that what they hide is never painted


@cache
def _walnut() -> Texture:
    rng, width = np.random.default_rng(5), _ACROSS // _PLANKS

    def noise(along: int, across: int) -> Floats:
        coarse = Image.fromarray(rng.random((across, along), dtype=np.float32) - 0.5)
        return np.asarray(coarse.resize((_ALONG, width), Image.Resampling.BICUBIC))

    planks = []
    for _ in range(_PLANKS):
        rings = np.linspace(0, 6, width, dtype=np.float32)[:, None] + 2.6 * noise(4, 3)
        grain = 0.07 * np.sin(2 * np.pi * rings + np.sin(2 * np.pi * rings))
        plank = 0.5 + 0.3 * noise(3, 5) + grain + 0.2 * noise(9, 50) + 0.12 * noise(64, 100)
        plank[0] -= 0.45  # the joint
        planks.append(plank + float(rng.uniform(-0.07, 0.07)))
    tone = np.vstack(planks)

    x, z = (np.linspace(-1, 1, side, dtype=np.float32) for side in (_ALONG, _ACROSS))
    lamp = 1.2 - 0.26 * (z[:, None] ** 2 + x**2)
    channels = [(a + (b - a) * tone) * lamp for a, b in zip(_DARK, _LIGHT, strict=True)]
    bands = [Image.fromarray(channel.clip(0, 255).astype(np.uint8)) for channel in channels]
    return texture(Image.merge("RGB", bands), mipmaps=False)
