"""The library's files: every game that a human played in is kept, and nothing else is touched."""

import resource
from datetime import date
from pathlib import Path

import pytest

import rules
from rules.core import View
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.libraries import (
    kept_files,
    kept_texts,
    name_file,
    restart,
    snapshot,
    whole,
    write,
)
from viewer.app.app import App
from viewer.render.stage import Stage
from viewer.storage import paths
from viewer.storage.library.game_file import GameFile, read_game

OPENING = "game = phasic\nenter king Aa1 red\nenter king Dd4 red\n"
NOTES = """; my notes on this opening
game = phasic
enter king Cc3 red ; the middle is best
enter king Aa1 orange
enter queen Bb3 purple
enter unicorn Dd1 red ; loses at once
move Bb3 purple Bb2 blue
"""


@pytest.fixture
def playing(app, hands):
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    return app.table.match


@pytest.fixture
def other(app):
    """A second window on the same home."""
    other = App(Stage(app.stage.engine), (1280, 720))
    yield other
    other.shell.clear()


def go_on(app):
    """Open the library's first game, as a click on the Games page does."""
    app.library.catalogue.refresh()
    app.play(app.library.open(app.library.catalogue.entries[0]))
    return app.table.match


# What is kept


def test_a_game_is_kept_and_dated_from_the_first_human_action(app, hands):
    app.play(match := rules.new_match("coasters", players=2, seat1="random"))
    hands.wait()
    assert (match.step > 1, snapshot()) == (True, {})
    match.play(match.actions()[0])
    assert (kept_texts(), View(match).date) == (whole(match), date.today().isoformat())


def test_a_note_is_enough_for_a_game_to_be_kept(app):
    app.play(match := rules.loads(OPENING))
    match.annotate(note="Both kings hide.")
    assert rules.load(*kept_files()).annotation.note == "Both kings hide."


def test_a_change_of_seat_is_kept(app, playing):
    app.table.session.assign(1, "hard")
    assert View(rules.load(*kept_files())).player(1).kind == "hard"


def test_two_new_games_and_two_loads_lose_no_game(app, hands, playing):
    write(paths.saves_folder() / "a.game", OPENING)
    games = [playing]
    for action in ("enter king Bb2 blue", "enter king Cc3 green"):
        name_file(hands, "Load", "a")
        hands.key("ctrl+n")
        hands.use("Play")
        games.append(app.table.match)
        games[-1].play(action)
    assert kept_texts() == whole(*games)


def test_the_file_follows_actions_and_undo_but_not_a_look_back(app, hands, playing):
    hands.play("enter king Dd4 red")
    hands.key("f5")
    hands.use(("log", 1))
    assert read_game(*kept_files()).step == 2
    hands.key("end")
    hands.use("Undo")
    assert read_game(*kept_files()).step == 1
    restart(app, is_killed=True)
    hands.use("Continue")
    assert rules.dumps(app.table.match) == rules.dumps(playing)


def test_redo_is_still_there_after_undoing_everything_and_closing(app, hands):
    write(paths.autosave_file(), OPENING)
    restart(app)
    hands.use("Continue")
    for _ in range(5):
        hands.key("ctrl+z")
    restart(app)
    hands.use("Continue")
    assert looking.step(app) == 0
    for _ in range(2):
        hands.use("Redo")
    assert rules.dumps(app.table.match).endswith(OPENING.partition("\n")[2])


def test_a_line_that_was_taken_back_is_kept_as_a_variation(hands, playing):
    hands.use("Undo")
    hands.play("enter king Bb2 blue")
    (match := rules.load(*kept_files())).go_to(0)
    assert list(map(str, match.continuations())) == ["enter king Bb2 blue", "enter king Aa1 red"]


def test_saving_over_a_file_keeps_its_comments_and_what_is_undone(app, hands):
    path = write(paths.saves_folder() / "notes.game", NOTES)
    app.start()
    name_file(hands, "Load", "notes")
    hands.key("ctrl+z")
    name_file(hands, "Save", "notes")
    hands.use("Replace")
    for note in ("my notes on this opening", "the middle is best", "loses at once"):
        assert f"; {note}\n" in path.read_text()
    assert (read_game(path).step, read_game(path).length) == (4, 5)


def test_a_game_goes_on_in_one_file_through_reviews_menus_and_restarts(app, hands, playing):
    hands.key("f4")
    hands.key("escape")
    hands.play("enter king Dd4 red")
    hands.key("ctrl+n")
    hands.use("Continue")
    hands.play("enter rook Bb2 blue")
    restart(app)
    hands.use("Continue")
    hands.play("enter rook Cc1 green")
    assert (kept_texts(), looking.step(app)) == (whole(app.table.match), 4)


# What is left alone


@pytest.mark.parametrize("place", [paths.games_folder, paths.saves_folder])
@pytest.mark.parametrize("game", rules.games())
def test_looking_at_a_game_writes_nothing(app, hands, game, place):
    match = played(game, {"players": 2, "time": "10m"}, 1, 12)
    while match.to_act is rules.CHANCE:
        match.play_chance()
    write(place() / "a.game", f"; typed by hand\n{rules.dumps(match)}")
    before = snapshot()
    go_on(app)
    hands.tick(30)
    app.table.session.look_at(0)
    while app.table.match.redo():
        pass
    app.table.session.lift_curtain()
    hands.key("f4")
    hands.key("escape")
    hands.tick(30)
    app.close()
    assert snapshot() == before


def test_the_roll_that_opening_a_game_makes_is_not_written(app, hands):
    write(paths.games_folder() / "a.game", "game = coasters")
    before, match = snapshot(), go_on(app)
    hands.wait()
    app.close()
    assert (match.step, snapshot()) == (1, before)


