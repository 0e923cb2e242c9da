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
