"""The six faces, the shape of a turn, and the end."""

import pytest

from rules import CHANCE
from rules.games.coasters.board import Corner
from rules.games.coasters.legal import SWAPS
from tests.rules.games.coasters.tables import GAME, legal, piece, pieces, table
from tests.rules.games.coasters.variants import SCATTERED


def colours(match):
    return " ".join(map(match._state.colour, match._state.seats))


def test_the_die_is_fair():
    odds = {str(roll): weight for roll, weight in GAME.odds(table()._state).items()}
    assert odds == {f"roll {face}": 1 for face in ("aim", "dig", "hop", "swap", "tip", "wild")}


def test_the_designers_aim_example():
    match = table(actions="roll aim, aim ccw")
    assert colours(match) == "blue red yellow green"
    assert pieces(match)["a1"] == "yellow queen"
    assert colours(table(actions="roll aim, aim cw")) == "yellow green blue red"


def test_control_follows_an_aim_and_a_hand_does_not():
    match = table("board red pawn e4, blue pawn e1 / hand 1 green pawn / roll aim", "aim ccw")
    assert pieces(match) == {"c5": "red pawn", "f5": "blue pawn"}
    assert {move.split()[1] for move in legal(match, "move")} == {"f5"}
    assert legal(match, "enter") == {"enter green pawn"}


@pytest.mark.parametrize(
    ("angle", "red", "blue"), [(90, "a3", "f5"), (180, "c3", "e4"), (270, "c1", "d5")]
)
def test_tip_spins_each_coaster_clockwise_in_place(angle, red, blue):
    match = table("board red pawn a1, blue pawn e6 / roll tip", f"tip {angle}")
    assert pieces(match) == {red: "red pawn", blue: "blue pawn"}
    assert colours(match) == "red yellow green blue"


def test_swap_lays_each_dot_where_the_other_lay():
    match = table("tip 90 / board red pawn a3, blue pawn e1 / roll swap", "swap sw se")
    assert pieces(match) == {"d1": "red pawn", "a2": "blue pawn"}
    assert colours(match) == "yellow red green blue"


def test_a_swap_is_read_in_either_order_and_written_in_one():
    assert str(GAME.parse("swap nw se")) == "swap se nw"


@pytest.mark.parametrize(
    ("text", "times"),
    [("aim cw", 4), ("aim ccw", 4), ("tip 90", 4), ("tip 180", 2), ("tip 270", 4)]
    + [(str(swap), 2) for swap in SWAPS],
)
def test_repeating_a_rearrangement_restores_the_board(text, times):
    match = table(SCATTERED, black=True)
    seen = [(pieces(match), match._state.coasters())]
    for _ in range(times):
        for action in text, "end", "roll wild":
            match.play(action)
        seen.append((pieces(match), match._state.coasters()))
    assert seen[-1] == seen[0]
    assert seen[0] not in seen[1:-1]


def test_dig_takes_your_colour_from_another_hand():
    hands = "hand 1 red pawn / hand 2 red queen, blue pawn / hand 4 red drone"
    match = table(f"{hands} / roll dig")
    assert legal(match, "dig") == {"dig red queen", "dig red drone"}
    match.play("dig red queen")
    assert [match._state.points(seat) for seat in (1, 2, 3, 4)] == [4, 1, 0, 2]


def test_black_is_dug_from_the_box_alone_and_scores():
    match = table("board black pawn f6 / hand 2 black drone / roll dig", black=True)
    assert legal(match) == {"dig black queen"}
    match.play("dig black queen")
    assert (match._state.points(1), match._state.box) == (3, ())
    assert not legal(table(actions="roll dig"), "dig")


def test_hop_takes_a_controlled_or_held_piece_to_an_empty_portal():
    match = table("board red pawn e2, blue pawn e5 / hand 1 green queen / roll hop")
    sources = "e2", "green queen"
    assert legal(match, "hop") == {f"hop {it} {to}" for it in sources for to in ("b2", "b5")}


@pytest.mark.parametrize("actions", ["hop a1 e5, move e5 e4", "move a1 a2, hop a2 e5"])
def test_one_piece_may_hop_and_move(actions):
    match = table("board red pawn a1 / roll hop", actions)
    assert pieces(match) == {actions[-2:]: "red pawn"}
    assert (match.to_act, match._state.turn) == (CHANCE, 2)


def test_wild_allows_any_one_action():
    match = table("board red pawn a1 / hand 2 red queen / roll wild")
    assert {text.split()[0] for text in legal(match)} == {
        "aim",
        "dig",
        "hop",
        "swap",
        "tip",
        "move",
    }
    match.play("dig red queen")
    assert legal(match) == {"move a1 a2", "move a1 b1", "enter red queen", "end"}


def test_wilds_second_move_is_by_another_piece_even_the_captive():
    match = table("board red pawn a1, blue pawn a2 / roll wild", "move a1 a2")
    assert not legal(match, "move")
    match.play("enter blue pawn")
    assert match.to_act is CHANCE


def test_a_re_entered_piece_cannot_make_wilds_second_move():
    match = table("board red pawn a1 / hand 1 red queen / roll wild", "enter red queen")
    assert legal(match, "move") == {"move a1 a2", "move a1 b1"}


def test_there_is_no_passing_and_end_is_written_even_when_forced():
    match = table("board red pawn a1 / roll dig")
    assert "end" not in legal(match)
    match.play("move a1 a2")
    assert (match.to_act, legal(match)) == (1, {"end"})


def test_a_player_with_only_the_action_must_take_it():
    assert legal(table("roll aim")) == {"aim cw", "aim ccw"}


def test_being_stuck_ends_the_game_only_after_the_roll():
    match = table("hand 2 blue queen / hand 3 green pawn, green drone / hand 4 blue pawn")
    assert match.to_act is CHANCE
    match.play("roll hop")
    assert (match.to_act, match.outcome.winners) == (None, (2, 3))


def test_everyone_may_share_the_win():
    assert table("roll dig").outcome.winners == (1, 2, 3, 4)


@pytest.mark.parametrize("players", [2, 4])
def test_the_round_limit_gives_everyone_as_many_turns(players):
    match = table(players=players, rounds=3)
    turns = []
    while not match.outcome:
        turns.append(match._state.turn)
        for action in "roll tip", "tip 90", "end":
            match.play(action)
    assert turns == [*range(1, players + 1)] * 3
    assert not match.actions()
    assert match.outcome.reason == "the top score was 0 points after 3 rounds"


def test_the_second_of_two_players_sits_opposite():
    match = table("hand 2 red pawn / turn 2 / roll aim", "enter red pawn", players=2)
    assert (match._state.corner(2), colours(match)) == (Corner.NE, "red green")
    assert match._state.square_of(piece("red pawn")) == match._state.portal(2)
    assert pieces(match) == {"e5": "red pawn"}
