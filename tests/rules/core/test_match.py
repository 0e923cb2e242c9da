import random
import weakref
from collections import Counter

import pytest

import rules
from rules import CHANCE, IllegalAction, Jumped, OddboardError
from rules.core import limits
from rules.core.chance import draw
from rules.core.state_cache import CHECKPOINT, StateCache
from tests.playouts import play_randomly


def opened():
    match = rules.new_match("phasic")
    match.play("enter king Aa1 red")
    match.play("enter king Dd4 red")
    return match


def test_the_same_action_keeps_the_line_and_another_replaces_it():
    match = opened()
    match.go_to(0)
    match.play("enter king Aa1 red")
    assert (match.step, match.length) == (1, 2)
    match.undo()
    match.play("enter king Aa1 blue")
    assert (match.step, match.length, match.redo()) == (1, 1, False)


def test_an_illegal_action_keeps_the_undone_ones():
    match = opened()
    match.undo()
    with pytest.raises(IllegalAction):
        match.play("enter rook Bb2 red")
    assert match.redo()


def test_going_to_a_step():
    match, jumps = opened(), []
    match.bus.subscribe(Jumped, jumps.append)
    match.go_to(1)
    for step in (-1, 3):
        with pytest.raises(OddboardError, match="steps 0 to 2"):
            match.go_to(step)
    assert (jumps, match.to_act) == ([Jumped(1)], 2)


def test_a_record_is_written_only_up_to_a_step_of_the_line():
    assert rules.dumps(opened(), 1).endswith("\n\nenter king Aa1 red\n")
    for steps in (-1, 3):
        with pytest.raises(OddboardError, match="steps 0 to 2"):
            rules.dumps(opened(), steps)


def test_a_long_line_has_the_same_states_however_it_is_walked_and_cut():
    match, rng = rules.new_match("wheel", seed=1, prices="king:9999"), random.Random(1)
    states = [match._state]
    for cut in (0, 3 * CHECKPOINT + 1, 2 * CHECKPOINT, 2 * CHECKPOINT - 1):
        match.go_to(cut)
        del states[cut + 1 :]
        while match.step < 3.5 * CHECKPOINT:
            play_randomly(match, rng)
            states.append(match._state)
        for step in rng.sample(range(len(states)), 30):
            assert match._state_at(step) == states[step]
    assert rules.loads(rules.dumps(match))._state == states[-1]


class Counted:
    def __init__(self, step):
        self.step = step


def test_a_long_line_keeps_few_states_and_walking_back_plays_each_action_once():
    length, played, alive = 100 * CHECKPOINT, Counter(), weakref.WeakSet()

    def advance(state, step):
        played[step] += 1
        return Counted(state.step + 1)

    states = StateCache(Counted(0), advance)
    for step in range(1, length + 1):
        states.add(step, state := Counted(step))
        alive.add(state)
    assert len(alive) < length / 20
    assert all(states.at(step).step == step for step in range(length, -1, -1))
    assert set(played.values()) == {1}


def test_undo_cannot_roll_a_die_again_whatever_is_played_between():
    for seed in range(10):
        match, rolls = rules.new_match("coasters", seed=seed), set()
        match.play("roll aim")
        for aim in ("aim cw", "aim ccw"):
            match.go_to(1)
            match.play(aim)
            match.play("end")
            assert match.to_act is CHANCE
            match.play_chance()
            rolls.add(rules.dumps(match).split()[-1])
        assert len(rolls) == 1


def test_a_written_roll_falls_the_same_way_after_undo():
    for face in ("aim", "tip"):  # the seed can agree with at most one
        match = rules.loads(f"game = coasters\nseed = 1\nroll {face}")
        match.undo()
        match.play_chance()
        assert rules.dumps(match).endswith(f"roll {face}\n")


def test_chance_follows_the_odds_and_not_their_order():
    falls = [draw({"a": 1, "b": 3, "c": 0}, 7, count) for count in range(4000)]
    assert falls == [draw({"c": 0, "b": 3, "a": 1}, 7, count) for count in range(4000)]
    assert Counter(falls).keys() == {"a", "b"}
    assert 900 < falls.count("a") < 1100


def test_a_match_stops_where_its_record_could_not_be_read(monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS", 2)
    with pytest.raises(IllegalAction, match="limit of 2 actions"):
        opened().play("enter rook Bb2 red")
