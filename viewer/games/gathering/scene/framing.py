"""Where the camera goes in a dungeon that is too large to play as a whole."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import filterfalse, product

import numpy as np

from models.games.gathering import plinth
from models.geometry.mesh import Floats
from rules.core import Seat
from rules.games.gathering.board import Board
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import CardPick
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.places import (
    Box,
    bounds,
    concerns,
    room_of,
    spot,
    tiles_changed,
    tiles_of,
)
from viewer.games.gathering.scene.dungeon import point
from viewer.render.camera import Camera
from viewer.table.scene import SceneContext

# The width of the farthest tile on screen: for pieces of 48 pixels, and for a tile to be clicked.
_PLAYING_SCALE, _AIMING_SCALE = 46, 20
_ANYWHERE = CardPick(Card.SWAMP), CardPick(Card.WALL)  # their targets are the whole floor
_TORCH_TOP = 0.6  # as high as a flame looks, from the plinth's edge
_MOST_ROOMED = 8  # tiles whose whole rooms are worth showing
_MOST_COUNTED = 200  # pieces, in looking for the fullest room
_NEARBY = 4  # tiles from a piece that matters, within which an enemy is worth seeing too


def points_round(box: Box) -> Floats:
    """What must be in view to see some tiles with their walls and their pieces."""
    xs = box.west - plinth.BORDER, box.east + plinth.BORDER
    zs = box.south - plinth.BORDER, box.north + plinth.BORDER
    return np.array(list(product(xs, (-plinth.DEPTH, _TORCH_TOP), zs)))


@lru_cache(maxsize=1)
def close_up(board: Board) -> Floats:
    """What a portrait shows: the fullest room with the air over it, less its nearest corner."""
    rooms = Counter(room_of(board.dungeon, it.tile) for it in board.pieces[:_MOST_COUNTED])
    west, south, east, north = max(rooms, key=rooms.__getitem__, default=bounds(board.dungeon))
    floor = [(west + 0.5, 0, south + 0.5), (east, 0, south), (west - 1.1, 0, north + 0.9)]
    near = (it.tile for it in board.pieces if Box(west, south, east, north).holds(it.tile))
    air = [(east, 1.7, north + 1), (west + 2, 1.7, south - 1.6)]  # the near point draws the focus
    return np.array([*floor, *air, *((x + 0.6, -0.28, z) for x, z in near)])


class Framing:
    """Moves the camera when a turn begins, or for something out of view. Never for the pointer.

    Wherever it is given tiles, the most important come first.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._scale: float | None = None  # until it leads: a picture shows the whole board
        self._turn: Hashable = None  # what the camera has been led for
        self._aim: Hashable = None
        self._box: Box | None = None  # what was last framed
        self._left: Box | None = None  # what was framed before a pick drew the camera away

    @property
    def is_leading(self) -> bool:
        return self._scale is not None

    def start(self, state: State) -> None:
        """A position has been set up, so the play may be anywhere."""
        self._dungeon, self._turn, self._left = state.board.dungeon, None, None

    def lead(self, context: SceneContext[State], is_still: bool) -> None:
        if not is_still and self._turn:
            return
        state = context.state
        self._scale = _AIMING_SCALE if state.stage is Stage.PLACE else _PLAYING_SCALE
        turn, aim = (state.turn, self._scale, context.seat), (context.chosen, context.guides)
        if turn != self._turn and (context.seat or not self._turn):
            # Someone who only watches, as in a review, wants to see what has just happened.
            changes = (
                () if context.seat else filter(None, map(tiles_changed, reversed(context.last)))
            )
            self._show([*next(iter(changes), ()), *_home(state, holder(context))], self._scale)
            self._aim = None
        if aim != self._aim:
            self._follow_aim(_aimed_at(context))
        self._turn, self._aim = turn, aim

    def watch(self, tiles: Sequence[Tile]) -> bool:
        """Bring an action into view. Returns whether the camera has to travel."""
        self._left = None if tiles else self._left
        return self._scale is not None and self._show(tiles, self._scale)

    def flip(self, state: State, seat: Seat) -> None:
        """Pull out to the whole map or, from there, go back to the play."""
        if self._camera.is_pulled_out and not self._camera.is_close:
            self.go_to(_home(state, seat))
        else:
            self._camera.pull_out()

    def find(self, state: State, seat: Seat) -> None:
        """Go to a seat's pieces. Asked again, go on to those that did not fit."""
        tiles = [it.tile for it in state.board.pieces_of(seat)]
        seen = [self._camera.part is not None and self._sees([it]) for it in tiles]
        if any(seen) and not all(seen):
            at = seen.index(True)
            self.go_to([it for it in tiles[at:] + tiles[:at] if not self._sees([it])])
        else:
            self.go_to(_home(state, seat))

    def go_to(self, tiles: Sequence[Tile]) -> None:
        self._frame(self._box_for(tiles, _PLAYING_SCALE))

    def _follow_aim(self, tiles: Sequence[Tile]) -> None:
        """Show what is aimed at, and go back once nothing is."""
        left = self._left or self._box
        if self._show(tiles, _AIMING_SCALE):
            self._left = left
        elif self._left and not tiles and not self._camera.is_pulled_out:
            self._frame(self._left)

    def _show(self, tiles: Sequence[Tile], scale: float) -> bool:
        if not tiles:
            return False
        if self._camera.is_pulled_out:  # the user has taken over, and may have zoomed in again
            is_hidden = not self._camera.shows(point(tiles[0]))
            self._camera.reveal(point(tiles[0]))
            return is_hidden
        box = self._box_for(tiles, scale)
        if self._sees(list(filter(box.holds, tiles))) and not self._is_too_far(box, scale):
            return False
        self._frame(box)
        return True

    def _frame(self, box: Box) -> None:
        self._box, self._left = box, None
        self._camera.close_in(None if box == bounds(self._dungeon) else points_round(box))

    def _box_for(self, tiles: Sequence[Tile], scale: float) -> Box:
        """The first tile's room, and as many of the others as fit. Then their rooms, if they do."""
        whole = bounds(self._dungeon)
        if self._scale_of(whole) >= _PLAYING_SCALE:
            return whole
        box = room_of(self._dungeon, tiles[0])
        if self._scale_of(box.with_tiles(*tiles)) >= scale:
            box = box.with_tiles(*tiles)
        too_large: list[tuple[int, int]] = []  # sizes, which save measuring most boxes
        for tile in filterfalse(box.holds, tiles):
            width, depth = (grown := box.with_tiles(tile)).size
            if grown == box or any(width >= w and depth >= d for w, d in too_large):
                continue
            if self._scale_of(grown) >= scale:
                box = grown
            else:
                too_large.append(grown.size)
        rooms = (room_of(self._dungeon, it) for it in tiles[:_MOST_ROOMED] if box.holds(it))
        for room in dict.fromkeys(rooms):
            if self._scale_of(grown := box.with_tiles(*room.corners)) >= _PLAYING_SCALE:
                box = grown
        return box

    def _scale_of(self, box: Box) -> float:
        return self._camera.scale_of(points_round(box))

    def _is_too_far(self, box: Box, scale: float) -> bool:
        """Whether the tiles are smaller than `scale`, and framing `box` would enlarge them."""
        part = self._camera.part
        now = self._scale_of(bounds(self._dungeon)) if part is None else self._camera.scale_of(part)
        return now < min(scale, self._scale_of(box))

    def _sees(self, tiles: Sequence[Tile]) -> bool:
        """Whether the pieces on some tiles would be in view, from their bases to their heads."""
        places = np.array(tiles, dtype=float)
        ends = [np.insert(places, 1, height, axis=1) for height in (-0.3, 0.8)]
        return self._camera.shows_all(np.vstack(ends))


