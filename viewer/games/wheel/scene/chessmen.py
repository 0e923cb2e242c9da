"""The chessmen on the wheel: built from a state, or moved by events."""

import math
from collections.abc import Iterator
from functools import cache

from panda3d.core import Vec3

from models.chessmen import chessman
from models.games.wheel.parts import arrow, coarse, pool
from models.geometry.mesh import Mesh, join
from rules.core import Event
from rules.games.wheel.events import Added, Joined, Moved, Placed, Turned
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind, Piece, PieceId
from rules.games.wheel.squares import AXLE, Square
from rules.games.wheel.state import State
from viewer.games.wheel.palette import PROFILE, lacquer
from viewer.games.wheel.scene.wheel import Wheel
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, during, ease, glide, hump, resize, swivel
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.nodes import MARK_ORDER, Node
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.table.seat_style import emblem
from viewer.ui import Art, theme

_STATURE = 1.72  # the set is made for a closer view than this one
_LEAN = 0.55


def heading(bearing: Bearing, outward: int) -> float:
    """The heading of a bearing's arrow. It is mirrored on a board behind the axle."""
    return 90 * BEARINGS.index(bearing) * outward + (180 if outward > 0 else 0)


class Chessman(SceneObject):
    def __init__(self, parent: SceneObject, wheel: Wheel, piece: Piece) -> None:
        super().__init__(parent, f"{piece.owner} {piece.kind}")
        self.piece = piece
        self._wheel = wheel
        self.body = self.attach_new_node("body")
        self._height = _STATURE * float(chessman(piece.kind).high[1])
        self._looks: object = None
        self._orbit = Orbit(0, 0)
        self.stand()

    def stand(self) -> None:
        """Move to the piece's square, however its board is turned."""
        piece, wheel = self.piece, self._wheel
        paddle = wheel.paddles[piece.square.board]
        is_near = wheel.is_open(paddle.board)
        both_ways = paddle.board == AXLE and piece.bearing in (Bearing.IN, Bearing.OUT)
        if (looks := (is_near, both_ways and piece.bearing)) != self._looks:
            self._looks = looks
            self._dress(is_near, piece.bearing if both_ways else None)
        self.set_pos_hpr(wheel.point(piece.square), paddle.get_hpr())
        ducked = min(1, wheel.headroom(piece.square) / self._height) if paddle.shelter else 1
        self.set_scale(paddle.stature * (1 + (ducked - 1) * paddle.shelter))
        # On a slope it leans back toward the upright, so as to show its outline and not its top.
        self._lean.set_p(-paddle.get_p() * _LEAN if paddle.outward > 0 else 0)
        self.foot.set_h(heading(piece.bearing, paddle.outward))
        self.face_camera(self._orbit)

    def face_camera(self, orbit: Orbit) -> None:
        self._orbit, yaw = orbit, orbit.yaw
        if self.piece.kind is Kind.KNIGHT:
            self.man.set_h(yaw + PROFILE)
        if self._emblem:  # on whichever side the arrow is not
            points_left = math.sin(math.radians(self.foot.get_h() - yaw)) > 0.2
            self._emblem.set_x(0.3 if points_left else -0.3)

    def arrive(self, piece: Piece) -> None:
        """Update to the piece as it is after a move or a turn."""
        self.piece = piece
        self.stand()

    def react(self, event: Event) -> Animation:
        """A Record spins it once round, and then on by the quarters rolled."""
        if isinstance(event, Turned) and event.after.id == self.piece.id:
            outward = self._wheel.paddles[event.after.square.board].outward
            sweep = outward * (360 + 90 * event.quarters)

            def spin(share: float) -> None:
                self.body.set_pos_hpr((0, 0.5 * hump(share), 0), (sweep * ease(share), 0, 0))

            yield Tween(0.6, spin, sound=Sound.PLACE)
            self.body.set_h(0)
            self.arrive(event.after)

    def hit(self, ray: Ray) -> float | None:
        local, height = ray.into(self._lean), self._height
        if local.box((-0.4, 0, -0.4), (0.4, height, 0.4)) is None:
            return None
        return local.figure(height, 0.3, 0.17)

    def _dress(self, is_near: bool, on_axle: Bearing | None) -> None:
        _, owner, kind, *_ = self.piece
        nodes.clear(self.body)
        self.foot = nodes.flat(self.body, _foot(kind is Kind.PAWN, on_axle), order=MARK_ORDER + 1)
        mesh = chessman(kind) if is_near else coarse(chessman(kind))
        self._lean = self.body.attach_new_node("lean")
        self._lean.set_y(0.05)
        self.man = nodes.solid(self._lean, mesh, lacquer(owner), "man")
        self.man.set_scale(_STATURE)
        self._emblem: Node | None = None
        if is_near:
            badge = nodes.badge(self.body, Art(emblem, (owner,)), 0.38, (0, -0.16, -0.6))
            self._emblem = badge.get_child(0)


