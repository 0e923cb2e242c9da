"""The option `scoring = captures`."""

import pytest

from rules import Outcome
from rules.ai.levels import plan
from rules.coach.remarks import remark_on
from rules.core import View
from rules.games.coasters.ai.greedy import greedy_turn
from rules.games.coasters.events import Moved
from rules.games.coasters.teaching.danger import find_threats
from tests.playouts import playout
from tests.rules.games.coasters.tables import GAME, piece, table

BOARD = "board red pawn a2, blue drone a3, green pawn f6 / hand 1 blue queen / hand 2 red queen"


def scored(position, actions="", **headers):
    return table(position, actions, scoring="captures", players=2, **headers)


@pytest.mark.parametrize(
    ("actions", "points"),
    [
        ("", (0, 0)),
        ("move a2 a3", (2, 0)),
        ("move a3 a2", (1, 0)),
        ("dig red queen", (0, 0)),
        ("dig black queen", (0, 0)),
        ("move a2 a3, enter blue drone", (2, 0)),
        ("move a2 a3, hop blue drone e5", (2, 0)),
        ("enter blue queen, move a2 b2", (3, 0)),
    ],
)
def test_only_a_capture_changes_the_points(actions, points):
    state = scored(f"{BOARD} / roll wild", actions, black=True)._state
    assert (state.points(1), state.points(2)) == points


def test_the_points_are_the_pips_of_every_capture_so_far():
    totals = dict.fromkeys((1, 2, 3, 4), 0)
    for match in playout("coasters", {"scoring": "captures", "black": "true"}, 1, 300):
        for event in View(match).events_at(match.step):
            if isinstance(event, Moved) and event.captive:
                totals[event.seat] += event.captive.size
                assert event.captive in match._state.hand(event.seat)
        assert {seat: match._state.points(seat) for seat in totals} == totals
    assert sum(totals.values()) > 10


@pytest.mark.parametrize(
    ("points", "winners", "scores"), [("4 7", (2,), "7 and 4"), ("5 5", (1, 2), "5 and 5")]
)
def test_the_most_points_win_whatever_the_hands_hold(points, winners, scores):
    match = scored(f"hand 1 red queen / points {points} / round 4", rounds=3)
    assert match.outcome == Outcome(winners, f"captures had scored {scores} points after 3 rounds")


def test_the_log_and_the_coach_tell_what_scores():
    view = View(scored(f"{BOARD} / points 4 0 / roll dig", "move a2 a3, dig red queen"))
    assert view.log_line_at(1).endswith("takes the blue drone, raising the score to 6.")
    assert view.events_at(1)[0].brief(str).short == "Takes drone, score 6"
    assert remark_on(view, 2).reason.endswith("and no score changes.")


def test_danger_tells_what_a_rival_would_score():
    state = scored("board green queen e6, red drone c2 / hand 1 green pawn")._state
    ends = {it.place.pyramid: it.words.rpartition(", ")[2] for it in find_threats(state, 1, str)}
    assert ends == {piece("red drone"): "for 2 points.", piece("green pawn"): "for no points."}


def test_the_simple_players_capture_from_their_hands_and_do_not_dig_for_points():
    state = scored("board red pawn a2 / hand 1 blue queen / hand 2 red queen / roll wild")._state
    assert greedy_turn(state).banked == (3, 0)
    for action in plan(GAME, state, "easy", 0):
        state = GAME.apply(state, action)[0]
    assert state.banked == (3, 0)
