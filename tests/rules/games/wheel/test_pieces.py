"""Moving and placing, the axle, rest, and the end."""

import pytest

from tests.rules.games.wheel.tables import game, listed, play, refusal


@pytest.mark.parametrize(
    ("piece", "targets"),
    [
        ("king 1A1 in", "1A2 1B1 1B2"),
        ("king 1G1 in", "1F1 1F2 1G2 H1 H2"),
        ("king H1 in", "H2 1G1 1G2 2G1 2G2 3G1 3G2"),
        ("knight 2G1 in", "2E2 2F3 H3"),
        ("knight H1 in", "1F2 1G3 2F2 2G3 3F2 3G3"),
        ("bishop 2G7 in", "H6 H8 2F8 2F6 2E5 2D4 2C3 2B2 2A1"),
        ("rook 3G1 in", "H1 3G2 3G3 3G4 3G5 3G6 3G7 3G8 3F1 3E1 3D1 3C1 3B1 3A1"),
        ("pawn 1C3 in", "1D3"),
        ("pawn 1C3 right", "1C4"),
        ("pawn 1C3 out", "1B3"),
        ("pawn 1C3 left", "1C2"),
        ("pawn 1A3 out", ""),
        ("pawn H3 out", "1G3 2G3 3G3"),
        ("pawn H3 right", "H4"),
        ("pawn H3 in", ""),
    ],
)
def test_moves_on_an_empty_wheel(piece, targets):
    match = game(f"seat 1 {piece}", players=3)
    assert listed(match, f"move {piece.split()[1]} ") == set(targets.split())


@pytest.mark.parametrize(
    ("bearing", "targets"),
    [("in", ""), ("out", "1G2 2G4 2G3"), ("right", "2G4"), ("left", "1G2 H2")],
)
def test_a_pawn_on_the_axle_captures_into_any_board(bearing, targets):
    enemies = ", ".join(f"rook {square} in" for square in ("1G2", "1G3", "2G4", "H4"))
    match = game(f"seat 1 pawn H3 {bearing} / seat 2 {enemies}")
    assert listed(match, "move H3 ") == set(targets.split())


def test_a_slide_crosses_vanished_squares_and_stops_where_none_ever_was():
    detours = "1B10 1B11 1B12 1Z8 1Y8"
    match = game(f"seat 1 rook 1A7 in / added 1A10 1A12 1Y7 {detours} / vanished 1A8 1A9 1A6")
    assert {"1A10", "1A5"} <= listed(match, "move 1A7 ")
    assert refusal(match, "move 1A7 1A8") == "1A8 has vanished"
    assert "ends at 1A11" in refusal(match, "move 1A7 1A12")
    assert "ends at 1Z7" in refusal(match, "move 1A7 1Y7")


def test_a_knight_leaps_places_that_were_never_built():
    assert "1Y2" in listed(game("seat 1 knight 1A1 in / added 1Z3 1Y3 1Y2"), "move 1A1 ")


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move 1G1 2G1", "stop on the axle"),
        ("move 1G1 1F2", "it slides along a rank or a file"),
        ("move 1G1 1G4", "the pawn on 1G3 is in the way"),
        ("move 1G1 1G3", "own pawn"),
        ("move 1G1 1G0", "1G0 is not built"),
        ("move 1G1 3G1", "there is no board 3"),
        ("move 1G3 H3", "captures only diagonally"),
        ("move 1G3 H4", "only to capture"),
        ("move H8 H7", "stuck until a Record"),
        ("move H3 H4", "is Player 2’s"),
        ("move 1A1 1A2", "no piece on 1A1"),
        ("place rook 1A1 in", "no rook to place"),
        ("place pawn H3 in", "only on an empty square"),
        ("place pawn 2A1 in", "next to no piece"),
        ("turn 1G1", "only a Record"),
    ],
)
def test_refusals(action, reason):
    match = game("seat 1 rook 1G1 in, pawn 1G3 in, pawn H8 in, pawn / seat 2 king H3 in")
    assert reason in refusal(match, action)


