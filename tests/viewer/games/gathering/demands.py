"""The pieces that must show well: all those in the room of the seat's most pressing piece."""

from rules.games.gathering.picks import PiecePick
from tests.viewer.visibility import Demand
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.places import concerns, room_of


def demands(table):
    board = table.context.state.board
    tiles = concerns(board, holder(table.context))
    room = tiles and room_of(board.dungeon, tiles[0])
    return {PiecePick(it.tile): Demand() for it in board.pieces if room and room.holds(it.tile)}
