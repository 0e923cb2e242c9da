"""What the panels show of how a game is scored."""

import pytest

from tests.rules.games.coasters.tables import table
from tests.viewer import looking
from tests.viewer.legibility import cut_short
from tests.viewer.screens import settle, show


@pytest.mark.parametrize(
    ("scoring", "points", "expected"),
    [
        ("hand", "", ["Red · 3 points", "Hands score"]),
        ("captures", "points 0 24 5 1", ["Red · 0 points", "Yellow · 24 points", "Captures score"]),
    ],
)
def test_the_panels_say_what_scores(app, scoring, points, expected):
    position = f"hand 1 blue queen / {points} / round 10 / roll tip"
    show(app, table(position, scoring=scoring, rounds=10))
    settle(app, steps=2)
    assert [it for it in expected if it not in looking.words(app)] == []
    assert cut_short(app.shell.ui) == []
