"""The figures: built from a board, or moved by events."""

from itertools import pairwise

import numpy as np
from panda3d.core import Point3, Vec3

from models.geometry.shapes import band, circle
from rules.core import Event
from rules.games.gathering.board import Piece, PieceId
from rules.games.gathering.events import Eliminated, Enchanted, Moved, Placed, Summoned, WallBroken
from rules.games.gathering.state import State
from viewer.games.gathering.palette import HUES, SIGHT
from viewer.games.gathering.scene.dungeon import Dungeon, point
from viewer.games.gathering.scene.figurine import Figurine
from viewer.games.gathering.scene.paths import legs, open_gates
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, Tween, during, ease, glide, hump, resize
from viewer.render.entity import SceneObject
from viewer.render.marks import line
from viewer.render.nodes import MARK_ORDER, Node
from viewer.render.sound import Sound
from viewer.ui import Colour

_RIPPLE = band(circle(0.5), 0.07)


class Figurines(SceneObject):
    def __init__(self, parent: SceneObject, dungeon: Dungeon) -> None:
        super().__init__(parent, "figurines")
        self._dungeon = dungeon
        self._figures: dict[PieceId, Figurine] = {}

    def build(self, state: State) -> None:
        self.empty()
        self._figures = {}
        for piece in state.board.pieces:
            self._stand(piece)

    def node_of(self, piece: Piece) -> Figurine | None:
        """None for a piece that an animation has yet to bring on."""
        return self._figures.get(piece.id)

    def react(self, event: Event) -> Animation:
        match event:
            case Placed(twin):
                yield from self._place(twin)
            case Moved():
                yield from self._move(event)
            case Summoned():
                yield from self._summon(event)
            case Enchanted():
                yield from self._enchant(event)
            case WallBroken():
                yield from self._break_wall(event)
            case Eliminated():
                yield from self._eliminate(event)

    def _place(self, twin: Piece) -> Animation:
        node = self._stand(twin)
        node.set_y(1.2)
        node.set_scale(0.4)
        yield Tween(0.28, glide(node, point(twin.tile)), resize(node, 1), sound=Sound.PLACE)

    def _summon(self, event: Summoned) -> Animation:
        """A ray from the twin that sees the tile, and the piece grows out of it."""
        ray = self.attach_new_node("ray")
        ray.set_pos(point(event.caster.tile, 0.5))
        line(ray, [Point3(0, 0, 0), Point3(point(event.piece.tile) - ray.get_pos())], SIGHT, 0.07)
        ray.set_scale(1e-3)
        yield Tween(0.18, resize(ray, 1), sound=Sound.MAGIC)
        node = self._stand(event.piece)
        node.set_scale(1e-3)
        ripple = self._ripple(point(event.piece.tile), SIGHT)
        yield Tween(0.35, resize(node, 1), ripple, lambda share: ray.set_alpha_scale(1 - share))
        ray.detach_node()

    def _enchant(self, event: Enchanted) -> Animation:
        figure, foot = self._figures[event.piece.id], self._dungeon.footing(event.piece.tile)
        figure.bear(event.piece.spells)
        ripple = self._ripple(point(event.piece.tile), HUES[event.spell])
        yield Tween(0.4, glide(figure, foot, 0.3), ripple, sound=Sound.MAGIC)

    def _move(self, event: Moved) -> Animation:
        node, path = self._figures[event.before.id], event.path
        stretches, gates = legs(path), open_gates(self, path)
        stretches[0][0] = node.get_pos()
        stretches[-1][-1] = self._dungeon.footing(event.after.tile)
        if self._dungeon.is_walled(event.after.tile):  # it gets only as far as the wall's face
            stretches[-1][-1] -= (stretches[-1][-1] - stretches[-1][-2]).normalized() * 0.45
        seconds = min(0.6, 0.22 + 0.045 * len(path.tiles))
        motions = [_travel(node, stretches[-1], 0.14 * event.before.is_twin)]
        if path.wrap:
            seconds = max(0.3, seconds * 0.7)
            yield Tween(seconds, _travel(node, stretches[0]), during(0.6, 1, resize(node, 0)))
            motions.append(during(0, 0.4, resize(node, 1)))
        if path.bounce:
            first, second = (Vec3(b - a).length() for a, b in pairwise(stretches[0]))
            rock = point(path.bounce.tile) + Vec3(path.bounce.edge[0], 0, path.bounce.edge[1]) / 2
            spark = self._ripple(rock, SIGHT)
            motions.append(during(first / (first + second), 1, spark))
        fallen = self._figures.pop(event.captive.id) if event.captive else None
        if fallen:
            motions.append(during(0.65, 1, _topple(fallen)))
        yield Tween(seconds, *motions, sound=Sound.CAPTURE if fallen else Sound.PLACE)
        gates.detach_node()
        if fallen:
            yield Tween(0.2, resize(fallen, 0))
            fallen.destroy()

    def _break_wall(self, event: WallBroken) -> Animation:
        node = self._figures.pop(event.creature.id)
        yield from self._dungeon.crumble(event.wall, during(0.2, 0.8, resize(node, 0)))
        node.destroy()

    def _eliminate(self, event: Eliminated) -> Animation:
        army = [self._figures.pop(piece.id) for piece in event.pieces]
        yield Tween(0.3, *map(_topple, army), sound=Sound.WARNING)
        yield Tween(0.25, *(resize(node, 0) for node in army))
        for node in army:
            node.destroy()

    def _stand(self, piece: Piece) -> Figurine:
        figure = self._figures[piece.id] = Figurine(self, piece.seat, piece.kind)
        figure.bear(piece.spells)
        figure.set_pos(self._dungeon.footing(piece.tile))
        return figure

    def _ripple(self, at: Point3, colour: Colour) -> Motion:
        ring = nodes.flat(self, _RIPPLE, colour, MARK_ORDER)
        ring.set_pos(at + Vec3(0, 0.03, 0))

        def motion(share: float) -> None:
            ring.set_scale(0.01 + 2.2 * share**0.5)
            ring.set_alpha_scale(1 - share)
            if share >= 1:
                ring.detach_node()

        return motion


def _travel(node: Node, corners: list[Point3], hop: float = 0) -> Motion:
    """Move along a line with corners, with one easing over its whole length."""
    points = np.array([tuple(corner) for corner in corners])
    gone = np.append(0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum())

    def motion(share: float) -> None:
        x, y, z = (float(np.interp(ease(share) * gone[-1], gone, axis)) for axis in points.T)
        node.set_pos(x, y + hop * hump(share), z)

    return motion


def _topple(node: Node) -> Motion:
    knock = glide(node, node.get_pos() + Vec3(0.4, 0.3, 0.15), 0.2)

    def motion(share: float) -> None:
        knock(share)
        node.set_r(70 * ease(share))

    return motion
