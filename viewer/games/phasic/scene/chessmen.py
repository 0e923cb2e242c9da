"""The thirty-two figures: built from a state, or moved by events."""

from collections.abc import Iterator

from panda3d.core import Point3, Vec3

from rules.games.phasic.events import Checked, Entered, Moved
from rules.games.phasic.field import Cell, Kind, coordinates
from rules.games.phasic.state import BOX, Piece, PieceId, State
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.cube import Cube, Racks, order, place, spare_place
from viewer.render.animation import Animation, Motion, Tween, during, glide, hump, resize, swivel
from viewer.render.nodes import Node
from viewer.render.sound import Sound

# Where one, two or three pieces stand in a cell, and how large.
_STANCES = {
    1: (1.0, [(0.0, 0.0)]),
    2: (0.76, [(-0.245, -0.06), (0.245, 0.06)]),
    3: (0.62, [(-0.34, -0.16), (0.0, 0.1), (0.34, 0.0)]),
}


class Chessmen:
    def __init__(self, cube: Cube, racks: Racks) -> None:
        self._cube = cube
        self._racks = racks
        self._yaw = 0.0
        self.figures: dict[PieceId, Chessman] = {}
        self.cells: dict[PieceId, Cell] = {}  # of those on the field
        self._loose: list[Node] = []  # captives and their tokens, while a capture plays

    def build(self, state: State) -> None:
        for node in [*self._loose, *(figure.node for figure in self.figures.values())]:
            node.detach_node()
        self.figures, self.cells, self._loose = {}, {}, []
        for piece_id, (side, kind) in enumerate(BOX):
            if state.reserve >> piece_id & 1:
                self.figures[piece_id] = Chessman(self._racks.rack(side), side, kind)
                self.figures[piece_id].node.set_pos(spare_place(piece_id))
        for piece in state.field:
            self.figures[piece.id] = Chessman(
                self._cube.level_of(piece.cell), piece.side, piece.kind
            )
            self.figures[piece.id].set_phase(piece.phase)
            self._send(piece)
        for cell in set(self.cells.values()):
            Tween(0, *self._arrange(cell)).show(1)
        self.face(self._yaw)

    def face(self, yaw: float) -> None:
        """Figures turn with the camera, so that each always shows its telling outline."""
        self._yaw = yaw
        for piece_id in self.cells:
            self.figures[piece_id].node.set_h(yaw)

    def enter(self, event: Entered) -> Animation:
        piece, figure = event.piece, self.figures[event.piece.id]
        self._send(piece)
        upright = swivel(figure.node, Vec3(self._yaw, 0, 0))
        yield Tween(0.42, *self._arrange(piece.cell, piece.id, 0.7), upright, sound=Sound.PLACE)
        yield Tween(0.22, *figure.change_phase(piece.phase))

    def move(self, event: Moved) -> Animation:
        piece, figure = event.after, self.figures[event.after.id]
        captives = [self.figures.pop(captive.id) for captive in event.captives]
        for taken in event.captives:
            del self.cells[taken.id]
        self._loose = [captive.node for captive in captives]
        self._send(piece)
        arc = 0.6 if piece.kind is Kind.KNIGHT else 0.1
        travel = [*self._arrange(piece.cell, piece.id, arc), *self._arrange(event.before.cell)]
        # Captives are knocked aside, and their tokens fly from there to the captor.
        for index, captive in enumerate(captives):
            aside = captive.node.get_pos() + Vec3(0.75 - 0.3 * index, 0.35, 0.3 * index)
            travel.append(during(0.65, 1, glide(captive.node, aside, 0.1)))
        seconds = 0.26 + 0.07 * len(event.path)
        yield Tween(seconds, *travel, sound=Sound.CAPTURE if captives else Sound.PLACE)

        won = {colour: node for c in captives for colour, node in c.give_up_tokens().items()}
        change = list(figure.change_phase(piece.phase, won))
        vanish = [resize(captive.node, 0) for captive in captives]
        yield Tween(0.45 if captives else 0.28, *change, *vanish, sound=Sound.SLIDE)
        for node in self._loose:
            node.detach_node()

    def check(self, event: Checked) -> Animation:
        node = self.figures[event.king.id].node
        yield Tween(0, sound=Sound.WARNING)
        yield Tween(0.25, lambda share: node.set_y(0.16 * hump(share)))

    def _send(self, piece: Piece) -> None:
        """Hand a figure to its new level, without moving it yet."""
        figure = self.figures[piece.id]
        self.cells[piece.id] = piece.cell
        figure.node.wrt_reparent_to(self._cube.level_of(piece.cell))
        figure.stand_on(order(coordinates(piece.cell)[0]))

    def _arrange(
        self, cell: Cell, leaper: PieceId | None = None, arc: float = 0
    ) -> Iterator[Motion]:
        sharers = sorted(piece_id for piece_id, at in self.cells.items() if at == cell)
        if not sharers:
            return
        scale, spots = _STANCES[len(sharers)]
        for piece_id, (x, z) in zip(sharers, spots, strict=True):
            node = self.figures[piece_id].node
            self.figures[piece_id].wear_letter(scale)
            yield glide(node, Point3(place(cell) + Vec3(x, 0, z)), arc * (piece_id == leaper))
            yield resize(node, scale)
