import shlex
import time
from concurrent.futures import Future

import numpy as np
import pyperclip
import pytest
from PIL import Image

import rules
from rules.core.annotations import Camera
from tests.viewer import looking
from tests.viewer.capture.test_capture import pixels
from tests.viewer.capture.test_flags import GAMES, STORY, command, performed  # noqa: F401
from tests.viewer.cli.test_cli import MATE
from tests.viewer.screens import settle
from tests.viewer.table.test_drawings import SQUARES, stroke
from viewer.storage import paths
from viewer.table.camera_line import read_camera
from viewer.table.drawings import INKS


def photograph(app, hands, path):
    app.play(rules.load(path))
    app.table.session.lift_curtain()
    hands.key("f11")
    settle(app, steps=3)


def saved_picture(app, hands):
    hands.key("enter")
    while "Rendering" in looking.words(app):
        hands.tick(0)
    [path] = paths.pictures_folder().glob("*.png")
    return path


@pytest.fixture
def exported(app, hands, monkeypatch):
    """Clicks an export's button, and returns what the worker would have been given."""
    jobs = []

    def export(label):
        hands.use(label)
        _, _, record, first, picture, _ = jobs[-1]
        return rules.loads(record), first, picture

    export.answer = Future()
    monkeypatch.setattr(app._exports._jobs, "submit", lambda *it: jobs.append(it) or export.answer)
    return export


def test_it_saves_what_is_on_screen_with_its_arrows_at_a_larger_size(app, hands):
    photograph(app, hands, MATE)
    hands.key("4")
    settle(app, steps=3)
    stroke(app, hands, "Aa4", "Cd1")
    assert looking.drawings(app) == ["arrow Aa4 Cd1 gold"]
    hands.use(("size", 2))
    hands.key("tab")
    on_screen, path = app.picture(), saved_picture(app, hands)

    assert (np.abs(pixels(Image.open(path)) - INKS["gold"][:3]).sum(axis=2) < 20).sum() > 2000
    # The larger picture has finer grain, which both lose when they are reduced.
    assert np.abs(pixels(Image.open(path).reduce(8)) - pixels(on_screen.reduce(4))).mean() < 1
    assert str(path) in app.shell.notices[-1].text
    hands.key("escape")
    hands.tick(0)
    assert (looking.drawings(app), app.table.context.is_bare) == (["arrow Aa4 Cd1 gold"], False)


@pytest.mark.parametrize(
    ("game", "keys"),
    [("phasic", "d+"), ("coasters", "++"), ("gathering", "5"), ("wheel", "]+"), ("phasic", "v")],
)
def test_the_copied_command_remakes_the_picture(app, hands, command, game, keys):  # noqa: F811
    app.shell.resize((640, 400))
    photograph(app, hands, GAMES / f"{game}.game")
    for key in (*keys, "shift+left", "ctrl+left", "ctrl+/"):
        hands.key(key)
        settle(app, steps=6)
    hands.type(" ".join(SQUARES[game]))
    hands.key("enter")
    path, drawn, camera = saved_picture(app, hands), looking.drawings(app), read_camera(app.table)
    assert drawn == ["arrow {} {} gold".format(*SQUARES[game])]
    hands.use("Copy as a command")

    program, *words = shlex.split(pyperclip.paste())
    assert (program, command(*words)) == ("oddboard", (0, ""))
    remade = pixels(Image.open(words[words.index("-o") + 1]))
    assert np.abs(remade - pixels(Image.open(path))).mean() < 0.2
    if game in ("coasters", "wheel"):  # the others hide a hand, or a level
        app.play(rules.load(path))
        assert (looking.drawings(app), read_camera(app.table)) == (drawn, camera)


def test_the_choices_last_until_the_next_picture(app, hands):
    photograph(app, hands, MATE)
    hands.use(("size", 2))
    hands.key("escape")
    hands.key("f11")
    assert "Save at {} × {}".format(*(2 * it for it in app.shell.size)) in looking.words(app)


