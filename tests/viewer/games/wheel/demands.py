"""Where the play is: the axle, the board of the king on turn, and the other board in play."""

from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import Kind
from rules.games.wheel.squares import AXLE
from tests.viewer.visibility import Demand
from viewer.games.wheel.book import boards_in_play


def demands(table):
    context = table.context
    boards = {AXLE, *boards_in_play(context)[:2]}
    return {
        SquarePick(piece.square): Demand(36 if piece.kind is Kind.PAWN else 48)
        for piece in context.state.wheel.pieces()
        if piece.square.board in boards
    }
