"""Phasic Chess in a real window, with xdotool."""

import signal

from PIL import Image

from rules.games.phasic.actions import CELLS
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick, PhasePick, SparePick
from tests.viewer import looking

TO_CHECKMATE = [
    "enter king Aa1 orange",
    "enter queen Bb3 orange",
    "enter rook Bb2 blue",
    "move Bb3 orange Bb4 red",
    "enter unicorn Dd1 red",
    "move Bb4 red Bb2 blue",
]


def test_a_whole_game_from_the_menu_to_checkmate(window):
    user = window()
    user.key("escape")  # the first start's offer of a lesson
    user.use((("kind", 2), "human"))
    user.use("Play")
    assert user.xdotool("getwindowname", user.id).strip() == "Oddboard - Phasic Chess"
    user.drag(SparePick(1, Kind.KING), CellPick(CELLS["cc3"]))
    user.pick(PhasePick(Phase.RED))
    user.play(*TO_CHECKMATE)
    assert user.see(looking.winners) == (1,)
    assert "White wins Checkmate" in user.see(looking.words)
    user.use("Rematch")
    assert user.see(looking.step) == 0


def test_keys_a_resize_a_screenshot_and_a_killed_game_continued(window, home):
    user = window("play", "phasic", is_watched=True)
    user.xdotool("windowsize", "--sync", user.id, 1024, 640)
    user.key("/")
    user.type("enter king Aa1 red")
    user.key("enter")
    user.wait()
    user.play("enter king Dd4 blue", "enter rook Bb2 green")
    user.key("ctrl+z")
    user.key("f12")
    [picture] = (home / "Pictures" / "Oddboard").iterdir()
    assert Image.open(picture).size == (1024, 640)
    assert len(Image.open(picture).crop((400, 100, 600, 500)).getcolors(10**6)) > 500

    user.process.send_signal(signal.SIGKILL)
    user.process.wait()
    user = window()
    user.use("Continue")
    assert user.see(looking.step) == 2
    user.xdotool("key", "ctrl+q")
    assert user.process.wait(60) == 0
