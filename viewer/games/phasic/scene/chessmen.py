"""The thirty-two chessmen together: where each stands, and how entries and moves look."""

from collections.abc import Iterator

from panda3d.core import Point3, Vec3

from rules.core import Event, Seat
from rules.games.phasic.events import Entered, Moved
from rules.games.phasic.field import Cell, Kind
from rules.games.phasic.phases import ALL_TOKENS, together
from rules.games.phasic.state import BOX, SIDES, Piece, PieceId, State
from viewer.games.phasic.scene.arrangement import place
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.stand import Stand
from viewer.render.animation import Animation, Motion, Tween, during, glide, resize
from viewer.render.entity import SceneObject
from viewer.render.sound import Sound

# By the number of pieces in a cell: their scale, and where each stands.
_STANCES = {
    1: (1.0, [(0.0, 0.0)]),
    2: (0.8, [(-0.235, -0.09), (0.235, 0.09)]),
    3: (0.7, [(-0.32, -0.22), (-0.08, 0.26), (0.33, -0.06)]),
}


class Chessmen(SceneObject):
    """Moves every chessman. Each is the child of the level or the tray that it stands on."""

    def __init__(self, parent: SceneObject, stand: Stand) -> None:
        super().__init__(parent, "chessmen")
        self.by_id: dict[PieceId, Chessman] = {}  # those still in the game
        self.fallen: dict[PieceId, Chessman] = {}
        self._stand = stand

    def build(self, state: State) -> None:
        trays = self._stand.trays
        for man in (*self.by_id.values(), *self.fallen.values()):
            man.destroy()
        self.by_id = {at: Chessman(trays[it[0]], *it, at) for at, it in enumerate(BOX)}
        self.fallen, standing = {}, {piece.id: piece for piece in state.field}
        for piece_id, man in list(self.by_id.items()):
            if piece := standing.get(piece_id):
                self._send(piece).set_phase(piece.phase)
            elif state.reserve >> piece_id & 1:
                man.set_pos(trays[man.side].spare_place(piece_id))
            else:
                Tween(0, *self._take_off(man)).show(1)
        motions = [it for cell in {p.cell for p in state.field} for it in self._arrange(cell)]
        Tween(0, *motions, *(it for side in SIDES for it in self._lay_out(side))).show(1)
        self._seal(*(piece.cell for piece in state.field))

    def react(self, event: Event) -> Animation:
        if isinstance(event, Entered):
            yield from self._enter(event.piece)
        elif isinstance(event, Moved):
            yield from self._move(event)

    def _enter(self, piece: Piece) -> Animation:
        man = self._send(piece)
        yield Tween(0.42, *self._arrange(piece.cell, man, 0.7), sound=Sound.PLACE)
        yield Tween(0.22, *man.change_phase(piece.phase), sound=Sound.TOKENS)

    def _move(self, event: Moved) -> Animation:
        captives = [self.by_id[captive.id] for captive in event.captives]
        for captive in captives:
            captive.leave_cell()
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
        leave = [motion for captive in captives for motion in self._take_off(captive)]
        if captives:
            leave += self._lay_out(captives[0].side)
        yield Tween(0.55 if captives else 0.28, *change, *leave, sound=Sound.TOKENS)
        self._seal(event.before.cell, piece.cell)

    def _seal(self, *cells: Cell) -> None:
        for cell in set(cells):
            sharers = [man for man in self.by_id.values() if man.cell == cell]
            for man in sharers:
                man.wear_shield(together(it.phase for it in sharers if it.phase) == ALL_TOKENS)

    def _take_off(self, man: Chessman) -> list[Motion]:
        self.fallen[man.id] = self.by_id.pop(man.id)
        return list(man.fall(self._stand.trays[man.side]))

    def _lay_out(self, side: Seat) -> Iterator[Motion]:
        """Bring a side's captured pieces to their places, in order of rank."""
        fallen = [man for _, man in sorted(self.fallen.items()) if man.side == side]
        for index, man in enumerate(fallen):
            yield glide(man, self._stand.trays[side].fallen_place(index))

    def _send(self, piece: Piece) -> Chessman:
        self.by_id[piece.id].belong_to(piece.cell, self._stand.level_of(piece.cell))
        return self.by_id[piece.id]

    def _arrange(
        self, cell: Cell, mover: Chessman | None = None, arc: float = 0
    ) -> Iterator[Motion]:
        """Bring all who share a cell to their places in it. `mover` hops there over an `arc`."""
        sharers = [man for _, man in sorted(self.by_id.items()) if man.cell == cell]
        scale, spots = _STANCES.get(len(sharers), (1, []))
        for man, (x, z) in zip(sharers, spots, strict=True):
            yield glide(man, Point3(place(cell) + Vec3(x, 0, z)), arc * (man is mover))
            yield resize(man, scale)
