"""The computer and the coach where the game is lost, and on the fullest map."""

from pathlib import Path

import pytest

import rules
from rules.ai import levels
from rules.core import View
from rules.games.gathering.ai import defences
from rules.games.gathering.ai.evaluation import Evaluator
from tests.rules.coach.games import warning


def seen(name):
    match = rules.load(Path(__file__).parent / f"positions/{name}.game")
    return View(match, frozenset({match.to_act}))


@pytest.fixture
def count_calls(monkeypatch):
    def count(owner, name):
        calls, function = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.append(1) or function(*given))
        return calls

    return count


def test_a_hint_admits_that_a_twin_falls_and_the_coach_does_not_object():
    view = seen("already-lost")
    action, reason = levels.hint(view.game, view.state, 0)
    assert "a twin can be taken whatever you play" in reason
    assert warning(view.match, str(action)) is None


def test_a_crowd_counts_against_the_budget(count_calls):
    view, rated = seen("crowded"), count_calls(Evaluator, "evaluate")
    for action in levels.plan(view.game, view.state, "medium", 1):
        view.match.play(action)
    assert len(rated) < 1_500


def test_the_coach_traces_few_attacks_in_a_crowd(count_calls):
    view, traced = seen("crowded"), count_calls(defences, "threats")
    warning(view.match, "cast wall k61 k62")
    assert 0 < len(traced) < 20
