"""Options, presets and set-up positions."""

import pytest

import rules
from rules.core.errors import BadSetup
from rules.registry import MANIFESTS
from tests.rules.games.coasters.tables import GAME, piece, pieces, table
from tests.rules.games.coasters.variants import SCATTERED


def trios(**squares):
    sizes = "queen", "drone", "pawn"
    return {
        at: f"{colour} {size}"
        for colour, names in squares.items()
        for at, size in zip(names.split(), sizes, strict=True)
    }


@pytest.mark.parametrize("players", [2, 4])
def test_the_opening(players):
    expected = trios(green="a1 a2 b1", blue="f1 e1 f2", red="f6 f5 e6", yellow="a6 b6 a5")
    assert pieces(table(players=players)) == expected


def test_trios_and_drones():
    match = table(trios="Yellow, red, blue, green", drones="right left right right")
    expected = trios(yellow="a1 b1 a2", red="f1 e1 f2", blue="f6 e6 f5", green="a6 a5 b6")
    assert pieces(match) == expected
    assert "trios = yellow red blue green\n" in rules.dumps(match)


def test_the_menu_offers_only_good_values_and_the_short_game_first():
    for option in GAME.options:
        assert all(option.write(option.read(value)) == value for value in option.choices)
    states = [table(**preset.headers)._state for preset in GAME.presets]
    assert [(it.last_round, it.scores_captures) for it in states] == [(16, True), (0, False)]


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"players": 3}, "for 2 or 4 players, not 3"),
        ({"trios": "blue yellow red green"}, "yellow trio cannot start on its own coaster"),
        ({"trios": "blue blue red green"}, "only one blue trio"),
        ({"trios": "black blue red green"}, "'black' is not red, yellow, green or blue"),
        ({"trios": "blue red"}, "four colours, for sw, se, ne and nw, not 2"),
        ({"drones": "left"}, "four sides"),
        ({"drones": "left up left left"}, "'up' is not left or right"),
        ({"rounds": -1}, "the least is 0"),
        ({"scoring": "board"}, "'board' is not hand or captures"),
        ({"position": "points 1 2 3 4"}, "needs the option scoring = captures"),
        ({"position": "points 1 2", "scoring": "captures"}, "a number of points for seat 3"),
        ({"position": "points 1 -2 0 0", "scoring": "captures"}, "'-2' is not a number of points"),
        ({"black": "maybe"}, "neither true nor false"),
        ({"position": "board red pawn a1, red pawn a2"}, "red pawn is listed twice"),
        ({"position": "hand 1 red pawn / hand 2 red pawn"}, "red pawn is listed twice"),
        ({"position": "board red pawn a1, blue pawn a1"}, "two pieces stand on a1"),
        ({"position": "board red pawn g1"}, "'g1' is not a square"),
        ({"position": "hand 1 black pawn"}, "needs the option black = true"),
        ({"position": "coasters red red green blue"}, "'red' is not a coaster left for se"),
        ({"position": "turn 3", "players": 2}, "there is no seat 3"),
        ({"position": "turn 1 / turn 2"}, "'turn' is given twice"),
        ({"position": "round 0"}, "'0' is not a round"),
        ({"position": "round 5", "rounds": 3}, "past the last round"),
        ({"position": "round 4 / turn 2", "rounds": 3}, "past the last round"),
        ({"position": "round 4 / roll tip", "rounds": 3}, "past the last round"),
        ({"position": "tip 45"}, "'45' is not an angle"),
        ({"position": "red pawn a1"}, "'red' is not a part of a position"),
    ],
)
def test_a_bad_setup_is_refused_with_its_reason(headers, reason):
    with pytest.raises(BadSetup, match=reason):
        table(**headers)


def test_a_position_survives_writing():
    state = table(SCATTERED, black=True)._state
    assert (state.tipped, state.round, state.turn, state.face) == (3, 2, 3, "wild")
    assert state.box == (piece("black queen"),)
    assert table(GAME.write_position(state), black=True)._state == state


def test_the_rulebooks_position_is_playable():
    example = (
        MANIFESTS[GAME.key]
        .rulebook.read_text("utf-8")
        .partition("`position = ")[2]
        .partition("`")[0]
    )
    assert table(example, "dig red pawn")._state.points(1) == 1
