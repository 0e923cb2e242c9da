import pytest

from rules.analysis.analyst import Estimate
from rules.analysis.review import mark_for


@pytest.mark.parametrize(
    ("best", "played", "mark"),
    [(0.55, 0.5, ""), (0.55, 0.44, "?!"), (0.13, 0.02, "?"), (0.07, 0.01, "?!"), (0.03, 0, "")],
)
def test_a_player_who_is_behind_can_still_make_a_mistake(best, played, mark):
    assert mark_for(1, *(Estimate({1: it, 2: 1 - it}) for it in (best, played))) == mark
