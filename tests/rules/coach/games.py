"""Steps of real games, for holding what a coach says against what the rules did."""

import re

from rules.coach.remarks import remark_on
from rules.core.view import View
from rules.registry import MANIFESTS
from tests.playouts import played
from tests.staged import staged


def steps(game, *header_sets, length=120):
    """The state before, the events, the state after and the reason given, for each step."""
    matches = [played(game, headers, seed, length) for seed, headers in enumerate(header_sets)]
    for match in [staged(game), *matches]:
        view = View(match, frozenset(View(match).seats))
        for step in range(1, match.length + 1):
            reason = remark_on(view, step).reason
            yield view.state_at(step - 1), view.events_at(step), view.state_at(step), reason


def check_claims(claims, steps):
    """Each claim is a pattern, and a test of its groups. Every pattern must be met at some step."""
    met = set()
    for before, events, after, reason in steps:
        for pattern, holds in claims.items():
            if found := re.search(pattern, reason):
                met.add(pattern)
                assert holds(before, events[0], after, *found.groups()), (reason, events)
    assert set(claims) - met == set()


def warning(match, action, kind="warning"):
    view = View(match, frozenset({match.to_act}))
    parsed = view.game.parse(action)
    assert view.game.objection(view.state, parsed) is None
    return getattr(MANIFESTS[view.game.key].coach(), kind)(view.state, parsed, match.name)
