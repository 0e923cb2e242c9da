"""The shop and the five cards."""

import pytest

from rules import CHANCE
from rules.games.wheel.queries import prices
from tests.rules.games.wheel.tables import game, listed, play, refusal


def hand_size(match, seat=1):
    return len(match._state.inventory(seat).hand)


def deal_all(match, card="urn"):
    deals = 0
    while match.to_act is CHANCE:
        match.play(f"deal {card}")
        deals += 1
    return deals


@pytest.mark.parametrize(
    ("changes", "cost"),
    [("", 3), ("urn:12", 3), ("urn:13", 4), ("king:1", 3), ("urn:1 cat:1 grin:1 sand:1", 1)],
)
def test_a_random_card_costs_half_the_mean_rounded_up(changes, cost):
    match = game("seat 1 10 cc", "buy random", prices=changes)
    assert prices(match._state)["random"] == cost
    assert (match._state.inventory(1).cc, deal_all(match)) == (10 - cost, 1)


def test_pieces_and_cards_take_different_counters():
    match = game("seat 1 5 pc, 5 cc", "buy knight, buy record")
    assert match._state.inventory(1)[:2] == (2, 2)
    assert listed(match, "buy ") == {"pawn"}
    assert refusal(match, "buy rook") == "a rook costs 5 PC, and Player 1 has 2"


def test_the_five_cards_are_equally_likely():
    match = game()
    assert list(match._game.odds(match._state).values()) == [1] * 5


@pytest.mark.parametrize(
    ("card", "low", "high"), [("record", 1, 4), ("cat", 5, 20), ("sand", 1, 2)]
)
def test_rolls(card, low, high):
    match = game(f"seat 1 {card}, pawn H1 in", f"play {card}")
    assert listed(match) == {f"roll {n}" for n in range(low, high + 1)}
    assert f"{low} to {high}" in refusal(match, f"roll {high + 1}")


@pytest.mark.parametrize(("others", "deals"), [(0, 2), (98, 2), (99, 1)])
def test_an_urn_deals_two_if_they_fit(others, deals):
    assert deal_all(game(f"seat 1 urn, {others} cat", "play urn")) == deals


@pytest.mark.parametrize(("others", "deals"), [(0, 0), (3, 3), (50, 50), (51, 49), (99, 1)])
def test_sand_doubles_the_rest_of_the_hand_up_to_the_limit(others, deals):
    assert deal_all(game(f"seat 1 sand, {others} cat", "play sand, roll 2")) == deals


def test_sand_on_1_takes_the_cards_and_nothing_else():
    match = game("seat 1 2 sand, urn, rook, 4 cc, 6 cat-turns", "play sand, roll 1")
    assert match._state.inventories == game("seat 1 rook, 4 cc, 6 cat-turns")._state.inventories


def test_a_chain_of_urns_and_sands_stays_within_the_limit():
    match = game("seat 1 urn")
    sizes = []
    for _ in range(9):
        deal_all(play(match, "play urn, deal sand"))
        deal_all(play(match, "play sand, roll 2"))
        sizes.append(hand_size(match))
    assert sizes == [2, 4, 8, 16, 32, 64, 100, 100, 100]


def test_a_full_hand_buys_no_card_and_gets_no_deal():
    match = game("seat 1 100 cat, 1 pc, 50 cc / list 1")
    assert listed(match, "buy ") == {"pawn"}
    assert "100 cards" in refusal(match, "buy random")
    assert play(match, "end").to_act == 1
    assert hand_size(match) == 100


def test_a_record_needs_a_piece_on_the_wheel():
    assert "boards are empty" in refusal(game("seat 1 record, pawn"), "play record")


@pytest.mark.parametrize(("roll", "bearing"), [(1, "out"), (2, "left"), (3, "in"), (4, "right")])
def test_a_record_turns_anyones_piece_to_the_right(roll, bearing):
    match = game("seat 1 record / seat 2 pawn H4 right, 9 cc", f"play record, roll {roll}")
    assert (match.to_act, listed(match)) == (1, {"turn H4"})
    assert "must first pick" in refusal(match, "end")
    assert [piece.bearing for piece in play(match, "turn H4")._state.wheel.pieces()] == [bearing]


def test_a_cat_starts_next_turn_and_every_turn_uses_one():
    match = game("seat 1 cat, rook 1A1 in / list 1", "play cat, roll 5, move 1A1 1A2")
    play(match, "end, deal urn, move 1A2 1A3, end, deal urn, end, deal urn, end, deal urn")
    play(match, "end, deal urn, move 1A3 1A4, end, deal urn, move 1A4 1A5")
    assert [str(square) for square in match._state.wheel.vanished()] == ["1A2", "1A3"]


def test_a_cat_is_its_players_alone_and_a_timed_out_turn_uses_one():
    match = game("seat 1 5 cat-turns / seat 2 rook H1 in", "end, deal urn, move H1 H2")
    play(match, "end, deal urn, timeout, deal urn, end, deal urn, move H2 H3")
    assert not list(match._state.wheel.vanished())
    assert match._state.inventory(1).cat_turns == 4


@pytest.mark.parametrize(("roll", "to_come"), [(5, 9), (9, 9), (10, 10)])
def test_a_second_cat_sets_the_larger_number(roll, to_come):
    match = game("seat 1 cat, rook H1 in, 10 cat-turns / list 1", "end, deal urn")
    play(match, f"play cat, roll {roll}, move H1 H2")
    assert match._state.inventory(1).cat_turns == to_come
    assert refusal(play(match, "buy pawn"), "place pawn H1 in") == "H1 has vanished"


def test_a_grin_builds_at_a_side_and_not_at_a_corner():
    match = game("seat 1 grin")
    assert len(listed(match, "play grin ")) == 2 * (7 + 8 + 7) + 2
    assert "four sides" in refusal(match, "play grin 1Z0")
    assert "already a square" in refusal(match, "play grin 1A1")


def test_a_grin_stops_four_squares_out():
    roads = "seat 1 grin / vanished 1Z1 1Y1 1X1 1W1 1W0 1W-1 1W-2 H9 H10 H11"
    match = game(f"{roads} / added 1W-3 H12")
    far = listed(match, "play grin ") - listed(game(roads), "play grin ")
    assert far == {"1W-2", "1X-3", "H11", "1G12", "2G12"}


def test_the_axle_is_at_the_side_of_every_boards_rank_g():
    assert "H9" not in listed(game("seat 1 grin / vanished H8"), "play grin ")
    assert "H9" in listed(game("seat 1 grin / added 2G9 / vanished H8"), "play grin ")


def test_a_grin_restores_only_beside_a_present_square():
    match = game("seat 1 2 grin, pawn / vanished 1A1 1A2 1B1")
    assert "four sides" in refusal(match, "play grin 1A1")
    play(match, "play grin 1B1, play grin 1A1, place pawn 1A1 in")
    assert [str(square) for square in match._state.wheel.vanished()] == ["1A2"]


def test_a_random_card_bought_out_of_turn_goes_to_its_buyer():
    match = game("seat 2 3 cc", "@2 buy random, deal cat")
    assert (hand_size(match, 1), hand_size(match, 2), match.to_act) == (0, 1, 1)


@pytest.mark.parametrize(("first", "second", "deals"), [(100, 1, 2), (0, 100, 1)])
def test_deals_out_of_turn_go_by_the_room_in_their_own_hand(first, second, deals):
    assert deal_all(game(f"seat 1 {first} cat / seat 2 {second} urn", "@2 play urn")) == deals
