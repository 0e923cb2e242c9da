"""What a user's bot is given: a turn, a view, a copy and the built-in computers."""

import json
import pickle

import pytest

import rules
from rules import CHANCE, IllegalAction, OddboardError, Turn
from rules.ai.simulation import Computer, play_out
from tests.playouts import played, playout


def holding(hand):
    position = f"seat 1 twin a1, twin c1, hand fish / seat 2 twin h8, twin f8, hand {hand} / turn 1"
    return rules.new_match("gathering", position=position, seed=1)


@pytest.mark.parametrize("game", rules.games())
def test_a_view_is_plain_data_and_after_foretells_it(game):
    for match in playout(game, {}, 3, 40):
        assert repr(json.loads(json.dumps(match.view(1)))) == repr(match.view(1))
        if match.to_act not in (CHANCE, None):
            turn, copy = Turn(match), match.copy()
            assert (turn.actions, turn.view) == (match.actions(), match.view(turn.seat))
            copy.play(turn.actions[-1])
            assert turn.after(str(turn.actions[-1])) == copy.view(turn.seat)


def test_a_turn_holds_nothing_of_another_hand():
    one, other = holding("swamp wall"), holding("fish eagle")
    assert pickle.dumps(Turn(one)) == pickle.dumps(Turn(other))
    assert [seat["hand"] for seat in Turn(one).view["seats"]] == [["fish"], [None, None]]
    assert [seat["hand"] for seat in one.view(2)["seats"]] == [[None], ["swamp", "wall"]]
    assert one.view() == other.view()


def test_mistakes_are_named():
    with pytest.raises(IllegalAction, match="a roll or a deal is due"):
        Turn(rules.new_match("coasters"))
    with pytest.raises(OddboardError, match="no seat 3"):
        rules.new_match("phasic").view(3)
    match = rules.loads("game = wheel\ndeal cat")
    with pytest.raises(IllegalAction, match="this seat’s own"):
        Turn(match).after(match.interrupts()[0])


def test_a_copy_has_the_whole_tree_and_then_goes_its_own_way():
    match, heard = played("coasters", {"rounds": 0}, 1, 300), []
    match.go_to(4)
    match.branch(next(it for it in match.actions() if it not in match.continuations()))
    match.bus.subscribe(rules.Event, heard.append)
    before, copy = rules.dumps(match, whole=True), match.copy()
    assert (rules.dumps(copy, whole=True), copy.step) == (before, 5)
    copy.annotate(note="mine")
    copy.promote()
    copy.go_to(0)
    copy.delete(copy.continuations()[0])
    assert (rules.dumps(match, whole=True), heard, copy.length) == (before, [], 0)


@pytest.mark.parametrize("game", rules.games())
def test_a_computer_as_a_bot_plays_the_game_of_its_level(game):
    seated, called = (rules.new_match(game, players=2, seed=3) for _ in range(2))
    play_out(seated, dict.fromkeys((1, 2), Computer("easy")), 30)
    choose = rules.computer("easy")
    while called.step < seated.step:
        called.play_chance() if called.to_act is CHANCE else called.play(choose(Turn(called)))
    assert rules.dumps(called) == rules.dumps(seated)
