"""The computers at the table."""

import os
import signal
from dataclasses import replace

import psutil
import pytest

import rules
from rules.ai.simulation import Computer, play_out
from tests.viewer import looking

pytestmark = pytest.mark.spawned_workers

MATE_IN_ONE = "white king Cc3 red, queen Bb3 purple / black king Aa1 orange"
RICH = "seat 1 king 1A5 in, 99 cc / seat 2 king 2A5 in"


@pytest.fixture
def pondering(app, hands):
    """A table at which `hard` has begun a think that would outlast the test."""
    app.play(rules.new_match("phasic", seat2="hard"))
    app.prefer(replace(app.preferences, thinking=600))
    for action in ("enter king Aa1 red", "enter king Dd4 red", "enter rook Bb2 blue"):
        app.table.match.play(action)
    hands.tick(5)
    return psutil.Process(looking.worker(app))


def test_the_table_plays_the_game_that_the_seed_gives_headless(app, hands):
    headers = {"seat1": "easy", "seat2": "random", "seed": 5}
    match, headless = rules.new_match("phasic", **headers), rules.new_match("phasic", **headers)
    app.play(match)
    while match.step < 6:
        hands.tick()
    play_out(headless, {1: Computer("easy"), 2: Computer("random")}, match.step)
    assert rules.dumps(match) == rules.dumps(headless)


@pytest.mark.parametrize(("player", "hastes"), [("medium", [1, 2, 4]), ("human", [1, 1, 1])])
def test_only_a_computers_long_turn_gathers_speed(app, player, hastes):
    match = rules.new_match("wheel", position=RICH, seat1=player)
    app.play(match)
    seen = []
    for length in 5, 10, 30:
        while match.step < length:
            match.play_chance() if match.to_act is rules.CHANCE else match.play("buy record")
        seen.append(looking.controller(app).speed)
    assert seen == hastes


def test_a_computer_acts_in_a_humans_turn_but_not_over_undone_steps(app, hands):
    position = "seat 1 king 1A5 in / seat 2 king 2A5 in, urn"
    match = rules.new_match("wheel", position=position, seat2="medium", seed=1)
    app.play(match)
    hands.wait()
    assert "@2 play urn" in rules.dumps(match) and match.to_act == 1
    length = match.length
    app.table.session.take_back_to(0)
    hands.wait()
    assert (match.step, match.length) == (0, length)


def test_the_screen_says_who_is_thinking(app, pondering):
    assert "Black is thinking…" in looking.words(app)


@pytest.mark.parametrize("key", ["ctrl+z", "ctrl+n"])
def test_undo_and_leaving_stop_the_thinking_at_once(app, hands, pondering, key):
    match = app.table.match
    hands.key(key)
    assert not pondering.is_running()
    hands.wait()
    assert match.step == (2 if key == "ctrl+z" else 3)


def test_the_game_goes_on_when_the_worker_dies(app, hands, pondering):
    app.prefer(replace(app.preferences, thinking=0.05))
    pondering.kill()
    hands.wait()
    assert (app.table.match.step, app.shell.notices) == (4, [])


def test_a_worker_that_keeps_dying_gives_way_to_a_random_action(app, hands, pondering):
    while app.table.match.step == 3:
        if pid := looking.worker(app):
            os.kill(pid, signal.SIGKILL)
        hands.tick()
    assert "acts at random" in looking.words(app)


def test_a_hint_is_drawn_with_its_reason(app, hands):
    app.play(rules.new_match("phasic", position=MATE_IN_ONE))
    hands.use("Hint")
    assert "mates" in looking.controller(app).hint.reason
    assert f"That {looking.controller(app).hint.reason}." in looking.words(app)
    assert app.table.scene.marks.find("arrow")
    hands.pick(*app.table.guides[0])
    assert (looking.winners(app), app.table.guides) == ((1,), ())


def test_the_worker_has_no_engine_and_dies_with_a_killed_window(window, tmp_path, home):
    preferences = home / ".config" / "oddboard" / "preferences.json"
    preferences.parent.mkdir(parents=True)
    preferences.write_text('{"thinking": 600}')
    record = tmp_path / "a.game"
    record.write_text("game = phasic\nseat2 = hard\nenter king Aa1 red\nenter king Dd4 red")
    user = window("play", record)
    user.type("/enter rook Bb2 blue")
    user.key("enter")
    pid = user.see(looking.worker)
    assert pid
    worker = psutil.Process(pid)
    while sum(worker.cpu_times()[:2]) < 1:
        user.tick()
    assert not [area.path for area in worker.memory_maps() if "panda3d" in area.path]
    children = psutil.Process(user.process.pid).children(recursive=True)
    user.process.kill()
    _, alive = psutil.wait_procs(children, timeout=10)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
