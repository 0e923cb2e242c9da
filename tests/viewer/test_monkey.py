"""A short riot in each game. `scripts/bench monkey` runs a long one."""

import pytest

import rules
from tests.viewer.monkey import run_riot


@pytest.mark.parametrize("game", rules.games())
def test_a_monkey_breaks_nothing_and_the_scene_still_matches_the_state(window, game):
    user = window("play", game)
    run_riot(user, game, gestures=250, seed=0)
    assert user.process.poll() is None
