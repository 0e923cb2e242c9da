"""The Treehouse die. It waits with its words faint, then tumbles onto one."""

import math

from panda3d.core import Texture, Vec3

from models.games.coasters.parts import DIE_SIDE, die
from rules.core import Ended, Event
from rules.games.coasters.events import Rolled, TurnBegan
from rules.games.coasters.pieces import Face
from rules.games.coasters.state import State
from viewer.games.coasters.drawings import printed
from viewer.games.coasters.places import DIE_PLACE
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, ease, hump
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.materials import IVORY
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.ui import Art, theme

# The rotation that takes the top of the die to each of its sides.
_SIDES = {
    Face.WILD: Vec3(0, 0, 0),
    Face.AIM: Vec3(0, 90, 0),
    Face.HOP: Vec3(90, 90, 0),
    Face.DIG: Vec3(180, 90, 0),
    Face.TIP: Vec3(270, 90, 0),
    Face.SWAP: Vec3(0, 180, 0),
}
_ASKEW = -9  # no die lands square
_TUMBLE = Vec3(0, 720, 360)
_BOUNCES = ((0, 0.56, 1.25), (0.56, 0.84, 0.3), (0.84, 1, 0.06))  # from, until, how high


def _word_texture(face: Face) -> Texture:
    return nodes.art_texture(Art(printed, (face.word, 0.365, theme.INK)), 128, 128)


class Die(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "die")
        self._previous: Event | None = None
        self.top_face: Face | None = None  # None until it has come to rest
        self.set_pos(DIE_PLACE)
        self._shadow = nodes.shadow(self, 0.66, order=1, depth=0.8, height=0.9)
        self._cube = nodes.solid(self, die(), IVORY, "cube")
        self._words = self.attach_new_node("words")
        self._landings: dict[Face | None, Vec3] = {None: Vec3(0)}
        for face, turn in _SIDES.items():
            side = self._words.attach_new_node(face.word)
            side.set_hpr(turn)
            word = nodes.decal(side, _word_texture(face), 0.61, 0.61, nodes.SHADOW_ORDER)
            word.set_y(DIE_SIDE / 2 + 0.004)
            self._landings[face] = Vec3(self._words.get_hpr(side))

    def build(self, state: State) -> None:
        self._show(state.face)

    def react(self, event: Event) -> Animation:
        previous, self._previous = self._previous, event
        if isinstance(event, Rolled):
            yield from self._roll(event.face)
        # A roll that ends the game stays on the table.
        elif isinstance(event, TurnBegan | Ended) and not isinstance(previous, Rolled):
            yield from self._pick_up()

    def _show(self, face: Face | None) -> None:
        self.top_face = face
        for side in self._words.get_children():  # so that only one word seems to have been rolled
            side.set_alpha_scale(1 if face and side.name == face.word else 0.2)
        self._pose(self._landings[face])

    def face_camera(self, orbit: Orbit) -> None:
        """Turn the die so that its word reads the right way up."""
        self.set_h(orbit.yaw + _ASKEW)

    def hit(self, ray: Ray) -> float | None:
        half = DIE_SIDE / 2
        return ray.into(self._cube).box((-half,) * 3, (half,) * 3)

    def _pick_up(self) -> Animation:
        start = self._landings[self.top_face]
        self._show(None)
        yield Tween(0.16, lambda share: self._pose(start * (1 - ease(share)), 0.2 * hump(share)))

    def _roll(self, face: Face) -> Animation:
        whole = self._landings[face] + _TUMBLE

        def tumble(share: float) -> None:
            height = max(y * hump((share - start) / (end - start)) for start, end, y in _BOUNCES)
            drift = 0.3 * math.sin(2 * math.pi * share) * (1 - share)
            self._pose(whole * (1 - (1 - share) ** 1.8), height, drift)

        yield Tween(0.6, tumble, sound=Sound.RATTLE)
        self._show(face)

    def _pose(self, turn: Vec3, height: float = 0, drift: float = 0) -> None:
        """Place the die with its lowest point at `height`, whichever way it is turned."""
        self._cube.set_hpr(turn)
        slant = sum(abs(self._cube.get_mat().get_cell(axis, 1)) for axis in range(3))
        self._cube.set_pos(drift, DIE_SIDE / 2 * (1 + 0.77 * (slant - 1)) + height, 0)
        self._words.set_transform(self._cube.get_transform())
        self._shadow.set_x(drift + 0.05 + 0.2 * height)
        self._shadow.set_alpha_scale(0.8 / (1 + height))
