"""Chances and best turns."""

import pytest

import rules
from rules.analysis.assessment import assess
from rules.core import CHANCE, View
from scripts.benchmarks.blunders import can_win_at_once
from tests.playouts import playout, variants
from tests.rules.analysis.reviews import CROWDED, after, open_view, skewer


def assessed(match, eyes=None, seconds=0):
    view = open_view(match) if eyes is None else View(match, frozenset(eyes))
    return assess(view.game, view.state, seconds)


@pytest.mark.parametrize(("game", "headers"), variants())
def test_any_position_has_chances_and_legal_lines(game, headers):
    for match in playout(game, headers, 3, 58):
        if match.step % 29 not in (0, 1) or match.step == 30:
            continue
        chances, lines = assessed(match, eyes={1})
        assert sum(chances.shares.values()) == pytest.approx(1)
        assert len({line.actions for line in lines}) == len(lines) <= 3
        if match.to_act in (1, CHANCE, None):
            assert bool(lines) == (match.to_act == 1)
        for line in lines:
            copy = match.copy()
            for action in line.actions:
                assert copy.to_act == match.to_act
                copy.play(action)
            assert line.reason


WINS_AT_ONCE = {
    "mate in 1": "game = phasic\n"
    "position = white king Cc3 red, queen Bb3 purple / black king Aa1 orange",
    "a win on points": "game = coasters\nplayers = 2\nrounds = 1\nscoring = captures\nposition = "
    "board red queen a1, blue queen b1, blue pawn a2, green pawn f6, yellow queen e6, "
    "red drone f5 / points 0 0 / turn 2 / roll aim",
    "a twin falls": "game = gathering\n"
    "position = seat 1 twin a1, twin c2, snake h1 / seat 2 twin h8, twin e7, hand swamp",
    "the king falls": "game = wheel\n"
    "position = seat 1 king 1A5 in, rook 2A1 in / seat 2 king 2A5 in, 9 pc / due deal 1 for 1",
}


@pytest.mark.parametrize("words", WINS_AT_ONCE)
def test_a_win_at_once_is_certain_and_named(words):
    match = rules.loads(WINS_AT_ONCE[words])
    view = View(match)
    seat = view.game.turn(view.state)
    assert can_win_at_once(view.game, open_view(match).state)
    assert assessed(match, eyes={seat}).chances == ({seat: 1}, words, seat)


def test_a_mate_in_two_is_proved():
    match = rules.loads(
        "game = phasic\nposition = white king Bb2 red, queen Cb4 blue, bishop Cc3 blue, "
        "unicorn Bc3 yellow, unicorn Bb3 red / black king Ad3 yellow"
    )
    chances, (best, *_) = assessed(match)
    assert chances.forced == best.chances.forced == "mate in 2"
    match.play(*best.actions)
    for reply in match.actions():
        view = View(after(match, 1, [reply]))
        assert can_win_at_once(view.game, view.state)


def test_a_record_wins_only_as_often_as_it_can_be_rolled():
    def share(cc):
        held = f"seat 1 king 1A5 in, pawn 2B4 in, {cc} cc / seat 2 king 2A5 in, 9 pc"
        chances = assessed(rules.loads(f"game = wheel\nrest = true\nposition = {held}")).chances
        assert not chances.forced
        return chances.shares[1]

    assert 0.5 < share(3) < share(6) < 0.95 < share(30)


def test_a_twin_that_must_fall_leaves_next_to_nothing():
    match = rules.load(CROWDED / "already-lost.game")
    chances = assessed(match, eyes={match.to_act}).chances
    assert chances.shares.get(match.to_act, 0) < 0.01 and chances.forced == "a twin falls"


def test_knocking_one_rival_out_does_not_beat_the_other():
    match = rules.loads(
        "game = gathering\nplayers = 3\nposition = seat 1 twin a1, twin a3 / "
        "seat 2 twin h8, twin c6, snake a2, snake d2 / seat 3 twin g4, twin e7, fish h3"
    )
    shares = assessed(match).chances.shares
    assert shares.get(1, 0) < 0.02 < shares[3]


@pytest.mark.parametrize("step", [20, 21, 24])
def test_hidden_cards_change_nothing(step):
    text = rules.dumps(skewer(), step)
    other = text.replace("deal snake\ndeal wall", "deal wrap\ndeal fish")
    assert other != text
    assert assessed(rules.loads(text), eyes={1}) == assessed(rules.loads(other), eyes={1})
