"""Home tiles, starting swamps, and a deck for each seat."""

import pytest

import rules
from rules import BadRecord, BadSetup
from tests.rules.games.gathering.tables import (
    legal,
    names,
    play,
    refusal,
    state,
    table,
    targets,
    tiles,
)

HOMES = "1122/..22/.~~./3..."
MARSH = "..../.~~./..../...."
PLACED = ("place a4", "place d4", "place b4", "place d3")


def test_twins_start_at_home():
    match = table(map=HOMES)
    assert legal(match, "place") == tiles("a4 b4")
    for elsewhere in ("a3", "c4", "b2", "a1"):
        assert "own seat’s home tiles, such as a4" in refusal(match, f"place {elsewhere}")


def test_only_home_tiles_count_as_free_of_the_enemy():
    match = table("", "place a4", map="1122/..../..../....")
    assert legal(match, "place") == tiles("c4 d4")
    assert legal(play(match, "place c4"), "place") == {"b4"}
    assert "next to the enemy" in refusal(table("", "place b4", map=HOMES), "place c3")


def test_a_twin_may_start_in_a_swamp_on_a_map_with_no_homes():
    match = table(map=MARSH)
    assert len(legal(match, "place")) == 16
    assert "already a twin" in refusal(play(match, "place b3"), "place b3")


def test_a_swamp_counts_as_room_away_from_the_enemy():
    match = table("", "place b3", "place e3", "place b1", map="...#.~/....../...~~~/...###")
    assert "d2" in legal(match, "place")
    assert "c2" not in legal(match, "place")


def test_a_starting_swamp_stops_slides_and_sight_and_takes_no_cast():
    position = "seat 1 twin b4, snake a3, mana 9, hand fish swamp / seat 2 twin d1"
    match = table(position, map=MARSH)
    assert targets(match, "a3") == tiles("a4 a2 a1 b3")
    play(match, "move a3 a4")
    assert legal(match, "cast fish") == {"d4"}
    assert "already a swamp" in refusal(match, "cast swamp c3")


def test_homes_and_swamps_end_a_line_for_a_wrap():
    position = "seat 1 twin a1, snake b4 wrap / seat 2 twin d1, twin c4"
    match = table(position, map="1..~/1.../.22./.~..")
    assert targets(match, "b4") == tiles("a4 d4 c4 b3 b2 b1")


def test_homes_do_not_matter_once_the_twins_are_placed():
    match = table("seat 1 twin d4 / seat 2 twin a4", map=HOMES)
    assert targets(match, "d4") == tiles("c4 c3 d3")


def test_a_position_keeps_the_swamps_of_its_map():
    match = table("seat 1 twin b3 / seat 2 twin d1 / swamp c3 a1", map=MARSH)
    again = state(rules.loads(rules.dumps(match)))
    assert names(sorted(again.board.terrain.swamps)) == "a1 b3 c3"


def test_a_position_is_placed_from_home():
    assert table("seat 1 twin a4 / seat 2 / turn 2 place", map=HOMES).to_act == 2
    with pytest.raises(BadSetup, match=r"^position: .*home tiles"):
        table("seat 1 twin d4 / seat 2 / turn 2 place", map=HOMES)


@pytest.mark.parametrize(
    ("rows", "players", "reason"),
    [
        (HOMES, 3, "seat 3 has 1 home tile, .* each of the 3 players needs at least 2"),
        ("11../..../..../....", 2, "seat 2 has 0 home tiles"),
        ("33../..../..../..44", 2, "seat 1 has 0 home tiles"),
        ("1155/..../..../....", 2, "row 1 from the top holds '5', which is not .* a home"),
    ],
)
def test_bad_homes_are_refused_on_the_line_of_the_map(rows, players, reason):
    with pytest.raises(BadRecord, match=f"^line 2: map: {reason}"):
        rules.loads(f"game = gathering\nmap = {rows}\nplayers = {players}")


def test_each_seat_is_dealt_from_its_own_deck():
    match = table("", *PLACED, map=HOMES, deck="wall:4 eagle:1", deck2="fish:5")
    assert legal(match, "deal") == {"wall", "eagle"}
    play(match, *["deal wall"] * 4, "deal eagle", "keep")
    assert legal(match, "deal") == {"fish"}


def test_a_saved_record_spells_out_the_map_and_every_deck():
    record = rules.dumps(table(map=HOMES, deck2="Fish: 5, wall:0", deck="wall:6"))
    assert f"map = {HOMES}\n" in record
    assert "deck1 = wall:6\ndeck2 = fish:5\ndeck3 = wall:6\ndeck4 = wall:6\n" in record
    assert rules.dumps(rules.loads(record)) == record


def test_a_position_takes_each_hand_from_that_seats_deck():
    match = table("seat 1 twin a1 / seat 2 twin h8, hand eagle", deck2="eagle:5")
    assert [len(player.deck) for player in state(match).players] == [30, 4]


@pytest.mark.parametrize(
    ("key", "deck", "reason"),
    [
        ("deck1", "fish:4", "4 cards, and needs at least 5"),
        ("deck2", "fish:0", "0 cards, and needs at least 5"),
        ("deck4", "fish:501", "past the limit of 500"),
        ("deck2", "fish:9 twin:1", "never in the deck"),
        ("deck3", "fish:3 fish:3", "named twice"),
    ],
)
def test_a_bad_deck_is_refused_with_its_key(key, deck, reason):
    with pytest.raises(BadSetup, match=f"^{key}: .*{reason}"):
        table(**{key: deck})
