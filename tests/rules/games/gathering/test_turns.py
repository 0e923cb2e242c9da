"""Setting up, the steps of a turn in both orders, and the end."""

import pytest

from rules import CHANCE
from rules.games.gathering.events import Eliminated
from tests.rules.games.gathering.tables import (
    FREE,
    event,
    legal,
    piece,
    play,
    refusal,
    state,
    story,
    table,
    tiles,
)

PLACED = ("place a1", "place h8", "place c1", "place f8")
RIVAL = "seat 2 twin h8"
WALLED_IN = "wall a2 b2, b1 c1"


def deal(match):
    while match.to_act is CHANCE:
        match.play_chance()
    return match


def test_twins_are_placed_in_seat_order_twice_round():
    match, order = table(players=3), []
    for tile in ("a1", "c1", "e1", "a8", "c8", "e8"):
        order.append(match.to_act)
        match.play(f"place {tile}")
    assert (order, match.to_act) == ([1, 2, 3, 1, 2, 3], CHANCE)


def test_a_twin_may_be_placed_next_to_a_friend_but_not_an_enemy():
    match = table("", "place a1", "place d4")
    assert "b2" in legal(match, "place")
    assert len(legal(match)) == 64 - 1 - 9
    assert "next to the enemy twin on d4" in refusal(match, "place e5")


def test_a_twin_goes_next_to_an_enemy_when_nothing_else_is_free():
    match = table("", "place b2", "place d2", "place b4", map="..../..../..../....", players=4)
    assert legal(match) == {"place d4"}
    match.play("place d4")
    assert legal(match, "place") == tiles("a1 a2 b1")
    assert len(legal(play(match, "place a1"))) == 1
    assert len(legal(play(match, "place d1", "place a4"))) == 16 - 7


def test_redraws_deal_five_then_one_fewer_until_one_must_be_kept():
    match, sizes = deal(table("", *PLACED)), []
    while "redraw" in legal(match):
        player = state(deal(play(match, "redraw"))).player(1)
        sizes.append(len(player.hand))
        assert len(player.hand + player.deck) == 30
    assert sizes == [5, 4, 3, 2, 1]
    assert refusal(match, "redraw") == "a hand of one card must be kept"
    deal(play(deal(play(match, "keep")), "redraw"))
    assert (match.to_act, len(state(match).player(2).hand)) == (2, 5)


def test_deals_are_weighted_by_what_is_left_of_that_players_deck():
    match = table("", *PLACED, "deal eagle", "deal fish", deck="fish:5 eagle:1")
    assert {str(a): n for a, n in match._game.odds(state(match)).items()} == {"deal fish": 4}
    assert refusal(match, "deal eagle") == "no Eagle card is left in the deck"
    assert legal(play(deal(match), "keep"), "deal") == {"fish", "eagle"}


def test_twin_cards_are_never_in_a_deck_or_an_opening_hand():
    match = table("", *PLACED)
    assert refusal(match, "deal twin") == "twin cards are never in the deck"
    play(deal(play(deal(match), "keep")), "keep")
    assert all("twin" not in p.hand + p.deck and p.twin_pile == 4 for p in state(match).players)
    assert [p.mana for p in state(match).players] == [2, 0]


@pytest.mark.parametrize(
    ("edition", "before", "after"), [("current", 1, 4), ("6.0", 1, 6), ("current", 9, 10)]
)
def test_twins_give_mana_and_creatures_only_in_the_old_edition(edition, before, after):
    army = f"twin a1, twin b1, twin c1, fish d1, eagle e1, mana {before}"
    match = table(f"seat 1 {army} / {RIVAL} / turn 2 cast", "draw deck", edition=edition)
    assert state(deal(match)).player(1).mana == after


def test_the_old_edition_has_no_twin_cards():
    match = table(f"seat 1 twin a1 / {RIVAL} / turn 1 cast", edition="6.0", twins=9)
    assert refusal(match, "draw twin") == "edition 6.0 has no twin cards"


