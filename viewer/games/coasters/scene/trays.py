"""Each seat's tray, lined in the seat's present colour, and the black trio's box."""

from functools import partial

from panda3d.core import Point3, Vec3

from models.games.coasters.parts import TRAY_FLOOR, tray
from rules.core import Event, Seat
from rules.games.coasters.events import Recoloured
from rules.games.coasters.pieces import BLACK_TRIO, Colour
from rules.games.coasters.state import State
from viewer.games.coasters.palette import HUES, MAPLE
from viewer.games.coasters.scene.places import BOX_PLACE, BOX_SIZE, TRAY_SIZE, tray_place
from viewer.games.coasters.scene.shadows import BoxShadow
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, ease, hump
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.sound import Sound
from viewer.ui.theme import Colour as Rgb

_FELT = Rgb(22, 24, 32)
_BOX_INLAY, _BOX_FELT = Rgb(30, 31, 38), Rgb(150, 152, 160)
_ONE_ROW = 5


class Trays(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "trays")
        self._trays: dict[Seat, Node] = {}
        self.colours: dict[Seat, Colour] = {}  # as shown, which trails the state in an animation

    def build(self, state: State) -> None:
        self.empty()
        self.colours = {seat: state.colour(seat) for seat in state.seats}
        self._trays = {s: self._add(tray_place(state.corner(s)), TRAY_SIZE) for s in state.seats}
        for seat, colour in self.colours.items():
            self._turn(seat, colour, colour, 1)
        if any(state.box or state.holder(it) or it in state.board for it in BLACK_TRIO):
            _paint(self._add(BOX_PLACE, BOX_SIZE), _BOX_INLAY, _BOX_FELT)

    def react(self, event: Event) -> Animation:
        if not isinstance(event, Recoloured):
            return
        changes = [partial(self._turn, s, self.colours[s], colour) for s, colour in event.colours]
        self.colours |= dict(event.colours)
        yield Tween(0, sound=Sound.MAGIC)
        yield Tween(0.3, *changes)

    def slot(self, holder: Seat | None, index: int, count: int) -> tuple[Point3, float]:
        """Where one of `count` pieces stands in a tray or, for None, the box; and how large."""
        if holder is None:
            middle, pitch, scale, back = BOX_PLACE, 0.35, 0.64, 0.0
        elif count <= _ONE_ROW:
            middle, pitch, scale, back = self._trays[holder].get_pos(), 0.45, 0.8, 0.0
        else:  # two rows, with those behind showing between those in front
            middle, pitch = self._trays[holder].get_pos(), 1.9 / (count - 1)
            scale, back = min(0.72, 3.8 * pitch), 0.15 if index % 2 else -0.1
        return Point3(middle + Vec3(pitch * (index - (count - 1) / 2), TRAY_FLOOR, back)), scale

    def _add(self, place: Point3, size: tuple[float, float]) -> Node:
        node = self.attach_new_node("tray")
        node.set_pos(place)
        rim, inlay, felt = tray(*size)
        BoxShadow(node, size[0] - 0.1, size[1] - 0.1, 0.6).node.set_z(-0.03)
        nodes.solid(node, rim, MAPLE, "rim")
        nodes.flat(node, inlay, name="inlay")
        nodes.flat(node, felt, name="felt")
        return node

    def _turn(self, seat: Seat, old: Colour, new: Colour, share: float) -> None:
        hue = HUES[old].mixed(HUES[new], ease(share))
        _paint(
            self._trays[seat], _FELT.mixed(hue, 0.8), _FELT.mixed(hue, 0.22 + 0.68 * hump(share))
        )


def _paint(node: Node, inlay: Rgb, felt: Rgb) -> None:
    node.find("inlay").set_color_scale(*inlay.floats)
    node.find("felt").set_color_scale(*felt.floats)
