"""The pieces that stand where the play is: all that are on the board."""

from rules.games.coasters.picks import PiecePick
from rules.games.coasters.pieces import Size
from tests.viewer.visibility import Demand


def demands(table):
    standing = table.context.state.standing().values()
    return {PiecePick(it): Demand(36 if it.size is Size.PAWN else 48) for it in standing}