def test_one_move_comes_first_and_is_compulsory():
    match = table(f"seat 1 twin a1, hand swamp / {RIVAL}", costs=FREE)
    assert refusal(match, "cast swamp d4") == "you must move a piece before you cast"
    assert refusal(match, "draw deck") == "you must move a piece first"
    assert refusal(play(match, "move a1 a2"), "move a2 a3") == "this turn’s move is over"


def test_a_player_with_no_move_skips_it():
    position = f"seat 1 twin a1 / {RIVAL}, hand wall / wall a2 a3, b1 c1 / turn 2 cast"
    match = table(position, costs=FREE)
    play(match, "cast wall b2 b3", "draw twin")
    assert story(match).endswith("Player 1 has no legal move.")
    assert (match.to_act, legal(match)) == (1, {"draw deck", "draw twin"})


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        ("deck fish, pile 1", {"draw deck", "draw twin"}),
        ("deck fish, pile 0", {"draw deck"}),
        ("deck, pile 1", {"draw twin"}),
        ("deck, pile 0, played wall", {"end"}),
    ],
)
def test_a_turn_ends_without_a_draw_only_when_both_piles_are_empty(piles, expected):
    assert legal(table(f"seat 1 twin a1, {piles} / {RIVAL} / turn 1 cast")) == expected


@pytest.mark.parametrize("draw", [("draw twin",), ("draw deck", "deal fish")])
def test_an_eighth_card_forces_a_discard(draw):
    match = table(f"seat 1 twin a1, mana 9, hand twin fish:3 wall:3 / {RIVAL} / turn 1 cast", *draw)
    assert (match.to_act, legal(match)) == (1, {"discard twin", "discard fish", "discard wall"})
    assert story(play(match, "discard wall")).startswith("Player 1 discards a wall.")
    assert match.to_act == 2


def test_a_seventh_card_is_kept():
    assert table(f"seat 1 twin a1, hand fish:6 / {RIVAL} / turn 1 cast", "draw twin").to_act == 2


def reshuffling(holdings, *actions):
    position = f"seat 1 twin a1, deck, {holdings} / {RIVAL} / turn 1 cast"
    return table(position, *actions, reshuffle="on", costs=FREE)


def test_a_reshuffle_takes_cast_and_discarded_spells_and_nothing_else():
    match = reshuffling("pile 1, hand twin fish:4 swamp wall", "draw twin", "discard wall")
    play(match, "move h8 h7", "draw twin", "move a1 a2", "cast fish a4", "cast twin c4")
    match.play("cast swamp e1")
    assert legal(match, "draw") == {"deck"}
    assert "end" in legal(match)
    assert legal(play(match, "draw deck"), "deal") == {"swamp", "wall"}


def test_a_reshuffle_needs_a_spell_and_comes_once():
    assert "no spell" in refusal(reshuffling("played fish twin"), "draw deck")
    match = reshuffling("played swamp", "draw deck", "deal swamp", "move h8 h7", "draw twin")
    play(match, "move a1 a2", "cast swamp e1")
    assert "your one reshuffle" in refusal(match, "draw deck")


def cast_first(own, terrain="", enemy=""):
    return table(f"seat 1 {own} / {RIVAL}, {enemy} / {terrain}", order="cast-first", costs=FREE)


def test_cast_first_ends_the_casting_with_the_move():
    match = play(cast_first("twin a1, hand swamp:2"), "cast swamp d4")
    assert refusal(match, "draw deck") == "you must move a piece first"
    assert legal(play(match, "move a1 a2")) == {"draw deck", "draw twin"}


@pytest.mark.parametrize(
    "casts",
    [["fish c1"], ["twin c1"], ["ricochet e2"], ["wrap e2"], ["ricochet e2", "ricochet e2"]],
)
def test_cast_first_rests_a_piece_for_that_turn_only(casts):
    match = cast_first("twin a1, eagle e2 wrap, hand twin fish ricochet:2 wrap")
    tile = casts[0].split()[1]
    play(match, *(f"cast {cast}" for cast in casts))
    assert "this turn, so it cannot move" in refusal(match, f"move {tile} d1")
    play(match, "move a1 a2", "draw twin", "move h8 h7", "draw twin")
    assert legal(match, f"move {tile}")


