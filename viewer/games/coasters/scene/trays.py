"""Each seat's emblem and tray, lined in the seat's present colour, and the black trio's box."""

from dataclasses import replace
from functools import partial

from panda3d.core import Point3, Vec3

from models.games.coasters import furniture
from models.geometry.shapes import circle
from rules.core import Event, Seat
from rules.games.coasters.board import Corner
from rules.games.coasters.events import Recoloured
from rules.games.coasters.pieces import Colour
from rules.games.coasters.state import State
from viewer.games.coasters import places
from viewer.games.coasters.drawings import stamped
from viewer.games.coasters.palette import GOLD, HUES, INKS, LINING
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, ease, hump
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS, STEEL, WALNUT
from viewer.render.nodes import Node
from viewer.render.sound import Sound
from viewer.ui import Art, theme
from viewer.ui.theme import Colour as Rgb

_COIN = replace(STEEL, metal=0.7, glow=0.5)  # brushed, so that its symbol shows from any side
_WALL = replace(WALNUT, colour=Rgb(84, 52, 34), coat=0.7)
_INLAY = replace(BRASS, metal=0.75, glow=0.4)
_BOX_LINING = Rgb(168, 160, 146)


class Trays(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "trays")
        self._corners: dict[Seat, Corner] = {}
        self._linings: dict[Seat, Node] = {}
        self._symbols: list[Node] = []
        self.colours: dict[Seat, Colour] = {}  # as shown, which trails the state in an animation

    def build(self, state: State) -> None:
        self.empty()
        self._symbols = []
        self._corners = {seat: state.corner(seat) for seat in state.seats}
        self.colours = {seat: state.colour(seat) for seat in state.seats}
        for seat, corner in self._corners.items():
            self._linings[seat] = self._add_tray(places.tray_place(corner), places.TRAY_SIZE)
            self._add_emblems(seat, corner)
            self._reline(seat, self.colours[seat], self.colours[seat], 1)
        if places.has_box(state):
            self._add_tray(places.BOX_PLACE, places.BOX_SIZE).set_color_scale(*_BOX_LINING.floats)

    def react(self, event: Event) -> Animation:
        if not isinstance(event, Recoloured):
            return
        changes = [partial(self._reline, s, self.colours[s], colour) for s, colour in event.colours]
        self.colours |= dict(event.colours)
        yield Tween(0, sound=Sound.MAGIC)
        yield Tween(0.3, *changes)

    def face_camera(self, orbit: Orbit) -> None:
        for symbol in self._symbols:
            symbol.set_h(90 * round(orbit.yaw / 90))  # at a slant, a square would be a diamond

    def slot(self, holder: Seat | None, index: int, count: int) -> tuple[Point3, float]:
        """Where one of `count` pieces stands in a tray or, for None, the box; and how large."""
        return places.slot_place(self._corners[holder] if holder else None, index, count)

    def _add_tray(self, place: Point3, size: tuple[float, float]) -> Node:
        """Add a tray, and return its lining."""
        node = self.attach_new_node("tray")
        node.set_pos(place)
        nodes.shadow_under(node, furniture.tray_outline(*size), 0.16).set_x(0.04)
        for make, material in (furniture.tray_wall, _WALL), (furniture.tray_inlay, _INLAY):
            nodes.solid(node, make(*size), material, "rim", partial(make, *size, 3))
        return nodes.solid(node, furniture.tray_lining(*size), LINING, "lining")

    def _add_emblems(self, seat: Seat, corner: Corner) -> None:
        """A coin by the seat's corner, and its symbol again on the lining of the tray."""
        coin = self.attach_new_node("emblem")
        coin.set_pos(places.emblem_place(corner))
        nodes.shadow_under(coin, circle(furniture.COIN_RADIUS), 0.08).set_x(0.02)
        nodes.solid(coin, furniture.coin(), _COIN, "coin", partial(furniture.coin, 3))
        self._stamp(seat, coin.get_pos() + Vec3(0, furniture.COIN_HEIGHT, 0), 0.44, theme.INK)
        floor = places.tray_place(corner) + Vec3(0, furniture.TRAY_FLOOR, 0)
        self._stamp(seat, floor, 0.62, GOLD).set_alpha_scale(0.42)

    def _stamp(self, seat: Seat, place: Point3, size: float, ink: Rgb) -> Node:
        symbol = nodes.decal(
            self, nodes.art_texture(Art(stamped, (seat, ink)), 256, 256), size, size, 1
        )
        symbol.set_pos(place + Vec3(0, 0.003, 0))
        self._symbols.append(symbol)
        return symbol

    def _reline(self, seat: Seat, old: Colour, new: Colour, share: float) -> None:
        ink = INKS[old].mixed(INKS[new], ease(share)).mixed(theme.BLACK, 0.15)
        self._linings[seat].set_color_scale(*ink.mixed(HUES[new], 0.7 * hump(share)).floats)
