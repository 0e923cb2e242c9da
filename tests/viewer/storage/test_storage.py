"""Saves, the autosave and the preferences: nothing is lost, and trouble is a notice."""

import json
import os
import resource
import time

import pytest

import rules
from tests.playouts import played
from tests.viewer import looking
from viewer.app.app import App
from viewer.render.stage import Stage
from viewer.storage import paths
from viewer.storage.preferences import read_preferences


@pytest.fixture
def playing(app, hands):
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    return app.table.match


def restart(app):
    app.close()
    App.__init__(app, app.stage, app.shell.size)
    app.start()


def name_file(hands, button, name):
    hands.use(button)
    hands.type(name)
    hands.key("enter")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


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


def test_the_autosave_follows_actions_and_undo_but_not_a_look_back(app, hands, playing):
    def saved():
        return rules.load(paths.autosave_file()).step

    hands.play("enter king Dd4 red")
    hands.use(("log", 1))
    assert saved() == 2
    hands.key("end")
    hands.use("Undo")
    assert saved() == 1
    restart(app)
    hands.use("Continue")
    assert rules.dumps(app.table.match) == rules.dumps(playing)


def test_a_new_game_keeps_the_one_before_among_the_saves(app, hands, playing):
    app.play(rules.new_match("phasic"))
    hands.play("enter king Bb2 blue")
    assert (paths.saves_folder() / "Previous game.game").read_text() == rules.dumps(playing)


def test_two_windows_each_keep_their_game(app, playing):
    other, theirs = App(Stage(app.stage.engine), (1280, 720)), rules.new_match("phasic")
    other.play(theirs)
    theirs.play("enter king Bb2 blue")
    playing.play("enter king Dd4 red")
    other.close()
    assert paths.autosave_file().read_text() == rules.dumps(playing)
    assert paths.previous_game_file().read_text() == rules.dumps(theirs)


def test_with_no_room_to_write_the_autosave_stays_whole_and_later_catches_up(app, playing):
    before, usual = rules.dumps(playing), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, usual[1]))
    try:
        playing.play("enter king Dd4 red")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "not being autosaved" in looking.notice(app)
    assert [path.read_text() for path in paths.data_folder().iterdir()] == [before]
    playing.play("enter rook Bb2 blue")
    assert rules.load(paths.autosave_file()).step == 3


def test_a_start_sweeps_up_old_drafts_but_not_another_windows(app):
    old, fresh = (paths.data_folder() / f".oddboard-{name}.tmp" for name in ("old", "fresh"))
    for draft in (old, fresh):
        write(draft, "game = ph")
    os.utime(old, (0, time.time() - 2 * 24 * 3600))
    app.start()
    assert list(paths.data_folder().iterdir()) == [fresh]


@pytest.mark.parametrize("damage", ["{", "[1]"])
@pytest.mark.parametrize("locate", [paths.autosave_file, paths.preferences_file])
def test_a_damaged_file_is_set_aside_with_a_notice(app, locate, damage):
    for _ in range(2):
        write(locate(), damage)
        restart(app)
        assert "set aside" in looking.words(app)
    assert [path.read_text() for path in locate().parent.glob("*damaged*")] == [damage] * 2
    assert looking.control(app, "Continue") is None


def test_a_damaged_autosave_is_not_overwritten_by_a_game_begun_without_the_menu(app, hands):
    write(paths.autosave_file(), "format = 9")
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    assert (paths.data_folder() / "autosave-damaged.game").read_text() == "format = 9"


def test_play_goes_on_where_nothing_can_be_stored(app, hands, home):
    (home / ".local").write_text("a file where the folder should be")
    app.play(rules.new_match("phasic"))
    app.table.match.play("enter king Aa1 red")
    assert "not being autosaved" in looking.words(app)
    hands.play("enter king Dd4 red")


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
    hands.use("Continue")
    assert looking.step(app) == 1


def test_a_subscribers_error_is_not_swallowed_and_harms_no_match(app, playing):
    playing.bus.subscribe(rules.Acted, lambda event: {}["surprise"])
    playing.play("enter king Dd4 red")
    with pytest.raises(KeyError, match="surprise"):
        app.update(0)
    assert rules.load(paths.autosave_file()).step == playing.step == 2


def test_settings_are_kept_with_those_of_a_later_release(app, hands):
    write(paths.preferences_file(), '{"format": 1, "theme": "oak"}')
    app.start()
    hands.use("Settings")
    hands.use(("animation", "fast"))
    hands.use(("sound", False))
    assert (read_preferences().animation, app.stage.speaker._is_on) == ("fast", False)
    assert json.loads(paths.preferences_file().read_text())["theme"] == "oak"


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


def test_a_turns_clock_stands_still_while_the_game_is_closed(app, hands):
    app.play(rules.new_match("wheel", clock="10m"))
    hands.wait()
    hands.tick(200)
    left = app.table.session.seconds_left
    restart(app)
    hands.tick(5000)
    hands.key("c")
    assert 390 < left == app.table.session.seconds_left < 401
