from itertools import combinations

import pytest

from models.games.phasic.letters import letter
from tests.models.test_chessmen import silhouette


@pytest.mark.parametrize("is_fine", [False, True])
@pytest.mark.parametrize("names", ["ROYGBP", "ABCD", "abcd1234"])
def test_letters_face_up_and_differ_at_the_size_of_play(names, is_fine):
    upright = {it: letter(it, 0.8, 0.2, is_fine).turned(-70, "x").moved(y=0.4) for it in names}
    seen = {name: silhouette(mesh, 16) for name, mesh in upright.items()}
    for one, other in combinations(names, 2):
        a, b = seen[one], seen[other]
        assert min(a.sum(), b.sum()) > 30 and (a ^ b).sum() > 10, (one, other)
