"""The thirty-two chessmen together: where each stands, and how entries and moves look."""

from collections.abc import Iterator, Mapping

from panda3d.core import Point3, Vec3

from rules.core import Event, Seat
from rules.games.phasic.events import Entered, Moved
from rules.games.phasic.field import Cell, Kind
from rules.games.phasic.state import BOX, Piece, PieceId, State
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.cube import Cube, Rack, place, spare_place
from viewer.render.animation import Animation, Motion, Tween, during, glide, resize, swivel
from viewer.render.entity import SceneObject
from viewer.render.sound import Sound

# By the number of pieces in a cell: their scale, and where each stands.
_STANCES = {
    1: (1.0, [(0.0, 0.0)]),
    2: (0.76, [(-0.245, -0.06), (0.245, 0.06)]),
    3: (0.62, [(-0.34, -0.16), (0.0, 0.1), (0.34, 0.0)]),
}


class Chessmen(SceneObject):
    """Moves every chessman. Each is the child of the level or the rack that it stands on."""

    def __init__(self, parent: SceneObject, cube: Cube, racks: Mapping[Seat, Rack]) -> None:
        super().__init__(parent, "chessmen")
        self.by_id: dict[PieceId, Chessman] = {}
        self._cube, self._racks = cube, racks

    def build(self, state: State) -> None:
        for holder in (*self._cube.levels, *self._racks.values()):
            for man in holder.descendants():
                man.destroy()
        self.by_id = {}
        for piece_id, (side, kind) in enumerate(BOX):
            if state.reserve >> piece_id & 1:
                self.by_id[piece_id] = Chessman(self._racks[side], side, kind, piece_id)
                self.by_id[piece_id].set_pos(spare_place(piece_id))
        for piece in state.field:
            level = self._cube.level_of(piece.cell)
            self.by_id[piece.id] = Chessman(level, piece.side, piece.kind, piece.id)
            self._send(piece).set_phase(piece.phase)
        for cell in {piece.cell for piece in state.field}:
            Tween(0, *self._arrange(cell)).show(1)

    def react(self, event: Event) -> Animation:
        if isinstance(event, Entered):
            yield from self._enter(event.piece)
        elif isinstance(event, Moved):
            yield from self._move(event)

    def _enter(self, piece: Piece) -> Animation:
        man = self._send(piece)
        upright = swivel(man, Vec3(man.yaw, 0, 0))
        yield Tween(0.42, *self._arrange(piece.cell, man, 0.7), upright, sound=Sound.PLACE)
        yield Tween(0.22, *man.change_phase(piece.phase))

    def _move(self, event: Moved) -> Animation:
        captives = [self.by_id.pop(captive.id) for captive in event.captives]
        piece, man = event.after, self._send(event.after)
        arc = 0.6 if piece.kind is Kind.KNIGHT else 0.1
        travel = [*self._arrange(piece.cell, man, arc), *self._arrange(event.before.cell)]
        # Captives are knocked aside, and their tokens fly from there to the captor.
        for index, captive in enumerate(captives):
            aside = captive.get_pos() + Vec3(0.75 - 0.3 * index, 0.35, 0.3 * index)
            travel.append(during(0.65, 1, glide(captive, aside, 0.1)))
        seconds = 0.26 + 0.07 * len(event.path)
        yield Tween(seconds, *travel, sound=Sound.CAPTURE if captives else Sound.PLACE)

        won = {colour: token for c in captives for colour, token in c.give_up_tokens().items()}
        change = list(man.change_phase(piece.phase, won))
        vanish = [resize(captive, 0) for captive in captives]
        yield Tween(0.45 if captives else 0.28, *change, *vanish, sound=Sound.SLIDE)
        for captive in captives:
            captive.destroy()

    def _send(self, piece: Piece) -> Chessman:
        self.by_id[piece.id].belong_to(piece.cell, self._cube.level_of(piece.cell))
        return self.by_id[piece.id]

    def _arrange(
        self, cell: Cell, mover: Chessman | None = None, arc: float = 0
    ) -> Iterator[Motion]:
        """Bring all who share a cell to their places in it. `mover` hops there over an `arc`."""
        sharers = [man for _, man in sorted(self.by_id.items()) if man.cell == cell]
        scale, spots = _STANCES.get(len(sharers), (1, []))
        for man, (x, z) in zip(sharers, spots, strict=True):
            man.wear_letter(scale)
            yield glide(man, Point3(place(cell) + Vec3(x, 0, z)), arc * (man is mover))
            yield resize(man, scale)
