"""A position holds only squares that Grins could have built."""

import pytest

from rules import BadSetup
from tests.rules.games.wheel.tables import game, listed, names


@pytest.mark.parametrize(
    ("position", "island"),
    [
        ("added 1W12", "1W12"),
        ("vanished 1W12", "1W12"),
        ("added 1Z0", "1Z0"),  # it meets the board only at a corner
        ("added 1Y4 1X4", "1X4"),
        ("added 1Y4 / vanished 1X4", "1X4"),
        ("added 1Z4 2Y4", "2Y4"),
        ("added H10", "H10"),
        ("added 1G9 2G10", "2G10"),
        ("seat 1 king H12 in / added H9 H11 H12", "H11"),
    ],
)
def test_an_island_is_refused(position, island):
    with pytest.raises(BadSetup, match=f"^position: no Grin could have reached {island}: "):
        game(position)


@pytest.mark.parametrize(
    ("position", "far"),
    [
        ("added 1W4 / vanished 1A4 1Z4 1Y4 1X4", "1W4"),
        ("added 1Z0 1Z1", "1Z0"),
        ("added 1G9 1G10 H10 2G10", "2G10"),  # from one board to another, by the axle
        ("added H9 H10 2G10 / vanished H8", "2G10"),
    ],
)
def test_any_chain_of_sides_will_do(position, far):
    assert far in names(game(position)._state.wheel.present())


def test_a_square_outlives_the_one_that_it_was_built_from():
    position = "seat 1 rook 1A4 in, 2 grin, 2 cat-turns / list 1"
    match = game(position, "play grin 1Z4, play grin 1Y4, move 1A4 1Z4, end, deal urn")
    match.play("move 1Z4 1Y4")
    copy = game(match._game.write_position(match._state), "end, deal urn")
    assert "1A4" in listed(copy, "move 1Y4 ")
