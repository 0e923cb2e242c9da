"""Rooms, fair homes, symmetry and random dungeons."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules import BadRecord, BadSetup
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.dungeon import faults, home_faults, read_drawing
from rules.games.gathering.maps.fairness import standings, unfairness
from rules.games.gathering.maps.random_dungeon import random_dungeon
from rules.games.gathering.maps.rooms import rooms
from rules.games.gathering.maps.symmetry import Symmetry
from rules.games.gathering.options import PRESETS
from rules.games.gathering.tiles import Tile
from tests.playouts import played
from tests.rules.games.gathering.tables import state, table

WITH_HOMES = {name: each.dungeon for name, each in BUILT_IN.items() if each.dungeon.homes}


def assert_sound(dungeon, players):
    assert not faults(dungeon) and not home_faults(dungeon, players)
    assert not list(unfairness(dungeon))
    assert dungeon.swamps and len(rooms(dungeon)) >= 3
    own = [{room for room in rooms(dungeon) if room >= set(it)} for it in dungeon.homes.values()]
    assert len(set().union(*own)) == players and all(own)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("room", [64]), ("two-rooms", [64, 64]), ("crossing", [64] * 4), ("gatehouse", [36, 44, 36])],
)
def test_rooms_are_the_open_floor_with_its_nooks(name, sizes):
    assert list(map(len, rooms(BUILT_IN[name].dungeon))) == sizes


def test_a_map_of_passages_has_no_room():
    assert rooms(read_drawing("/".join(["." * 20] * 4))) == ()


@pytest.mark.parametrize("name", WITH_HOMES)
def test_a_built_in_dungeon_is_fair_and_plays(name):
    players = len(WITH_HOMES[name].homes)
    assert_sound(WITH_HOMES[name], players)
    match = played("gathering", {"map": name, "players": players, "deck2": "snake:9"}, 1, 60)
    assert rules.dumps(rules.loads(rules.dumps(match))) == rules.dumps(match)


def test_there_are_dungeons_for_every_number_of_players_and_the_menu_starts_in_one():
    seats = [len(it.homes) for it in WITH_HOMES.values()]
    assert all(seats.count(players) >= 2 for players in (2, 3, 4))
    assert PRESETS[0].headers["map"] in WITH_HOMES


@settings(max_examples=60)
@given(st.integers(2, 4), st.integers(0, 10**9))
def test_every_random_dungeon_is_valid_and_its_homes_are_equally_far_from_the_rest(players, seed):
    dungeon = random_dungeon(players, seed)
    assert_sound(dungeon, players)
    tiles, to_rival, to_floor = zip(*standings(dungeon).values(), strict=True)
    assert len(set(tiles)) == 1
    assert max(to_rival) <= 1.2 * min(to_rival) and max(to_floor) <= 1.15 * min(to_floor)


def test_a_random_dungeon_follows_its_seed_and_the_record_holds_its_rows():
    match = table(map="Random", players=3, seed=7)
    assert f"map = {random_dungeon(3, 7)}\n" in rules.dumps(match)
    assert state(table(map="random:7", players=3, seed=8)).board == state(match).board
    assert len({random_dungeon(2, seed) for seed in range(8)}) == 8


def test_a_record_cannot_ask_for_a_random_dungeon():
    with pytest.raises(BadRecord, match=r"line 2: map: .*--set map=random"):
        rules.loads("game = gathering\nmap = random")
    with pytest.raises(BadSetup, match="2 to 4 players"):
        table(map="random", players=5)


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("1111....22/1111....22", "seat 1 has 8 home tiles, and seat 2 only 4"),
        (
            "1....2........3/1....2........3",
            "seat 3 walks 9 steps to the nearest rival, and seat 1",
        ),
        ("1......2........../1......2..........", "seat 1 walks 8.5 steps to the average tile"),
    ],
)
def test_an_unfair_map_says_how(rows, reason):
    assert next(unfairness(read_drawing(rows))).reason.startswith(reason)


def test_each_copy_of_a_home_is_another_seats():
    corner = {Tile(0, 0): "1", Tile(1, 0): "~"}
    turned = Symmetry.QUARTER_TURN.spread(corner, (3, 3))
    assert [turned[it] for it in [(0, 0), (0, 3), (3, 3), (3, 0), (0, 2)]] == [*"1234~"]
    assert Symmetry.EAST_WEST.spread({Tile(0, 0): "4"}, (2, 2)) == {(0, 0): "4", (2, 0): "3"}
    assert Symmetry.HALF_TURN.spread({Tile(1, 1): "1"}, (2, 2)) == {(1, 1): "1"}
