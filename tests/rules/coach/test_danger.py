"""What every game's threats have in common. Each game's own tests hold them to a search."""

import pickle

import pytest

from rules.coach.danger import Danger
from rules.core import View
from rules.registry import MANIFESTS
from tests.playouts import playout, variants


@pytest.mark.parametrize(("game", "headers"), variants())
def test_threats_can_be_found_from_one_seats_view_at_any_moment(game, headers):
    for match in playout(game, headers, seed=3, steps=48):
        if match.step > 4 and match.step % 7 and not match.outcome:
            continue
        seat = 1 + match.step % len(View(match).seats)
        threats = MANIFESTS[game].danger()(View(match, frozenset({seat})).state, seat, match.name)
        assert len(set(threats)) == len(threats)
        assert pickle.loads(pickle.dumps(threats)) == threats
        for threat in threats:
            assert threat.words[0].isupper() and threat.words.endswith(".")
            assert (threat.place is None) == (threat.kind is Danger.NOTE)
            assert threat.place or len(threat.words) <= 70
            assert threat.seat != seat or threat.kind in (Danger.ESCAPE, Danger.CLOSED)
            assert all(threat.route)
