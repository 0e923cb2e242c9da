"""Steps, slides, bounces, wraps, swamps and walls."""

import pytest

from rules.games.gathering.events import Moved, WallBroken
from tests.rules.games.gathering.tables import (
    TWO_ROOMS,
    event,
    names,
    piece,
    refusal,
    state,
    story,
    table,
    targets,
    tiles,
)

DIAGONAL = "a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1"
STRAIGHT = "d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4"


def with_pieces(own, enemy="", terrain="", **headers):
    return table(f"seat 1 twin b8, {own} / seat 2 twin f8, {enemy} / {terrain}", **headers)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("twin", "c3 c4 c5 d3 d5 e3 e4 e5"),
        ("fish", DIAGONAL),
        ("snake", STRAIGHT),
        ("eagle", f"{DIAGONAL} {STRAIGHT}"),
    ],
)
def test_each_piece_on_open_floor(kind, expected):
    assert targets(with_pieces(f"{kind} d4"), "d4") == tiles(expected)


def test_a_slide_takes_an_enemy_and_stops_short_of_a_friend():
    match = with_pieces("snake a1, fish a3", "fish c1")
    assert targets(match, "a1") == tiles("a2 b1 c1")
    assert refusal(match, "move a1 a3") == "you cannot capture your own fish on a3"
    assert refusal(match, "move a1 d1") == "the fish on c1 is in the way"
    assert refusal(match, "move c1 d2") == "the fish on c1 is not yours"
    snake, fish = piece(match, "a1"), piece(match, "c1")
    match.play("move a1 c1")
    assert piece(match, "c1").id == snake.id
    assert event(match, Moved).captive == fish
    assert story(match) == "Player 1’s snake from a1 takes Player 2’s fish on c1."


def test_there_is_no_check():
    assert "a8" in targets(with_pieces("", "snake a1"), "b8")


def test_diagonals_pass_between_obstacles_that_touch_at_a_corner():
    pinched = "/".join(["........"] * 6 + ["#.......", ".#......"])
    assert targets(with_pieces("twin a1", map=pinched), "a1") == {"b2"}
    assert "h8" in targets(with_pieces("fish a1", terrain="wall a2 a3, b1 c1"), "a1")


def test_ricochet_bounces_once():
    match = with_pieces("fish b3 ricochet")
    before = "c4 d5 e6 f7 g8 c2 d1 a2 a4"
    assert targets(match, "b3") == tiles(f"{before} h7 e2 f3 g4 h5 b1 b5 c6 d7 e8")
    match.play("move b3 f3")
    path = event(match, Moved).path
    assert names(path.tiles) == "b3 c2 d1 e2 f3"
    assert (str(path.bounce.tile), path.bounce.edge, path.wrap) == ("d1", (0, -1), None)
    assert story(match) == "Player 1’s fish goes b3 to f3, bouncing at d1."


def test_ricochet_stops_in_a_corner():
    assert targets(with_pieces("fish b2 ricochet, snake c3", "snake c1, snake a3"), "b2") == tiles(
        "a1 c1 a3"
    )


def test_ricochet_stops_at_a_doorway():
    found = targets(with_pieces("fish g3 ricochet", map=TWO_ROOMS), "g3")
    assert "h4" in found
    assert not found & tiles("g5 i3 i4")


def test_ricochet_stops_at_a_pillar_with_floor_on_both_sides():
    position = "seat 1 twin f1, fish a1 ricochet / seat 2 twin f4"
    assert targets(table(position, map="...#../....../....../......"), "a1") == tiles("b2 c3")


def test_ricochet_stops_if_rock_follows_the_bounce():
    assert targets(with_pieces("fish h3 ricochet, snake g2, snake g4", map=TWO_ROOMS), "h3") == {
        "i4"
    }


def test_walls_do_not_bounce_but_count_as_floor_beside_rock():
    match = with_pieces("fish a3 ricochet", terrain="wall d1 e1, c5 d5")
    assert targets(match, "a3") == tiles("b4 c5 b2 c1 d2 e3 f4 g5 h6")


def test_no_bounce_follows_a_swamp_or_a_capture():
    match = with_pieces("fish a3 ricochet", terrain="swamp c1")
    assert targets(match, "a3") == tiles("b2 c1 b4 c5 d6 e7 f8")


def test_two_paths_to_a_tile_are_one_action():
    match = with_pieces("fish c2 ricochet, snake a5 wrap")
    assert [str(action) for action in match.actions()].count("move a5 h5") == 1
    match.play("move c2 a2")
    assert names(event(match, Moved).path.tiles) == "c2 b1 a2"