@cache
def _foot(bold: bool, on_axle: Bearing | None) -> Mesh:
    """A shadow and an arrow. On the axle, `out` leads into every board and `in` comes from each."""
    head = arrow(bold)
    middle = float(head.vertices[:, 2].mean())
    head = head.moved(z=-middle)
    head = join([head.scaled(1.45).tinted(theme.INK.floats), head.moved(y=0.004)])
    head = head.turned(180 * (on_axle is Bearing.IN)).moved(0, 0.03, middle + 0.06)
    return join([pool(0.6).moved(y=0.016), head, *([head.turned(180)] if on_axle else [])])


class Chessmen(SceneObject):
    def __init__(self, parent: SceneObject, wheel: Wheel) -> None:
        super().__init__(parent, "chessmen")
        self._wheel = wheel
        self._figures: dict[PieceId, Chessman] = {}

    def build(self, state: State) -> None:
        self.empty()
        self._figures = {it.id: Chessman(self, self._wheel, it) for it in state.wheel.pieces()}

    def react(self, event: Event) -> Animation:
        match event:
            case Placed(piece):
                yield from self._place(piece)
            case Joined(_, pieces):
                for piece in pieces:
                    yield from self._place(piece)
            case Moved():
                yield from self._move(event)
            case Added():  # the board may have drawn in
                self.ride()

    def ride(self, _share: float = 1) -> None:
        """Keep the pieces on their boards while those swing."""
        for figure in self._figures.values():
            figure.stand()

    def hits(self, ray: Ray) -> Iterator[tuple[float, Square]]:
        for figure in self._figures.values():
            if distance := figure.hit(ray):
                yield distance, figure.piece.square

    def _place(self, piece: Piece) -> Animation:
        self._figures[piece.id] = Chessman(self, self._wheel, piece)
        body = self._figures[piece.id].body
        body.set_y(1.8)
        body.set_scale(1e-3)
        grow = during(0, 0.5, resize(body, 1))
        yield Tween(0.32, glide(body, Vec3(0)), grow, sound=Sound.PLACE)

    def _move(self, event: Moved) -> Animation:
        figure, target = self._figures[event.after.id], event.after.square
        captive = self._figures.pop(event.captive.id) if event.captive else None
        crosses = event.before.square.board != target.board
        arc = 1 if event.after.kind is Kind.KNIGHT else 0.6 if crosses else 0.1
        motions = [
            glide(figure, self._wheel.point(target), arc),
            swivel(figure, self._wheel.paddles[target.board].get_hpr()),
        ]
        if captive:
            motions.append(during(0.6, 1, swivel(captive.body, Vec3(0, 0, 80))))
            motions.append(during(0.6, 1, glide(captive.body, Vec3(0.6, 0.3, 0), 0.3)))
        seconds = min(0.6, 0.26 + 0.05 * len(event.path))
        yield Tween(seconds, *motions, sound=Sound.CAPTURE if captive else Sound.PLACE)
        figure.arrive(event.after)
        if captive:
            yield Tween(0.2, resize(captive.body, 0))
            captive.destroy()
