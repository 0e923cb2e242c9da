"""Where the camera goes in a dungeon that is too large to play as a whole."""

from collections.abc import Hashable, Sequence
from itertools import product

import numpy as np

from models.games.gathering import plinth
from models.geometry.mesh import Floats
from rules.core import Seat
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import CardPick
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.places import Box, bounds, concerns, room_of, spot, tiles_of
from viewer.games.gathering.scene.dungeon import point
from viewer.render.camera import Camera
from viewer.table.scene import SceneContext

# The width of the farthest tile on screen: for pieces of 48 pixels, and for a tile to be clicked.
_PLAYING_SCALE, _AIMING_SCALE = 48, 18
_ANYWHERE = CardPick(Card.SWAMP), CardPick(Card.WALL)  # their targets are the whole floor
_TORCH_TOP = 0.42  # as high as a flame looks, from the plinth's edge


def points_round(box: Box) -> Floats:
    """What must be in view to see some tiles with their walls and their pieces."""
    xs = box.west - plinth.BORDER, box.east + plinth.BORDER
    zs = box.south - plinth.BORDER, box.north + plinth.BORDER
    return np.array(list(product(xs, (-plinth.DEPTH, _TORCH_TOP), zs)))


class Framing:
    """Moves the camera when a turn begins, or for something out of view. Never for the pointer."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._is_leading = False  # a picture of the board alone shows all of it
        self._is_placing = False
        self._turn: Hashable = None  # what the camera has been led for
        self._aim: Hashable = None

    def start(self, state: State) -> None:
        """A position has been set up, so the play may be anywhere."""
        self._dungeon, self._turn = state.board.dungeon, None

    def lead(self, context: SceneContext[State], seat: Seat, is_still: bool) -> None:
        state, self._is_leading = context.state, True
        self._is_placing = is_placing = state.stage is Stage.PLACE
        turn, aim = (state.turn, is_placing, context.seat), (context.chosen, context.guides)
        if not is_still and self._turn:
            return
        if turn != self._turn and (context.seat or not self._turn):
            if is_placing:
                self._show(self._whole_floor(state, seat), _AIMING_SCALE)
            else:
                self._show(concerns(state.board, seat) or self._any_piece(state), _PLAYING_SCALE)
            self._aim = None
        if aim != self._aim:
            self._show(_aimed_at(context), _AIMING_SCALE)
        self._turn, self._aim = turn, aim

    def watch(self, tiles: Sequence[Tile]) -> bool:
        """Bring an action into view. Returns whether the camera has to travel."""
        scale = _AIMING_SCALE if self._is_placing else _PLAYING_SCALE
        return self._is_leading and self._show(tiles, scale)

    def flip(self, state: State, seat: Seat) -> None:
        """Pull out to the whole map or, from there, go back to the play."""
        if self._camera.is_pulled_out and not self._camera.is_close:
            self.find(state, seat)
        else:
            self._camera.pull_out()

    def find(self, state: State, seat: Seat) -> None:
        """Go to a seat's pieces. Asked again, go on to those that did not fit."""
        tiles = concerns(state.board, seat) or self._any_piece(state)
        if self._camera.part is not None:
            at = next((n for n, it in enumerate(tiles) if self._sees([it])), 0)
            ahead = [it for it in (*tiles[at:], *tiles[:at]) if not self._sees([it])]
            tiles = ahead or tiles
        self.go_to(tiles or self._whole_floor(state, seat)[:1])

    def go_to(self, tiles: Sequence[Tile]) -> None:
        self._frame(self._box_for(tiles, _PLAYING_SCALE))

    def _show(self, tiles: Sequence[Tile], scale: float) -> bool:
        camera = self._camera
        if not tiles:
            return False
        if camera.is_pulled_out:  # the user has taken over, and may have zoomed in again
            is_hidden = not self._sees(tiles[:1])
            camera.reveal(point(tiles[0]))
            return is_hidden
        box = self._box_for(tiles, scale)
        is_too_far = scale == _PLAYING_SCALE and self._is_wide_for(box)
        wanted = [it for it in tiles if box.holds(it)]
        if not is_too_far and self._sees(wanted):
            return False
        self._frame(box)
        return True

    def _frame(self, box: Box) -> None:
        self._camera.close_in(None if box == bounds(self._dungeon) else points_round(box))

    def _box_for(self, tiles: Sequence[Tile], scale: float) -> Box:
        """The first tile's room, and as many of the others as fit. Then their rooms, if they do."""
        whole = bounds(self._dungeon)
        if self._fits(whole, _PLAYING_SCALE):
            return whole
        box = room_of(self._dungeon, tiles[0])
        for tile in tiles:
            if not box.holds(tile) and self._fits(box.with_tiles(tile), scale):
                box = box.with_tiles(tile)
        for room in dict.fromkeys(room_of(self._dungeon, it) for it in tiles if box.holds(it)):
            if self._fits(grown := box.with_tiles(*room.corners), _PLAYING_SCALE):
                box = grown
        return box

    def _fits(self, box: Box, scale: float) -> bool:
        return self._camera.scale_of(points_round(box)) >= scale

    def _is_wide_for(self, box: Box) -> bool:
        """Whether the pieces are too small, and framing `box` would make them larger."""
        camera = self._camera
        framed = points_round(bounds(self._dungeon)) if camera.part is None else camera.part
        return camera.scale_of(framed) < min(_PLAYING_SCALE, camera.scale_of(points_round(box)))

    def _sees(self, tiles: Sequence[Tile]) -> bool:
        return self._camera.shows_all([point(it, height) for it in tiles for height in (-0.3, 0.8)])

    def _whole_floor(self, state: State, seat: Seat) -> list[Tile]:
        """A tile to start from, and the corners of the map."""
        floor = list(self._dungeon.floor)
        twins = [it.tile for it in state.board.twins_of(seat)]
        return [*(twins or [floor[len(floor) // 2]]), *bounds(self._dungeon).corners]

    @staticmethod
    def _any_piece(state: State) -> Sequence[Tile]:
        return concerns(state.board, state.turn)


def _aimed_at(context: SceneContext[State]) -> list[Tile]:
    """What has been picked and its targets, or else what a hint or a lesson points at."""
    guided = [tile for route in context.guides for it in route for tile in tiles_of(it)]
    if not context.chosen or context.chosen[0] in _ANYWHERE:
        return guided
    picked = [tile for it in context.chosen for tile in tiles_of(it)]
    targets = [tile for it in context.offered for tile in tiles_of(it)]
    anchors = picked or guided or concerns(context.state.board, context.state.turn)[:1]
    return [*anchors, *guided, *sorted(targets, key=lambda it: abs(spot(it) - spot(anchors[0])))]
