import pytest

from rules.analysis.assessment import Chances
from rules.analysis.turning_point import turning_point


def found_in(*course):
    chances = {step: Chances({1: it, 2: 1 - it}) for step, it in enumerate(course)}
    return turning_point(chances, 1, {1: "Ann"}.get)


@pytest.mark.parametrize(("course", "step"), [((0.5, 0.95, 0.6, 0.92, 1), 3), ((0.5, 0.4, 1), 2)])
def test_a_lead_that_was_let_slip_decided_nothing(course, step):
    assert found_in(*course) == (step, 1, "From here, Ann’s chances never fall below 90%.")


def test_a_game_that_was_won_from_its_start_has_none():
    assert found_in(0.95, 1) is None
