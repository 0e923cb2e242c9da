"""The option `target`."""

import pytest

import rules
from rules import BadSetup, IllegalAction, Outcome
from rules.ai.chances import shares
from rules.ai.levels import plan
from rules.core import View
from rules.core.perft import divide
from rules.games.phasic.teaching.danger import find_threats
from tests.playouts import playout
from tests.rules.coach.games import warning
from tests.rules.games.phasic.variants import CROWDED

WHITE = "king Aa1 orange, rook Bb2 red"
BLACK = "king Dd4 orange, knight Bd2 blue, unicorn Bd2 yellow, bishop Bb4 green"
ONE, TWO = "move Bb2 red Bb4 green", "move Bb2 red Bd2 green"


def race(white=WHITE, black=BLACK, target=6, action=None):
    match = rules.new_match("phasic", target=target, position=f"white {white} / black {black}")
    if action:
        match.play(action)
    return match


def test_the_default_is_no_target_and_the_first_preset_is_six():
    match = rules.new_match("phasic")
    assert "\ntarget = 0\n" in rules.dumps(match)
    quick, designed = (rules.new_match("phasic", **it.headers) for it in match._game.presets)
    assert (quick._state.race.target, designed._state) == (6, match._state)


def test_a_set_up_position_starts_both_counts_at_nothing():
    assert race(target=2, action=ONE).outcome is None
    assert race(target=2, action=TWO).outcome == Outcome(
        (1,), "first to capture 2 pieces, by 2 to 0"
    )


def test_a_capture_may_pass_the_target_and_then_nothing_is_legal():
    match = race(f"{WHITE}, captures 5", f"{BLACK}, captures 3", action=TWO)
    assert match.outcome == Outcome((1,), "first to capture 6 pieces, by 7 to 3")
    assert (match.to_act, list(match.actions())) == (None, [])
    with pytest.raises(IllegalAction, match="the game is over"):
        match.play("move Dd4 orange Dd3 red")


def test_perft_stops_at_the_target():
    counts = {str(action): count for action, count in divide(race(target=2), 2)}
    assert (counts[TWO], counts[ONE] > 0) == (0, True)


@pytest.mark.parametrize(
    ("white", "black", "action", "draw"),
    [
        (
            "king Bb2 red",
            "king Dd4 orange, queen Bc3 blue",
            "move Bb2 red Bc3 blue",
            "only the kings",
        ),
        (
            "king Cd2 red, queen Ca1 red, rook Cc4 blue",
            "king Dd4 green, unicorn Bc4 red",
            "move Cc4 blue Bc4 red",
            "stalemate",
        ),
    ],
)
def test_the_target_comes_ahead_of_a_draw(white, black, action, draw):
    assert race(white, black, 2, action).outcome.reason.startswith(draw)
    assert race(white, black, 1, action).outcome.winners == (1,)


def test_the_counts_are_the_pieces_that_have_left_the_game():
    for match in playout("phasic", {"position": CROWDED, "target": 15}, 1, 150):
        state, first = match._state, View(match).state_at(0)
        lost = [first.army_size(side) - state.army_size(side) for side in (2, 1)]
        assert [state.race.captures(side) for side in (1, 2)] == lost
    assert min(lost) > 0


@pytest.mark.parametrize(
    ("white", "black", "target", "reason"),
    [
        (WHITE, BLACK, 16, "16 is past the limit of 15"),
        (WHITE, BLACK, -1, "the least is 0"),
        (f"{WHITE}, captures 1", BLACK, 0, "needs the option target"),
        (f"{WHITE}, captures", BLACK, 6, "'black' is not a number of captures"),
        (f"{WHITE}, captures 1, captures 1", BLACK, 6, "given twice"),
        (f"{WHITE}, captures 13", BLACK, 15, "cannot have captured 13 pieces: Black has lost 12"),
        (f"{WHITE}, captures 6", BLACK, 6, "cannot be White’s turn"),
        (WHITE, f"{BLACK}, captures 6 / after Dd3 red Dd4 orange", 6, "was won before"),
    ],
)
def test_a_bad_setup_is_refused_with_its_reason(white, black, target, reason):
    with pytest.raises(BadSetup, match=reason):
        race(white, black, target)


def test_the_log_keeps_the_count():
    view = View(race(f"{WHITE}, captures 1", action=TWO))
    assert view.log_line_at(1).endswith("and turns green: capture 3 of 6.")
    assert view.events_at(1)[0].brief(str).short == "Rook takes 2: 3 of 6"


def test_the_coach_and_danger_see_the_last_capture_coming():
    def words(captures):
        black = f"king Dd4 orange, queen Cb4 red, captures {captures}"
        match = race("king Aa1 orange, knight Cb2 green, rook Ab2 red", black)
        assert warning(match, "move Cb2 green Ab1 blue") is None
        threat = find_threats(match._state, 1, str)[0]
        return warning(match, "move Aa1 orange Ba1 red"), threat.words

    assert words(4) == (None, "The red queen on Cb4 could take this green knight.")
    assert words(5) == (
        "Black could then reach 6 captures and win: the queen from Cb4 to Cb2.",
        "The red queen on Cb4 could win the game by taking this green knight.",
    )


def test_a_lead_in_the_race_is_a_better_chance():
    def chance(white, black):
        army = "2 rook, 2 knight, 4 unicorn"
        match = race(
            f"king Bb2 red, {army}, captures {white}", f"king Cc4 red, {army}, captures {black}"
        )
        return shares(match._game, match._state)[1]

    assert chance(1, 4) < 0.3 < chance(2, 2) < 0.7 < chance(4, 1)


def test_easy_takes_the_capture_that_wins():
    match = race(f"{WHITE}, captures 4")
    assert {str(*plan(match._game, match._state, "easy", seed)) for seed in range(5)} == {TWO}
