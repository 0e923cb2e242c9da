"""The Games page, the menu's cards, and the index behind them."""

import json
import multiprocessing
import shutil
import time

import pytest

import rules
from rules.core import View
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.libraries import kept_files, restart, snapshot, write
from viewer.app import thumbnails
from viewer.app.app import App
from viewer.app.games_page import GamesPage
from viewer.storage import paths
from viewer.storage.library import catalogue
from viewer.storage.library.index import Stamp, read_index

PHASIC = "game = phasic\n{}\nenter king Aa1 red\nenter king Dd4 red\n"
RENDER = thumbnails.Thumbnails.update


@pytest.fixture(autouse=True)
def no_thumbnails(monkeypatch):
    """They take a second engine, so only their own tests wait for them."""
    monkeypatch.setattr(thumbnails.Thumbnails, "update", lambda self: False)


def keep(name, text):
    return write(paths.games_folder() / f"{name}.game", text)


@pytest.fixture
def page(app, hands):
    keep("a", PHASIC.format("title = Oldest\nname1 = Ada\nseat2 = hard\ndate = 2020-02-02"))
    keep("b", "game = coasters\nplayers = 2\ntitle = Spin\n")
    write(paths.saves_folder() / "Previous game.game", PHASIC.format("name2 = Zoë"))
    keep("c", PHASIC.format("title = Over") + "resign 1")
    keep("d", "game = phasic\ncastle")
    app.start()
    hands.use("Games")


def titles(app):
    return [entry.title for entry in app.shell.screens[1]._entries]


def test_unfinished_games_come_first_and_a_damaged_file_costs_only_itself(app, page):
    assert titles(app) == ["Previous game", "Spin", "Oldest", "Over", "d"]
    words = looking.words(app)
    assert "Phasic Chess · Ada v Black (hard) 2020-02-02 2 actions Unfinished Ada to play" in words
    assert "3 actions Black wins Resignation" in words
    assert "Damaged: line 2: 'castle' is not an action" in words


@pytest.mark.parametrize("damage", ["{", "[1]", "format = 9", "\0\1\2"])
def test_a_damaged_autosave_is_listed_and_left_as_it_is(app, hands, damage):
    write(paths.autosave_file(), damage)
    before = snapshot()
    restart(app)
    assert looking.control(app, "Continue") is None
    hands.use("Games")
    assert "autosave Damaged: " in looking.words(app)
    hands.key("enter")
    assert ("autosave.game" in looking.notice(app), snapshot()) == (True, before)


def test_odd_things_among_the_saves_do_not_hide_the_rest(app, hands):
    write(paths.saves_folder() / "club" / " caf\udce9.GAME", PHASIC.format(""))
    (paths.saves_folder() / "loop.game").symlink_to("loop.game")
    (paths.saves_folder() / "up").symlink_to(".")
    app.start()
    hands.use("Games")
    assert titles(app) == [" caf\udce9"]
    app.picture()
    hands.key("enter")
    assert looking.step(app) == 2


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ZOË", ["Previous game"]),
        ("hard 2020", ["Oldest"]),
        ("phasic unfinished", ["Previous game", "Oldest"]),
        ("damaged", ["d"]),
        ("nothing", []),
    ],
)
def test_words_filter_the_list(app, hands, page, typed, found):
    hands.type(f"/{typed}")
    assert (titles(app), "No game matches" in looking.words(app)) == (found, not found)
    hands.key("escape")
    assert len(titles(app)) == 5


def test_one_game_is_chosen_and_opened_with_the_mouse_or_the_keys(app, hands, page):
    hands.use(("only", "coasters"))
    assert titles(app) == ["Spin"]
    for key in ("1", "down", "down", "enter"):
        hands.key(key)
    assert View(app.table.match).title == "Over"
    app.show_games()
    hands.use(("entry", str(paths.games_folder() / "a.game")))
    assert View(app.table.match).title == "Oldest"


def test_renaming_sets_the_title_and_keeps_the_games_place(app, hands, page):
    hands.use(("Rename", str(paths.games_folder() / "a.game")))
    hands.type("A; <b>")
    hands.key("enter")
    restart(app)
    hands.use("Games")
    assert titles(app) == ["Previous game", "Spin", "A; <b>", "Over", "d"]


@pytest.mark.parametrize(
    ("name", "stem"), [("Mine", "Mine"), ("taken", None), ("../x", None), (".x", None)]
)
def test_renaming_a_save_renames_its_file_and_replaces_no_other(app, hands, page, name, stem):
    text = (paths.saves_folder() / "Previous game.game").read_text()
    write(paths.saves_folder() / "taken.game", "precious")
    hands.type(f"r{name}")
    hands.key("enter")
    saves = {path.stem: path.read_text() for path in paths.saves_folder().iterdir()}
    assert saves == {stem or "Previous game": text, "taken": "precious"}
    assert bool(looking.notice(app)) == (stem is None)


def test_an_export_is_the_whole_game(app, hands, home):
    text = PHASIC.format("title = A/B\ndate = 2020") + "(\nenter king Cc3 blue ; or this\n)\n"
    keep("a", text)
    app.start()
    hands.use("Games")
    hands.key("e")
    hands.key("enter")
    assert "(\n  enter king Cc3 blue ; or this\n)" in (home / "A-B 2020.game").read_text()


def test_deletions_are_undone_one_by_one(app, hands, page):
    before = snapshot()
    for _ in range(6):
        hands.key("delete")
    assert ("No games yet" in looking.words(app), kept_files()) == (True, [])
    hands.use("Undo delete")
    assert titles(app) == ["d"]
    for _ in range(5):
        hands.key("ctrl+z")
    assert (snapshot(), titles(app)[0]) == (before, "Previous game")


