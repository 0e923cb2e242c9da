"""Arrows, portals, control, captures and re-entry."""

import pytest

from rules.core.perft import divide
from rules.games.coasters.queries import exits
from tests.rules.games.coasters.tables import legal, piece, pieces, square, table, targets

OPENING_ARROWS = """
    NES  ESW  NEW   NSW  NES  ESW
    NEW  NES  NES   NESW ESW  NSW
    ESW  NESW NEW   NES  ESW  NES
    NSW  NEW  NSW   ESW  NESW NEW
    NES  NEW  NESW  NSW  NSW  ESW
    NEW  NSW  NES   ESW  NEW  NSW
"""


def test_the_opening_arrows():
    state = table()._state
    names = [file + rank for rank in "654321" for file in "abcdef"]
    arrows = ["".join(way.name[0] for way in exits(state, square(name))) for name in names]
    assert arrows == OPENING_ARROWS.split()


@pytest.mark.parametrize(("depth", "count"), [(1, 6), (2, 178), (3, 3060), (4, 18360)])
def test_perft(depth, count):
    assert sum(lines for _, lines in divide(table(), depth)) == count


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        pytest.param("red pawn a1", "a2 b1", id="no step leaves the board"),
        pytest.param("red pawn b1", "a1 b2", id="only the arrow of the square left counts"),
        pytest.param("red pawn c3", "b3 c2 c4", id="onto another coaster"),
        pytest.param("red drone a1", "a2 a3 b1 b2", id="a path turns and ends elsewhere"),
        pytest.param("red drone b1", "a1 a2 b2 b3 c2 e2 e5 b5", id="a jump is a step"),
        pytest.param("red pawn b2", "a2 b3 c2", id="no jump from a standing start"),
        pytest.param("red drone b1, blue pawn b2", "a1 a2 b2", id="a capture ends the path"),
        pytest.param("red queen a1, red pawn a2, red drone b1", "", id="own colour blocks"),
        pytest.param("blue queen a1, red pawn a2, blue pawn b1", "a2", id="the piece's colour"),
        pytest.param("black queen a1, red pawn a2, black pawn b1", "a2", id="black spares black"),
    ],
)
def test_where_the_first_piece_goes(board, expected):
    match = table(f"board {board} / roll tip", black=True)
    assert targets(match, board.split(",")[0][-2:]) == set(expected.split())


def test_a_piece_jumps_after_stepping_off_its_portal_and_back():
    assert {"e2", "e5", "b5"} <= targets(table("board red queen b2 / roll tip"), "b2")
    assert not {"e2", "e5", "b5"} & targets(table("board red drone b2 / roll tip"), "b2")


def test_a_piece_walks_on_after_a_jump_but_not_through_another_piece():
    assert "f5" in targets(table("board red queen b1 / roll tip"), "b1")
    assert "f5" not in targets(table("board red queen b1, blue pawn e5 / roll tip"), "b1")


def test_a_jump_captures_into_the_hand():
    match = table("board red drone b1, blue queen e5 / roll tip", "move b1 e5")
    assert pieces(match) == {"e5": "red drone"}
    assert match._state.hands == ((piece("blue queen"),), (), (), ())


def test_control_is_by_colour_or_by_coaster():
    board = "red pawn e4, blue pawn a1, black pawn c3, green pawn d3, black drone f6"
    match = table(f"board {board} / roll tip", black=True)
    assert {move.split()[1] for move in legal(match, "move")} == {"e4", "a1", "c3"}


def test_a_re_entry_is_a_move_onto_the_seats_own_portal():
    match = table("hand 2 red pawn, blue queen / turn 2 / roll aim", "enter blue queen")
    assert pieces(match) == {"e2": "blue queen"}
    assert match._state.hand(2) == (piece("red pawn"),)
    assert legal(match) == {"aim cw", "aim ccw", "end"}


def test_a_re_entry_needs_an_empty_portal():
    assert not legal(table("board blue pawn b2 / hand 1 red pawn / roll aim"), "enter")
