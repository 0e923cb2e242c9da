"""A few short spells. `scripts/bench monkey` starts one from every screen."""

import pytest

import rules
from tests.viewer import monkey
from viewer.jobs import Jobs


def test_a_monkey_breaks_nothing_in_a_real_window(window):
    user = window()
    with monkey.let_loose(user):
        for game in rules.games():
            monkey.spell(user, game, seed=0, gestures=30)
        assert user.see(monkey.tally).screens["PlayScreen"] > 0


@pytest.mark.parametrize(
    "start", ["gathering-editor", "gathering-builder", "coasters-position", "phasic-writer"]
)
def test_a_monkey_presses_buttons_from_an_editor_on_and_breaks_nothing(hands, start):
    with monkey.let_loose(hands):
        monkey.spell(hands, start, seed=0, gestures=20)
        assert any(hands.see(monkey.tally).pressed.values())


def test_the_monkey_hears_of_an_error_in_a_worker(hands):
    with monkey.let_loose(hands):
        jobs = Jobs()
        jobs.submit(divmod, 1, 0).exception()
        jobs.close()
        (fault,) = hands.see(monkey.faults)
    assert "ZeroDivisionError" in fault
