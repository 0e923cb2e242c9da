"""Finishing a won game against a lone king, on a fixed budget of work."""

from random import Random

import pytest

import rules
from rules.ai.bot import SearchLimits
from rules.ai.budget import Budget
from rules.core.bits import each
from rules.games.phasic.actions import Enter
from rules.games.phasic.ai.bot import BOT
from rules.games.phasic.ai.king_hunt import _CAPTURES, _STEPS, _action, hunt
from rules.games.phasic.ai.mating_net import Net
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
