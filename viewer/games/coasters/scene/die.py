"""The Treehouse die. It is thrown in from the side, strikes the coasters' frame and rolls back."""

from functools import partial

import numpy as np
from panda3d.core import Vec3

from models.games.coasters.furniture import DIE_ROUNDING, DIE_SIDE, die
from rules.core import Ended, Event
from rules.games.coasters.events import Rolled, TurnBegan
from rules.games.coasters.pieces import Face
from rules.games.coasters.queries import is_over
from rules.games.coasters.state import State
from viewer.games.coasters.drawings import engraved
from viewer.games.coasters.layout import FRAME_EDGE
from viewer.games.coasters.places import DIE_PLACE
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, ease, hump
from viewer.render.entity import SceneObject
from viewer.render.materials import IVORY
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.ui import Art, Colour, theme

_ASKEW = -12  # no die lands square
# From the top to each side, so that no word on the four upright ones is upside down.
_SIDES = (Vec3(0), *(Vec3(90 * quarter, 90, 0) for quarter in range(4)), Vec3(0, 180, 0))
_GILT = Colour(164, 122, 62)  # of the words that were not rolled
_IDLE = Face.WILD  # on top once the game is over, in gilt like any word that was not rolled
_SHADE = 0.55
_REBOUND = FRAME_EDGE + 0.7 * DIE_SIDE - DIE_PLACE.x
# The throw: a share of its time, the way still to go, and the roll and the spin still to make.
_THROW = np.array(
    [
        (0, 1.9, -470, 70),
        (0.24, 0.75, -215, 38),
        (0.5, _REBOUND, 84, 16),
        (0.68, -0.17, 42, 6),
        (0.82, 0.03, -9, 1),
        (0.92, -0.01, 3, 0),
        (1, 0, 0, 0),
    ]
)
_BOUNCES = ((-0.24, 0.24, 1.0), (0.24, 0.5, 0.36), (0.5, 0.64, 0.08))  # from, until, how high


class Die(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "die")
        self._previous: Event | None = None
        self.top_face: Face | None = None  # None until it has come to rest
        self.set_pos(DIE_PLACE)
        self._shadow = nodes.shadow(self, 0.58, order=1, depth=_SHADE, height=0.7)
        self._rolling = self.attach_new_node("rolling")
        self._facing = self._rolling.attach_new_node("facing")
        self._cube = nodes.solid(self._facing, die(), IVORY, "cube", partial(die, 3))
        self._words = self._facing.attach_new_node("words")

    def build(self, state: State) -> None:
        idle = _IDLE if is_over(state) else None
        self._engrave(state.face or idle, is_rolled=state.face is not None)
        self._pose()

    def react(self, event: Event) -> Animation:
        previous, self._previous = self._previous, event
        if isinstance(event, Rolled):
            yield from self._roll(event.face)
        # A roll that ends the game stays on the table.
        elif isinstance(event, TurnBegan | Ended) and not isinstance(previous, Rolled):
            self._engrave(_IDLE if isinstance(event, Ended) else None)
            yield Tween(0.15, lambda t: self._pose(0, 0.2 * hump(t), 90 * (1 - ease(t))))

    def face_camera(self, orbit: Orbit) -> None:
        """Turn the die so that its word reads the right way up."""
        self._facing.set_h(90 * round(orbit.yaw / 90) + _ASKEW)

    def hit(self, ray: Ray) -> float | None:
        half = DIE_SIDE / 2
        return ray.into(self._cube).box((-half,) * 3, (half,) * 3)

    def _engrave(self, top: Face | None, is_rolled: bool = False) -> None:
        """Put a word on each side. Only the one that was rolled is black. No roll, no top word."""
        self.top_face, faces = top if is_rolled else None, list(Face)
        first = faces.index(top or Face.WILD)
        nodes.clear(self._words)
        sides = list(zip(faces[first:] + faces[:first], _SIDES, strict=True))
        for face, turn in sides if top else sides[1:]:
            side = self._words.attach_new_node(face.word)
            side.set_hpr(turn)
            art = Art(
                engraved, (face.word, 0.72, theme.INK if face is self.top_face else _GILT, "Bold")
            )
            word = nodes.decal(side, nodes.art_texture(art, 256, 128), 0.52, 0.34, 2)
            word.set_y(DIE_SIDE / 2 + 0.003)
            word.set_two_sided(False)

    def _roll(self, face: Face) -> Animation:
        yield Tween(0.16, self._lift)
        self._engrave(face)
        yield Tween(0.6, self._tumble, sound=Sound.RATTLE)
        self._engrave(face, is_rolled=True)

    def _lift(self, share: float) -> None:
        (_, away, roll, spin), t = _THROW[0], ease(share)
        self._pose(away * t, _BOUNCES[0][2] * t**0.5, roll % -360 * t, spin * t)

    def _tumble(self, share: float) -> None:
        away, roll, spin = (float(np.interp(share, _THROW[:, 0], it)) for it in _THROW.T[1:])
        height = max(0, *(y * hump((share - start) / (end - start)) for start, end, y in _BOUNCES))
        self._pose(away, height, roll, spin)

    def _pose(self, away: float = 0, height: float = 0, roll: float = 0, spin: float = 0) -> None:
        """Place the die with its lowest point at `height`, whichever way it is turned."""
        self._rolling.set_hpr(spin, 0.4 * spin, -roll)
        slant = sum(abs(self._facing.get_mat(self).get_cell(axis, 1)) for axis in range(3))
        reach = DIE_ROUNDING + (DIE_SIDE / 2 - DIE_ROUNDING) * slant
        self._rolling.set_pos(away, reach + height, 0)
        self._shadow.set_x(away + 0.04 + 0.3 * height)
        self._shadow.set_alpha_scale(_SHADE / (1 + height))
