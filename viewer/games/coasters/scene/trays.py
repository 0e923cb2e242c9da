"""The woodwork: the coasters' frame, each seat's emblem and tray, and the black trio's box."""

import math
from dataclasses import replace
from functools import partial

from panda3d.core import Point3, Vec3

from models.games.coasters import furniture
from models.geometry.mesh import Floats, Mesh, join
from rules.core import Event, Seat
from rules.games.coasters.board import Corner
from rules.games.coasters.events import Recoloured
from rules.games.coasters.pieces import Colour
from rules.games.coasters.state import State
from viewer.games.coasters import layout, places
from viewer.games.coasters.drawings import stamped
from viewer.games.coasters.palette import GOLD, HUES, INKS
from viewer.games.coasters.scene.materials import LINING
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, ease, hump
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS, STEEL, WALNUT
from viewer.render.nodes import Node
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.ui import Art, theme
from viewer.ui.theme import Colour as Rgb

_COIN = replace(STEEL, metal=0.7, glow=0.5)  # brushed, so that its symbol shows from any side
_EBONY = replace(WALNUT, colour=Rgb(44, 30, 25), gloss=0.55, coat=0.6)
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
        has_box, corners = layout.has_box(state), tuple(self._corners.values())
        for make, material in (_wood, _EBONY), (_brass, _INLAY):
            mesh = partial(kept_mesh, make, corners, has_box)
            nodes.solid(self, mesh(1), material, "woodwork", partial(mesh, 3))
        coins = partial(kept_mesh, _coins, corners)
        nodes.solid(self, coins(1), _COIN, "coins", partial(coins, 3))
        for place, size in _trays(corners, has_box):
            self._add_shadow(place, furniture.tray_outline(*size))
        for seat, corner in self._corners.items():
            self._linings[seat] = self._add_lining(places.tray_place(corner), layout.TRAY_SIZE)
            self._add_emblems(seat, corner)
            self._reline(seat, self.colours[seat], self.colours[seat], 1)
        if has_box:
            self._add_lining(places.BOX_PLACE, layout.BOX_SIZE).set_color_scale(*_BOX_LINING.floats)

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

    def hit(self, ray: Ray, seat: Seat) -> float | None:
        (x, y, z), (width, depth) = places.tray_place(self._corners[seat]), layout.TRAY_SIZE
        return ray.box((x - width / 2, y, z - depth / 2), (x + width / 2, 0, z + depth / 2))

    def _add_shadow(self, place: Point3, outline: Floats) -> None:
        nodes.shadow_under(self, outline, 0.16, is_hollow=True).set_pos(
            place + Vec3(0.04, 0.008, 0)
        )

    def _add_lining(self, place: Point3, size: tuple[float, float]) -> Node:
        lining = nodes.solid(self, furniture.tray_lining(*size), LINING, "lining")
        lining.set_pos(place)
        return lining

    def _add_emblems(self, seat: Seat, corner: Corner) -> None:
        """The seat's symbol on the coin at its corner, and again on the lining of its tray."""
        coin = places.emblem_place(corner) + Vec3(0, furniture.COIN_HEIGHT, 0)
        self._stamp(seat, coin, 0.44, theme.INK)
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


def _trays(corners: tuple[Corner, ...], has_box: bool) -> list[tuple[Point3, tuple[float, float]]]:
    """The middle and the size of each tray, its plate included, and of the box."""
    (width, depth), plate = layout.TRAY_SIZE, furniture.PLATE_DEPTH - 0.04
    trays = [
        (Point3(at.x, at.y, at.z + math.copysign(plate / 2, at.z)), (width, depth + plate))
        for at in map(places.tray_place, corners)
    ]
    return trays + [(places.BOX_PLACE, layout.BOX_SIZE)] * has_box


def _wood(corners: tuple[Corner, ...], has_box: bool, detail: int) -> Mesh:
    walls = (furniture.tray_wall(*size, detail).moved(*at) for at, size in _trays(corners, has_box))
    plate = furniture.tray_plate(layout.TRAY_SIZE[0], detail)
    plates = (plate.moved(x, places.TABLE, z) for x, _, z in map(places.name_place, corners))
    return join([furniture.frame(detail).moved(y=places.TABLE), *walls, *plates])


def _brass(corners: tuple[Corner, ...], has_box: bool, detail: int) -> Mesh:
    trays = _trays(corners, has_box)
    wires = (furniture.tray_inlay(*size, detail).moved(*at) for at, size in trays)
    return join([furniture.frame_inlay(detail).moved(y=places.TABLE), *wires])


def _coins(corners: tuple[Corner, ...], detail: int) -> Mesh:
    return join(furniture.coin(detail).moved(*places.emblem_place(it)) for it in corners)
