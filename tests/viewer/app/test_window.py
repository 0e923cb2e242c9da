"""What the real window does for every game."""

import signal
import time

import psutil

import rules
from rules.games.phasic.actions import CELLS
from rules.games.phasic.field import Kind
from rules.games.phasic.picks import CellPick, SparePick
from tests.playouts import played
from tests.viewer import looking
from viewer.storage import paths


def test_clicks_land_where_they_were_made_though_the_window_was_busy(window):
    user, picks = window("play", "phasic"), (SparePick(1, Kind.KING), CellPick(CELLS["cc3"]))
    words = []
    for pick in picks:
        words += ["mousemove", "--window", user.id, *user.aim(pick), "click", 1]
    user.move((640, 20))  # a pointer that rests in the window is reported now and then
    user.process.send_signal(signal.SIGSTOP)
    user.xdotool(*words, "mousemove", "--window", user.id, 5, 5)
    user.process.send_signal(signal.SIGCONT)
    user.move((6, 6))
    assert user.see(looking.chosen) == picks


def test_a_dozing_window_takes_a_key_in_its_very_next_frames(window):
    user = window("play", "phasic")
    for is_on in (True, False, True):
        time.sleep(1.5)
        user.key("f3")
        assert user.see(coach) == is_on


def coach(app):
    return app.preferences.coach


def test_a_print_with_cards_in_it_leaves_no_memory_taken(window):
    user = window("play", "gathering")
    user.see(deal_cards)
    for key in ("Photo mode", ("hud", True), ("size", 6), ("quality", "draft")):
        user.use(key)
    process = psutil.Process(user.process.pid)
    before = process.memory_info().rss
    user.use("Save")
    while "Rendering" in user.see(looking.words):
        user.tick()
    assert len(list(paths.pictures_folder().iterdir())) == 1
    assert process.memory_info().rss - before < 60 * 2**20


def deal_cards(app):
    app.play(played("gathering", {}, 5, 20))


def test_an_unexpected_error_leads_to_the_menu_with_the_game_saved(window):
    user = window("play", "phasic")
    user.see(sabotage)
    user.type("/enter king Aa1 red")
    user.key("enter")
    [save], [report] = paths.saves_folder().iterdir(), paths.reports_folder().iterdir()
    assert (rules.load(save).step, "ZeroDivisionError" in report.read_text()) == (1, True)
    assert user.process.stdout.readline() == f"oddboard: {user.see(looking.notice)}\n"
    user.wait()
    assert user.see(looking.control, "Continue")


def sabotage(app):
    app.table.match.bus.subscribe(rules.Acted, lambda event: 1 / 0)
