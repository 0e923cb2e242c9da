"""Martian Coaster Chaturanga in a real window, with xdotool."""

from rules.games.coasters.picks import PiecePick, SquarePick
from tests.rules.games.coasters.tables import piece, square
from tests.viewer import looking

# This seed rolls AIM, HOP, SWAP, TIP, WILD and DIG.
RECORD = """
game = coasters
players = 2
rounds = 3
seed = 32
position = board red pawn a2, blue pawn a3 / hand 1 yellow queen / hand 2 green drone
"""
AFTER_THE_CAPTURE = [
    ["aim ccw"],
    ["hop green drone e5", "end"],
    ["swap se nw", "enter blue pawn"],
    ["tip 90", "end"],
    ["hop b2 b5", "end"],
    ["dig yellow queen", "end"],
]


def test_all_six_faces_a_capture_a_re_entry_and_the_end_by_mouse(window, tmp_path):
    record = tmp_path / "short.game"
    record.write_text(RECORD)
    user = window("play", record)
    user.drag(PiecePick(piece("red pawn")), SquarePick(square("a3")))
    assert "Red · 4 points" in user.see(looking.words)
    for turn in AFTER_THE_CAPTURE:
        user.play(*turn)
    assert user.see(looking.winners) == (2,)
    words = user.see(looking.words)
    assert "Player 2 wins The top score was 3 points after 3 rounds" in words
    assert "That was the last round" in words
    user.use("Rematch")
    assert "Round 1 of 3" in user.see(looking.words)
