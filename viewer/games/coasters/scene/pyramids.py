"""The pyramids: built from a state, or moved by events."""

from collections.abc import Iterator
from functools import partial

from panda3d.core import Point3, Vec3

from rules.core import Event, Seat
from rules.games.coasters.board import Square
from rules.games.coasters.events import Dug, Entered, Hopped, Moved, Rearranged
from rules.games.coasters.paths import PathStep
from rules.games.coasters.pieces import Pyramid as Piece
from rules.games.coasters.state import State
from viewer.games.coasters.places import square_place
from viewer.games.coasters.scene.board import Board
from viewer.games.coasters.scene.lights import glow, light_arrow, ripple
from viewer.games.coasters.scene.pyramid import Pyramid
from viewer.games.coasters.scene.trays import Trays
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, Tween, during, glide, resize
from viewer.render.entity import SceneObject
from viewer.render.sound import Sound

_JUMP_RISE = 1.3


class Pyramids(SceneObject):
    """Moves every pyramid, and is the parent of those that are not on a coaster."""

    def __init__(self, parent: SceneObject, board: Board, trays: Trays) -> None:
        super().__init__(parent, "pyramids")
        self._lights = self.attach_new_node("lights")
        self._board, self._trays = board, trays
        self.by_piece: dict[Piece, Pyramid] = {}
        self._holders: dict[Piece, Seat | None] = {}  # of those off the board; None is the box

    def build(self, state: State) -> None:
        nodes.clear(self._lights)
        for figure in self.by_piece.values():
            figure.destroy()
        self._holders = dict.fromkeys(state.box)
        self._holders |= {piece: seat for seat in state.seats for piece in state.hand(seat)}
        standing = state.standing()
        self.by_piece = {it: Pyramid(self, it) for it in (*self._holders, *standing.values())}
        for square, piece in standing.items():
            self._stand(piece, square)
        Tween(0, *self._arrange()).show(1)

    def react(self, event: Event) -> Animation:
        match event:
            case Moved():
                yield from self._move(event)
            case Entered():
                yield from self._enter(event)
            case Hopped():
                yield from self._hop(event)
            case Dug():
                yield from self._dig(event)
            case Rearranged(journeys=journeys):  # the board has just carried them there
                for rider in (rider for journey in journeys for rider in journey.riders):
                    self._stand(rider.pyramid, rider.target)

    def held_places(self) -> list[Point3]:
        """Where the pieces that are off the board stand."""
        return [self.by_piece[piece].get_pos() for piece in self._holders]

    def _move(self, event: Moved) -> Animation:
        figure, (*approach, last) = self._take_up(event.pyramid), event.path
        for step in approach:
            yield self._walk(figure, step, Sound.STEP)
        if event.captive is None:
            yield self._walk(figure, last, Sound.PLACE)
        else:
            captive = self._take_up(event.captive)
            knock = glide(captive, square_place(last.target, 1.1))
            yield self._walk(figure, last, Sound.CAPTURE, during(0.45, 1, knock))
            self._holders[event.captive] = event.seat
            flight = partial(captive.leap, 0.9, 180)
            yield Tween(0.42, *self._arrange(), flight, sound=Sound.PLACE)
        self._settle(event.pyramid, last.target)

    def _enter(self, event: Entered) -> Animation:
        figure, place = self._take_up(event.pyramid), square_place(event.portal)
        arrival = glide(figure, place), resize(figure, 1), partial(figure.leap, 1.2, 0)
        yield Tween(0.42, *arrival, *self._arrange(), sound=Sound.PLACE)
        yield Tween(0.2, ripple(self._lights, place))
        self._settle(event.pyramid, event.portal)

    def _hop(self, event: Hopped) -> Animation:
        """A crouch, a high somersault and a springy landing."""
        figure, place = self._take_up(event.pyramid), square_place(event.portal)
        yield Tween(0.15, figure.squash)
        flight = glide(figure, place), resize(figure, 1), partial(figure.leap, 2.3, 0)
        yield Tween(0.55, *flight, figure.somersault, *self._arrange(), sound=Sound.MAGIC)
        yield Tween(0.22, figure.squash, ripple(self._lights, place))
        self._settle(event.pyramid, event.portal)

    def _dig(self, event: Dug) -> Animation:
        """It drills down, burrows across as a spot of light, and drills up in the other tray."""
        figure = self.by_piece[event.pyramid]
        start = figure.get_pos()
        yield Tween(
            0.32, partial(figure.bore, 0, 1), ripple(self._lights, start), sound=Sound.SLIDE
        )
        self._holders[event.pyramid] = event.seat
        mole = glow(self._lights, start, 0.55)
        yield Tween(0.36, *self._arrange(), lambda _: mole.set_pos(figure.get_pos()))
        nodes.clear(self._lights)
        surfacing = partial(figure.bore, 1, 0), ripple(self._lights, figure.get_pos())
        yield Tween(0.32, *surfacing, sound=Sound.PLACE)
        nodes.clear(self._lights)

    def _walk(self, figure: Pyramid, step: PathStep, sound: Sound, *others: Motion) -> Tween:
        origin, target = square_place(step.origin), square_place(step.target)
        stride = glide(figure, target)
        if step.arrow is not None:
            light_arrow(self._lights, step.origin, step.arrow)
            return Tween(0.19, stride, partial(figure.leap, 0.22, 0), *others, sound=sound)
        leaving = during(0, 0.6, ripple(self._lights, origin))
        arriving = during(0.5, 1, ripple(self._lights, target))
        flight = partial(figure.leap, _JUMP_RISE, 360)
        return Tween(0.46, stride, flight, leaving, arriving, *others, sound=Sound.MAGIC)

    def _take_up(self, piece: Piece) -> Pyramid:
        self._holders.pop(piece, None)
        figure = self.by_piece[piece]
        figure.world_parent = self
        return figure

    def _settle(self, piece: Piece, square: Square) -> None:
        self._stand(piece, square)
        nodes.clear(self._lights)

    def _stand(self, piece: Piece, square: Square) -> None:
        """Stand a pyramid square. Its faces are alike, so a quarter turn never shows."""
        figure = self.by_piece[piece]
        figure.parent = self._board.carrier(square)
        figure.set_pos_hpr_scale(self, square_place(square), Vec3(0), Vec3(1))

    def _arrange(self) -> Iterator[Motion]:
        """Bring every piece that is off the board to its slot."""
        for holder in set(self._holders.values()):
            held = sorted(piece for piece, its in self._holders.items() if its == holder)
            for index, piece in enumerate(held):
                place, scale = self._trays.slot(holder, index, len(held))
                yield glide(self.by_piece[piece], Point3(place))
                yield resize(self.by_piece[piece], scale)