def test_a_camera_is_kept_in_the_record_and_forgotten_again(app, hands):
    photograph(app, hands, MATE)
    hands.key("+")
    hands.use("Keep this camera")
    assert app.table.match.annotation.camera == Camera(0, 15.5, 1.25, None)
    hands.use("Forget this camera")
    assert app.table.match.annotation.camera is None


def test_a_drag_in_the_flat_view_is_an_arrow(app, hands):
    photograph(app, hands, MATE)
    hands.key("v")
    settle(app, steps=2)
    orbit = app.stage.camera.goal
    stroke(app, hands, "Aa4", "Ab4")
    assert (looking.drawings(app), app.stage.camera.goal) == (["arrow Aa4 Ab4 gold"], orbit)


def test_an_export_is_the_whole_game_as_the_screen_shows_it(app, hands, exported):
    app.play(rules.load(MATE))
    for key in (*["page_up"] * 3, "f11", "c", "+"):
        hands.key(key)
        settle(app, steps=3)
    stroke(app, hands, "Ca1", "Cb2")
    camera, (match, first, picture) = read_camera(app.table), exported("GIF of the game")
    assert (first, match.step, picture.show, picture.size) == (0, 5, "C", (960, 540))
    match.go_to(2)
    assert str(match.annotation.drawings[0]) == "arrow Ca1 Cb2 gold"
    assert {it for _, _, it in performed(app, match, 0, 5, picture)} == {camera}


def test_an_export_names_no_card_that_is_still_in_a_hand(app, hands, exported):
    photograph(app, hands, STORY.with_name("secret.game"))
    assert app.table.session.eyes == {1}
    match, first, picture = exported("GIF of the game")
    words = " ".join(it for _, it, _ in performed(app, match, first, match.step, picture)).lower()
    assert "is dealt a card" in words and "the snake retreats" in words
    assert [card for card in ("wrap", "fish", "wall", "eagle") if card in words] == []


def test_quitting_during_an_export_asks_and_can_wait_for_it(app, hands, exported):
    photograph(app, hands, MATE)
    exported("GIF of the last turn")
    hands.key("ctrl+q")
    assert "A clip is still being made" in looking.words(app)
    hands.use("Finish it first")
    assert not app.has_quit
    exported.answer.set_result("")
    hands.tick(0)
    assert app.has_quit


def test_it_shows_its_progress_and_can_be_cancelled(app, hands):
    photograph(app, hands, MATE)
    screen = app.shell.screens[-1]
    hands.use(("size", 6))
    app.shell.key("enter")
    assert "Rendering: 0%" in looking.words(app)
    app.shell.key("escape")
    hands.tick(0)
    assert app.shell.screens[-1] is screen
    assert "Rendering" not in looking.words(app)
    assert not paths.pictures_folder().exists()


def test_the_last_turn_is_exported_while_play_goes_on(app, hands):
    photograph(app, hands, MATE)
    hands.use("GIF of the last turn")
    hands.key("escape")
    hands.use("Undo")
    assert looking.step(app) == 4
    for _ in range(3000):
        time.sleep(0.05)
        hands.tick(0)
        if "The clip is in" in app.shell.notices[-1].text:
            break
    [path] = paths.pictures_folder().iterdir()
    assert 5 < Image.open(path).n_frames < 40


@pytest.mark.parametrize(("feet", "is_on_left"), [([], True), ([(100, 300)], False)])
def test_the_panel_takes_the_side_where_it_hides_fewer_pieces(
    app, hands, monkeypatch, feet, is_on_left
):
    app.play(rules.new_match("wheel"))
    monkeypatch.setattr(app.table, "feet", lambda: feet)
    hands.key("f11")
    settle(app, steps=3)
    assert (looking.control(app, "Save")[0] < app.shell.size[0] / 2) == is_on_left