def test_the_game_just_left_is_not_offered_once_it_is_deleted(app, hands):
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    app.show_games()
    hands.key("delete")
    hands.use("Menu")
    assert looking.control(app, "Continue") is None
    app.close()
    assert kept_files() == []


def test_a_game_that_has_gone_is_a_notice(app, hands, page):
    (paths.saves_folder() / "Previous game.game").unlink()
    hands.key("enter")
    assert ("has moved" in looking.notice(app), titles(app)[0]) == (True, "Spin")


def test_the_keys_bring_the_chosen_game_into_view(app, hands):
    for number in range(30):
        keep(number, PHASIC.format(f"title = Game {number}."))
    app.start()
    hands.use("Games")
    assert "Game 0." not in looking.words(app)
    hands.key("end")
    assert "Game 0." in looking.words(app)
    hands.type("/game")
    assert "Game 29." in looking.words(app)


# The menu's cards


def test_each_card_continues_its_own_latest_game(app, hands, page):
    keep("e", PHASIC.format("title = Newest"))
    for key, title in [(("Continue", "coasters"), "Spin"), ("Continue", "Newest")]:
        restart(app)
        assert looking.control(app, ("Continue", "wheel")) is None
        hands.use(key)
        assert View(app.table.match).title == title


def test_the_menu_shows_the_chosen_games_record_against_each_level(app, hands):
    endings = {
        "seat2 = easy": ["resign 2", "resign 2", "resign 1", ""],
        "seat1 = hard": ["resign 2", "agree"],
        "seat2 = human": ["resign 2"],
        "seat1 = easy\nseat2 = medium": ["resign 2"],
        "seat2 = beginner": ["resign 2"],
    }
    for index, (seats, each) in enumerate(endings.items()):
        for number, ending in enumerate(each):
            path = keep(f"{index} {number}", PHASIC.format(seats) + ending)
            write(paths.saves_folder() / path.name, path.read_text())
    restart(app)
    assert "players v Beginner 1–0 v Easy 2–1 v Hard 0–1–1 Games" in looking.words(app)
    hands.use(("game", "wheel"))
    assert "v Easy" not in looking.words(app)


# The index


def test_the_menus_first_frame_touches_no_game(app, hands, page, monkeypatch):
    app.close()
    monkeypatch.setattr(catalogue, "find_files", pytest.fail)
    monkeypatch.setattr(catalogue, "read_index", pytest.fail)
    app.__init__(app.stage, app.shell.size)
    app.start()
    for _ in range(2):  # as a window's first frame does, if there is input
        assert "Phasic Chess" in looking.words(app)
        app.update(0)


def test_the_window_replays_no_file_and_its_worker_only_those_that_changed(
    app, hands, page, monkeypatch
):
    (paths.games_folder() / "d.game").unlink()
    changed = keep("b", "game = coasters\ntitle = Spun")
    app.close()
    app.__init__(app.stage, app.shell.size)
    monkeypatch.setattr(rules, "load", pytest.fail)
    app.show_games()
    assert app.library.catalogue.unread == [Stamp.of(changed)]
    hands.wait()
    assert (titles(app)[0], multiprocessing.active_children()) == ("Spun", [])


def spoil_rows(text):
    index = json.loads(text)
    index["games"][0][3], index["games"][1][7], index["games"][2] = "go", "many", []
    return json.dumps(index)


@pytest.mark.parametrize("spoil", [None, lambda text: text[:99], lambda text: "[7]", spoil_rows])
def test_the_index_is_rebuilt_whatever_becomes_of_it(app, hands, page, spoil):
    words, index, file = looking.words(app), read_index(), paths.index_file()
    file.write_text(spoil(file.read_text())) if spoil else shutil.rmtree(file.parent)
    restart(app)
    hands.use("Games")
    assert (looking.words(app), read_index(), len(index)) == (words, index, 4)


# Thumbnails


def test_thumbnails_are_made_for_the_rows_in_view_and_then_come_from_the_cache(
    app, hands, monkeypatch
):
    def pictures():
        strokes = (it for panel in app.shell.ui.panels for it in panel.strokes)
        return {it.art for it in strokes if hasattr(it, "art")}

    for number in range(20):
        keep(number, rules.dumps(played("phasic", {}, number, 4)))
    stale = write(paths.thumbnails_folder() / "stale.webp", "")
    app.shell.resize((1024, 640))
    app.start()
    hands.use("Games")
    with monkeypatch.context() as patch:
        patch.setattr(thumbnails.Thumbnails, "update", RENDER)
        while app.shell.ui and app.shell.screens[1]._thumbnails._wanted:
            hands.tick(0)
            time.sleep(0.02)
    made = pictures()
    restart(app)
    first, *rest = paths.thumbnails_folder().iterdir()
    assert (len(made), len(rest), stale.exists()) == (6, 5, False)
    first.write_bytes(first.read_bytes()[:200])
    hands.use("Games")
    assert (isinstance(app.shell.screens[1], GamesPage), len(pictures() & made)) == (True, 5)


def test_a_thumbnail_shows_where_play_stands_and_no_secret(app, monkeypatch):
    def picture(name, text):
        return thumbnails._render(lambda: app, Stamp.of(keep(name, text)))

    def show(session, screen):
        eyes.add(session.eyes)
        return App.show(app, session, screen)

    eyes, match = set(), played("gathering", {"seat2": "easy"}, 1, 40)
    monkeypatch.setattr(app, "show", show)
    early = picture("a", rules.dumps(match, 20))
    assert early != picture("b", rules.dumps(match) + "resign 1")
    assert early == picture("c", ";%step 20\n" + rules.dumps(match))
    assert eyes == {frozenset()}