def test_cast_first_does_not_rest_an_enemy_in_its_own_turn():
    match = cast_first("twin a1, hand wrap", enemy="snake e2")
    assert legal(play(match, "cast wrap e2", "move a1 a2", "draw twin"), "move e2")


def test_cast_first_offers_the_draw_while_no_move_is_legal():
    match = cast_first("twin a1, fish e4, hand ricochet swamp", WALLED_IN)
    assert not legal(match, "draw")
    match.play("cast ricochet e4")
    assert {action.split()[0] for action in legal(match)} == {"cast", "draw"}


def test_a_seat_that_loses_any_twin_is_out_and_play_goes_on():
    match = table(
        "seat 1 twin a1, snake d1, hand swamp / seat 2 twin d5, twin g5, twin g7, fish b7 / "
        "seat 3 twin h8, fish h2 ricochet / swamp b4 / wall f1 f2",
        "move d1 d5",
        players=3,
        costs=FREE,
    )
    board = state(match).board
    assert len(event(match, Eliminated).pieces) == 3
    assert [p.seat for p in board.pieces] == [1, 1, 3, 3]
    assert (len(board.terrain.swamps), len(board.terrain.walls)) == (1, 1)
    assert piece(match, "h2").spells == {"ricochet"}
    assert play(match, "cast swamp g5", "draw twin").to_act == 3
    assert play(match, "move h8 h7", "draw twin").to_act == 1


def test_the_last_player_left_wins_at_once():
    match = table(f"seat 1 twin a1, hand twin / {RIVAL}, snake d8 / turn 1 cast", costs=FREE)
    play(match, "cast twin d4", "draw twin", "move d8 d4")
    assert (match.outcome.winners, match.to_act, legal(match)) == ((2,), None, set())


@pytest.mark.parametrize(("others", "limit"), [("", 100), ("seat 3 out / seat 4 out", 200)])
def test_quiet_turns_draw_the_game_as_the_last_one_ends(others, limit):
    position = f"seat 1 twin a1 / {RIVAL}, hand fish:7 / {others} / quiet {limit - 2}"
    match = table(position, "move a1 a2", "draw twin", players=limit // 50)
    assert play(match, "move h8 h7", "draw deck", "deal wall").outcome is None
    assert play(match, "discard wall").outcome.winners == ()


@pytest.mark.parametrize(
    "actions", [["move d1 d5"], ["move d1 f1"], ["move a1 a2", "cast swamp b5"]]
)
def test_a_capture_a_broken_wall_or_a_cast_starts_the_count_again(actions):
    position = f"seat 1 twin a1, snake d1, hand swamp / {RIVAL}, fish d5 / wall f1 f2 / quiet 99"
    match = table(position, *actions, "draw twin", costs=FREE)
    assert (match.outcome, state(match).quiet_turns) == (None, 0)
    assert state(play(match, "move h8 h7", "draw twin")).quiet_turns == 1


def test_the_turn_comes_round_past_a_first_seat_that_is_out():
    position = "seat 1 out / seat 2 twin a1 / seat 3 twin h8 / turn 3"
    assert table(position, "move h8 h7", "draw twin", players=3).to_act == 2


def test_a_piece_rests_no_longer_for_a_turn_that_had_no_move():
    position = "seat 1 twin a1, fish b2, hand ricochet / seat 2 twin h8"
    walls = "wall a2 a3, b1 c1, g7 g8, h6 h7"  # neither twin can move
    match = table(f"{position} / {walls}", "cast ricochet b2", order="cast-first", costs=FREE)
    assert "c3" in legal(play(match, "draw twin", "draw twin"), "move b2")
