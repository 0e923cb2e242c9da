"""What the panels show of a game with a target."""

import pytest

import rules
from tests.viewer import looking
from tests.viewer.legibility import cut_short
from tests.viewer.screens import settle, show
from viewer.games.phasic.highlights import mating_net

WHITE = "white king Aa1 orange, rook Bb2 red"
BLACK = "black king Dd2 orange, knight Bd2 blue"
TAKE_WITH_CHECK = "move Bb2 red Bd2 blue"


def race(target, white, black):
    position = f"{WHITE}, captures {white} / {BLACK}, captures {black}"
    return rules.new_match("phasic", target=target, position=position)


def words(app, match):
    show(app, match)
    settle(app, steps=2)
    assert cut_short(app.shell.ui) == []
    return looking.words(app)


@pytest.mark.parametrize(
    ("race_of", "expected"),
    [
        ((6, 5, 2), ["Took 5 of 6", "Took 2 of 6", "One more capture wins for White"]),
        ((15, 14, 14), ["Took 14 of 15", "The next capture wins"]),
    ],
)
def test_the_panels_keep_the_count(app, race_of, expected):
    shown = words(app, race(*race_of))
    assert [it for it in expected if it not in shown] == []


def test_a_check_with_the_last_capture_is_not_shown_as_mate(app):
    match = race(6, 5, 2)
    match.play(TAKE_WITH_CHECK)
    shown = words(app, match)
    assert "White wins First to capture 6 pieces, by 6 to 2" in shown
    assert ("Checkmated" in shown, "In check" in shown) == (False, False)
    assert mating_net(match._state) == ()
    match = race(6, 4, 2)
    match.play(TAKE_WITH_CHECK)
    assert "In check" in words(app, match)
