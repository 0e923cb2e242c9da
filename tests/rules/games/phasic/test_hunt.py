"""Finishing a won game against a lone king, on a fixed budget of work."""

from random import Random

import pytest

import rules
from rules.ai.alphabeta import Search
from rules.ai.bot import SearchLimits
from rules.ai.budget import Budget
from rules.core.bits import each
from rules.games.phasic.actions import Enter
from rules.games.phasic.ai.bot import BOT
from rules.games.phasic.ai.evaluation import Evaluator
from rules.games.phasic.ai.forces import survey
from rules.games.phasic.ai.king_hunt import _CAPTURES, _STEPS, _action, hunt
from rules.games.phasic.ai.mating_net import Net
from rules.games.phasic.ai.position import Position
from rules.games.phasic.ai.queen_table import queen_table
from rules.games.phasic.ai.repetition import Repetitions
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import outcome
from rules.games.phasic.field import Kind
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.phases import TOKENS
from rules.games.phasic.spots import OFFSET, PLACES
from rules.games.phasic.teaching.coach import mating_move

ARMY = "king Aa1 red, queen Ab1 orange, rook Ad1 red, bishop, knight, 3 unicorn"


def ending(white, black="king Cc3 red"):
    return rules.new_match("phasic", position=f"white {white} / black {black}")._state


def dodge(state, rng):
    """Any action that does not allow a mate in one."""
    actions = sorted(legal_actions(state), key=str)
    rng.shuffle(actions)
    return next((it for it in actions if not mating_move(advance(state, it))), actions[0])


@pytest.mark.parametrize(("level", "work"), [("medium", BOT.work["medium"]), ("hard", 4000)])
def test_an_army_mates_a_king_that_dodges(level, work):
    state, rng = ending(ARMY), Random(0)
    while not outcome(state):
        if state.turn == 1:
            (action,) = BOT.plan(state, SearchLimits(level, Budget(work), rng))
        else:
            action = dodge(state, rng)
        assert action in legal_actions(state)
        state = advance(state, action)
    assert outcome(state).winners == (1,)


def test_an_entry_puts_off_the_draw():
    state = ending(ARMY)._replace(earlier=tuple(range(98)))
    assert isinstance(hunt(state, Budget(500), Random(0)), Enter)


@pytest.mark.parametrize("black", ["king Cc3 red, unicorn", "king Cc3 red, unicorn Dd1 red"])
def test_only_a_lone_king_is_hunted(black):
    assert hunt(ending(ARMY, black), Budget(500), Random(0)) is None


@pytest.mark.parametrize("king", ["Bc3 red", "Ab2 orange", "Cb2 purple"])
def test_the_net_agrees_with_the_rules(king):
    white = "king Ba1 red, queen Cc2 red, rook Cc2 green, bishop Db3 purple, unicorn"
    state = ending(white, f"king {king}")
    quarry = state.king(2)
    spot = OFFSET[quarry.phase] + quarry.cell
    net = Net(frozenset(piece[2:] for piece in state.field if piece.side == 1), Budget(0))
    casts = [it for it in net.moves + net.entries([Kind.UNICORN]) if not it.barred >> spot & 1]
    assert set(map(_action, casts)) == {
        it for it in legal_actions(state) if not isinstance(it, Enter) or it.phase in TOKENS
    }
    for cast in casts:
        replies = legal_actions(advance(state, _action(cast)))
        foreseen = cast.free & _STEPS[spot] | cast.loose & _CAPTURES[spot]
        assert {PLACES[it] for it in each(foreseen)} == {(it.target, it.after) for it in replies}


def test_the_helpers_regroup_until_the_queen_can_mate_alone():
    scattered = (
        "king Aa1 red, queen Ab1 orange, rook Ad1 red, bishop Aa2 red, unicorn Da1 red, "
        "unicorn Da2 red, unicorn Db1 red, unicorn Db2 red, 3 unicorn"
    )
    state, rng, shares = ending(scattered), Random(1), []
    while not outcome(state):
        helpers = (it[2:] for it in state.field if it.side == 1 and it.kind is not Kind.QUEEN)
        shares.append(queen_table(frozenset(helpers)).share_won)
        action = hunt(state, Budget(600), rng) if state.turn == 1 else keep_to_the_middle(state)
        state = advance(state, action)
    assert outcome(state).winners == (1,)
    assert shares[0] < 0.01 < 0.1 < shares[-1]


def keep_to_the_middle(state):
    root = Position(state, None, Evaluator(BOT.weights_for(state)))
    return Search(Budget(150)).best(root, legal_actions(state), 2)[0]


SHUFFLE = [
    *("move Aa1 red Aa2 orange", "move Dd4 red Dd3 orange"),
    *("move Aa2 orange Aa1 red", "move Dd3 orange Dd4 red"),
    *("move Aa1 red Ab1 orange", "move Dd4 red Dc4 orange"),
]


@pytest.mark.parametrize(("steps", "risky"), [(6, {"move Ab1 orange Aa1 red"}), (2, set())])
def test_a_draw_by_repetition_is_seen_before_the_rival_can_make_it(steps, risky):
    match = rules.new_match("phasic", position="white king Aa1 red, rook / black king Dd4 red")
    for action in SHUFFLE[:steps]:
        match.play(action)
    assert set(map(str, filter(Repetitions(match._state).risked_by, match.actions()))) == risky


@pytest.mark.parametrize(("cell", "gain"), [("Ac1", 420), ("Dd1", 0)])
def test_a_check_that_also_attacks_a_loose_piece_is_counted(cell, gain):
    state = ending("king Dd4 red, rook Ba1 orange", f"king Aa4 blue, knight {cell} blue")
    white, black = survey(state)
    assert white.fork_with_check(black) == gain


def test_with_no_time_to_search_it_still_stops_a_mate_in_one():
    white = "king Aa1 orange, knight Dd1 red, unicorn"
    state = ending(white, "king Dd4 red, queen Cb2 green, rook Bb4 red, rook Ad4 red")
    assert mating_move(state._replace(turn=2))
    (action,) = BOT.plan(state, SearchLimits("hard", Budget(0), Random(0)))
    assert not mating_move(advance(state, action))
