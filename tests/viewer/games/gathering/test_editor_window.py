"""`oddboard edit`, from the command line and in a real window, with xdotool."""

import subprocess
import sys

import pytest

from tests.viewer import looking
from tests.viewer.games.gathering import drawing
from tests.viewer.real_window import ROOT


def test_a_map_is_drawn_saved_and_played(window):
    user = window("edit")
    drawing.draw_two_rooms(user)
    user.key("ctrl+q")
    assert "Save the map first?" in user.see(looking.words)
    user.use("Cancel")
    user.key("ctrl+s")
    user.type("Twin halls")
    user.key("enter")
    saved = drawing.maps_folder() / "Twin halls.map"
    assert tuple(saved.read_text().split()) == drawing.TWO_ROOMS
    user.use("Play")
    assert user.see(drawing.rows_in_play) == drawing.TWO_ROOMS
    user.play("place t8")


def test_a_dungeon_is_drawn_with_homes_and_played(window):
    user = window("edit")
    user.use("Mirror east and west")
    drawing.stroke(user, (26, 32))
    user.key("c")
    drawing.stroke(user, (29, 32), (32, 32))
    user.key("s")
    drawing.stroke(user, (28, 33))
    user.use(("home", 1))
    drawing.stroke(user, (22, 35), (24, 35))
    user.use("Play")
    user.use("Don’t save")
    north, _, marsh, corridor, *_ = user.see(drawing.rows_in_play)
    assert (north, marsh, corridor) == ("111.....####.....222", "......~.####.~......", "." * 20)
    user.play("place b8")


@pytest.mark.parametrize(
    ("text", "reason"),
    [(None, "is neither a built-in map"), ("..x.", "holds 'x'"), ("." * 65, "past the limit")],
)
def test_a_bad_map_is_refused_in_one_line(tmp_path, text, reason):
    if text:
        (tmp_path / "cave").write_text(text)
    command = [sys.executable, "-m", "viewer", "edit", tmp_path / "cave"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert reason in result.stderr
