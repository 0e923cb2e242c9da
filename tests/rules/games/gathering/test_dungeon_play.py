"""Computers play the map: they cross it, open it and hold it."""

from rules.games.gathering.tiles import tile_named
from tests.rules.games.gathering.tables import TWO_ROOMS, state, table
from tests.rules.games.gathering.test_bot import take_turn

FAR_APART = "seat 1 twin a1, twin b7, snake c2, fish d1 / seat 2 twin q1, twin r7"


def dungeon(position):
    return table(position, map=TWO_ROOMS, twins=0, deck="ricochet:30")


def play_until(match, is_done, turns):
    played = []
    for _ in range(turns):
        if not is_done(played) and not match.outcome:
            played += take_turn(match, "medium" if match.to_act == 1 else "easy")
    return is_done(played)


def test_creatures_advance_through_the_corridor():
    match, far_room = dungeon(FAR_APART), tile_named("k1").x

    def has_crossed(_):
        return any(it.tile.x >= far_room for it in state(match).board.pieces_of(1))

    assert play_until(match, has_crossed, 16)


def test_a_wall_that_seals_the_corridor_is_broken_long_before_the_draw():
    match = dungeon(f"{FAR_APART} / wall i4 j4")
    assert play_until(match, lambda _: not state(match).board.terrain.walls, 40)


def test_a_doorway_is_held_against_an_eagle_that_is_about_to_come_through():
    position = "seat 1 twin a1, twin b7, mana 10, hand swamp:3 / seat 2 twin q1, twin r7, eagle m4"
    assert "cast swamp i4" in take_turn(dungeon(position), "medium")
