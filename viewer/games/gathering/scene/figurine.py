"""One miniature on its base, which bears its owner's emblem and its spells."""

from functools import partial
from itertools import chain

from models.games.gathering.figurines import face, metalwork
from models.games.gathering.props import medallion, spell_ring
from models.games.gathering.strips import patch, strips
from models.geometry.mesh import Mesh, copies, join
from models.geometry.shapes import circle, sheet
from rules.core import Seat
from rules.games.gathering.cards import BEARERS, Card
from viewer.games.gathering.palette import HUES, SIGILS
from viewer.games.gathering.scene.materials import PAINT, PAINTED_DRAFT, PAINTED_METAL, SEAL
from viewer.render import nodes
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.materials import enamel
from viewer.render.orbit import Orbit
from viewer.table.seat_style import seat_style
from viewer.ui import Point, icons, theme

HEIGHT = 1.2  # of the tallest

_BEARING = 36  # degrees from the front, so that the piece before it hides no medallion


class Figurine(SceneObject):
    def __init__(self, parent: SceneObject, seat: Seat, kind: Card) -> None:
        super().__init__(parent, f"{seat} {kind}")
        self.seat = seat
        metal = partial(kept_mesh, metalwork, kind, seat_style(seat).colour.floats[:3])
        nodes.shadow(self, 0.56, depth=0.85, height=HEIGHT)
        self._stance = self.attach_new_node("stance")
        plain, shiny = (
            nodes.solid(self._stance, metal(False), it, "figurine", partial(metal, True))
            for it in (PAINTED_DRAFT, PAINTED_METAL)
        )
        nodes.draft_only(plain)
        nodes.lit_only(shiny).set_collide_mask(0)  # one shape is enough to click on
        if kind is Card.TWIN:
            head = partial(kept_mesh, face)
            nodes.solid(self._stance, head(False), PAINT, "face", partial(head, True))
        seal = partial(kept_mesh, _seal, seat)
        nodes.solid(self._stance, seal(), SEAL, "seal", partial(seal, True))
        self._signs = self._stance.attach_new_node("signs")

    def face_camera(self, orbit: Orbit) -> None:
        """Turn on the spot, since the pieces are told apart by their outlines from the front."""
        self._stance.set_h(orbit.yaw)

    def bear(self, spells: frozenset[Card]) -> None:
        nodes.clear(self._signs)
        if spells:
            signs = partial(kept_mesh, _spells, tuple(it for it in BEARERS if it in spells))
            nodes.solid(self._signs, signs(), enamel(theme.WHITE), "spells", partial(signs, True))


def _seal(seat: Seat, is_fine: bool = False) -> Mesh:
    style = seat_style(seat)
    symbol = patch([0.8 * _on_medallion(it) for it in reversed(style.symbol)]).shaded(0.06)
    return medallion(style.colour.floats, symbol, _BEARING, is_fine)


def _spells(spells: tuple[Card, ...], is_fine: bool = False) -> Mesh:
    parts = [spell_ring([HUES[it].floats for it in spells], is_fine)]
    for index, spell in enumerate(spells):
        lines, hue = [list(map(_on_medallion, it)) for it in SIGILS[spell]], HUES[spell].floats
        joints = copies(sheet(circle(0.12, 8)), [(it.real, 0, it.imag) for it in chain(*lines)])
        sigil = join([strips(lines, 0.24), joints]) if is_fine else strips(lines, 0.24)
        parts.append(medallion(hue, sigil.shaded(0.06), -_BEARING - 50 * index, is_fine))
    return join(parts)


def _on_medallion(point: Point) -> complex:
    """A point of an icon, on a disc of radius 1."""
    half = icons.GRID / 2
    return complex(point[0] - half, half - point[1]) / half * 1.15
