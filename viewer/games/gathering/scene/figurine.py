"""One figurine on its base, with its seat's symbol and the spells that it bears."""

from panda3d.core import Vec3

from models.games.gathering.figurines import figurine
from models.games.gathering.props import BASE_HEIGHT, BASE_RADIUS, base, spell_ring
from rules.core import Seat
from rules.games.gathering.cards import BEARERS, Card
from viewer.games.gathering.palette import HUES, sigil
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.materials import Material
from viewer.table.seat_style import emblem, seat_style
from viewer.ui import Art

_SCALE = 1.12
_MOST_LEAN = 22  # degrees


class Figurine(SceneObject):
    def __init__(self, parent: SceneObject, seat: Seat, kind: Card) -> None:
        super().__init__(parent, f"{seat} {kind}")
        self.seat = seat
        colour = seat_style(seat).colour
        nodes.shadow(self, 0.56)
        nodes.solid(self, base(), Material(colour, gloss=0.7, glow=0.25), "base")
        self._stance = self.attach_new_node("stance")
        self._stance.set_y(BASE_HEIGHT)
        enamel = Material(colour, gloss=0.7, glow=0.3, rim=0.15)
        nodes.solid(self._stance, figurine(kind), enamel, "figurine").set_scale(_SCALE)
        nodes.badge(self, Art(emblem, (seat,)), 0.3, (0.28, -0.17, -0.6))
        self._spells = self.attach_new_node("spells")

    def face_camera(self, orbit: Orbit) -> None:
        """Turn with the camera, and lean back from a high one, to keep the outline readable."""
        lean = min(max(orbit.pitch - 32, 0), _MOST_LEAN)
        self._stance.set_hpr(Vec3(orbit.yaw, -lean, 0))

    def bear(self, spells: frozenset[Card]) -> None:
        nodes.clear(self._spells)
        for index, spell in enumerate(spell for spell in BEARERS if spell in spells):
            ring = spell_ring(BASE_RADIUS + 0.055 * (index + 1))
            nodes.solid(self._spells, ring, Material(HUES[spell], glow=0.8), "ring")
            offset = (-0.31, 0.33 * index - 0.15, -0.9)
            nodes.badge(self._spells, Art(sigil, (spell,)), 0.35, offset)
