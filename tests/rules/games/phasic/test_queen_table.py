"""The queen's table, held to the rules themselves."""

from random import Random

import pytest

import rules
from rules.ai.budget import Budget
from rules.games.phasic.actions import Move
from rules.games.phasic.ai.king_hunt import hunt
from rules.games.phasic.ai.queen_table import queen_table
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import is_checkmate, outcome
from rules.games.phasic.field import CELL_NAMES, Kind
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.phases import RING

HELPERS = (
    "king Cc3 blue, bishop Bb2 red, rook Bb3 red, unicorn Cb2 yellow, unicorn Bb2 yellow, "
    "unicorn Bc2 yellow, unicorn Cc2 yellow"
)


def positions(count):
    """Black is to move."""
    rng = Random(1)
    while count:
        queen, king = (f"{rng.choice(CELL_NAMES)} {rng.choice(RING)}" for _ in range(2))
        position = f"white {HELPERS}, queen {queen} / black king {king} / turn black"
        try:
            yield rules.new_match("phasic", position=position)._state
        except rules.BadSetup:
            continue
        count -= 1


def moves_to_mate(state):
    hunters = {piece[2:] for piece in state.field if piece.side == 1}
    queen = next((it for it in hunters if it[0] is Kind.QUEEN), None)
    return queen and queen_table(frozenset(hunters - {queen})).moves_to_mate(
        queen, *state.king(2)[3:]
    )


def after_her_best(state):
    """Counted from the table's next entries, by way of the rules' own moves."""
    if len(state.field) < HELPERS.count(",") + 3:
        return None  # the king has taken something
    queen = next(piece for piece in state.field if piece.kind is Kind.QUEEN)
    hers = (it for it in legal_actions(state) if (it.origin, it.before) == queen[3:])
    lengths = (moves_to_mate(advance(state, move)) for move in hers if isinstance(move, Move))
    return min((it + 1 for it in lengths if it is not None), default=None)


def test_each_entry_follows_from_the_entries_one_move_on():
    found = set()
    for state in positions(60):
        replies = [after_her_best(advance(state, it)) for it in legal_actions(state)]
        expected = None if None in replies or not replies else max(replies)
        assert moves_to_mate(state) == (0 if is_checkmate(state) else expected)
        found.add(expected)
    assert None in found and len(found) > 5


@pytest.mark.parametrize("seed", range(2))
def test_the_hunt_plays_out_a_mate_that_is_too_long_for_its_search(seed):
    state, rng = next(it for it in positions(200) if (moves_to_mate(it) or 0) >= 8), Random(seed)
    for _ in range(moves_to_mate(state)):
        if not outcome(state):
            replies = [advance(state, it) for it in legal_actions(state)]
            rng.shuffle(replies)
            state = max(replies, key=after_her_best)
            state = advance(state, hunt(state, Budget(0), rng))
    assert outcome(state).winners == (1,)
