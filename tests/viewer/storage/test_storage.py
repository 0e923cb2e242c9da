"""Saves and the preferences: nothing is lost, and trouble is a notice."""

import json
import os
import time

import pytest

import rules
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.libraries import kept_files, name_file, restart, write
from viewer.storage import paths
from viewer.storage.preferences import read_preferences


@pytest.fixture
def playing(app, hands):
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    return app.table.match


def test_save_and_load_through_the_picker(app, hands, playing):
    name_file(hands, "Save", "partie d’été")
    hands.play("enter king Dd4 red")
    hands.use("Load")
    for _ in range(2):
        hands.use(("file", "partie d’été.game"))
    assert (app.table.match.step, app.table.match is playing) == (1, False)


def test_a_screenshot_opens_from_the_picker_at_its_step(app, hands, playing):
    app.take_screenshot()
    hands.play("enter king Dd4 red")
    name_file(hands, "Load", str(paths.pictures_folder()))
    [picture] = paths.pictures_folder().iterdir()
    hands.use(("file", picture.name))
    hands.use("confirm")
    assert (app.table.match.step, app.table.match is playing) == (1, False)


def test_saving_over_a_file_asks_first(hands, playing):
    path = paths.saves_folder() / "old.game"
    write(path, "precious")
    name_file(hands, "Save", "old")
    hands.use("Cancel")
    assert path.read_text() == "precious"
    hands.use("confirm")
    hands.use("Replace")
    assert path.read_text() == rules.dumps(playing)


@pytest.mark.parametrize(
    ("button", "name", "notice"),
    [
        ("Load", "bad", "line 2: 'castle' is not an action"),
        ("Load", "missing", "no such file"),
        ("Save", "no/such/folder", "its folder does not exist"),
        ("Save", "x" * 300, "too long"),
    ],
)
def test_file_trouble_is_a_notice_and_the_game_stays(app, hands, playing, button, name, notice):
    write(paths.saves_folder() / "bad.game", "game = phasic\ncastle")
    name_file(hands, button, name)
    assert notice in app.shell.notices[-1].text
    assert app.table.match is playing


@pytest.mark.parametrize("folder", [paths.saves_folder, paths.games_folder])
def test_a_start_sweeps_up_old_drafts_but_not_another_windows(app, folder):
    old, fresh = (folder() / f".oddboard-{name}.tmp" for name in ("old", "fresh"))
    for draft in (old, fresh):
        write(draft, "game = ph")
    fresh.touch()
    os.utime(old, (0, time.time() - 2 * 24 * 3600))
    restart(app)
    assert list(folder().iterdir()) == [fresh]


@pytest.mark.parametrize("damage", ["{", "[1]"])
def test_a_damaged_file_is_set_aside_with_a_notice(app, damage):
    for _ in range(2):
        write(paths.preferences_file(), damage)
        restart(app)
        assert "set aside" in looking.words(app)
    assert [path.read_text() for path in paths.preferences_file().parent.glob("*damaged*")] == [
        damage
    ] * 2


def test_an_unexpected_error_saves_the_game_and_says_where_the_report_is(app, hands, playing):
    try:
        raise KeyError("surprise")
    except KeyError as error:
        news = app.recover(error)
    [save], [report] = paths.saves_folder().iterdir(), paths.reports_folder().iterdir()
    assert save.read_text() == rules.dumps(playing)
    assert "KeyError: 'surprise'" in report.read_text()
    assert (str(save) in news, str(report) in news, app.shell.notices[-1].text) == (
        True,
        True,
        news,
    )
    hands.wait()
    hands.use("Continue")
    assert looking.step(app) == 1


def test_a_subscribers_error_is_not_swallowed_and_harms_no_match(app, playing):
    playing.bus.subscribe(rules.Acted, lambda event: {}["surprise"])
    playing.play("enter king Dd4 red")
    with pytest.raises(KeyError, match="surprise"):
        app.update(0)
    assert rules.load(*kept_files()).step == playing.step == 2


def test_settings_are_kept_with_those_of_a_later_release(app, hands):
    write(paths.preferences_file(), '{"format": 1, "table": "oak"}')
    app.start()
    hands.use("Settings")
    hands.use(("animation", "fast"))
    hands.use(("sound", False))
    assert (read_preferences().animation, app.stage.speaker._is_on) == ("fast", False)
    assert json.loads(paths.preferences_file().read_text())["table"] == "oak"


def test_a_screenshot_never_overwrites_another(app, hands, playing):
    app.shell.resize((320, 200))
    for _ in range(3):
        hands.key("f12")
    assert len(list(paths.pictures_folder().glob("*.png"))) == 3


@pytest.mark.parametrize("game", rules.games())
def test_every_game_is_saved_loaded_and_undone_with_the_buttons(app, hands, game):
    app.play(played(game, {}, 1, 30))
    hands.wait()
    match, state = app.table.match, app.table.match._state
    name_file(hands, "Save", "a")
    name_file(hands, "Load", "a")
    assert (app.table.match._state, app.table.match is match) == (state, False)
    hands.use("Undo")
    if looking.control(app, "Go back anyway"):
        hands.use("Go back anyway")
    assert looking.step(app) < match.step