def test_one_move_a_turn_keeps_the_bearing_and_the_id_and_promotes_nothing():
    match = game("seat 1 rook 1A1 left, pawn 1G5 in / seat 2 knight 1A4 in")
    ids = {piece.kind: piece.id for piece in match._state.wheel.pieces()}
    play(match, "move 1A1 1A4")
    assert "already moved" in refusal(match, "move 1G5 H5")
    play(match, "end, deal urn, end, deal urn, move 1G5 H5")
    assert [(p.id, p.kind, str(p.square), p.bearing) for p in match._state.wheel.pieces()] == [
        (ids["pawn"], "pawn", "H5", "in"),
        (ids["rook"], "rook", "1A4", "left"),
    ]
    assert match._state.inventory(1).held["knight"] == 0


def placings(match, board):
    return {rest.split()[0] for rest in listed(match, "place pawn ") if rest.startswith(board)}


def test_placing_is_free_on_the_own_board_and_the_axle():
    match = game("seat 1 pawn / added H9 1Z1 2Z1 / vanished 1C3")
    assert len(listed(match, "place pawn ")) == 4 * (64 + 2 - 1)
    assert {"H9", "1Z1"} <= placings(match, "")
    assert refusal(match, "place pawn 1C3 in") == "1C3 has vanished"


def test_placing_abroad_needs_a_neighbour_and_the_axle_is_on_every_board():
    match = game("seat 1 pawn, rook 2A1 in, rook H8 in, rook 1G4 in", players=3)
    assert placings(match, "2") == {"2A2", "2B1", "2B2", "2G7", "2G8"}
    assert placings(match, "3") == {"3G7", "3G8"}


def test_without_rest_a_new_piece_moves_and_gives_a_foothold():
    match = game("seat 1 3 pawn", "place pawn H1 out, place pawn 2G1 out")
    assert "2F1" in placings(match, "2")
    assert listed(match, "move 2G1 ") == {"2F1"}


def test_with_rest_a_new_piece_does_neither_until_the_next_turn():
    match = game("seat 1 2 pawn, record", "place pawn H1 left", rest=True)
    play(match, "play record, roll 3, turn H1")
    assert "rests" in refusal(match, "move H1 1G1")
    assert "resting" in refusal(match, "place pawn 2G1 in")
    play(match, "end, deal urn, leave, deal urn, move H1 2G1")
    assert "2F2" in placings(match, "2")  # a piece that has just moved is not resting


def test_a_lone_king_wins_only_once_two_have_stood_together():
    match = game("seat 1 king, rook H1 in / seat 2 king", "place king 1A1 in")
    assert match.outcome is None
    play(match, "end, deal urn, place king H8 in, end, deal urn, move H1 H8")
    assert match.outcome.winners == (1,)
    assert listed(match) == set()
    assert match.to_act is None


def test_taking_a_king_that_always_stood_alone_ends_nothing():
    match = game("seat 1 king, rook H1 in / seat 2 king H8 in", "move H1 H8, place king 1A1 in")
    assert match.outcome is None


def test_kings_are_counted_and_not_their_owners():
    match = game("seat 1 rook H1 in, king 1A1 in, king 1A8 in / seat 2 king H8 in", "move H1 H8")
    assert match.outcome is None
    assert play(match, "end, deal urn").to_act == 2


def test_the_last_kings_owner_wins_whoever_takes_the_other():
    position = "seat 1 rook H1 in / seat 2 king H8 in, king / seat 3 king 3A1 in / list 1 2"
    assert game(position, "move H1 H8", players=3).outcome.winners == (3,)


@pytest.mark.parametrize(
    ("bearing", "targets"),
    [
        ("in", "1E3 1E4 1E5"),
        ("right", "1C5 1D5 1E5"),
        ("out", "1C3 1C4 1C5"),
        ("left", "1C3 1D3 1E3"),
    ],
)
def test_a_pawn_captures_on_both_sides_of_its_bearing(bearing, targets):
    enemies = ", ".join(f"rook {square} in" for square in ("1C3", "1C5", "1E3", "1E5"))
    match = game(f"seat 1 pawn 1D4 {bearing} / seat 2 {enemies}")
    assert listed(match, "move 1D4 ") == set(targets.split())