def _home(state: State, seat: Seat) -> list[Tile]:
    """Where a seat's play is. While twins are being placed, that is its home or any floor."""
    board = state.board
    if state.stage is Stage.PLACE and board.dungeon.homes:
        return [*board.dungeon.homes[seat], *bounds(board.dungeon).corners]
    tiles = concerns(board, seat) or concerns(board, state.turn)
    if state.stage is Stage.PLACE or not tiles:
        floor = list(board.dungeon.floor)
        return [*(tiles or [floor[len(floor) // 2]]), *bounds(board.dungeon).corners]
    others = (it.tile for it in board.pieces)
    return [*tiles, *(it for it in others if min(_apart(it, at) for at in tiles) <= _NEARBY)]


def _aimed_at(context: SceneContext[State]) -> list[Tile]:
    """What has been picked and its targets, or else what a hint or a lesson points at."""
    guided = [tile for route in context.guides for it in route for tile in tiles_of(it)]
    if not context.chosen or context.chosen[0] in _ANYWHERE:
        return guided
    picked = [tile for it in context.chosen for tile in tiles_of(it)]
    targets = [tile for it in context.offered for tile in tiles_of(it)]
    first = (picked or guided or _home(context.state, context.state.turn))[0]
    return [first, *guided, *sorted(targets, key=lambda it: _apart(it, first))]


def _apart(one: Tile, other: Tile) -> float:
    return abs(spot(one) - spot(other))
