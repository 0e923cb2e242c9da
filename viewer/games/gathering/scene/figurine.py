"""One miniature on its base, which bears its owner's emblem and its spells."""

from functools import cache

from models.games.gathering.figurines import face, figurine, regalia
from models.games.gathering.props import BASE_HEIGHT, BASE_RADIUS, base, medallion, spell_ring
from models.games.gathering.strips import patch, strips
from models.geometry.mesh import Mesh, join
from rules.core import Seat
from rules.games.gathering.cards import BEARERS, Card
from viewer.games.gathering.palette import HUES, SIGILS
from viewer.games.gathering.scene.materials import PAINT, miniature
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS, enamel
from viewer.table.seat_style import seat_style
from viewer.ui import Point, icons, theme

HEIGHT = 1.1  # of the tallest

_SCALES = {Card.TWIN: 1.08, Card.FISH: 1.12, Card.SNAKE: 1.2, Card.EAGLE: 1.12}
_BEARING = 44  # degrees from the front, so that the piece before it hides no medallion


class Figurine(SceneObject):
    def __init__(self, parent: SceneObject, seat: Seat, kind: Card) -> None:
        super().__init__(parent, f"{seat} {kind}")
        self.seat = seat
        paint = miniature(seat_style(seat).colour)
        nodes.shadow(self, 0.54, height=HEIGHT)
        self._stance = self.attach_new_node("stance")
        materials = paint, PAINT, BRASS
        for mesh, material in zip(_parts(kind), materials, strict=False):
            nodes.solid(self._stance, mesh, material, "figurine")
        self._signs = self._stance.attach_new_node("signs")
        self.bear(frozenset())

    def face_camera(self, orbit: Orbit) -> None:
        """Turn on the spot, since the pieces are told apart by their outlines from the front."""
        self._stance.set_h(orbit.yaw)

    def bear(self, spells: frozenset[Card]) -> None:
        nodes.clear(self._signs)
        nodes.solid(self._signs, _signs(self.seat, spells), enamel(theme.WHITE), "signs")


@cache
def _parts(kind: Card) -> list[Mesh]:
    """The body with its base, and then a twin's face and regalia."""
    meshes = [figurine(kind), *((face(), regalia()) if kind is Card.TWIN else ())]
    # They stand back a little, behind the medallions.
    body, *trim = (it.scaled(_SCALES[kind]).moved(0, BASE_HEIGHT, 0.05) for it in meshes)
    return [join([base(), body]), *trim]


@cache
def _signs(seat: Seat, spells: frozenset[Card]) -> Mesh:
    style = seat_style(seat)
    symbol = patch([_on_medallion(it) for it in reversed(style.symbol)])
    parts = [medallion(style.colour.mixed(theme.WHITE, 0.35).floats, symbol, _BEARING)]
    for index, spell in enumerate(it for it in BEARERS if it in spells):
        sigil = strips((list(map(_on_medallion, it)) for it in SIGILS[spell]), 0.24)
        parts.append(medallion(HUES[spell].floats, sigil, -_BEARING - 56 * index))
        parts.append(spell_ring(BASE_RADIUS + 0.05 * (index + 1)).tinted(HUES[spell].floats))
    return join(parts)


def _on_medallion(point: Point) -> complex:
    """A point of an icon, on a disc of radius 1."""
    half = icons.GRID / 2
    return complex(point[0] - half, half - point[1]) / half * 1.15
