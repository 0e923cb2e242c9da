"""The chessmen on the wheel: built from a state, or moved by events."""

from collections.abc import Iterator

import numpy as np
from panda3d.core import Vec3

from models.games.wheel import bases, men
from models.geometry.mesh import Mesh, join
from rules.core import Event, Seat
from rules.games.wheel.events import Joined, Moved, Placed, Turned
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import Bearing, Kind, Piece, PieceId
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State
from viewer.games.wheel.palette import BRONZE, EBONY, IVORY, USUAL_YAW, symbol_of
from viewer.games.wheel.scene.materials import BRASS, INLAY, PROFILE, paint
from viewer.games.wheel.scene.wheel import Wheel
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, during, ease, glide, hump, resize, swivel
from viewer.render.entity import SceneObject
from viewer.render.orbit import Orbit
from viewer.render.solids import detailed
from viewer.render.sound import Sound
from viewer.table.scene import Figure
from viewer.table.seat_style import seat_style

_SET_BACK = 0.145

_Ways = tuple[tuple[int, int], ...]  # steps of (x, z)


class Chessman(SceneObject):
    def __init__(self, parent: SceneObject, wheel: Wheel, piece: Piece) -> None:
        super().__init__(parent, f"{piece.owner} {piece.kind}")
        self.piece = piece
        self._wheel = wheel
        self.body = self.attach_new_node("body")
        self._looks: object = None
        self._orbit = Orbit(0, 0)
        self.stand()

    def stand(self) -> None:
        """Move to the piece's square. It sinks out of sight as its board closes."""
        piece, paddle = self.piece, self._wheel.paddles[self.piece.square.board]
        looks = paddle.piece_height > 0 and (piece.bearing, paddle.board, paddle.outward)
        if looks != self._looks:
            self._looks = looks
            nodes.clear(self.body)
            if looks:
                self._make_body(paddle.outward)
        self.set_pos_hpr(self._wheel.point(piece.square), paddle.get_hpr())
        self.set_sy(max(paddle.piece_height, 1e-3))

    def face_camera(self, orbit: Orbit) -> None:
        """Show a knight's profile, and a king's cross."""
        self._orbit = orbit
        if self._looks:
            self._man.set_h(orbit.yaw + PROFILE * (self.piece.kind is Kind.KNIGHT))

    def arrive(self, piece: Piece) -> None:
        """Update to the piece as it is after a move or a turn."""
        self.piece = piece
        self.stand()

    def react(self, event: Event) -> Animation:
        """A Record spins it once round, and then on by the quarters rolled."""
        if isinstance(event, Turned) and event.after.id == self.piece.id:
            outward = self._wheel.paddles[event.after.square.board].outward
            sweep = outward * (360 + 90 * event.quarters * (self.piece.kind is Kind.PAWN))

            def spin(share: float) -> None:
                self.body.set_pos_hpr((0, 0.5 * hump(share), 0), (sweep * ease(share), 0, 0))

            yield Tween(0.6, spin, sound=Sound.PLACE)
            self.body.set_h(0)
            self.arrive(event.after)

    def _make_body(self, outward: int) -> None:
        _, owner, kind, square, bearing, _ = self.piece
        ranks, files = bearing.step
        is_crosswise = square.board == AXLE and ranks != 0  # so it faces every board alike
        ways = ((0, -1), (0, 1)) if is_crosswise else ((files, -outward * ranks),)
        is_pawn, is_stopped = kind is Kind.PAWN, is_crosswise and bearing is Bearing.IN
        # A pawn stands back on its square, to leave more of the pointer in sight.
        x, z = np.mean(ways, axis=0) * -_SET_BACK * is_pawn
        style = owner, kind, ways if is_pawn else (), is_stopped
        detailed(self.body, INLAY, _base, *style, name="base").set_pos(x, 0, z)
        self._man = self.body.attach_new_node("man")
        self._man.set_pos(x, bases.PLINTH, z)
        detailed(self._man, paint(owner), men.body, kind, name="body")
        if kind is Kind.KING:
            detailed(self._man, BRASS, men.crown, name="crown")
        nodes.shadow(self.body, 0.52, height=men.height_of(kind))
        self.face_camera(self._orbit)


def _base(owner: Seat, kind: Kind, ways: _Ways, is_stopped: bool, is_fine: bool) -> Mesh:
    """A plinth with its owner's symbol, which points each way that a pawn on it steps."""
    radius = men.foot_of(kind) + 0.012 * is_fine
    cone, ring = bases.plinth(radius, is_fine)
    signs = bases.symbols(symbol_of(owner), radius, is_fine).turned(-USUAL_YAW)
    plate, head = bases.stop_bar() if is_stopped else bases.pointer()
    pointer = join([plate.tinted(EBONY.floats), head.tinted(IVORY.floats)])
    pointer = pointer.moved(z=-_SET_BACK * (len(ways) > 1 and not is_stopped))
    return join(
        [
            cone.tinted(EBONY.floats),
            ring.tinted(BRONZE.floats),
            signs.tinted(seat_style(owner).colour.floats),
            *(pointer.turned(np.degrees(np.arctan2(*way))) for way in ways),
        ]
    )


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

    def follow_boards(self, _share: float = 1) -> None:
        """Keep the pieces on their boards while those swing."""
        for figure in self._figures.values():
            figure.stand()

    def figures(self) -> Iterator[Figure]:
        for figure in self._figures.values():
            if self._wheel.book.shows(figure.piece.square.board):
                yield Figure(figure, (SquarePick(figure.piece.square),))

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
        motions = [glide(figure, self._wheel.point(target), arc)]
        if captive:
            motions.append(during(0.6, 1, swivel(captive.body, Vec3(0, 0, 80))))
            motions.append(during(0.6, 1, glide(captive.body, Vec3(0.6, 0.3, 0), 0.3)))
        seconds = min(0.6, 0.26 + 0.05 * len(event.path))
        yield Tween(seconds, *motions, sound=Sound.CAPTURE if captive else Sound.PLACE)
        figure.arrive(event.after)
        if captive:
            yield Tween(0.2, resize(captive.body, 0))
            captive.destroy()
