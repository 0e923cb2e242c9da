"""Positions of Phasic Chess and Coasters that `medium` and `hard` solve on a fixed budget."""

from random import Random

import pytest

import rules
from rules.ai.bot import SearchLimits
from rules.ai.budget import Budget
from rules.core.view import View
from rules.registry import MANIFESTS

pytestmark = pytest.mark.parametrize("level", ["medium", "hard"])


def think(match, level):
    """Play one plan, and give the reason for it."""
    view = View(match, frozenset({match.to_act}))
    bot, state = MANIFESTS[view.game.key].bot(), view.state
    plan = bot.plan(state, SearchLimits(level, Budget(bot.work.get(level, 4000)), Random(0)))
    for action in plan:
        match.play(action)
    return bot.reason(state, plan)


def replies(match):
    for action in match.actions():
        match.play(action)
        yield action
        match.undo()


def phasic(white, black):
    return rules.new_match("phasic", position=f"white {white} / black {black}")


def race(white, black):
    return rules.new_match("phasic", target=6, position=f"white {white} / black {black}")


def coasters(position, **headers):
    return rules.new_match("coasters", position=position, players=2, **headers)


@pytest.mark.parametrize(
    "white",
    ["king Cc3 red, queen Bb4 green", "king Dd4 red, queen Bb4 green, unicorn Bb2 yellow"],
    ids=["defended", "sharing a cell"],
)
def test_phasic_mates(level, white):
    match = phasic(white, "king Aa1 orange")
    assert think(match, level) == "mates"
    assert match.outcome.winners == (1,)


def test_phasic_mates_in_two(level):
    match = phasic("king Dd4 red, queen Ab3 blue, unicorn Bb2 red", "king Aa1 red")
    assert think(match, level) == "mates in two"
    for _ in replies(match):
        think(match, level)
        assert match.outcome.winners == (1,)
        match.undo()


def test_phasic_stops_a_mate(level):
    match = phasic("king Aa1 orange, rook", "king Cc3 red, queen Bb4 green")
    assert think(match, level) == "stops a mate"
    assert not any(match.outcome for _ in replies(match))


def test_phasic_takes_a_loose_queen(level):
    match = phasic("king Bb2 red, rook Aa1 red, queen", "king Dd4 red, queen Aa4 green, 2 rook")
    assert think(match, level) == "takes a queen"


def test_phasic_saves_its_king(level):
    match = phasic("king Aa1 red", "king Dd4 red, rook Aa4 blue")
    assert think(match, level) == "saves your king"


def test_phasic_gives_its_queen_for_the_last_capture(level):
    black = "king Dd4 orange, unicorn Bb4 green, rook Db4 red, 4 unicorn"
    match = race("king Aa1 orange, queen Bb2 red, captures 5", black)
    assert think(match, level) == "reaches the target, and wins"
    assert match.outcome.winners == (1,)


def test_phasic_takes_two_unicorns_before_a_queen_if_that_wins(level):
    black = "king Dd4 orange, unicorn Bd2 blue, unicorn Bd2 yellow, queen Bb4 green"
    match = race("king Aa1 orange, rook Bb2 red, captures 4", black)
    think(match, level)
    assert match.outcome.reason == "first to capture 6 pieces, by 6 to 0"


def test_phasic_does_not_trust_a_defender_against_the_last_capture(level):
    white = "king Aa1 orange, unicorn Cb2 green, rook Ab2 red, queen"
    match = race(white, "king Dd4 orange, queen Cb4 red, captures 5")
    think(match, level)
    assert not any(match.outcome for _ in replies(match))


def test_coasters_captures_a_piece_out_of_its_hand_when_captures_score(level):
    position = "board red pawn a2, green pawn f6 / hand 2 red queen / hand 1 blue drone / roll wild"
    match = coasters(f"{position} / round 10", rounds=10, scoring="captures")
    assert think(match, level) == "lets you take the blue drone"
    assert match._state.points(1) == 2


def test_coasters_takes_twice_on_a_wild(level):
    board = "board red pawn a1, red drone f6, blue queen a2, yellow queen f5"
    match = coasters(f"{board} / round 10 / roll wild", rounds=10)
    assert think(match, level) == "scores 3 points"
    assert match._state.points(1) == 6


def test_coasters_digs(level):
    match = coasters("board red pawn a1, green pawn f6 / hand 2 red queen / roll dig")
    think(match, level)
    assert (match._state.points(1), match._state.points(2)) == (3, 0)


def wins_whatever_follows(match, seat):
    if match.outcome:
        return match.outcome.winners == (seat,)
    return all(wins_whatever_follows(match, seat) for _ in replies(match))


def test_coasters_keeps_its_lead_from_every_roll_and_reply(level):
    """Of all its turns, only one is safe."""
    board = "board red drone a2, red queen e3, green drone f6, blue pawn b1 / hand 1 yellow pawn"
    match = coasters(f"{board} / round 10 / roll tip", rounds=10)
    think(match, level)
    assert wins_whatever_follows(match, 1)


def test_coasters_hops_to_win_the_last_turn(level):
    board = "board green pawn f6, blue queen b3 / hand 1 yellow drone"
    match = coasters(f"{board} / round 10 / turn 2 / roll hop", rounds=10)
    assert think(match, level) == "lets you take the blue queen"
    assert match.outcome.winners == (2,)
