import pytest

from rules.analysis.assessment import Chances
from rules.analysis.turning_point import turning_point

MATE = Chances({1: 1.0}, "mate in 2", 1)


@pytest.mark.parametrize(
    ("course", "step", "words"),
    [
        ([0.5, 0.95, 0.6, 0.92, 0.97, 1], 3, "From here, Ann’s chances never fall below 90%."),
        ([0.5, MATE, 0.95, 1, MATE, 1], 4, "From here, the win for Ann is forced: mate in 2."),
        ([0.5, 0.4, 1], 2, "From here, Ann’s chances never fall below 90%."),
    ],
)
def test_a_lead_or_a_proof_that_was_let_slip_decided_nothing(course, step, words):
    chances = [it if it is MATE else Chances({1: it, 2: 1 - it}) for it in course]
    assert turning_point(dict(enumerate(chances)), 1, {1: "Ann"}.get) == (step, 1, words)


def test_a_game_that_was_won_from_its_start_has_none():
    assert turning_point({0: MATE, 1: Chances({1: 1.0})}, 1, str) is None