def test_a_computers_answer_in_a_kept_game_is_written(app, hands):
    write(paths.games_folder() / "a.game", "game = phasic\nseat2 = random\nenter king Aa1 red")
    go_on(app)
    hands.wait()
    assert rules.load(*kept_files()).step == 2


@pytest.mark.parametrize("name", ["mine.game", "Previous game.game"])
def test_playing_on_from_a_save_never_changes_it(app, name):
    path = write(paths.saves_folder() / name, OPENING)
    go_on(app).play("enter rook Bb2 blue")
    assert (path.read_text(), kept_texts()) == (OPENING, whole(app.table.match))


def test_playing_on_from_the_released_autosave_moves_it_into_the_library(app):
    write(paths.autosave_file(), OPENING)
    go_on(app).play("enter rook Bb2 blue")
    assert (list(snapshot()), rules.load(*kept_files()).step) == (kept_files(), 3)


def test_a_damaged_autosave_is_not_overwritten_by_a_new_game(app, hands):
    write(paths.autosave_file(), "format = 9")
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    assert (paths.autosave_file().read_text(), len(kept_files())) == ("format = 9", 1)


# Two windows


def test_two_windows_each_keep_their_game(other, playing):
    other.play(theirs := rules.new_match("phasic"))
    theirs.play("enter king Bb2 blue")
    playing.play("enter king Dd4 red")
    assert kept_texts() == whole(playing, theirs)


@pytest.mark.parametrize("order", [1, -1])
def test_two_windows_that_play_on_in_one_game_each_keep_their_line(other, playing, order):
    lines = [(playing, "enter king Dd4 red"), (theirs := go_on(other), "enter king Cc3 blue")]
    for match, action in lines[::order]:
        match.play(action)
    for match, _ in lines:
        match.play("enter rook Bb2 blue")
    assert kept_texts() == whole(playing, theirs)


@pytest.mark.parametrize("is_before", [True, False], ids=["before", "after"])
def test_a_write_at_the_moment_of_the_other_windows_claim_is_kept(monkeypatch, is_before):
    ours, theirs, rename = rules.loads(OPENING), rules.loads(OPENING), Path.rename
    (owner := GameFile()).write(theirs)
    claimer = GameFile(owner.path)

    def rename_in_a_race(path, target):
        monkeypatch.setattr(Path, "rename", rename)
        theirs.play("enter rook Cc1 green")
        if is_before:
            owner.write(theirs)
        claimed = rename(path, target)
        if not is_before:
            owner.write(theirs)
        return claimed

    monkeypatch.setattr(Path, "rename", rename_in_a_race)
    ours.play("enter rook Bb2 blue")
    claimer.write(ours)
    assert (kept_texts(), theirs.step) == (whole(ours, theirs), 3)


def test_a_running_clock_does_not_copy_a_game_that_another_window_took_over(app, hands, other):
    app.play(rules.new_match("phasic", time="10m"))
    hands.play("enter king Aa1 red")
    go_on(other).play("enter king Dd4 red")
    hands.tick(30)
    app.close()
    assert [rules.load(path).step for path in kept_files()] == [2]


# Clocks


def wheel_at_4_42(app, hands):
    app.play(match := rules.new_match("wheel", clock="5m"))
    hands.wait()
    match.play(next(action for action in match.actions() if str(action).startswith("buy")))
    hands.wait()
    hands.tick(app.table.session.seconds_left - 282)


def test_a_save_holds_the_time_left_in_a_turn_of_wheel(app, hands):
    wheel_at_4_42(app, hands)
    hands.key("ctrl+s")
    hands.type("a")
    hands.key("enter")
    restart(app)
    name_file(hands, "Load", "a")
    assert (app.table.session.seconds_left, "4:42" in looking.words(app)) == (282, True)


@pytest.mark.parametrize(("is_killed", "left"), [(False, 280), (True, 282)])
def test_a_turns_clock_stands_still_while_the_game_is_closed(app, hands, is_killed, left):
    wheel_at_4_42(app, hands)
    hands.tick(2)  # too short a time to be written, unless the window closes
    restart(app, is_killed)
    hands.tick(5000)
    hands.key("c")
    assert app.table.session.seconds_left == left


def test_each_seats_time_is_kept(app, hands):
    app.play(rules.new_match("phasic", time="10m+5s"))
    hands.play("enter king Aa1 red")
    hands.tick(100)
    faces = app.table.session.clocks.faces
    restart(app)
    hands.key("c")
    assert faces == app.table.session.clocks.faces != ("10:00", "10:00")


# Bad disks


def test_with_no_room_to_write_the_file_stays_whole_and_later_catches_up(app, playing):
    before, usual = snapshot(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, usual[1]))
    try:
        playing.play("enter king Dd4 red")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "not being saved" in looking.notice(app)
    assert snapshot() == before
    playing.play("enter rook Bb2 blue")
    assert rules.load(*kept_files()).step == 3


def test_where_nothing_can_be_stored_play_goes_on_and_is_written_once_it_can_be(app, hands, home):
    (home / ".local").write_text("a file where the folder should be")
    app.play(first := rules.new_match("phasic"))
    first.play("enter king Aa1 red")
    assert "not being saved" in looking.words(app)
    app.shell.notices.clear()
    hands.play("enter king Dd4 red")
    hands.key("ctrl+n")
    hands.key("c")
    assert (app.table.match, app.shell.notices) == (first, [])
    app.play(second := rules.new_match("phasic"))
    second.play("enter king Bb2 blue")
    assert "not being saved" in looking.notice(app)
    (home / ".local").unlink()
    hands.tick(5)
    assert kept_texts() == whole(first, second)
