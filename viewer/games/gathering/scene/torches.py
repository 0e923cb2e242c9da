"""The torches: a painted flame and a lamp for each."""

from functools import cache

import numpy as np
from panda3d.core import Texture, TextureStage, Vec3
from PIL import Image

from models.games.gathering.dungeon import FLAME_FOOT, torch_places
from models.games.gathering.floor_plan import Plan
from models.games.gathering.torchlight import REACH, torch_strengths
from viewer.render import layers, nodes
from viewer.render.animation import hump
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.entity import SceneObject
from viewer.render.orbit import Orbit
from viewer.render.textures import texels_of, texture_of
from viewer.ui import Colour, Rect

_FIRE, _POWER = Colour(255, 170, 88), 2.6
_LAMP_HEIGHT = FLAME_FOOT + 0.72
_SHAPES, _PIXELS = 4, 128  # flames side by side in one picture, and the side of each
_SIDE, _BELOW = 1.3, 0.46  # of a flame's picture in squares, and how much is under its foot
_SIZE = 0.8  # any larger, and a flame hides the number behind it
_STEP = 15  # degrees that the camera turns before the flames follow
_GUSTS = 11
# From the glow round a flame to its heart: the heat, and the colour and opacity there.
_HEAT = np.array(
    [
        (0, 1, 0.42, 0.08, 0),
        (0.12, 0.98, 0.3, 0.04, 0.6),
        (0.3, 1, 0.52, 0.08, 0.95),
        (0.55, 1, 0.8, 0.26, 1),
        (0.85, 1, 0.97, 0.8, 1),
    ]
)


class Torches(SceneObject):
    def __init__(self, parent: SceneObject, plan: Plan) -> None:
        super().__init__(parent, "torches")
        self._places = torch_places(plan).tolist()
        self._strengths = _POWER * torch_strengths(plan)
        self._lamps = [nodes.lamp(self, _FIRE, REACH) for _ in self._places]
        for lamp, (x, _, z) in zip(self._lamps, self._places, strict=True):
            lamp.set_pos(x, _LAMP_HEIGHT, z)
        self._flames = self.attach_new_node("flames")
        self._flames.set_texture(_flames())
        self._flames.hide(layers.SUBSTANCE)
        nodes.see_through(self._flames, nodes.BADGE_ORDER - 4)
        self._facing: tuple[int, int] | None = None
        self.flicker(0)

    def face_camera(self, orbit: Orbit) -> None:
        """They are all one mesh, which is far cheaper to draw than a billboard each."""
        facing = round(orbit.yaw / _STEP), round(orbit.pitch / _STEP)
        if facing == self._facing:
            return
        self._facing = facing
        nodes.clear(self._flames)
        places = [(x, FLAME_FOOT, z) for x, _, z in self._places]
        cells = [(index % _SHAPES / _SHAPES, 0, 1 / _SHAPES, 1) for index in range(len(places))]
        turn = Vec3(facing[0] * _STEP, -0.7 * facing[1] * _STEP, 0)
        frame = Rect(*(_SIZE * it for it in (-_SIDE / 2, -_BELOW, _SIDE, _SIDE)))
        nodes.cards(self._flames, frame, turn, places, cells, "cards")

    def flicker(self, share: float) -> None:
        """A draught, which leaves them as they were."""
        shape = round(share * _GUSTS) % _GUSTS % _SHAPES
        self._flames.set_tex_offset(TextureStage.get_default(), shape / _SHAPES, 0)
        for index, lamp in enumerate(self._lamps):
            lamp.set_alpha_scale(self._strengths[index] * (1 + 0.6 * gust(share, index)))


def gust(share: float, phase: float = 0) -> float:
    """How a flame wavers, between -1 and 1. It is still at both ends."""
    return float(hump(share) * (np.sin(31 * share + 2 * phase) + np.sin(19 * share + phase)) / 2)


@cache
def _flames() -> Texture:
    made = texture_of(kept_texels(_painted_flames))
    made.set_wrap_u(Texture.WM_repeat)
    return made


def _painted_flames() -> Texels:
    return texels_of(Image.fromarray(np.hstack([_flame(it) for it in range(_SHAPES)])))


def _flame(seed: int) -> Texels:
    """A few wavering tongues, in a glow that fades out before the picture's edge."""
    rng, steps = np.random.default_rng(seed), np.linspace(0, _SIDE, _PIXELS, dtype=np.float32)
    x, y = steps[None] - _SIDE / 2, steps[::-1, None] - _BELOW
    heat = np.zeros((_PIXELS, _PIXELS), np.float32)
    for root, height, width in (0, 0.54, 0.125), (-0.07, 0.34, 0.07), (0.07, 0.4, 0.07):
        up = ((y + 0.05) / (height * rng.uniform(0.85, 1.1))).clip(0, 1)
        spine = root * (0.6 + 1.1 * up) + 0.05 * up * np.sin(rng.uniform(0, 6.3) + 8 * up)
        girth = width * 2.3 * up**0.45 * (1 - up) ** 1.15 + 1e-4
        tongue = (1 - ((x - spine) / girth) ** 2).clip(0) * (1 - 0.8 * up) * (up > 0) * (up < 1)
        heat = np.hypot(heat, tongue * (width / 0.12))
    colours = np.dstack([np.interp(heat, _HEAT[:, 0], it) for it in _HEAT.T[1:]])
    away = np.hypot(x, y + _BELOW - _SIDE / 2) / (_SIDE / 2)
    colours[..., 3] += (1 - colours[..., 3]) * 0.55 * (1 - away).clip(0) ** 2.2
    return np.asarray(colours * 255, np.uint8)
