"""What every level promises, in every game."""

import os
import pickle
import subprocess
import sys
from random import Random

import pytest

import rules
from rules import CHANCE, BadSetup
from rules.ai import levels
from rules.ai.bot import SearchLimits
from rules.ai.budget import Budget
from rules.ai.levels import LEVELS, hint, plan
from rules.ai.simulation import Computer, play_out
from rules.core.seating import amend
from rules.core.view import View
from rules.registry import MANIFESTS
from tests.playouts import played, variants

FINGERPRINT = """
import rules
from rules.ai.simulation import Computer, play_out
for game in rules.games():
    match = rules.new_match(game, seed=5, players=2)
    play_out(match, {1: Computer("medium"), 2: Computer("easy")}, 30)
    print(rules.dumps(match))
"""


def decision(game, headers, steps):
    match = played(game, headers, 1, steps)
    while match.outcome:
        match.undo()
    while match.to_act is CHANCE:
        match.undo() or match.go_to(match.length)
    return match, View(match, frozenset({match.to_act}))


@pytest.mark.parametrize(("game", "headers"), variants())
def test_every_level_plays_legally(game, headers):
    match = played(game, headers, 2, 6)
    for level in LEVELS:
        goal = match.step + 6
        play_out(match, dict.fromkeys(range(1, 9), Computer(level, 0.01)), goal)
        assert match.step == goal or match.outcome


@pytest.mark.parametrize("game", rules.games())
def test_a_hint_is_legal_has_a_reason_and_crosses_processes(game, monkeypatch):
    monkeypatch.setattr(levels, "_HINT_SECONDS", 0.02)
    match, view = decision(game, {}, 31)
    question = pickle.loads(pickle.dumps((view.game, view.state, 7)))
    action, reason = pickle.loads(pickle.dumps(hint(*question)))
    assert action in match.actions()
    assert 0 < len(reason.split()) < 12


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("game", rules.games())
def test_rolls_and_deals_to_come_do_not_change_a_choice(game, level):
    def choice(seed):
        match, view = decision(game, {}, 31)
        amend(match, {"seed": str(seed)})
        return (
            MANIFESTS[view.game.key]
            .bot()
            .plan(view.state, SearchLimits(level, Budget(1000), Random(3)))
        )

    assert choice(1) == choice(2) == choice(3)


def test_a_hidden_card_does_not_change_a_choice():
    def asked(hand):
        position = (
            "seat 1 twin a1, twin c1, eagle d4, mana 6, hand fish swamp / "
            f"seat 2 twin h8, twin f8, mana 6, hand {hand} / turn 1"
        )
        match, seen = rules.new_match("gathering", position=position, seed=1), []

        def watched(game, state, luck):
            seen.append((state, luck, plan(game, state, "medium", luck)))
            return seen[-1][-1]

        play_out(match, {1: watched}, 1)
        return match._state, seen

    (one, first), (other, second) = asked("swamp wall"), asked("fish eagle")
    assert one != other
    assert first == second != []


def test_games_repeat_whatever_the_hash_seed():
    def games(hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", FINGERPRINT], env=environment)

    assert games("1") == games("2")


def test_an_unknown_level_is_refused():
    _, view = decision("phasic", {}, 0)
    with pytest.raises(BadSetup, match="random, beginner, easy, medium or hard"):
        plan(view.game, view.state, "brutal", 0)


@pytest.mark.parametrize("game", rules.games())
def test_advice_runs_to_the_end_of_the_turn_or_to_chance(game):
    for level in LEVELS:
        match, view = decision(game, {}, 31)
        seat = match.to_act
        actions, reason = levels.advise(view.game, view.state, level, 7, seconds=0.01)
        for action in actions:
            assert match.to_act == seat
            match.play(action)
        assert match.to_act != seat and reason


@pytest.mark.parametrize("game", rules.games())
def test_a_beginner_slips_from_the_plan_of_easy_but_never_into_a_warning(game):
    match, view = decision(game, {}, 31)
    while len(match.actions()) < 8:
        play_out(match, dict.fromkeys(view.seats, Computer("easy")), match.step + 1)
    view, slips = View(match, frozenset({match.to_act})), 0
    for seed in range(12):
        meant, played = (plan(view.game, view.state, it, seed) for it in ("easy", "beginner"))
        *before, last = played
        assert played == plan(view.game, view.state, "beginner", seed)
        assert before == [*meant[: len(before)]] and type(last) is type(meant[len(before)])
        if played != meant:
            slips, state = slips + 1, view.state
            for action in before:
                state, _ = view.game.apply(state, action)
            assert MANIFESTS[game].coach().warning(state, last, str) is None
    assert 0 < slips < 12


def test_a_hint_never_praises_what_the_coach_warns_against():
    position = "seat 1 king 1A5 in / seat 2 king 2A5 in, 5 pc"  # a new rook will take the king
    view = View(rules.new_match("wheel", position=position))
    end = view.game.parse("end")
    assert "may lose at once" in levels.reason_for(view.game, view.state, (end,))
