"""One board on the axle, or the axle's own row: its squares, and where they are in the world."""

import math

from panda3d.core import Point3, Vec3

from models.games.wheel.board import THICKNESS
from models.games.wheel.stand import DECK, GROUND
from rules.core import Event
from rules.games.wheel.events import Vanished
from rules.games.wheel.squares import AXLE, AXLE_RANK, FILES, Square, ranks_of
from viewer.games.wheel.scene import board_parts
from viewer.games.wheel.scene.board_parts import EDGE, HINGE, MIDDLE_FILE, Squares, across, radius
from viewer.render import nodes
from viewer.render.animation import Animation, Tween, during, fade, glide
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.ray import Ray
from viewer.render.sound import Sound

_STOWED = 2.5  # degrees from level, by which a board's pieces have sunk into it
_LOWEST_HINGE = -1.0
_BOUNCED_LIGHT = 0.45  # on a closed board, which would be black in the shadow of the open one


class Paddle(SceneObject):
    def __init__(self, parent: SceneObject, board: int, present: Squares, vanished: Squares):
        super().__init__(parent, f"board {board}")
        self.board = board
        self.present, self.vanished = present, vanished
        self.angle = 0.0  # 0 is level on the left, 90 straight up, and 180 level on the right
        self.outward = -1  # along its own z
        self.piece_height = 1.0  # a share, which falls to 0 as the board closes
        self._laid: object = None

    @property
    def built(self) -> Squares:
        return self.present | self.vanished

    def react(self, event: Event) -> Animation:
        if isinstance(event, Vanished) and (square := event.square).board == self.board:
            self.present, self.vanished = self.present - {square}, self.vanished | {square}
            self.swing(self.angle)
            loose = self._loose_tile(square, opacity=1)
            rise = glide(loose, loose.get_pos() + Vec3(0, 0.4, 0))
            yield Tween(0.55, fade(loose, 0), rise, sound=Sound.MAGIC)
            loose.detach_node()

    def add(self, square: Square) -> Animation:
        loose = self._loose_tile(square, opacity=0)
        home = loose.get_pos()
        loose.set_y(1.5)
        yield Tween(0.5, glide(loose, home), during(0, 0.4, fade(loose, 1)), sound=Sound.LAY)
        self.present, self.vanished = self.present | {square}, self.vanished - {square}
        self.swing(self.angle)

    def swing(self, angle: float, reach: float = 1) -> None:
        """Turn about the axle, drawn into it to a share of its length. The upper face shows."""
        self.angle = angle = angle % 360
        self.outward = 1 if 90 < angle < 270 else -1
        slope = math.sin(math.radians(angle))
        self.piece_height = max(0, 1 - abs(math.degrees(math.asin(slope))) / _STOWED)
        self._lay()
        # Closed boards hang lower on the barrel, and draw in if they would touch the table.
        hinge = max(_LOWEST_HINGE, min(0, 6.5 * slope))
        drop = -slope * (radius(min(self.built).rank) + EDGE)
        nodes.behind(self, round(-100 * slope))
        self.set_y(DECK if self.board == AXLE else hinge)
        self.set_p(180 - angle if self.outward > 0 else -angle)
        self.set_sz(min(max(reach, 1e-3), (hinge - GROUND - THICKNESS) / max(drop, 1e-6)))

    def place(self, rank: float, file: float, height: float = 0) -> Point3:
        """A point of the grid, in the paddle's own space."""
        out = AXLE_RANK - rank + self._hinge
        return Point3(across(file), height, self.outward * out)

    def point(self, rank: float, file: float, height: float = 0) -> Point3:
        return Point3(self.get_mat().xform_point(self.place(rank, file, height)))

    def meet(self, ray: Ray) -> tuple[float, float, float] | None:
        """Where a ray meets this board's plane: the distance, the rank and the file."""
        local = ray.into(self)
        if (distance := local.floor()) is None:
            return None
        x, _, z = local.at(distance)
        return distance, AXLE_RANK + self._hinge - self.outward * z, x + MIDDLE_FILE

    def square_near(self, rank: float, file: float) -> Square | None:
        square = Square(self.board, round(rank), round(file))
        return square if square.rank in ranks_of(self.board) and square.file in FILES else None

    @property
    def _hinge(self) -> float:
        return 0 if self.board == AXLE else HINGE

    def _lay(self) -> None:
        is_closed = self.angle > 180 and not self.piece_height
        if (wanted := (self.present, self.vanished, self.outward, is_closed)) == self._laid:
            return
        self._laid = wanted
        self.empty()
        board = self.board, self.present, self.vanished, self.outward
        wood = self.attach_new_node("wood")
        board_parts.lay_board(wood, *board, _BOUNCED_LIGHT * is_closed)
        if is_closed:
            shaded = nodes.draft_only(self.attach_new_node("shaded"))
            board_parts.lay_board(shaded, *board)
            shaded.set_color_scale(0.6, 0.6, 0.6, 1)
            nodes.lit_only(wood)
        else:
            board_parts.print_names(self, self.board, self.present, self.built, self.outward)

    def _loose_tile(self, square: Square, opacity: float) -> Node:
        node = board_parts.lay_square(self, square)
        node.set_pos(self.place(square.rank, square.file, 0.02))
        return nodes.ghost(node, opacity)