def test_a_move_goes_straight_when_it_can():
    match = with_pieces("snake a5 wrap")
    match.play("move a5 h5")
    assert event(match, Moved).path.wrap is None


def test_wrap_works_from_the_starting_tile_on_rows_and_columns():
    match = with_pieces("snake a1 wrap, fish b1, fish a2", "fish f1, fish a7")
    assert targets(match, "a1") == tiles("h1 g1 f1 a8 a7")
    match.play("move a1 f1")
    path = event(match, Moved).path
    assert (names(path.tiles), names(path.wrap), path.heading) == ("a1 h1 g1 f1", "a1 h1", (-1, 0))


def test_a_wrap_ends_before_its_own_tile():
    match = with_pieces("snake d4 wrap")
    assert targets(match, "d4") == tiles(STRAIGHT)
    assert refusal(match, "move d4 d4") == "the snake on d4 must move to another tile"


def test_rock_with_floor_beyond_it_does_not_wrap():
    match = with_pieces("snake c2 wrap, fish b2", map=TWO_ROOMS)
    assert {t for t in targets(match, "c2") if t[1] == "2"} == tiles("d2 e2 f2 g2 h2")


def test_a_wrap_uses_the_ends_of_its_own_line():
    ragged = "/".join(["........"] * 7 + ["##...."])
    match = with_pieces("snake c1 wrap, fish d1, fish c2, fish c8", map=ragged)
    assert targets(match, "c1") == tiles("f1 e1")


def test_swamps_and_walls_stop_a_wrap_on_either_side():
    boxed = "snake b1 wrap, fish c1, fish b2"
    assert targets(with_pieces(boxed, terrain="swamp a1"), "b1") == {"a1"}
    assert targets(with_pieces(boxed, terrain="swamp h1"), "b1") == tiles("a1 h1")
    assert targets(with_pieces(boxed, terrain="wall g1 h1"), "b1") == tiles("a1 h1")


def test_an_eagles_spells_each_keep_to_their_own_lines():
    def reach(spec):
        return targets(with_pieces(f"{spec}, fish d3, fish c2"), "c3")

    assert reach("eagle c3 ricochet") == reach("fish c3 ricochet") | reach("snake c3")
    assert reach("eagle c3 wrap") == reach("fish c3") | reach("snake c3 wrap")
    assert reach("eagle c3 ricochet wrap") == reach("fish c3 ricochet") | reach("snake c3 wrap")


def test_a_swamp_stops_a_piece_and_lets_it_leave():
    match = with_pieces("snake a1", terrain="swamp a3")
    assert refusal(match, "move a1 a4") == "a piece that enters the swamp on a3 stops there"
    for action in ("move a1 a3", "draw twin", "move f8 f7", "draw twin", "move a3 a8"):
        match.play(action)
    assert names(state(match).board.terrain.swamps) == "a3"


def test_a_piece_in_a_swamp_can_be_taken():
    assert "a3" in targets(with_pieces("snake a1", "fish a3", "swamp a3"), "a1")


@pytest.mark.parametrize("half", ["c3", "d3"])
def test_a_creature_breaks_a_whole_wall_and_is_lost(half):
    match = with_pieces("eagle c2", terrain="wall c3 d3, e3 f3")
    assert refusal(match, "move c2 c4") == "the wall on c3 is in the way"
    match.play(f"move c2 {half}")
    board = state(match).board
    assert [names(wall) for wall in board.terrain.walls] == ["e3 f3"]
    assert [p.kind for p in board.pieces] == ["twin", "twin"]
    assert names(event(match, WallBroken).wall) == "c3 d3"


def test_a_twin_cannot_break_a_wall():
    match = with_pieces("twin c2", terrain="wall c3 d3")
    assert refusal(match, "move c2 c3") == "only a creature can break a wall, not a twin"


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move e5 e6", "there is no piece on e5"),
        ("move h2 i2", "i2 is rock"),
        ("move h2 k2", "a snake cannot go from h2 to k2: rock is in the way"),
        ("move h2 g3", "a snake cannot go from h2 to g3: it slides along rows and columns"),
        ("move b8 b6", "a twin cannot go from b8 to b6: it takes one step in any direction"),
    ],
)
def test_a_bad_move_says_why(action, reason):
    assert refusal(with_pieces("snake h2", map=TWO_ROOMS), action) == reason


def test_a_wrapping_slide_that_is_blocked_both_ways_names_both():
    match = table("seat 1 twin a1, snake d3 wrap / seat 2 twin q3", map="two-rooms")
    reason = "rock blocks the straight way, and on the way round the twin on q3 is in the way"
    assert refusal(match, "move d3 l3") == reason
