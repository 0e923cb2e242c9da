"""In Phasic Chess the play is on every level, so every piece on the field counts."""

from collections import Counter

from rules.games.phasic.field import coordinates
from rules.games.phasic.picks import PiecePick
from tests.viewer.visibility import Demand


def demands(table):
    state = table.context.state
    on_level = Counter(coordinates(piece.cell)[0] for piece in state.field)
    asked = {}
    for piece in state.field:
        is_shared = len(state.at(piece.cell)) > 1
        may_hide = is_shared or on_level[coordinates(piece.cell)[0]] > 6
        asked[PiecePick(piece.cell, piece.phase)] = Demand(36 if is_shared else 48, may_hide)
    return asked
